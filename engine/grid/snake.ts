import type { Cell, Heading } from "./cells.ts";

export type Death = "wall" | "self" | "body" | "head";

/** How a snake died. Its body stays as it was before the fatal move. */
export interface Crash {
  readonly cause: Death;
  readonly cell: Cell;
  readonly tick: number;
}

export interface Snake {
  /** Its place in `Grid.snakes`. */
  readonly id: number;
  readonly body: Body;
  /** Null for a lone head that has not moved yet. */
  heading: Heading | null;
  /** For how many more ticks the tail stays where it is. */
  growing: number;
  score: number;
  /** How much food it has eaten. */
  meals: number;
  /** How many of its next meals count twice. */
  doubles: number;
  /** The lives left, the present one included. */
  lives: number;
  /** Null while it lives. */
  crash: Crash | null;
  /** Within a tick: the cell that its head left, or `NOWHERE` if it stood still. */
  leftByHead: Cell;
  /** Within a tick: the cell that its tail left, or `NOWHERE` if that stayed. */
  leftByTail: Cell;
}

export const NOWHERE = -1;

export function lengthOf(snake: Snake): number {
  return snake.body.size + snake.growing;
}

/** A snake's cells, head first, in a ring: a move costs the same at any length. */
export class Body {
  readonly #ring: Int16Array;
  readonly #mask: number;
  #first = 0;
  size = 0;

  constructor(mapCells: number) {
    this.#ring = new Int16Array(2 ** (32 - Math.clz32(mapCells)));
    this.#mask = this.#ring.length - 1;
  }

  get head(): Cell {
    return this.#ring[this.#first];
  }

  get tail(): Cell {
    return this.at(this.size - 1);
  }

  /** The cell `index` places behind the head. */
  at(index: number): Cell {
    return this.#ring[(this.#first + index) & this.#mask];
  }

  cells(): Cell[] {
    return Array.from({ length: this.size }, (_, index) => this.at(index));
  }

  copy(): Body {
    const copy = new Body(this.#mask);
    copy.#ring.set(this.#ring);
    copy.#first = this.#first;
    copy.size = this.size;
    return copy;
  }

  addHead(cell: Cell): void {
    this.#first = (this.#first - 1) & this.#mask;
    this.#ring[this.#first] = cell;
    this.size++;
  }

  addTail(cell: Cell): void {
    this.#ring[(this.#first + this.size++) & this.#mask] = cell;
  }

  removeHead(): void {
    this.#first = (this.#first + 1) & this.#mask;
    this.size--;
  }

  removeTail(): Cell {
    return this.at(--this.size);
  }
}
