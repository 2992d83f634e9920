/** Arenas set up by hand, for tests. */
import type { Point } from "../../engine/arena/geometry.ts";
import { type Move, moveOf, STRAIGHT } from "../../engine/arena/move.ts";
import { removePellet } from "../../engine/arena/pellets.ts";
import { PRESETS } from "../../engine/arena/presets.ts";
import { createArena, placeSnake } from "../../engine/arena/starts.ts";
import type { Arena, ArenaEvent, Pellet, Rules } from "../../engine/arena/state.ts";
import { step } from "../../engine/arena/step.ts";
import { ArenaControls } from "../../engine/match/worlds/arena_controls.ts";
import { ArenaWorld } from "../../engine/match/worlds/arena_world.ts";
import { defaultsOf } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { createRandom } from "../../engine/random.ts";

export const CRUISE = moveOf(STRAIGHT);
export const BOOST = moveOf(STRAIGHT, true);
/** What the arena's pellets are worth. */
export const REMAINS = 1;
export const SMALL = 2;
export const LARGE = 3;

export interface Pose extends Point {
  readonly heading: number;
  readonly length?: number;
}

/** A field with these straight snakes, and no food now or later. The first is a person's. */
export function pose(poses: Pose[], rules: Partial<Rules> = {}): Arena {
  const arena = createArena(
    { preset: PRESETS.arena, snakes: poses.length, people: 1, shed: false, ...rules },
    createRandom(1),
  );
  for (const pellet of pelletsOf(arena)) removePellet(arena, pellet);
  arena.food = Infinity;
  poses.forEach(({ x, y, heading, length }, id) => {
    placeSnake(arena, arena.snakes[id], { x, y }, heading, length);
    arena.snakes[id].safeUntil = 0;
  });
  return arena;
}

export function pelletsOf(arena: Arena): Pellet[] {
  return arena.pellets.all();
}

/** Plays the same moves for some steps, and gives all that happened. */
export function play(arena: Arena, steps: number, ...moves: Move[]): ArenaEvent[] {
  return Array.from({ length: steps }, () => {
    step(arena, arena.snakes.map(({ id }) => moves[id] ?? CRUISE));
    return arena.events;
  }).flat();
}

/** A game of computer snakes, unless `choices` says otherwise. */
export function open(choices: Choices = {}) {
  const defaults = defaultsOf(choices.mode ?? "arena");
  const world = new ArenaWorld({ ...defaults, seed: 1, players: 0, ...choices });
  const controls = new ArenaControls(world);
  const advance = (steps = 1) => {
    while (steps-- > 0) world.step(controls.moves());
  };
  return { world, viewer: world.viewer([0]), arena: world.arena, controls, advance };
}
