import type { Arena } from "../arena/state.ts";
import { FOOD, type Heading, HEADINGS, pointOf, WALL } from "../grid/cells.ts";
import { type Death, lengthOf, type Snake } from "../grid/snake.ts";
import type { Grid } from "../grid/state.ts";

/** A death, with its place across and down the board, from 0 to 99. */
export type DeathPlace = readonly [cause: Death, x: number, y: number];

/** What one person has done in a game, counted tick by tick. Plain data. */
export interface Tally {
  milliseconds: number;
  meals: number;
  longest: number;
  deaths: DeathPlace[];
  /** Other snakes that ran into theirs, and those that lost to it head on. */
  trapped: number;
  outfaced: number;
  /** Whether it has been the longest in an arena, having eaten. */
  hasLed: boolean;
  /** The meals before the first turn to the right. */
  leftHandedMeals: number;
  hasTurnedRight: boolean;
  /** Turns on the last cell before a wall. */
  closeShaves: number;
  /** The ticks of the latest three meals, and the least that three have taken. */
  mealTicks: number[];
  quickestThree: number | null;
  /** Ticks on end with the head where the tail just was, and the most of that. */
  chasing: number;
  longestChase: number;
  /** The corners of the floor that a head has been in. */
  corners: number[];
  hasDiedBesideFood: boolean;
  /** Whether it was still alive when every rival was out. */
  hasOutlasted: boolean;
}

/** A snake shorter than this chases its tail without trying. */
const CHASING_LENGTH = 8;

export function newTally(): Tally {
  return {
    milliseconds: 0,
    meals: 0,
    longest: 0,
    deaths: [],
    trapped: 0,
    outfaced: 0,
    hasLed: false,
    leftHandedMeals: 0,
    hasTurnedRight: false,
    closeShaves: 0,
    mealTicks: [],
    quickestThree: null,
    chasing: 0,
    longestChase: 0,
    corners: [],
    hasDiedBesideFood: false,
    hasOutlasted: false,
  };
}

/** Counts the tick that a grid has just played, for the snake with the id `own`. */
export function tallyGrid(tally: Tally, grid: Grid, own: number): void {
  const snake = grid.snakes[own];
  tally.longest = Math.max(tally.longest, lengthOf(snake));
  if (!snake.crash) tallyMove(tally, grid, snake);
  for (const { kind, snake: id, cell } of grid.events) {
    if (kind === "ate" && id === own) tallyMeal(tally, grid.tick);
    if (kind === "died") tallyDeath(tally, grid, snake, grid.snakes[id], cell);
  }
}

/** The same for an arena's step. */
export function tallyArena(tally: Tally, arena: Arena, own: number): void {
  const { length } = arena.snakes[own];
  for (const event of arena.events) {
    if (event.kind === "ate" && event.snake === own) {
      tally.meals++;
      tally.hasLed ||= arena.snakes.every((other) => other.id === own || other.length < length);
    }
    if (event.kind !== "died") continue;
    const { x, y } = event.at;
    if (event.snake === own) {
      tally.deaths.push(placed(event.cause, x / arena.width, y / arena.height));
    } else if (event.killer === own) tally.trapped++;
  }
  tally.longest = Math.max(tally.longest, length);
}

function tallyDeath(tally: Tally, grid: Grid, own: Snake, dead: Snake, cell: number): void {
  const cause = dead.crash?.cause;
  if (!cause) return;
  if (dead === own) {
    const [x, y] = pointOf(grid, cell);
    tally.deaths.push(placed(cause, (x + 0.5) / grid.width, (y + 0.5) / grid.height));
    tally.hasDiedBesideFood ||= HEADINGS.some((way) =>
      grid.map[grid.next[own.body.head * 4 + way]] === FOOD
    );
  }
  if (own.crash) return;
  if (own.body.includes(cell) && cause === "body") tally.trapped++;
  if (own.body.includes(cell) && cause === "head") tally.outfaced++;
  tally.hasOutlasted ||= grid.snakes.slice(grid.rules.people).every(({ lives }) => lives === 0);
}

function tallyMeal(tally: Tally, tick: number): void {
  tally.meals++;
  if (!tally.hasTurnedRight) tally.leftHandedMeals++;
  // Each round of a game counts its ticks from the start.
  tally.mealTicks = [...tally.mealTicks.filter((earlier) => earlier <= tick).slice(-2), tick];
  if (tally.mealTicks.length < 3) return;
  tally.quickestThree = Math.min(tally.quickestThree ?? Infinity, tick - tally.mealTicks[0]);
}

function tallyMove(tally: Tally, grid: Grid, { body, leftByTail }: Snake): void {
  const isChasing = body.head === leftByTail && body.size >= CHASING_LENGTH;
  tally.chasing = isChasing ? tally.chasing + 1 : 0;
  tally.longestChase = Math.max(tally.longestChase, tally.chasing);
  if (isCorner(grid, body.head) && !tally.corners.includes(body.head)) {
    tally.corners.push(body.head);
  }
  if (body.size < 3 || body.wayAt(0) === body.wayAt(1)) return;
  const before: Heading = body.wayAt(1);
  tally.hasTurnedRight ||= body.wayAt(0) === (before + 1) % 4;
  if (grid.map[grid.next[body.at(1) * 4 + before]] === WALL) tally.closeShaves++;
}

/** The corners inside a ring of wall. */
function isCorner({ width, height }: Grid, cell: number): boolean {
  const x = cell % width;
  const y = (cell - x) / width;
  return (x === 1 || x === width - 2) && (y === 1 || y === height - 2);
}

function placed(cause: Death, across: number, down: number): DeathPlace {
  const percent = (share: number): number => Math.max(0, Math.min(99, Math.floor(share * 100)));
  return [cause, percent(across), percent(down)];
}
