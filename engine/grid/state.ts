import { createRandom, type Random } from "../random.ts";
import { type Board, survey, type Terrain } from "./board.ts";
import { BODY, type Cell, type Content, EMPTY, type Size, WALL } from "./cells.ts";
import type { GridEvent } from "./events.ts";
import type { Hooks, Meal, Own } from "./hooks.ts";
import { Items } from "./items.ts";
import { createSnake, type Snake } from "./snake.ts";

/** A change to the rules, with the state that it keeps. */
export type Twist<State = unknown> = Hooks<Grid, State>;

/** The settings of the rules. A mode is a choice of these. */
export interface Rules {
  /** Which version of the rules, for an old recording. Else the latest. */
  readonly version?: number;
  readonly snakes: number;
  /** The first so many snakes belong to people. */
  readonly people: number;
  /** A snake's length at its start, `growing` included. */
  readonly length: number;
  readonly lives: number;
  /** How much food lies on the board. */
  readonly food: number;
  /** The game ends when one snake is left, though that be a person's. */
  readonly lastStanding?: boolean;
  /** Filling the board does not end the game. */
  readonly endless?: boolean;
  /** The game is won once the people between them have eaten so much food. */
  readonly quota?: number;
  /** How many milliseconds a tick stands for, where a twist speaks of seconds. */
  readonly tickMs?: number;
  readonly twists?: readonly Twist[];
}

export type Outcome = "playing" | "won" | "over";

/** Why a game ended, unless by a death. */
export const ENDINGS = [
  "full",
  "quota",
  "time",
  "sprint",
  "exit",
  "survived",
  "outlasted",
] as const;
export type Ending = typeof ENDINGS[number];

/** The whole state of a game on a grid. `step` changes it in place. */
export interface Grid extends Size, Terrain {
  readonly board: Board;
  readonly rules: Rules;
  readonly random: Random;
  /** The `Content` of each cell. */
  readonly map: Uint8Array;
  /** Where the map holds a head or a body: the id of its snake. */
  readonly owner: Uint8Array;
  /** One for each seat. */
  readonly snakes: readonly Snake[];
  /** Everything that moves like a snake: `snakes`, and then their twins. */
  readonly movers: Snake[];
  /** The cells that hold food. */
  readonly food: Cell[];
  readonly items: Items;
  readonly twists: readonly { readonly twist: Twist; readonly own: Own<unknown> }[];
  /** How many reachable cells are empty, and how many have been turned into wall. */
  vacant: number;
  built: number;
  tick: number;
  outcome: Outcome;
  ending: Ending | null;
  /** The snake that an ending went to, if it went to one. */
  winner: number | null;
  /** What happened in the last step. */
  events: GridEvent[];
  meals: readonly Meal[];
  /** The cells on which food fell in it. */
  fallen: Cell[];
}

/** A grid with its walls up, and its snakes not yet on it. */
export function bareGrid(board: Board, rules: Rules, random: Random): Grid {
  const { next, floor, reachable } = survey(board);
  const cells = board.walls.length;
  const snakes = Array.from(
    { length: rules.snakes },
    (_, id) => createSnake(id, rules.lives),
  );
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
    owner: new Uint8Array(cells),
    snakes,
    movers: [...snakes],
    food: [],
    items: new Items(),
    twists: (rules.twists ?? []).map((twist) => ({ twist, own: startTwist(twist, random) })),
    vacant: floor.length,
    built: 0,
    tick: 0,
    outcome: "playing",
    ending: null,
    winner: null,
    events: [],
    meals: [],
    fallen: [],
  };
}

/** A twist's stream follows from the game's and from its own name, and draws nothing from either. */
function startTwist(twist: Twist, random: Random): Own<unknown> {
  let stream = 0;
  for (const letter of twist.name) stream = Math.imul(stream, 31) + letter.charCodeAt(0);
  return Object.assign({ random: createRandom(random[0] ^ random[2], stream) }, twist.state?.());
}

/** A grid that plays on apart from this one. */
export function copyGrid(grid: Grid): Grid {
  const movers = grid.movers.map((snake) => ({ ...snake, body: snake.body.copy() }));
  return {
    ...grid,
    random: [...grid.random],
    map: grid.map.slice(),
    owner: grid.owner.slice(),
    snakes: movers.slice(0, grid.snakes.length),
    movers,
    food: [...grid.food],
    events: [...grid.events],
    fallen: [],
    items: new Items(grid.items.all),
    twists: grid.twists.map(({ twist, own }) => ({ twist, own: structuredClone(own) })),
  };
}

/** Whether a game is played by this version of the rules, or by a later one. */
export function isSince({ rules }: Grid, version: number): boolean {
  return (rules.version ?? Infinity) >= version;
}

/** Version 1 of the rules put food, bonuses and returning snakes wherever there was room. */
export function placesFairly(grid: Grid): boolean {
  return isSince(grid, 2);
}

/** The snakes and twins that are on the map. */
export function living(grid: Grid): Snake[] {
  return grid.movers.filter(({ crash }) => !crash);
}

/** The people's snakes or, with no people, all. */
export function contenders({ snakes, rules }: Grid): readonly Snake[] {
  return snakes.slice(0, rules.people || undefined);
}

/** The meals that count towards the quota. */
export function mealsEaten(grid: Grid): number {
  return contenders(grid).reduce((sum, { meals }) => sum + meals, 0);
}

/** The one way to write to the map. */
export function put(grid: Grid, cell: Cell, content: Content, owner = 0): void {
  if (grid.reachable[cell]) {
    const before = grid.map[cell];
    grid.vacant += Number(content === EMPTY) - Number(before === EMPTY);
    grid.built += Number(content === WALL) - Number(before === WALL);
  }
  grid.map[cell] = content;
  grid.owner[cell] = owner;
}

/** Empties a cell that a body leaves. Where the body had a gap, whatever lies there stays. */
export function vacate(grid: Grid, snake: Snake, cell: Cell): void {
  if (grid.map[cell] === BODY && grid.owner[cell] === snake.id) put(grid, cell, EMPTY);
}

// The rules know no clock. Where they speak of seconds, they count ticks at the starting speed.

/** Milliseconds a tick. */
export const NAMED_SPEEDS = { slow: 180, normal: 120, fast: 80, frantic: 50 } as const;

const USUAL_TICK_MS = 120;

export function ticksIn({ rules }: Grid, seconds: number): number {
  return Math.ceil(seconds * 1000 / (rules.tickMs ?? USUAL_TICK_MS));
}

export function secondsIn({ rules }: Grid, ticks: number): number {
  return ticks * (rules.tickMs ?? USUAL_TICK_MS) / 1000;
}
