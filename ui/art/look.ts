import type { Heading } from "../../engine/grid/cells.ts";
import type { ItemKind } from "../../engine/grid/items.ts";
import type { ItemView } from "../../engine/grid/view.ts";

export type LookKind =
  | "empty"
  | "head"
  | "body"
  | "food"
  | "wall"
  | "item"
  | "warp"
  /** Where a one-way warp lands. */
  | "landing"
  | "ghost"
  /** The autopilot's path. */
  | "plan"
  | "dark"
  /** In a legend: the sign of a twist that puts nothing on the board. */
  | "emblem";

/** One thing that a cell shows. An item's details are those of its view. */
export interface Look extends Pick<ItemView, "number" | "sides" | "solid" | "left"> {
  readonly kind: LookKind;
  /** Of a head or body: whose. Of a warp or landing: a number that it shares with its other end. */
  readonly owner?: number;
  /** Of a head: where it looks. Of wings: as in the item. Of a body: the heading in which the snake came into the cell. */
  readonly heading?: Heading | null;
  /** Of a body: the heading in which the snake went on. */
  readonly onward?: Heading;
  /** Of a body: how far down the snake it lies, from 0 to `SHADES - 1`. */
  readonly shade?: number;
  readonly isTail?: boolean;
  /** Of a body: a gap in it, which can be crossed. */
  readonly isGap?: boolean;
  /** Of a body: it lies next to a gap, and is round. */
  readonly isBead?: boolean;
  /** Of a head or body: it is the mirror's second snake. */
  readonly isTwin?: boolean;
  /** It moves or changes shape between ticks, so where snakes glide, it is drawn over the cells. */
  readonly isMoving?: boolean;
  readonly dead?: boolean;
  /** A snake died by running into this cell. */
  readonly hit?: boolean;
  readonly item?: ItemKind;
  readonly twist?: string;
  readonly way?: "both" | "one" | "random";
  /** Of a wall or ghost: a bit for each neighbour that it joins. See `joinsAt`. */
  readonly joins?: number;
  /** Of a wall: it is part of a wide patch that stands free. */
  readonly isPool?: boolean;
  /** Of the floor, ice or a wall: a small number by which cells differ, so that no two rows are alike. */
  readonly variant?: number;
  /** Of the dark at the rim of a light: how light each corner of the cell is. */
  readonly corners?: readonly number[];
  /** Of the dark: the lights that reach into the cell. */
  readonly lamps?: readonly Lamp[];
}

/** A light as seen from the middle of a cell, in cells. */
export type Lamp = readonly [x: number, y: number, radius: number];

/** The eight neighbours in the order of the bits of `joins`: the four headings, then the corners. */
// deno-fmt-ignore
export const NEIGHBOURS = [
  [0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1],
] as const;

/** Whether it joins the neighbour in a heading, or at 4 + heading, the corner clockwise of that. */
export function joinsAt(joins: number, bit: number): boolean {
  return (joins >> bit & 1) === 1;
}
