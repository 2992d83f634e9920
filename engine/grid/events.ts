import type { Cell } from "./cells.ts";

export const EVENT_KINDS = [
  "ate",
  "died",
  "revived",
  "bonus",
  "reversed",
  "teleported",
  "poisoned",
  "unlocked",
  "pushed",
  "built",
  "crumbled",
  "blast",
  "warned",
  "bumped",
  "split",
  // In a run: a boon has done its work, a boss has lost a heart, a board is left, a card is taken.
  "boon",
  "struck",
  "cleared",
  "picked",
] as const;

/** In place of a snake's id, for what happens by itself. */
export const NOBODY = -1;

/** Something to be seen or heard. */
export interface GridEvent {
  readonly kind: typeof EVENT_KINDS[number];
  readonly snake: number;
  readonly cell: Cell;
  /** Of a meal that is not worth 1. */
  readonly points?: number;
}
