/** The parts of a snake that change between two ticks: head, tail and the meals that go down it. */
import { type Cell, type Heading, pointOf, type Size } from "../../../engine/grid/cells.ts";
import { mix, WHITE } from "../colour.ts";
import { CELL, type Drawing, Memo } from "../drawing.ts";
import type { Look } from "../look.ts";
import type { Skin } from "../themes/theme.ts";

/** One cell of a snake. */
export interface Link {
  readonly cell: Cell;
  /** How many places it lies behind the head. */
  readonly index: number;
  readonly heading: Heading;
  readonly onward: Heading;
  readonly shade: number;
  readonly isGap: boolean;
  readonly isBead: boolean;
  /** The snake came into this cell, or went on from it, through a warp. */
  readonly warpsIn: boolean;
  readonly warpsOut: boolean;
}

export interface Figure {
  readonly owner: number;
  readonly size: number;
  /** Those near the head, the tail, a meal or a warp, head first, and the one that the tail left. */
  readonly links: readonly Link[];
  readonly headMoved: boolean;
  readonly tailMoved: boolean;
  /** How many cells the thin end of its tail trails behind its last one. See `youthOf`. */
  readonly overhang: number;
  /** How many cells the tip of its tail moves on this tick. */
  readonly tailStep: number;
  /** How many ticks ago it had each of its latest meals. */
  readonly meals: readonly number[];
  /** The nearest food. */
  readonly food: Cell | null;
  readonly flicksTongue: boolean;
  /** It has just had a near miss. */
  readonly isWorried?: boolean;
  readonly isTwin: boolean;
  readonly dead: boolean;
  /** It died on this tick. */
  readonly isCrashing: boolean;
}

/** So many cells of the tail taper. */
export const TAPER = 2.8;
/** A meal goes down so many cells a tick, for so many ticks, and swells so many cells each way. */
export const MEAL_SPEED = 1.6;
export const MEAL_TICKS = 9;
export const MEAL_REACH = 0.95;

export interface Youth {
  /** As shares of a grown snake's. */
  readonly girth: number;
  readonly head: number;
  /** In cells. */
  readonly overhang: number;
}

const YOUTHS: readonly Youth[] = [
  { girth: 0.72, head: 0.9, overhang: 1.9 },
  { girth: 0.72, head: 0.9, overhang: 0.9 },
  { girth: 0.8, head: 0.93, overhang: 0.55 },
  { girth: 0.87, head: 0.96, overhang: 0.2 },
  { girth: 0.94, head: 0.98, overhang: 0 },
];
const GROWN: Youth = { girth: 1, head: 1, overhang: 0 };

/**
 * A few cells at full girth look like a radish. So a short snake is slender, and the tip of its tail
 * trails over the cell that it has just left.
 */
export function youthOf(size: number): Youth {
  return YOUTHS[Math.max(0, size - 1)] ?? GROWN;
}

/** A snake's colour at one place. A twin is paler, and a wreck greyer. */
export function shadeOf({ shade = 0, isTwin, dead }: Partial<Look>, skin: Skin): string {
  const colour = isTwin ? mix(skin.shades[shade], WHITE, 0.45) : skin.shades[shade];
  return dead ? mix(colour, "#8a8a8a", 0.3) : colour;
}

export function centreOf(board: Size, cell: Cell): { x: number; y: number } {
  const [x, y] = pointOf(board, cell);
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

const drawingsOf = new WeakMap<Skin, Memo<Drawing>>();

/** A drawing that differs from skin to skin, worked out once for each. */
export function remembered(skin: Skin, key: readonly unknown[], draw: () => Drawing): Drawing {
  if (!drawingsOf.has(skin)) drawingsOf.set(skin, new Memo());
  return drawingsOf.get(skin)!.get(key, draw);
}

/** The nearest of so many steps to 1. */
export function stepped(value: number, steps: number): number {
  return Math.round(value * steps) / steps;
}

export function clamp(share: number): number {
  return Math.max(0, Math.min(1, share));
}

export function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}
