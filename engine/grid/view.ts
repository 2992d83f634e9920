import type { Warp } from "./board.ts";
import {
  type Cell,
  type Heading,
  HEADING_LETTERS,
  headingOfLetter,
  neighbour,
  opposite,
  type Size,
} from "./cells.ts";
import type { GridEvent } from "./events.ts";
import type { Gauge } from "./hooks.ts";
import type { Item } from "./items.ts";
import type { Light } from "./light.ts";
import type { Death } from "./snake.ts";
import type { Ending, Outcome } from "./state.ts";

/** A grid, as a front end needs it for one picture. It holds nothing that the dark hides. */
export interface GridView extends Size {
  readonly kind: "grid";
  readonly tick: number;
  readonly outcome: Outcome;
  readonly ending: Ending | null;
  /** The snake that the ending went to, if it went to one. */
  readonly winner: number | null;
  /** Whether `cells` lists the whole map, or only what changed. */
  readonly whole: boolean;
  /** In threes: a cell, its content, and the snake that owns it. An unlit cell is empty. */
  readonly cells: readonly number[];
  /** Only in a whole view. */
  readonly warps: readonly Warp[];
  /** One for each seat. */
  readonly snakes: readonly SnakeView[];
  /** The second snakes of the mirror twist, each with the id of its seat. */
  readonly twins: readonly SnakeView[];
  readonly items: readonly ItemView[];
  /** Null unless it is dark. */
  readonly lights: readonly Light[] | null;
  readonly gauges: readonly Gauge[];
  readonly quota: { readonly eaten: number; readonly needed: number } | null;
  readonly rounds: Rounds | null;
  readonly events: readonly GridEvent[];
}

/** Fakes are sent as real bonuses, so that a front end cannot reveal them. */
export interface ItemView extends Readonly<Omit<Item, "since" | "until" | "fake">> {
  /** The share of its time that it still has, from 1 to 0. */
  readonly left?: number;
}

/** How a game of several rounds stands. */
export interface Rounds {
  /** The present round, from 1. */
  readonly number: number;
  readonly toWin: number;
  /** The rounds that each snake has won. */
  readonly wins: readonly number[];
  /** Who has taken the present round, once that has ended. Null for a draw. */
  readonly winner: number | null;
}

export interface SnakeView {
  readonly id: number;
  /** `NOWHERE` if the dark hides it. */
  readonly head: Cell;
  readonly heading: Heading | null;
  /** Read it with `segmentsOf`. Of a dead snake: its wreck, while that is shown. */
  readonly body: readonly Run[];
  /** How many cells it covers; `length` also counts what it has yet to grow. */
  readonly size: number;
  readonly length: number;
  /** With that of earlier rounds. */
  readonly score: number;
  readonly lives: number;
  /** From 0 to 100, where a rule drains it. */
  readonly health?: number;
  readonly death: Death | null;
  /** While a dead snake is drawn over the map: its cells, head first, and the cell it hit. */
  readonly wreck: { readonly body: readonly Cell[]; readonly hit: Cell } | null;
}

/** One cell of a snake, as a picture needs it. */
export interface Segment {
  readonly cell: Cell;
  /** The heading in which the snake came into the cell. */
  readonly heading: Heading;
  /** How many places it lies behind the head. */
  readonly index: number;
  /** A gap is part of the snake, but empty on the map. */
  readonly gap: boolean;
}

/**
 * Segments that touch each other, at a byte each: the first one's cell and index, and every one's
 * heading as a letter, in lower case for a gap. A warp or the dark ends a run.
 */
export type Run = readonly [cell: Cell, index: number, letters: string];

export function packSegments(size: Size, segments: readonly Segment[]): Run[] {
  const runs: [Cell, number, string][] = [];
  let before: Segment | undefined;
  for (const segment of segments) {
    const { cell, heading, index, gap } = segment;
    const follows = before?.index === index - 1 &&
      neighbour(size, before.cell, opposite(before.heading)) === cell;
    if (!follows) runs.push([cell, index, ""]);
    const letter = HEADING_LETTERS[heading];
    runs[runs.length - 1][2] += gap ? letter.toLowerCase() : letter;
    before = segment;
  }
  return runs;
}

/** The segments of a packed body, head first. */
export function segmentsOf(size: Size, runs: readonly Run[]): Segment[] {
  const segments: Segment[] = [];
  for (let [cell, index, letters] of runs) {
    for (const letter of letters) {
      const heading = headingOfLetter(letter)!;
      segments.push({ cell, heading, index: index++, gap: letter !== HEADING_LETTERS[heading] });
      cell = neighbour(size, cell, opposite(heading));
    }
  }
  return segments;
}
