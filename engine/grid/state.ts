import type { Random } from "../random.ts";
import { type Board, survey, type Terrain } from "./board.ts";
import type { Bonus } from "./bonuses.ts";
import { type Cell, type Content, EMPTY, type Size } from "./cells.ts";
import { Body, NOWHERE, type Snake } from "./snake.ts";

/** The settings of the rules. A mode is a choice of these. */
export interface Rules {
  readonly snakes: number;
  /** The first so many snakes belong to people. */
  readonly people: number;
  /** A snake's length at its start, `growing` included. */
  readonly length: number;
  readonly lives: number;
  /** How much food lies on the board. */
  readonly food: number;
  /** One more lies there while the first snake's score is a positive multiple of this. */
  readonly feastEvery?: number;
  /** The game ends when one snake is left, though that be a person's. */
  readonly lastStanding?: boolean;
  /** The game is won once the people between them have eaten so much food. */
  readonly quota?: number;
  readonly bonuses?: boolean;
  /** Whether some of the bonuses are fakes. */
  readonly fakes?: boolean;
}

export type Outcome = "playing" | "won" | "over";

export interface GridEvent {
  readonly kind: "ate" | "died" | "revived" | "bonus" | "reversed";
  readonly snake: number;
  readonly cell: Cell;
}

/** The whole state of a game on a grid. `step` changes it in place. */
export interface Grid extends Size, Terrain {
  readonly board: Board;
  readonly rules: Rules;
  readonly random: Random;
  /** The `Content` of each cell. */
  readonly map: Uint8Array;
  /** Where the map holds a head or a body: the id of its snake. */
  readonly owner: Uint8Array;
  readonly snakes: readonly Snake[];
  /** The cells that hold food. */
  readonly food: Cell[];
  bonuses: Bonus[];
  /** How many reachable cells are empty. */
  vacant: number;
  tick: number;
  outcome: Outcome;
  /** The cells that the last step wrote to; one may be listed twice. */
  changed: Cell[];
  /** What happened in the last step. */
  events: GridEvent[];
}

/** A grid with its walls up, and its snakes not yet on it. */
export function bareGrid(board: Board, rules: Rules, random: Random): Grid {
  const { next, floor, reachable } = survey(board);
  const snakes = Array.from({ length: rules.snakes }, (_, id): Snake => ({
    id,
    body: new Body(board.walls.length),
    heading: null,
    growing: 0,
    score: 0,
    meals: 0,
    doubles: 0,
    lives: rules.lives,
    crash: null,
    leftByHead: NOWHERE,
    leftByTail: NOWHERE,
  }));
  return {
    width: board.width,
    height: board.height,
    next,
    floor,
    reachable,
    board,
    rules,
    random,
    map: board.walls.slice(),
    owner: new Uint8Array(board.walls.length),
    snakes,
    food: [],
    bonuses: [],
    vacant: floor.length,
    tick: 0,
    outcome: "playing",
    changed: [],
    events: [],
  };
}

/** A grid that plays on apart from this one. */
export function copyGrid(grid: Grid): Grid {
  return {
    ...grid,
    random: [...grid.random],
    map: grid.map.slice(),
    owner: grid.owner.slice(),
    snakes: grid.snakes.map((snake) => ({ ...snake, body: snake.body.copy() })),
    food: [...grid.food],
    bonuses: [...grid.bonuses],
  };
}

/** The meals that count towards the quota: the people's, or with no people, all. */
export function mealsEaten({ snakes, rules }: Grid): number {
  return snakes.slice(0, rules.people || undefined).reduce((sum, { meals }) => sum + meals, 0);
}

/** The one way to write to the map. */
export function put(grid: Grid, cell: Cell, content: Content, owner = 0): void {
  if (grid.reachable[cell]) {
    grid.vacant += Number(content === EMPTY) - Number(grid.map[cell] === EMPTY);
  }
  grid.map[cell] = content;
  grid.owner[cell] = owner;
  grid.changed.push(cell);
}
