import type { Cell, Heading } from "./cells.ts";

/** The deaths of the plain rules. */
const COLLISIONS = ["wall", "self", "body", "head"] as const;
export type Collision = typeof COLLISIONS[number];

/** The deaths that only twists bring. `locked` is food that cannot be eaten yet, or not from there. */
const TWIST_DEATHS = ["locked", "poison", "blast", "hunger", "hazard", "twin"] as const;
export type TwistDeath = typeof TWIST_DEATHS[number];

export const DEATHS = [...COLLISIONS, ...TWIST_DEATHS] as const;
export type Death = Collision | TwistDeath;

/** How a snake died. Its body stays as it was before the fatal move. */
export interface Crash {
  readonly cause: Death;
  readonly cell: Cell;
  readonly tick: number;
}

export interface Snake {
  /** Its place in `Grid.snakes`. A twin has the id of the snake that it mirrors. */
  readonly id: number;
  readonly body: Body;
  /** Null for a lone head that has not moved yet. */
  heading: Heading | null;
  /** For how many more ticks the tail stays where it is. */
  growing: number;
  /** For how many more ticks the whole snake stays where it is. */
  resting: number;
  score: number;
  /** How much food it has eaten. */
  meals: number;
  /** The lives left, the present one included. */
  lives: number;
  deaths: number;
  /** From 0 to `FULL_HEALTH`, or null where no rule drains it. */
  health: number | null;
  /** The rules move it, and it needs no food. */
  isBoss?: boolean;
  /** Null while it lives. */
  crash: Crash | null;
  /** Within a tick: where its head is about to land, or `ANYWHERE`, or `BLOCKED` to stand still. */
  target: Cell;
  /** Until the collisions are judged: the cell that its head left, or `NOWHERE` if it stood still. */
  leftByHead: Cell;
  /** Within a tick: the cell that its tail left, or `NOWHERE` if that stayed. */
  leftByTail: Cell;
}

export const NOWHERE = -1;
export const FULL_HEALTH = 100;

/** A snake that is not on the map yet. */
export function createSnake(id: number, lives: number): Snake {
  return {
    id,
    body: new Body(),
    heading: null,
    growing: 0,
    resting: 0,
    score: 0,
    meals: 0,
    lives,
    deaths: 0,
    health: null,
    crash: null,
    target: NOWHERE,
    leftByHead: NOWHERE,
    leftByTail: NOWHERE,
  };
}

export function lengthOf(snake: Snake): number {
  return snake.body.size + snake.growing;
}

/** The ring of a new body has so many places. */
const FIRST_RING = 16;

/**
 * A snake's cells, head first, in a ring: a move costs the same at any length. The ring grows with
 * the snake, as a search copies thousands of them.
 */
export class Body {
  #ring: Int16Array;
  #ways: Uint8Array;
  #mask: number;
  #first = 0;
  size = 0;

  /** `places` is a power of two. */
  constructor(places = FIRST_RING) {
    this.#ring = new Int16Array(places);
    this.#ways = new Uint8Array(places);
    this.#mask = places - 1;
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

  /** The heading in which the snake came into that cell. Across a warp the cells cannot tell. */
  wayAt(index: number): Heading {
    return this.#ways[(this.#first + index) & this.#mask] as Heading;
  }

  includes(cell: Cell): boolean {
    for (let index = 0; index < this.size; index++) if (this.at(index) === cell) return true;
    return false;
  }

  cells(): Cell[] {
    return Array.from({ length: this.size }, (_, index) => this.at(index));
  }

  ways(): Heading[] {
    return Array.from({ length: this.size }, (_, index) => this.wayAt(index));
  }

  /** Replaces the whole body. Both lists go head first. */
  set(cells: readonly Cell[], ways: readonly Heading[]): void {
    while (cells.length > this.#mask) this.#doubleRing();
    this.#ring.set(cells);
    this.#ways.set(ways);
    this.#first = 0;
    this.size = cells.length;
  }

  copy(): Body {
    const copy = new Body(this.#ring.length);
    copy.#ring.set(this.#ring);
    copy.#ways.set(this.#ways);
    copy.#first = this.#first;
    copy.size = this.size;
    return copy;
  }

  addHead(cell: Cell, way: Heading): void {
    if (this.size === this.#mask) this.#doubleRing();
    this.#first = (this.#first - 1) & this.#mask;
    this.#ring[this.#first] = cell;
    this.#ways[this.#first] = way;
    this.size++;
  }

  /** `way` leads from the cell to the old tail. A tail that was just removed needs none. */
  addTail(cell: Cell, way?: Heading): void {
    if (this.size === this.#mask) this.#doubleRing();
    const place = (this.#first + this.size++) & this.#mask;
    this.#ring[place] = cell;
    if (way === undefined) return;
    this.#ways[place] = way;
    this.#ways[(place - 1) & this.#mask] = way;
  }

  removeHead(): void {
    this.#first = (this.#first + 1) & this.#mask;
    this.size--;
  }

  removeTail(): Cell {
    return this.at(--this.size);
  }

  /** One place is always spare, and what lies past the tail is kept: `addTail` may want it back. */
  #doubleRing(): void {
    const larger = new Body(2 * this.#ring.length);
    for (let index = 0; index <= this.#mask; index++) {
      larger.#ring[index] = this.at(index);
      larger.#ways[index] = this.wayAt(index);
    }
    this.#ring = larger.#ring;
    this.#ways = larger.#ways;
    this.#mask = larger.#mask;
    this.#first = 0;
  }
}
