/** What an arena step costs as the snakes multiply: `deno task bench arena`. */
import { resize } from "../../engine/arena/step.ts";
import { ArenaControls } from "../../engine/match/worlds/arena_controls.ts";
import { ArenaWorld } from "../../engine/match/worlds/arena_world.ts";
import { defaultsOf } from "../../engine/options/modes.ts";

const SNAKES = [20, 200];
const LENGTH = 100;
/** Small games differ more from seed to seed, so each size plays this many snakes in all. */
const SNAKES_IN_ALL = 400;
const ROUNDS = 5;
const GROWING_STEPS = 700;
const TIMED_STEPS = 900;

/** Each is the mean over the timed steps. */
export interface ArenaRow {
  snakes: number;
  segments: number;
  /** Milliseconds a step: for the rules alone, with the pilots, and with the view as JSON too. */
  rulesMs: number;
  withPilotsMs: number;
  withViewMs: number;
  viewBytes: number;
}

export function benchArena(): ArenaRow[] {
  // The sizes take turns, to share any noise.
  const rounds = Array.from({ length: ROUNDS }, () => SNAKES.map(playGames));
  return SNAKES.map((snakes, size) => {
    // Every round plays the same games, so a step's best time is the one least disturbed.
    const mean = (key: keyof ArenaRow, digits: number): number => {
      const best = rounds[0][size].map((_, step) =>
        Math.min(...rounds.map((round) => round[size][step][key]))
      );
      return Number((best.reduce((sum, value) => sum + value) / best.length).toFixed(digits));
    };
    return {
      snakes,
      segments: mean("segments", 0),
      rulesMs: mean("rulesMs", 4),
      withPilotsMs: mean("withPilotsMs", 4),
      withViewMs: mean("withViewMs", 4),
      viewBytes: mean("viewBytes", 0),
    };
  });
}

function playGames(snakes: number): ArenaRow[] {
  return Array.from({ length: SNAKES_IN_ALL / snakes }, (_, seed) => play(snakes, seed)).flat();
}

/** A row for each step of a real game of computer snakes, but that each is born with `LENGTH`. */
function play(snakes: number, seed: number): ArenaRow[] {
  const world = new ArenaWorld({ ...defaultsOf("arena"), players: 0, rivals: snakes, seed });
  const controls = new ArenaControls(world);
  const viewer = world.viewer([0]);
  return Array.from({ length: GROWING_STEPS + TIMED_STEPS }, () => {
    for (const snake of world.arena.snakes) {
      resize(world.arena, snake, Math.max(snake.length, LENGTH));
    }
    const began = performance.now();
    const moves = controls.moves();
    const decided = performance.now();
    world.step(moves);
    const stepped = performance.now();
    const viewBytes = JSON.stringify(viewer.view(false)).length;
    const viewed = performance.now();
    return {
      snakes,
      segments: world.arena.snakes.reduce((sum, { trail }) => sum + trail.length, 0),
      rulesMs: stepped - decided,
      withPilotsMs: stepped - began,
      withViewMs: viewed - began,
      viewBytes,
    };
  }).slice(GROWING_STEPS);
}
