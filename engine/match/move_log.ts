/** Every snake's moves in a game, as plain data. Only a move that differs from the last is noted. */
export interface Moves {
  readonly ticks: number;
  /** In threes: ticks since the entry before, the snake, and its move from then on. */
  readonly changes: readonly number[];
}

export class MoveLog implements Moves {
  ticks = 0;
  readonly changes: number[] = [];
  readonly #current: number[] = [];
  #lastChange = 0;

  add(moves: readonly number[]): void {
    for (let snake = 0; snake < moves.length; snake++) {
      if (moves[snake] === this.#current[snake]) continue;
      this.changes.push(this.ticks - this.#lastChange, snake, moves[snake]);
      this.#current[snake] = moves[snake];
      this.#lastChange = this.ticks;
    }
    this.ticks++;
  }
}

/** Reads a log back, one tick at a time. */
export class MoveReader {
  tick = 0;
  #current: number[] = [];
  #at = 0;
  #lastChange = 0;

  constructor(private readonly moves: Moves) {}

  get done(): boolean {
    return this.tick >= this.moves.ticks;
  }

  /** The next tick's moves. The same array comes back each time, changed. */
  next(): readonly number[] {
    const { changes } = this.moves;
    for (; this.#lastChange + changes[this.#at] === this.tick; this.#at += 3) {
      this.#current[changes[this.#at + 1]] = changes[this.#at + 2];
      this.#lastChange = this.tick;
    }
    this.tick++;
    return this.#current;
  }

  fork(): MoveReader {
    const copy = new MoveReader(this.moves);
    copy.tick = this.tick;
    copy.#current = [...this.#current];
    copy.#at = this.#at;
    copy.#lastChange = this.#lastChange;
    return copy;
  }
}
