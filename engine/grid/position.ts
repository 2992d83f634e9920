import * as v from "valibot";
import { createRandom } from "../random.ts";
import { refuse } from "../refusal.ts";
import { MAX_SIDE, type Start } from "./board.ts";
import {
  BODY,
  type Cell,
  cellAt,
  EMPTY,
  FOOD,
  HEAD,
  type Heading,
  headingOfLetter,
  HEADINGS,
  neighbour,
  type Point,
  pointOf,
  rowsOf,
  type Size,
  WALL,
} from "./cells.ts";
import { placeFood } from "./food.ts";
import { type Death, lengthOf } from "./snake.ts";
import { bareGrid, type Grid, type Outcome, put } from "./state.ts";

const MAX_SNAKES = 16;

export type PositionProblem =
  | { code: "positionField"; field: string }
  | { code: "mapSize"; width: number; height: number; most: number }
  | { code: "mapRagged"; row: number; width: number; expected: number }
  | { code: "mapDigit"; row: number; found: string }
  | { code: "snakeCount"; most: number }
  | { code: "bodyOutside" | "bodyOnWall"; snake: number; x: number; y: number }
  | { code: "bodyBroken" | "bodyOverlaps"; snake: number; x: number; y: number }
  | { code: "moveLetter"; found: string };

const whole = v.pipe(v.number(), v.safeInteger());
const PositionShape = v.object({
  map: v.array(v.string()),
  snakes: v.array(v.object({
    body: v.pipe(v.array(v.strictTuple([whole, whole])), v.minLength(1)),
    growing: v.optional(v.pipe(whole, v.minValue(0)), 0),
    moves: v.optional(v.string(), ""),
  })),
});
type PosedSnake = v.InferOutput<typeof PositionShape>["snakes"][number];

/** A game set up by hand, and the moves that each snake is to make. */
export interface Position {
  readonly grid: Grid;
  readonly moves: readonly Heading[][];
}

/** Checks and sets up `{map, snakes}`. Eaten food is replaced, at places that `seed` decides. */
export function posePosition(data: unknown, seed: number): Position {
  const parsed = v.safeParse(PositionShape, data, { abortEarly: true });
  if (!parsed.success) {
    refuse<PositionProblem>({ code: "positionField", field: v.getDotPath(parsed.issues[0]) ?? "" });
  }
  const { map: rows, snakes } = parsed.output;
  const size = sizeOf(rows);
  if (snakes.length === 0 || snakes.length > MAX_SNAKES) {
    refuse<PositionProblem>({ code: "snakeCount", most: MAX_SNAKES });
  }

  const contents = Uint8Array.from(rows.join(""), Number);
  const walls = contents.map((content) => content === WALL ? WALL : EMPTY);
  const taken = new Set<Cell>();
  const bodies = snakes.map((snake, id) => bodyOf(snake, id, size, walls, taken));
  const food = [...contents.keys()].filter((cell) => contents[cell] === FOOD && !taken.has(cell));
  const starts = bodies.map(([cell, neck]): Start => ({
    cell,
    heading: neck === undefined ? null : headingBetween(size, neck, cell),
  }));

  const count = snakes.length;
  const rules = { snakes: count, people: count, length: 1, lives: 1, food: food.length };
  const grid = bareGrid({ ...size, walls, starts, warps: [] }, rules, createRandom(seed));
  for (const cell of food) placeFood(grid, cell);
  for (const snake of grid.snakes) {
    snake.heading = starts[snake.id].heading;
    snake.growing = snakes[snake.id].growing;
    for (const cell of bodies[snake.id]) {
      put(grid, cell, snake.body.size === 0 ? HEAD : BODY, snake.id);
      const way = snake.body.size === 0 ? null : headingBetween(size, cell, snake.body.tail);
      snake.body.addTail(cell, way ?? undefined);
    }
  }
  return { grid, moves: snakes.map((snake) => parseMoves(snake.moves)) };
}

/** Reads letters such as `RRUL`, in either case. Spaces and commas between them mean nothing. */
export function parseMoves(letters: string): Heading[] {
  return Array.from(
    letters.replace(/[\s,]/g, ""),
    (found) => headingOfLetter(found) ?? refuse<PositionProblem>({ code: "moveLetter", found }),
  );
}

function sizeOf(rows: readonly string[]): Size {
  const width = rows[0]?.length ?? 0;
  const height = rows.length;
  const most = MAX_SIDE + 2;
  if (width < 2 || height < 2 || width > most || height > most) {
    refuse<PositionProblem>({ code: "mapSize", width, height, most });
  }
  for (const [row, text] of rows.entries()) {
    const [found] = text.match(/[^0-4]/u) ?? [];
    if (found) refuse<PositionProblem>({ code: "mapDigit", row, found });
    if (text.length !== width) {
      refuse<PositionProblem>({ code: "mapRagged", row, width: text.length, expected: width });
    }
  }
  return { width, height };
}

function bodyOf(
  posed: PosedSnake,
  id: number,
  size: Size,
  walls: Uint8Array,
  taken: Set<Cell>,
): Cell[] {
  const cells: Cell[] = [];
  for (const [x, y] of posed.body) {
    const cell = cellAt(size, x, y);
    const where = { snake: id + 1, x, y };
    if (x < 0 || y < 0 || x >= size.width || y >= size.height) {
      refuse<PositionProblem>({ code: "bodyOutside", ...where });
    }
    if (walls[cell] === WALL) refuse<PositionProblem>({ code: "bodyOnWall", ...where });
    if (taken.has(cell)) refuse<PositionProblem>({ code: "bodyOverlaps", ...where });
    if (cells.length > 0 && headingBetween(size, cell, cells[cells.length - 1]) === null) {
      refuse<PositionProblem>({ code: "bodyBroken", ...where });
    }
    taken.add(cell);
    cells.push(cell);
  }
  return cells;
}

function headingBetween(size: Size, from: Cell, to: Cell): Heading | null {
  return HEADINGS.find((heading) => neighbour(size, from, heading) === to) ?? null;
}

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
