import { type Cell, FOOD, WALL } from "../../grid/cells.ts";
import type { Forecast } from "../../grid/forecast.ts";
import { FULL_HEALTH, lengthOf } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";

/** A stamp is `tick << OWNER_BITS | owner`: who last entered a cell, and when. */
const OWNER_BITS = 5;
const OWNER = (1 << OWNER_BITS) - 1;
/** The owners of bare floor and of walls, which are no snakes. */
const NOBODY = OWNER - 1;
const MASON = OWNER;

/** More ticks than any search looks ahead, or any snake is long. */
export const FOR_GOOD = 1 << 20;
/** The heading of a lone head that has not moved yet. It is the opposite of none. */
const UNMOVED = 4;
/** The numbers that `undo` needs for each snake and tick. */
const NOTED = 6;

/** Whether a fast position plays this grid's ticks as its rules do, but for what is yet to appear. */
export function isSearchable({ twists }: Grid): boolean {
  return twists.every(({ twist }) => twist.searchable);
}

/**
 * A grid's snakes and food, in a form in which a tick is quickly played and taken
 * back. It follows the plain rules and Battlesnake's, but no new food falls and no snake
 * returns. No tail is ever moved: a cell is free once its snake has gone on by its own length.
 */
export class FastPosition {
  /** The ticks played since `load`. */
  tick = 0;
  /** The ids of the snakes that move. The others only let their tails run out. */
  cast: readonly number[] = [];
  /** Whether no snake ever leaves a cell. */
  tailsStay = false;
  /** At `cell * 4 + heading`: where that move lands. A random warp leads to a wall past the map. */
  readonly next: Int32Array;
  readonly food: Uint8Array;
  /** What it costs in health to enter each cell, beyond the 1 of every move. */
  readonly toll: Uint8Array;
  readonly head = new Int32Array(OWNER);
  readonly heading = new Int32Array(OWNER);
  /** What it has yet to grow counts. 0 for a dead snake. */
  readonly length = new Int32Array(OWNER);
  /** `FOR_GOOD` or so, where no rule drains it. */
  readonly health = new Int32Array(OWNER);
  readonly #stamps: Int32Array;
  /** For each owner: how many ticks after it entered a cell it has left it. */
  readonly #stay = new Int32Array(OWNER + 1);
  readonly #notes: Int32Array;
  readonly #dies = new Uint8Array(OWNER);
  #noted = 0;
  #hasHealth = false;

  /** No more than `horizon` ticks may be played ahead. */
  constructor(readonly grid: Grid, readonly horizon: number) {
    const cells = grid.map.length;
    this.next = grid.next.map((to) => to < 0 ? cells : to);
    this.food = new Uint8Array(cells + 1);
    this.toll = new Uint8Array(cells + 1);
    this.#stamps = new Int32Array(cells + 1).fill(MASON);
    this.#notes = new Int32Array(horizon * grid.snakes.length * NOTED);
    this.#stay[MASON] = FOR_GOOD;
    this.#stay[NOBODY] = -FOR_GOOD;
  }

  /** Takes the grid as it stands. Load again once it has moved on. Any snake's forecast will do. */
  load({ cost, tailStays }: Forecast, cast: readonly number[]): void {
    const { map, snakes } = this.grid;
    this.cast = cast;
    this.tick = this.#noted = 0;
    this.tailsStay = tailStays;
    this.#hasHealth = snakes[0].health !== null;
    if (cost) this.toll.set(cost);
    else this.toll.fill(0);
    for (let cell = 0; cell < map.length; cell++) {
      this.#stamps[cell] = map[cell] === WALL ? MASON : NOBODY;
      this.food[cell] = Number(map[cell] === FOOD && !tailStays);
    }
    for (const snake of snakes) {
      const { id, body, crash } = snake;
      this.head[id] = body.head;
      this.heading[id] = snake.heading ?? UNMOVED;
      this.health[id] = snake.health ?? FOR_GOOD;
      this.#setLength(id, crash ? 0 : lengthOf(snake));
      for (let index = 0; index < body.size && !crash; index++) {
        this.#stamps[body.at(index)] = -index << OWNER_BITS | id;
      }
    }
  }

