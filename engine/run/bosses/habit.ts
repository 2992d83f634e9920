import { type Cell, clockwise, type Heading, opposite } from "../../grid/cells.ts";
import type { Own } from "../../grid/hooks.ts";
import type { Snake } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";
import type { Mood } from "../names.ts";

/** What a boss has in its head. */
export interface Mind {
  mood: Mood;
  /** The tick on which the mood passes. While it roams: before which no other can take it. */
  until: number;
  /** It steps whenever this reaches 1. */
  stride: number;
  /** For how many ticks it has had no way on. */
  stuck: number;
  /** How often it has been trapped. */
  wounds: number;
}

/** One tick of a fight. */
export interface Fight {
  readonly grid: Grid;
  readonly mind: Own<Mind>;
  readonly boss: Snake & { heading: Heading };
  readonly player: Snake;
}

/** All that tells one boss from another. */
export interface Habit {
  readonly length: number;
  readonly hearts: number;
  /** The cells that it covers in a tick while it roams, by its wounds. The last holds from then on. */
  readonly paces: readonly number[];
  /** The headings that it can take from one. It is trapped when all are shut. */
  ways(heading: Heading, mood: Mood): Heading[];
  /** Where it wants to go. */
  goal(fight: Fight): Cell | undefined;
  /** After each tick: it may change its mood. */
  think?(fight: Fight): void;
  /** Whether its ways are marked on the floor, as the cells to cover. */
  isExposed(mood: Mood): boolean;
  /** Where a pilot should go to bring on the trap, if not to the marks or the food. */
  lure?(fight: Fight): Cell[];
}

export function leftOf(heading: Heading): Heading {
  return opposite(clockwise(heading));
}

export function anyWay(heading: Heading): Heading[] {
  return [heading, leftOf(heading), clockwise(heading)];
}

export function setMood({ grid, mind }: Fight, mood: Mood, ticks: number): void {
  mind.mood = mood;
  mind.until = grid.tick + ticks;
}

export function isDue({ grid, mind }: Fight): boolean {
  return grid.tick >= mind.until;
}
