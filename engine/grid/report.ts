import { type Point, pointOf, rowsOf } from "./cells.ts";
import { type Death, lengthOf } from "./snake.ts";
import type { Grid, Outcome } from "./state.ts";

/** A grid as plain data: what `simulate` prints. */
export interface GridReport {
  outcome: Outcome;
  ticks: number;
  map: string[];
  snakes: { body: Point[]; growing: number; length: number; score: number; death: Death | null }[];
}

export function reportGrid(grid: Grid): GridReport {
  return {
    outcome: grid.outcome,
    ticks: grid.tick,
    map: rowsOf(grid, grid.map),
    snakes: grid.snakes.map((snake) => ({
      body: snake.body.cells().map((cell) => pointOf(grid, cell)),
      growing: snake.growing,
      length: lengthOf(snake),
      score: snake.score,
      death: snake.crash?.cause ?? null,
    })),
  };
}
