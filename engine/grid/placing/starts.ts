import type { Random } from "../../random.ts";
import { refuse } from "../../refusal.ts";
import { ANYWHERE, type Board, type Start, survey, type Terrain } from "../board.ts";
import {
  BODY,
  type Cell,
  distance,
  EMPTY,
  FOOD,
  HEAD,
  HEADINGS,
  neighbour,
  opposite,
  RIGHT,
} from "../cells.ts";
import { placeFood, refillFood, removeFood } from "../food.ts";
import type { Snake } from "../snake.ts";
import { bareGrid, type Grid, living, placesFairly, put, type Rules } from "../state.ts";
import { isReserved } from "./places.ts";

export type StartProblem =
  | { code: "tooManySnakes"; snakes: number; most: number }
  | { code: "tooLong"; length: number; most: number };

/** So many cells before a new head are kept free of bodies. */
const RUNWAY = 2;

/** A new game: each snake on its start, and the food laid out. */
export function createGrid(board: Board, rules: Rules, random: Random): Grid {
  const { snakes, length } = rules;
  if (snakes > board.starts.length) {
    refuse<StartProblem>({ code: "tooManySnakes", snakes, most: board.starts.length });
  }
  const grid = bareGrid(board, rules, random);
  const most = Math.floor((grid.floor.length - 1) / snakes);
  if (length > most) refuse<StartProblem>({ code: "tooLong", length, most });

  const placed = board.food?.filter((cell) => grid.reachable[cell]) ?? [];
  for (const cell of placed) placeFood(grid, cell);
  for (const snake of grid.snakes) placeHead(grid, snake, board.starts[snake.id]);
  for (const snake of grid.snakes) layBody(grid, snake);
  for (const { twist, own } of grid.twists) twist.setUp?.(grid, own);
  refillFood(grid);
  for (const { twist, own } of grid.twists) twist.afterRefill?.(grid, own);
  return grid;
}

/** Puts a snake that is not on the map on a start, at its starting length. */
export function placeSnake(grid: Grid, snake: Snake, start: Start): void {
  placeHead(grid, snake, start);
  layBody(grid, snake);
}

/** The cells behind a start that a new body would cover, from the neck on. */
export function cellsBehind(grid: Grid, { cell, heading }: Start): Cell[] {
  const runways = living(grid)
    .flatMap((other) => runway(grid, { cell: other.body.head, heading: other.heading }));
  const cells = [cell];
  while (heading !== null && cells.length < grid.rules.length) {
    const last = cells[cells.length - 1];
    const behind = neighbour(grid, last, opposite(heading));
    const crossesEdge = distance(grid, behind, last) > 1;
    const isFree = grid.map[behind] === EMPTY && grid.reachable[behind] &&
      !runways.includes(behind);
    const hidesItem = placesFairly(grid) && grid.items.has(behind);
    if (crossesEdge || !isFree || hidesItem || isReserved(grid, behind)) break;
    cells.push(behind);
  }
  return cells.slice(1);
}

/** A start's cell, and those straight ahead of it. */
export function runway(grid: Grid, { cell, heading }: Start): Cell[] {
  const cells = [cell];
  while (heading !== null && cells.length <= RUNWAY) {
    cells.push(neighbour(grid, cells[cells.length - 1], heading));
  }
  return cells;
}

function placeHead(grid: Grid, snake: Snake, { cell, heading }: Start): void {
  if (grid.map[cell] === FOOD) removeFood(grid, cell);
  snake.crash = null;
  snake.resting = 0;
  snake.heading = heading;
  snake.body.set([cell], [heading ?? RIGHT]);
  put(grid, cell, HEAD, snake.id);
}

/** Lays the body straight behind the head. What does not fit becomes `growing`. */
function layBody(grid: Grid, snake: Snake): void {
  const { body, heading } = snake;
  for (const cell of cellsBehind(grid, { cell: body.head, heading })) {
    body.addTail(cell, heading!);
    put(grid, cell, BODY, snake.id);
  }
  snake.growing = grid.rules.length - body.size;
}

const UNPAINTED = -1;

/**
 * The board with its starts on one colour of a checkerboard, as far as there is room. Every move
 * changes a head's colour, so heads that start on different ones could never meet. A start of the
 * wrong colour moves one cell back, or else on. The first `fixed` starts stay where they are.
 */
export function withStartsOfOneColour(board: Board, fixed = 1): Board {
  if (board.starts.length <= fixed) return board;
  const terrain = survey(board);
  const colours = paint(terrain, board.starts[0].cell);
  if (!colours) return board;
  const starts = [...board.starts];
  for (const [index, start] of starts.entries()) {
    if (index < fixed || colours[start.cell] !== 1) continue;
    const others = starts.filter((other) => other !== start);
    const cell = cellsBeside(terrain, start).find((cell) =>
      colours[cell] === 0 && distance(board, cell, start.cell) === 1 &&
      others.every((other) => other.cell !== cell)
    );
    if (cell !== undefined) starts[index] = { ...start, cell };
  }
  return { ...board, starts };
}

function cellsBeside({ next }: Terrain, { cell, heading }: Start): Cell[] {
  const ways = heading === null ? HEADINGS : [opposite(heading), heading];
  return ways.map((way) => next[cell * 4 + way]);
}

/** The colour of each cell, 0 or 1. Null where a warp or an edge lets a head change its turn. */
function paint({ next, reachable }: Terrain, first: Cell): Int8Array | null {
  const colours = new Int8Array(reachable.length).fill(UNPAINTED);
  colours[first] = 0;
  const painted = [first];
  for (const cell of painted) {
    for (const landing of next.subarray(cell * 4, cell * 4 + 4)) {
      if (landing === ANYWHERE || colours[landing] === colours[cell]) return null;
      if (!reachable[landing] || colours[landing] !== UNPAINTED) continue;
      colours[landing] = 1 - colours[cell];
      painted.push(landing);
    }
  }
  return colours;
}
