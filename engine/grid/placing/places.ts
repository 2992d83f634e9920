/** Finding cells on a grid as it stands. */
import { below, type Random } from "../../random.ts";
import { ANYWHERE, type Start } from "../board.ts";
import { type Cell, EMPTY, type Heading, HEADINGS, WALL } from "../cells.ts";
import type { Item, ItemKind } from "../items.ts";
import type { Grid } from "../state.ts";
import { markDeadEnds } from "./dead_ends.ts";

/** How often to guess at a cell before counting through them. */
const GUESSES = 24;

/** An empty, reachable cell, each equally likely. There must be one. */
export function randomVacantCell({ floor, map, random, vacant }: Grid): Cell {
  for (let guess = 0; guess < GUESSES; guess++) {
    const cell = floor[below(random, floor.length)];
    if (map[cell] === EMPTY) return cell;
  }
  let toSkip = below(random, vacant);
  return floor.find((cell) => map[cell] === EMPTY && toSkip-- === 0)!;
}

/** One of the floor cells that pass a test, each equally likely. */
export function pickCell(
  { floor }: Grid,
  random: Random,
  passes: (cell: Cell) => boolean,
): Cell | undefined {
  for (let guess = 0; guess < GUESSES; guess++) {
    const cell = floor[below(random, floor.length)];
    if (passes(cell)) return cell;
  }
  const cells = floor.filter(passes);
  return cells.length > 0 ? cells[below(random, cells.length)] : undefined;
}

/** Whether a cell is floor with nothing at all on it. */
export function isBare(grid: Grid, cell: Cell): boolean {
  return grid.map[cell] === EMPTY && grid.reachable[cell] === 1 && !grid.items.has(cell) &&
    !isReserved(grid, cell);
}

export function isReserved(grid: Grid, cell: Cell): boolean {
  return grid.twists.some(({ twist, own }) => twist.reserves?.(grid, own, cell));
}

/** Whether a cell is floor on which no wall has been built. */
export function isOpen({ map, reachable }: Grid, cell: Cell): boolean {
  return reachable[cell] === 1 && map[cell] !== WALL;
}

/** 1 for each cell that `isOpen`. */
export function openCells({ map, reachable }: Grid): Uint8Array {
  return reachable.map((isFloor, cell) => map[cell] === WALL ? 0 : isFloor);
}

const boardDeadEnds = new WeakMap<Int32Array, Uint8Array>();

/** 1 for each cell of a dead end, with the walls as they stand now. */
export function deadEndsOf(grid: Grid): Uint8Array {
  return grid.built > 0 ? markDeadEnds(grid, openCells(grid)) : fixedDeadEnds(grid);
}

/** 1 for each cell of a dead end of the board itself. It is worked out once. */
export function fixedDeadEnds(grid: Grid): Uint8Array {
  const marked = boardDeadEnds.get(grid.next) ?? markDeadEnds(grid, grid.reachable);
  boardDeadEnds.set(grid.next, marked);
  return marked;
}

/** The next cells of a head that goes straight on, as far as a wall or a random warp. */
export function cellsAhead(grid: Grid, { cell, heading }: Start, count: number): Cell[] {
  const cells: Cell[] = [];
  while (heading !== null && cells.length < count) {
    cell = grid.next[cell * 4 + heading];
    if (cell === ANYWHERE || grid.map[cell] === WALL) break;
    cells.push(cell);
  }
  return cells;
}

/** The cells that can be reached from some others, each with its steps, the nearest first. */
export function flood(
  { next }: Grid,
  from: readonly Cell[],
  canEnter: (cell: Cell, heading: Heading) => boolean,
  maxSteps = Infinity,
): Map<Cell, number> {
  const reached = new Map(from.map((cell) => [cell, 0]));
  for (const [cell, steps] of reached) {
    if (steps >= maxSteps) break;
    for (const heading of HEADINGS) {
      const landing = next[cell * 4 + heading];
      if (landing === ANYWHERE || reached.has(landing) || !canEnter(landing, heading)) continue;
      reached.set(landing, steps + 1);
    }
  }
  return reached;
}

/** 1 for each cell that can be reached from some others. Over a whole board it beats `flood`. */
export function regionOf(
  { next, map }: Grid,
  from: readonly Cell[],
  canEnter: (cell: Cell, heading: Heading) => boolean,
): Uint8Array {
  const reached = new Uint8Array(map.length);
  const open = [...from];
  for (const cell of from) reached[cell] = 1;
  for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
    for (let heading = 0; heading < 4; heading++) {
      const landing = next[cell * 4 + heading];
      if (landing === ANYWHERE || reached[landing]) continue;
      if (!canEnter(landing, heading as Heading)) continue;
      reached[landing] = 1;
      open.push(landing);
    }
  }
  return reached;
}

/** The largest part of some cells in which one leads to another. */
export function largestRegion(grid: Grid, isInside: Uint8Array): Cell[] {
  const left = isInside.slice();
  let largest: Cell[] = [];
  for (const first of grid.floor) {
    if (!left[first]) continue;
    const reached = regionOf(grid, [first], (cell) => isInside[cell] === 1);
    const region = grid.floor.filter((cell) => reached[cell]);
    for (const cell of region) left[cell] = 0;
    if (region.length > largest.length) largest = region;
  }
  return largest;
}

/** The lowest number, from 1, that no item of a kind has. Items that belong together share one. */
export function freeNumber({ items }: Grid, kind: ItemKind): number {
  const used = new Set(items.ofKind(kind).map(({ number }) => number));
  let number = 1;
  while (used.has(number)) number++;
  return number;
}

/** The item of a kind that has the same number as this one. */
export function partnerOf({ items }: Grid, item: Item, kind: ItemKind): Item | undefined {
  return items.ofKind(kind).find((other) => other.number === item.number && other !== item);
}
