/** Time, as a match sees it. Tests hand in one that they wind forward. */
export interface Clock {
  /** Milliseconds that only ever go up. They may stand still while the machine sleeps. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** Calls `action` once after `ms`; the result cancels that. */
  after(ms: number, action: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** A beat up to this late is made up for, by shortening the next ones. A later one is let go. */
const CATCH_UP_MS = 60;
/** Making up never shortens a gap below this share of its length, so beats cannot bunch. */
const SHORTEST_GAP = 0.7;
/** A beat this late means that the process was stopped, or that the machine slept. */
const STALL_MS = 1000;

/** A steady beat. Each one is due a fixed time after the last was due, so errors do not add up. */
export class Metronome {
  #due = 0;
  #cancel = (): void => {};

  constructor(
    private readonly clock: Clock,
    private readonly onBeat: () => void,
    private readonly onStall: () => void,
  ) {}

  /** Drops any beat that is due, and makes the present moment the last one. */
  reset(): void {
    this.#cancel();
    this.#due = this.clock.now();
  }

  /** Asks for one beat, `gap` milliseconds after the last. */
  next(gap: number): void {
    this.#cancel();
    const now = this.clock.now();
    const date = this.clock.date();
    this.#due = (now - this.#due > CATCH_UP_MS ? now : this.#due) + gap;
    const wait = Math.max(this.#due - now, gap * SHORTEST_GAP);
    this.#cancel = this.clock.after(wait, () => {
      const waited = Math.max(this.clock.now() - now, this.clock.date() - date);
      if (waited - wait > STALL_MS) this.onStall();
      else this.onBeat();
    });
  }
}

/** The speeds at which one can watch, as multiples of the game's own. */
const PACES = [0.25, 0.5, 1, 2, 4, 8, 16, 64, 256, 1024];

/** No screen that we count on shows more than a picture in this time. */
const FRAME_MS = 1000 / 60;

export function changePace(pace: number, by: 1 | -1): number {
  return PACES[PACES.indexOf(pace) + by] ?? pace;
}

/** The time between pictures, and the steps in each. Past the screen's rate, steps share one. */
export function beatOf(interval: number, pace: number): { gap: number; steps: number } {
  const steps = pace > 1 ? Math.ceil(FRAME_MS * pace / interval) : 1;
  return { gap: steps * interval / pace, steps };
}

/** Calls `step` so many times, unless it says to stop or the next picture is due. */
export function repeatWithinBeat(clock: Clock, steps: number, step: () => boolean): void {
  const due = clock.now() + FRAME_MS;
  for (let done = 1; step() && done < steps && clock.now() < due; done++);
}
