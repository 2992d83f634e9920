/** How a snake stands: whether it is out of trouble, beyond help, or something between. */
import { BODY, type Cell, FOOD, HEAD, opposite } from "../../grid/cells.ts";
import { Forecast, NEVER } from "../../grid/forecast.ts";
import { foresee } from "../../grid/foresee.ts";
import { lengthOf } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";
import { across } from "../../grid/tick/twins.ts";
import { type Guess, mealsOf } from "./guess.ts";

/** Among others, so many cells that it gets to first are room enough for a snake. */
const ROOM = 16;
const SPARE_CELLS = 2;
/** With fewer ticks to live than this, a snake is not out of trouble unless it can get to food. */
const HUNGRY_TICKS = 15;
/** A snake no longer than the tightest loop cannot run into itself. */
const TIGHTEST_LOOP = 4;
/** The heading of a lone head that has not moved yet. It is the opposite of none. */
const UNMOVED = 4;

export interface Prospect {
  /** It can fall in behind its own tail, and so go on for good; or it has room to spare. */
  readonly isFree: boolean;
  /** Its room runs out before any way opens, or its health before any meal. */
  readonly isLost: boolean;
  /** The cells that it can get to, as far as they were counted. */
  readonly room: number;
  /** For a hungry snake: the ticks to the nearest food, or `NEVER`. Else 0. */
  readonly toFood: number;
}

/** Judges positions on one board, by a flood from the head that knows when each cell is left. */
export class Survey {
  readonly #forecast: Forecast;
  /** For each cell: the first tick from now on which another snake may be there. */
  readonly #contestedAt: Int32Array;
  /** For each cell: a bit for each heading in which the flood has entered it. */
  readonly #entered: Uint8Array;
  /** In fives: a cell, the heading into it, and the ticks, meals and health that it took. */
  readonly #queue: Int32Array;

  constructor(grid: Grid) {
    const cells = grid.map.length;
    this.#forecast = new Forecast(grid);
    this.#contestedAt = new Int32Array(cells).fill(NEVER);
    this.#entered = new Uint8Array(cells);
    this.#queue = new Int32Array(5 * (4 * cells + 1));
  }

  /** `ticks` is how long the snake has yet to last, at the least. */
  of(guess: Guess, ticks: number): Prospect {
    const { grid, me, others } = guess;
    const { next, freeAt, slippery, cost, lifeLeft, tailStays } = this.#foresee(guess);
    const { map, owner } = grid;
    const contestedAt = this.#contestedAt;
    const entered = this.#entered.fill(0);
    const queue = this.#queue;
    const isShort = lengthOf(me) <= TIGHTEST_LOOP;
    // A snake whose tail stays is never free for good. It needs a cell for each tick that it is to last.
    const enough = tailStays ? Math.max(0, ticks) + SPARE_CELLS : others ? ROOM : Infinity;
    const isHungry = lifeLeft <= Math.max(HUNGRY_TICKS, ticks) || Boolean(cost?.[me.body.head]);
    let toFood = isHungry ? NEVER : 0;
    let room = 0;
    let opensAt = NEVER;
    let hasTail = false;
    let mayChange = false;

    queue.set([me.body.head, me.heading ?? UNMOVED, me.resting, 0, 0]);
    for (let at = 0, end = 5; at < end; at += 5) {
      if ((hasTail || room >= enough) && toFood !== NEVER) break;
      const from = queue[at];
      const came = queue[at + 1];
      const tick = queue[at + 2] + 1;
      const meals = queue[at + 3];
      for (let way = 0; way < 4; way++) {
        if (came !== UNMOVED && (slippery?.[from] ? way !== came : way === (came ^ 2))) continue;
        const cell = next[from * 4 + way];
        if (cell < 0 || entered[cell] & 1 << way || contestedAt[cell] <= tick) continue;
        const isOwn = (map[cell] === BODY || map[cell] === HEAD) && owner[cell] === me.id;
        if (tick < freeAt[cell] + (isOwn ? meals : 0)) {
          opensAt = Math.min(opensAt, freeAt[cell]);
          continue;
        }
        const isFood = map[cell] === FOOD;
        const spent = queue[at + 4] + 1 + (cost?.[cell] ?? 0);
        if (spent >= lifeLeft + Number(isFood) && isHungry) continue;
        if (isFood) toFood = Math.min(toFood, tick);
        hasTail ||= isOwn;
        // Under a twist, what lies in a trap may be the way out of it.
        mayChange ||= grid.twists.length > 0 && !tailStays && (isFood || grid.items.has(cell));
        if (entered[cell] === 0) room++;
        entered[cell] |= isShort || slippery?.[cell] ? 1 << way : 0b1111;
        queue[end++] = cell;
        queue[end++] = way;
        queue[end++] = tick;
        queue[end++] = meals + Number(isFood);
        queue[end++] = spent;
      }
    }
    const hasRoom = hasTail || room >= enough;
    const isShutIn = !hasRoom && !mayChange && room + me.resting + 1 < opensAt;
    return {
      isFree: hasRoom && toFood !== NEVER,
      isLost: isShutIn || (toFood === NEVER && lifeLeft <= ticks),
      room,
      toFood,
    };
  }

  /** How many ways lead on from the head, in the position that was judged last. */
  exits({ me: { body, heading } }: Guess): number {
    const { next, freeAt } = this.#forecast;
    return [...next.subarray(body.head * 4, body.head * 4 + 4)]
      .filter((cell, way) => way !== opposite(heading!) && freeAt[cell] <= 1).length;
  }

  #foresee({ grid, me, seen, others }: Guess): Forecast {
    const forecast = this.#forecast;
    const { freeAt } = forecast;
    foresee(grid, me, forecast);
    for (const { cell, until } of forecast.dangers) if (until === NEVER) freeAt[cell] = NEVER;
    if (seen) freeAt.forEach((_, cell) => freeAt[cell] *= seen[cell]);
    if (others) {
      const later = mealsOf(others) - grid.tick;
      for (const [cell, tick] of others.leftAt) {
        freeAt[cell] = Math.max(freeAt[cell], Math.min(NEVER, tick + later));
      }
      this.#contest(others.reach);
    }
    if (forecast.twin) {
      freeAt.forEach((tick, cell) => freeAt[cell] = Math.max(tick, freeAt[across(grid, cell)]));
    }
    return forecast;
  }

  #contest(reach: Uint8Array): void {
    const { next, freeAt } = this.#forecast;
    const contestedAt = this.#contestedAt.fill(NEVER);
    const cells: Cell[] = [];
    for (let cell = 0; cell < reach.length; cell++) {
      if (!reach[cell]) continue;
      contestedAt[cell] = 0;
      cells.push(cell);
    }
    for (const from of cells) {
      const tick = contestedAt[from] + 1;
      for (let way = 0; way < 4; way++) {
        const cell = next[from * 4 + way];
        if (cell < 0 || contestedAt[cell] !== NEVER || freeAt[cell] > tick) continue;
        contestedAt[cell] = tick;
        cells.push(cell);
      }
    }
  }
}
