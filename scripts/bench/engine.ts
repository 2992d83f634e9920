/** Shows that a step costs the same at any length. */
import { MAX_SIDE } from "../../engine/grid/board.ts";
import { DOWN, type Move, RIGHT } from "../../engine/grid/cells.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { step } from "../../engine/grid/step.ts";
import { openBoard } from "../../engine/levels/open_board.ts";
import { createRandom } from "../../engine/random.ts";
import { median } from "./median.ts";

const LENGTHS = [10, 10_000];
const ROUNDS = 7;
const STEPS = 500_000;

export interface EngineRow {
  length: number;
  stepsPerSecond: number;
}

/** The median speed of several rounds at each length. The lengths take turns, to share any noise. */
export function benchEngine(): EngineRow[] {
  const rounds = Array.from({ length: ROUNDS }, () => LENGTHS.map(stepsPerSecond));
  return LENGTHS.map((length, index) => {
    const speeds = rounds.map((round) => round[index]);
    return { length, stepsPerSecond: Math.round(median(speeds)) };
  });
}

/** With no food to lengthen it, the snake winds through every row of a wrapping board. */
function stepsPerSecond(length: number): number {
  const size = { width: MAX_SIDE, height: MAX_SIDE };
  const board = openBoard(size, false, [{ x: 0, y: 0, heading: RIGHT }]);
  const rules = { snakes: 1, people: 1, length, lives: 1, food: 0 };
  const grid = createGrid(board, rules, createRandom(1));
  const along: Move[] = [RIGHT];
  const down: Move[] = [DOWN];
  const play = (steps: number): void => {
    while (steps-- > 0) step(grid, (grid.tick + 1) % MAX_SIDE === 0 ? down : along);
  };

  play(length);
  const began = performance.now();
  play(STEPS);
  const seconds = (performance.now() - began) / 1000;
  if (grid.outcome !== "playing") throw new Error(`The snake of length ${length} crashed`);
  return STEPS / seconds;
}
