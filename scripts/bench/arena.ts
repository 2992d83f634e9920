/** What an arena step costs as the snakes multiply: `deno run scripts/bench/arena.ts`. */
import { ArenaControls } from "../../engine/match/arena_controls.ts";
import { ArenaWorld } from "../../engine/match/arena_world.ts";
import { defaultsOf } from "../../engine/match/modes.ts";

const SNAKES = [20, 200], LENGTH = 100, ROUNDS = 5;
const GROWING_STEPS = 900, TIMED_STEPS = 1200;

export interface ArenaRow {
  snakes: number;
  /** The mean over the timed steps. */
  segments: number;
  /** Milliseconds a step: for the rules alone, with the pilots, and with the view as JSON too. */
  rulesMs: number;
  withPilotsMs: number;
  withViewMs: number;
  /** The mean size of a view. */
  viewBytes: number;
}

/** The median of several rounds. The sizes take turns, to share any noise. */
export function benchArena(): ArenaRow[] {
  const rounds = Array.from(
    { length: ROUNDS },
    (_, seed) => SNAKES.map((n) => meanOfGames(n, seed)),
  );
  return SNAKES.map((snakes, index) => {
    const median = (key: keyof ArenaRow, digits: number): number => {
      const values = rounds.map((round) => round[index][key]).sort((a, b) => a - b);
      return Number(values[ROUNDS >> 1].toFixed(digits));
    };
    return {
      snakes,
      segments: median("segments", 0),
      rulesMs: median("rulesMs", 4),
      withPilotsMs: median("withPilotsMs", 4),
      withViewMs: median("withViewMs", 4),
      viewBytes: median("viewBytes", 0),
    };
  });
}

/** Small games differ more from seed to seed, so each size plays as many snakes in all. */
function meanOfGames(snakes: number, round: number): ArenaRow {
  const games = Math.max(...SNAKES) / snakes;
  const row = { snakes, segments: 0, rulesMs: 0, withPilotsMs: 0, withViewMs: 0, viewBytes: 0 };
  for (let game = 0; game < games; game++) play(row, round * games + game, 1 / games / TIMED_STEPS);
  return row;
}

/** Adds to `row` a real game of computer snakes, but that each is given `LENGTH` at birth. */
function play(row: ArenaRow, seed: number, weight: number): void {
  const world = new ArenaWorld({ ...defaultsOf("arena"), players: 0, rivals: row.snakes, seed });
  const controls = new ArenaControls(world);
  for (let tick = -GROWING_STEPS; tick < TIMED_STEPS; tick++) {
    for (const snake of world.arena.snakes) snake.length = Math.max(snake.length, LENGTH);
    const began = performance.now();
    const moves = controls.moves(), decided = performance.now();
    world.step(moves);
    const stepped = performance.now();
    const bytes = JSON.stringify(world.view(false)).length, viewed = performance.now();
    if (tick < 0) continue;
    row.rulesMs += (stepped - decided) * weight;
    row.withPilotsMs += (stepped - began) * weight;
    row.withViewMs += (viewed - began) * weight;
    row.viewBytes += bytes * weight;
    for (const { trail } of world.arena.snakes) row.segments += trail.length * weight;
  }
}

if (import.meta.main) console.table(benchArena());
