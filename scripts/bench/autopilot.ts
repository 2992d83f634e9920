/**
 * How surely and how fast the autopilot fills a board: `deno task bench autopilot`.
 * It takes a few minutes.
 */
import process from "node:process";
import type { Size } from "../../engine/grid/cells.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { step } from "../../engine/grid/step.ts";
import { openBoard } from "../../engine/levels/open_board.ts";
import { createAutopilot } from "../../engine/pilots/autopilot/mod.ts";
import { createRandom } from "../../engine/random.ts";

/** The autopilot's settings were tuned on seeds under 1,000. */
const FIRST_SEED = 1_000_000;

export interface Trial extends Size {
  readonly games: number;
  readonly wraps?: boolean;
}

const TRIALS: readonly Trial[] = [
  { width: 10, height: 10, games: 1000 },
  { width: 20, height: 20, games: 200 },
  { width: 4, height: 4, games: 20 },
  { width: 5, height: 6, games: 20 },
  { width: 7, height: 10, games: 20 },
  { width: 11, height: 11, games: 20 },
  { width: 20, height: 20, games: 20, wraps: true },
  { width: 30, height: 30, games: 20 },
  { width: 64, height: 64, games: 2 },
];

export interface AutopilotRow {
  board: string;
  won: string;
  /** The mean, and its standard error. */
  moves: string;
  msPerGame: number;
  slowestDecisionMs: number;
}

export function benchAutopilot(trials = TRIALS): AutopilotRow[] {
  return trials.map((trial) => {
    const games = Array.from({ length: trial.games }, (_, game) => play(trial, FIRST_SEED + game));
    const moves = mean(games.map((game) => game.moves));
    const error = Math.sqrt(
      mean(games.map((game) => (game.moves - moves) ** 2)) / (games.length - 1),
    );
    return {
      board: `${trial.width}×${trial.height}${trial.wraps ? ", wrapping" : ""}`,
      won: `${games.filter((game) => game.won).length} of ${games.length}`,
      moves: `${Math.round(moves)} ± ${error.toFixed(error < 10 ? 1 : 0)}`,
      msPerGame: Math.round(mean(games.map((game) => game.ms))),
      slowestDecisionMs: Number(Math.max(...games.map((game) => game.slowestMs)).toFixed(1)),
    };
  });
}

interface Played {
  won: boolean;
  moves: number;
  ms: number;
  slowestMs: number;
}

/** A game as the classic mode begins it. */
function play(trial: Trial, seed: number): Played {
  const start = { x: trial.width >> 1, y: trial.height >> 1, heading: null };
  const rules = { snakes: 1, people: 1, length: 2, lives: 1, food: 1 };
  const gameTime = stopwatch();
  const grid = createGrid(openBoard(trial, !trial.wraps, [start]), rules, createRandom(seed));
  const autopilot = createAutopilot(grid, 0);
  let slowestMs = 0;
  while (grid.outcome === "playing" && grid.tick < 2 * grid.floor.length ** 2) {
    const decisionTime = stopwatch();
    const move = autopilot.move();
    slowestMs = Math.max(slowestMs, decisionTime());
    step(grid, [move]);
  }
  return {
    won: grid.outcome === "won",
    moves: grid.tick,
    ms: gameTime(),
    slowestMs,
  };
}

/** Milliseconds by the clock, or of processor time if that is less, as it is on a busy machine. */
export function stopwatch(): () => number {
  const began = performance.now();
  const used = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(used);
    return Math.min(performance.now() - began, (user + system) / 1000);
  };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