  /** The first tick on which a head may enter a cell. It is below 0 for bare floor. */
  freeAt(cell: Cell): number {
    const stamp = this.#stamps[cell];
    return (stamp >> OWNER_BITS) + this.#stay[stamp & OWNER];
  }

  /** The headings, one bit each, in which a snake hits no wall and no body on the next tick. */
  openHeadings(id: number): number {
    let open = 0;
    for (let heading = 0; heading < 4; heading++) {
      if (this.freeAt(this.next[this.head[id] * 4 + heading]) <= this.tick + 1) {
        open |= 1 << heading;
      }
    }
    return open & ~(1 << (this.heading[id] ^ 2));
  }

  /** Plays one tick. Each living snake of the cast has a heading, at its id, and none turns back. */
  play(headings: ArrayLike<number>): void {
    const { cast, head, length, health } = this;
    const notes = this.#notes;
    const first = this.#noted;
    this.tick++;
    for (let index = 0; index < cast.length; index++) {
      const id = cast[index];
      const to = length[id] > 0 ? this.next[head[id] * 4 + headings[id]] : head[id];
      const at = first + index * NOTED;
      notes[at] = head[id];
      notes[at + 1] = this.heading[id];
      notes[at + 2] = length[id];
      notes[at + 3] = health[id];
      notes[at + 4] = this.#stamps[to];
      notes[at + 5] = this.food[to];
      if (length[id] === 0) continue;
      head[id] = to;
      this.heading[id] = headings[id];
      if (!this.#hasHealth) continue;
      health[id] = this.food[to] || this.tailsStay ? FULL_HEALTH : health[id] - 1 - this.toll[to];
      // Battlesnake takes these off the board before the others collide.
      if (health[id] <= 0 || this.#stamps[to] === MASON) this.#setLength(id, 0);
    }
    this.#noted += cast.length * NOTED;
    for (let index = 0; index < cast.length; index++) {
      this.#dies[index] = Number(length[cast[index]] > 0 && this.#collides(index, first));
    }
    for (let index = 0; index < cast.length; index++) {
      const id = cast[index];
      if (length[id] === 0) continue;
      // Where tails stay, a snake grows once it covers its whole length.
      const grows = this.tailsStay
        ? this.grid.snakes[id].body.size + this.tick >= length[id]
        : this.food[head[id]] === 1;
      if (this.#dies[index]) this.#setLength(id, 0);
      else {
        this.#stamps[head[id]] = this.tick << OWNER_BITS | id;
        if (grows) this.#setLength(id, length[id] + 1);
      }
    }
    for (let index = 0; index < cast.length; index++) {
      if (notes[first + index * NOTED + 2] > 0) this.food[head[cast[index]]] = 0;
    }
  }

  /** Takes the last tick back. */
  undo(): void {
    const { cast, head } = this;
    const notes = this.#notes;
    this.tick--;
    this.#noted -= cast.length * NOTED;
    for (let index = 0; index < cast.length; index++) {
      const id = cast[index];
      const at = this.#noted + index * NOTED;
      this.#stamps[head[id]] = notes[at + 4];
      this.food[head[id]] = notes[at + 5];
      head[id] = notes[at];
      this.heading[id] = notes[at + 1];
      this.#setLength(id, notes[at + 2]);
      this.health[id] = notes[at + 3];
    }
  }

  #collides(index: number, notesAt: number): boolean {
    const { cast, head, length } = this;
    const id = cast[index];
    if (this.freeAt(head[id]) > this.tick) return true;
    for (let place = 0; place < cast.length; place++) {
      const other = cast[place];
      if (other === id || length[other] === 0) continue;
      if (head[other] === head[id] && length[other] >= length[id]) return true;
      // Lone heads leave no body behind them to hit, but they cannot pass through each other.
      const cameFrom = this.#notes[notesAt + place * NOTED];
      if (cameFrom === head[id] && head[other] === this.#notes[notesAt + index * NOTED]) {
        return true;
      }
    }
    return false;
  }

  #setLength(id: number, length: number): void {
    this.length[id] = length;
    this.#stay[id] = length === 0 ? -FOR_GOOD : this.tailsStay ? FOR_GOOD : length;
  }
}
