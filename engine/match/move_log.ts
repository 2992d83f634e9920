/** Every snake's moves in a game. Only a move that differs from the snake's last is noted. */
export interface Moves {
  readonly ticks: number;
  /**
   * Numbers in threes: ticks since the entry before, the snake, and its move from then on. Each is
   * written five bits to a character, lowest first; the sixth bit says that more follow.
   */
  readonly moves: string;
}

/** A place in a log, from which it can be read or written on. */
export interface LogPlace {
  tick: number;
  /** How many characters lie before it. */
  at: number;
  /** The tick of the entry before it. */
  lastChange: number;
  /** Each snake's move. */
  current: number[];
}

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
const MORE = 32;
/** Each digit's value, by its character's code. */
const VALUES = new Uint8Array(128).map((_, code) => DIGITS.indexOf(String.fromCharCode(code)));

function start(): LogPlace {
  return { tick: 0, at: 0, lastChange: 0, current: [] };
}

/** The log is kept packed, so that saving a long game does not have to go through all of it. */
export class MoveLog {
  #characters: Uint8Array;
  readonly #place: LogPlace;

  /** Goes on from `place` in `moves`. */
  constructor(moves = "", place = start()) {
    this.#characters = new TextEncoder().encode(moves);
    this.#place = structuredClone(place);
  }

  get ticks(): number {
    return this.#place.tick;
  }

  get place(): LogPlace {
    return structuredClone(this.#place);
  }

  /** The packed moves, without the first `skipped` characters. */
  text(skipped = 0): string {
    return new TextDecoder().decode(this.#characters.subarray(skipped, this.#place.at));
  }

  add(moves: readonly number[]): void {
    const place = this.#place;
    for (let snake = 0; snake < moves.length; snake++) {
      if (moves[snake] === place.current[snake]) continue;
      this.#addNumber(place.tick - place.lastChange);
      this.#addNumber(snake);
      this.#addNumber(moves[snake]);
      place.current[snake] = moves[snake];
      place.lastChange = place.tick;
    }
    place.tick++;
  }

  #addNumber(number: number): void {
    for (; number >= MORE; number = Math.floor(number / MORE)) this.#addDigit(MORE + number % MORE);
    this.#addDigit(number);
  }

  #addDigit(digit: number): void {
    if (this.#place.at === this.#characters.length) {
      const longer = new Uint8Array(2 * this.#characters.length + 256);
      longer.set(this.#characters);
      this.#characters = longer;
    }
    this.#characters[this.#place.at++] = DIGITS.charCodeAt(digit);
  }
}

/** Reads a log back, one tick at a time. */
export class MoveReader {
  readonly #place: LogPlace;

  constructor(private readonly log: Moves, place = start()) {
    this.#place = { ...place, current: [...place.current] };
  }

  get tick(): number {
    return this.#place.tick;
  }

  get place(): LogPlace {
    return structuredClone(this.#place);
  }

  get done(): boolean {
    return this.tick >= this.log.ticks;
  }

  /** The next tick's moves. The same array comes back each time, changed. */
  next(): readonly number[] {
    const place = this.#place;
    const { moves } = this.log;
    while (place.at < moves.length) {
      const entry = place.at;
      if (place.lastChange + readNumber(moves, place) !== place.tick) {
        place.at = entry;
        break;
      }
      const snake = readNumber(moves, place);
      place.current[snake] = readNumber(moves, place);
      place.lastChange = place.tick;
    }
    place.tick++;
    return place.current;
  }

  fork(): MoveReader {
    return new MoveReader(this.log, this.#place);
  }
}

/** Whether a log opens with a move for each snake, and names no other snake and no higher move. */
export function isWellFormed({ ticks, moves }: Moves, snakes: number, maxMove: number): boolean {
  // No entry needs a number of more than six digits, and the last digit ends a number.
  if (/[^\w-]|[w-zA-Z_-]{6}|[w-zA-Z_-]$/.test(moves)) return false;
  const place = { at: 0 };
  let entries = 0;
  for (; place.at < moves.length; entries++) {
    const wait = readNumber(moves, place);
    const snake = readNumber(moves, place);
    const move = readNumber(moves, place);
    if (place.at > moves.length || snake >= snakes || move > maxMove) return false;
    if (entries < snakes && (wait !== 0 || snake !== entries)) return false;
  }
  return ticks === 0 || entries >= snakes;
}

function readNumber(moves: string, place: Pick<LogPlace, "at">): number {
  let number = 0;
  for (let scale = 1;; scale *= MORE) {
    const digit = VALUES[moves.charCodeAt(place.at++)] ?? 0;
    number += digit % MORE * scale;
    if (digit < MORE) return number;
  }
}
