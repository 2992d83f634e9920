import { type Heading, type Move, ONWARD, opposite } from "../grid/cells.ts";

const MOST_TURNS = 3;

/** The turns that a person has asked for and the snake has yet to make, one a tick. */
export class TurnQueue {
  #turns: Heading[] = [];

  /**
   * Judges a key against the last queued heading, or else the snake's own. Only a real turn is
   * queued. False for a reversal, which means nothing at all.
   */
  press(wanted: Heading, heading: Heading | null): boolean {
    const last = this.#turns.at(-1) ?? heading;
    if (last === opposite(wanted)) return false;
    if (last !== wanted && this.#turns.length < MOST_TURNS) this.#turns.push(wanted);
    return true;
  }

  take(): Move {
    return this.#turns.shift() ?? ONWARD;
  }

  clear(): void {
    this.#turns = [];
  }
}
