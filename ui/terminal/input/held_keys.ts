import type { Clock } from "../../../engine/match/clock.ts";
import type { Key } from "./key.ts";

/** A held key begins to repeat within this time, and then repeats at least this often. */
const FIRST_REPEAT_MS = 750;
const REPEAT_MS = 120;

/**
 * Makes one press of a key that is held. A terminal reports no release, and a key's first repeat
 * looks like a second press; so that one waits a moment, and is dropped if more follow.
 */
export class HeldKeys {
  #last = { code: "", at: -Infinity };
  #isHeld = false;
  #waiting: { key: Key; cancel: () => void } | null = null;

  constructor(
    private readonly clock: Clock,
    /** Whether a key's repeats are wanted, as when it moves a cursor or types. */
    private readonly mayRepeat: (key: Key) => boolean,
    private readonly onKey: (key: Key) => void,
  ) {}

  press(key: Key): void {
    const now = this.clock.now();
    const gap = key.code === this.#last.code ? now - this.#last.at : Infinity;
    this.#last = { code: key.code, at: now };
    // The last repeat of Esc can come late, since the keyboard waits for what may follow it.
    this.#isHeld = this.#isHeld ? gap <= 2 * REPEAT_MS : gap <= REPEAT_MS && this.#waiting !== null;
    if (this.#isHeld) return this.close();

    this.#release();
    if (gap > FIRST_REPEAT_MS || this.mayRepeat(key)) return this.onKey(key);
    this.#waiting = { key, cancel: this.clock.after(REPEAT_MS, () => this.#release()) };
  }

  close(): void {
    this.#waiting?.cancel();
    this.#waiting = null;
  }

  #release(): void {
    const key = this.#waiting?.key;
    this.close();
    if (key) this.onKey(key);
  }
}
