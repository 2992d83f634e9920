import { equal } from "node:assert/strict";
import type { Board } from "../../engine/grid/board.ts";
import { ONWARD } from "../../engine/grid/cells.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import type { Grid } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { createRival } from "../../engine/pilots/rival.ts";
import { createRandom } from "../../engine/random.ts";

/** A computer snake plays alone until `done` or the end. No food may fall out of its reach. */
export function playAlone(board: Board, lives: number, done: (grid: Grid) => boolean): Grid {
  const grid = createGrid(
    board,
    { snakes: 1, people: 1, length: 3, lives, food: 1 },
    createRandom(1),
  );
  const rival = createRival(grid, 0, "hard", createRandom(2));
  while (grid.outcome === "playing" && !done(grid)) {
    step(grid, [grid.snakes[0].crash ? ONWARD : rival.move()]);
    for (const cell of grid.food) equal(grid.reachable[cell], 1);
  }
  return grid;
}

/** How many of the snakes on the first starts die within `ticks` if nobody steers. */
export function earlyDeaths(board: Board, snakes: number, ticks: number): number {
  const rules = { snakes, people: snakes, length: 3, lives: 1, food: 1 };
  const grid = createGrid(board, rules, createRandom(1));
  for (let tick = 0; tick < ticks; tick++) step(grid, []);
  return grid.snakes.filter(({ crash }) => crash).length;
}
