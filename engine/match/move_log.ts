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

/** The moves of each tick in turn. The same array comes back each time, changed. */
export function* movesByTick({ ticks, changes }: Moves): Generator<readonly number[]> {
  const current: number[] = [];
  let at = 0, lastChange = 0;
  for (let tick = 0; tick < ticks; tick++) {
    for (; at < changes.length && lastChange + changes[at] === tick; at += 3) {
      current[changes[at + 1]] = changes[at + 2];
      lastChange = tick;
    }
    yield current;
  }
}
