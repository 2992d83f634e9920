import { ANYWHERE, BLOCKED } from "../../grid/board.ts";
import { type Cell, type Heading, HEADINGS, opposite } from "../../grid/cells.ts";
import { Forecast, NEVER, type Prize } from "../../grid/forecast.ts";
import { foresee } from "../../grid/foresee.ts";
import type { Snake } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";

/** A move, and the cell that it lands on: `ANYWHERE` for a random warp. */
export interface Way {
  readonly heading: Heading;
  readonly cell: Cell;
}

/** A rival walks over what is worth this much or more, such as the bonus that halves it. */
const BEARABLE = -1;

/** The rules' forecast for one snake, with what the snake remembers, in the form that searches need. */
export class Outlook {
  readonly forecast: Forecast;
  /** 1 for each cell that the snake's own body, or its twin's, blocks. */
  readonly #own: Uint8Array;
  /** For each cell in danger: the first and the last tick from now on which to keep off it. */
  readonly #dangers = new Map<Cell, { from: number; until: number }>();
  /** Searches ask about every cell, and this is quicker to read than the size of that map. */
  #isCalm = true;
  #harmful: Prize[] = [];
  #goals: Cell[] = [];
  /** In the dark: 1 for each cell that was solid when it was last seen. */
  #remembered: Uint8Array | null = null;

  constructor(readonly grid: Grid, readonly me: Snake) {
    this.forecast = new Forecast(grid);
    this.#own = new Uint8Array(grid.map.length);
  }

  refresh(): void {
    const { forecast, me } = this;
    foresee(this.grid, me, forecast);
    const { seen, twin, prizes, dangers, freeAt } = forecast;
    if (seen) this.#recallWalls(seen);
    this.#own.fill(0);
    for (const { body } of twin ? [me, twin] : [me]) {
      for (const cell of body.cells()) this.#own[cell] = Number(freeAt[cell] > 0);
    }
    this.#goals = prizes.filter(({ endsGame }) => endsGame).map(({ cell }) => cell);
    this.#harmful = prizes.filter(({ worth }) => worth < BEARABLE);
    // No way is planned over what harms, though a snake with no other move may step on it.
    const shunned = this.#harmful.map(({ cell, until }) => ({ cell, from: 2, until }));
    this.#isCalm = dangers.length + shunned.length === 0;
    this.#dangers.clear();
    for (const { cell, from, until } of [...dangers, ...shunned]) {
      const known = this.#dangers.get(cell) ?? { from, until };
      this.#dangers.set(cell, {
        from: Math.min(from, known.from),
        until: Math.max(until, known.until),
      });
    }
  }

  /** Expects each of the others to eat as soon as it can, which holds its tail up for a tick. */
  delayTails(): void {
    const { others, prizes, freeAt } = this.forecast;
    for (const { body } of others) {
      const toMeal = Math.min(...prizes.map(({ cell }) => this.span(body.head, cell)));
      for (const cell of body.cells()) {
        if (freeAt[cell] > toMeal && freeAt[cell] < NEVER) freeAt[cell]++;
      }
    }
  }

  /** Whether a cell lies beside a wall. */
  isOnRim(cell: Cell): boolean {
    const { next, freeAt } = this.forecast;
    for (let exit = 4 * cell; exit < 4 * cell + 4; exit++) {
      if (next[exit] >= 0 && freeAt[next[exit]] === NEVER) return true;
    }
    return false;
  }

  /** What it costs to step on a cell now: 0 or less. */
  harmOf(cell: Cell): number {
    return this.#harmful.find((prize) => prize.cell === cell)?.worth ?? 0;
  }

  endsGame(cell: Cell): boolean {
    return this.#goals.length > 0 && this.#goals.includes(cell);
  }

  /** Whether a head that gets to a cell is behind its own tail there, and can stay so. */
  followsTail(cell: Cell): boolean {
    return this.#own[cell] === 1 && !this.isThreatened(cell);
  }

  /** Whether a head may be in a cell so many ticks from now. */
  isOpen(cell: Cell, tick: number): boolean {
    if (cell < 0 || this.forecast.freeAt[cell] > tick) return false;
    if (this.#isCalm) return true;
    const danger = this.#dangers.get(cell);
    return !danger || tick < danger.from || tick > danger.until;
  }

  /** Whether a danger is still to come in a cell. */
  isThreatened(cell: Cell): boolean {
    return this.#dangers.has(cell);
  }

  /** The headings, one bit each, in which a head can leave a cell that it entered in `heading`. */
  exits(cell: Cell, heading: number): number {
    return this.forecast.slippery?.[cell] ? 1 << heading : 0b1111 ^ 1 << (heading ^ 2);
  }

  /** The moves that a snake survives on the next tick, unless it meets another head. */
  waysOf({ body: { head }, heading: present }: Snake): Way[] {
    const exits = present === null ? 0b1111 : this.exits(head, present);
    return HEADINGS.filter((heading) => exits & 1 << heading)
      .map((heading) => ({ heading, cell: this.forecast.next[head * 4 + heading] }))
      .filter(({ cell }) => cell === ANYWHERE || (cell !== BLOCKED && this.isOpen(cell, 1)));
  }

  /** Where a twin goes when its snake takes a way, if it survives that. */
  twinsWay(twin: Snake, { heading, cell }: Way): Way | undefined {
    return this.waysOf(twin).find((way) => way.heading === opposite(heading) && way.cell !== cell);
  }

  /** How many steps lie between two cells if nothing is in the way, the edges wrapping. */
  span(a: Cell, b: Cell): number {
    const { width, height } = this.grid;
    const across = Math.abs(a % width - b % width);
    const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
    return Math.min(across, width - across) + Math.min(down, height - down);
  }

  #recallWalls(seen: Uint8Array): void {
    const { freeAt } = this.forecast;
    const solid = this.#remembered ??= new Uint8Array(seen.length);
    for (let cell = 0; cell < seen.length; cell++) {
      if (seen[cell]) solid[cell] = Number(freeAt[cell] === NEVER);
      else if (solid[cell]) freeAt[cell] = NEVER;
    }
  }
}
