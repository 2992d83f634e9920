import { ANYWHERE } from "../../grid/board.ts";
import type { Cell } from "../../grid/cells.ts";
import type { Outlook, Way } from "./outlook.ts";

/** What `Flood.next` gives when no cell is left. */
export const DRY = -1;

/**
 * A breadth-first search from one or more heads at once, which flows into a body's cells once the
 * tail has left them. Each source has a mark, a bit; a cell bears those that reach it first.
 */
export class Flood {
  /** For each cell reached: in how many ticks, and by which sources. */
  readonly ticks: Int32Array;
  readonly marks: Uint8Array;
  /** The marks of the first sources to reach a random warp. */
  warpMarks = 0;
  readonly #arrival: Uint8Array;
  readonly #queue: Int32Array;
  #taken = 0;
  #added = 0;

  constructor(readonly outlook: Outlook) {
    const cells = outlook.freeAt.length;
    this.ticks = new Int32Array(cells);
    this.marks = new Uint8Array(cells);
    this.#arrival = new Uint8Array(cells);
    this.#queue = new Int32Array(cells);
  }

  clear(): void {
    for (let index = 0; index < this.#added; index++) this.marks[this.#queue[index]] = 0;
    this.#taken = this.#added = this.warpMarks = 0;
  }

  /** Adds a source. All must be there before the first `next`. */
  pour({ cell, heading }: Way, mark: number): void {
    this.#reach(cell, heading, 1, mark);
  }

  /** The nearest cell not given yet. */
  next(): Cell {
    if (this.#taken === this.#added) return DRY;
    const cell = this.#queue[this.#taken++], { next } = this.outlook.sight;
    const tick = this.ticks[cell] + 1, mark = this.marks[cell], back = this.#arrival[cell] ^ 2;
    for (let heading = 0; heading < 4; heading++) {
      if (heading !== back) this.#reach(next[cell * 4 + heading], heading, tick, mark);
    }
    return cell;
  }

  #reach(cell: Cell, heading: number, tick: number, mark: number): void {
    if (cell === ANYWHERE) this.warpMarks ||= mark;
    else if (this.marks[cell] !== 0) {
      if (this.ticks[cell] === tick) this.marks[cell] |= mark;
    } else if (this.outlook.freeAt[cell] <= tick) {
      this.marks[cell] = mark;
      this.ticks[cell] = tick;
      this.#arrival[cell] = heading;
      this.#queue[this.#added++] = cell;
    }
  }
}
