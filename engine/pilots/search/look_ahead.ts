import type { Heading } from "../../grid/cells.ts";
import type { Appraiser } from "./appraiser.ts";
import type { FastPosition } from "./fast_position.ts";

/** On the appraiser's scale. A win or a loss counts for less, the later it comes. */
const WON = 1_000_000;
const PER_TICK = 2000;
const DRAWN = -1000;
const UNBOUNDED = 2 * WON;

/**
 * The depth that a snake's turn uses up, by the set of moves that it has, one bit each. A forced
 * move uses little, so a chase along a wall is followed to its end.
 */
const DEPTH_OF_CHOICE = Array.from({ length: 16 }, (_, moves) => {
  const count = moves.toString(2).replaceAll("0", "").length;
  return [1, 1, 3, 4, 4][count];
});
/** Each round of the search looks so much deeper: by one tick of a duel in the open. */
const DEEPENING = 8;

/** Playing a snake's move is as much work as looking at so many cells. */
const STEPS_A_MOVE = 6;
const PATH_BITS = 14;

/** What a search found. */
export interface Verdict {
  readonly heading: Heading;
  /** The appraiser's odds for the snake after the best play that was seen. */
  readonly value: number;
  /** Whether the others can kill it, whatever it does. The heading then puts that off longest. */
  readonly isLost: boolean;
}

/**
 * Finds the best move for the first snake of a position's cast, if all the others see it and answer
 * with what harms it most. It is an alpha-beta search that goes deeper until its steps are spent.
 */
export class LookAhead {
  /** For each tick ahead: the heading that each snake has chosen. */
  readonly #headings: Uint8Array[];
  /** The move to try first, as a bit: the best after the same moves before, or else from that cell. */
  readonly #bestOnPath = new Uint8Array(1 << PATH_BITS);
  readonly #bestFromCell: Uint8Array;
  #leanings: readonly number[] = [];
  #lastStep = 0;
  /** The best first move so far. */
  #heading: Heading = 0;
  /** Whether any line of this round was left before its end. */
  #isOpenEnded = false;
  /** Whether the cast is all the snakes that are left, so that to outlive it wins. */
  #isFinal = false;

  constructor(private readonly position: FastPosition, private readonly appraiser: Appraiser) {
    const { horizon, food, grid: { snakes } } = position;
    this.#headings = Array.from({ length: horizon }, () => new Uint8Array(snakes.length));
    this.#bestFromCell = new Uint8Array(2 * food.length);
  }

  /**
   * Null if the steps are too few to look past the next tick. `leanings` are added to the values
   * of the first move's headings, and must be less than a tick of life is worth.
   */
  search(steps: number, leanings: readonly number[] = []): Verdict | null {
    const { appraiser, position: { cast, grid } } = this;
    this.#leanings = leanings;
    this.#lastStep = appraiser.steps + steps;
    this.#isFinal = cast.length > 1 &&
      grid.snakes.every(({ id, crash }) => crash || cast.includes(id));
    this.#bestOnPath.fill(0);
    let verdict: Verdict | null = null;
    for (let depth = 1;; depth += DEEPENING) {
      this.#isOpenEnded = false;
      const value = this.#valueOf(depth, -UNBOUNDED, UNBOUNDED, 1);
      // The last round's move was tried first, so one that has beaten it since is the better.
      if (appraiser.steps > this.#lastStep) {
        return verdict && { ...verdict, heading: this.#heading };
      }
      const found = { heading: this.#heading, value, isLost: value < -WON / 2 };
      if (!this.#isOpenEnded || Math.abs(value) > WON / 2) return found;
      if (depth > 1) verdict = found;
    }
  }

  /** `path` is a hash of the moves that led here. */
  #valueOf(depth: number, alpha: number, beta: number, path: number): number {
    const { cast, length, tick, horizon } = this.position;
    let areFoesDead = this.#isFinal;
    for (let index = 1; index < cast.length; index++) areFoesDead &&= length[cast[index]] === 0;
    if (length[cast[0]] === 0) return areFoesDead ? DRAWN : tick * PER_TICK - WON;
    if (areFoesDead) return WON - tick * PER_TICK;
    if (depth > 0 && tick < horizon) return this.#choose(0, depth, alpha, beta, path);
    this.#isOpenEnded = true;
    return this.appraiser.appraise();
  }

  /** Lets the snakes of the cast choose, from the one at `index` on, and then plays the tick. */
  #choose(index: number, depth: number, alpha: number, beta: number, path: number): number {
    const { position, appraiser } = this;
    const { cast, tick } = position;
    if (index === cast.length) {
      position.play(this.#headings[tick]);
      appraiser.steps += STEPS_A_MOVE * cast.length;
      const value = this.#valueOf(depth, alpha, beta, path);
      position.undo();
      return value;
    }
    const id = cast[index];
    if (position.length[id] === 0) return this.#choose(index + 1, depth, alpha, beta, path);

    const isMine = index === 0;
    const isFirst = isMine && tick === 0;
    const onPath = path >>> 32 - PATH_BITS;
    const fromCell = 2 * position.head[id] + (isMine ? 0 : 1);
    // A snake with no way out goes straight on, and dies.
    let untried = position.openHeadings(id) || 1 << position.heading[id] % 4;
    const deeper = depth - DEPTH_OF_CHOICE[untried];
    let best = isMine ? -UNBOUNDED : UNBOUNDED;
    let bestBit = isFirst ? 1 << this.#heading : this.#bestOnPath[onPath];
    while (untried !== 0 && alpha < beta) {
      const bit = bestBit & untried || this.#bestFromCell[fromCell] & untried || untried & -untried;
      untried ^= bit;
      const heading = this.#headings[tick][id] = 31 - Math.clz32(bit);
      const onward = Math.imul(path ^ path >>> 15 ^ bit, 0x9e3779b1) + 1 | 0;
      const lean = isFirst ? this.#leanings[heading] ?? 0 : 0;
      const value = lean + this.#choose(index + 1, deeper, alpha - lean, beta - lean, onward);
      if (appraiser.steps > this.#lastStep) return 0;
      if (isMine ? value <= best : value >= best) continue;
      best = value;
      bestBit = bit;
      if (isMine) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (isFirst) this.#heading = heading as Heading;
    }
    this.#bestOnPath[onPath] = this.#bestFromCell[fromCell] = bestBit;
    return best;
  }
}
