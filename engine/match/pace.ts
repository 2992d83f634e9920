import type { Clock } from "./clock.ts";

/** The speeds at which one can watch, as multiples of the game's own. */
const PACES = [0.25, 0.5, 1, 2, 4, 8, 16, 64, 256, 1024];

/** No screen that we count on shows more than a picture in this time. */
const PICTURE_MS = 1000 / 60;

export function changePace(pace: number, by: 1 | -1): number {
  return PACES[PACES.indexOf(pace) + by] ?? pace;
}

/** The time between pictures, and the steps in each. Past the screen's rate, steps share one. */
export function beatOf(interval: number, pace: number): { gap: number; steps: number } {
  const steps = pace > 1 ? Math.ceil(PICTURE_MS * pace / interval) : 1;
  return { gap: steps * interval / pace, steps };
}

/** Calls `step` so many times, unless it says to stop or the next picture is due. */
export function repeatWithinBeat(clock: Clock, steps: number, step: () => boolean): void {
  const due = clock.now() + PICTURE_MS;
  for (let done = 1; step() && done < steps && clock.now() < due; done++);
}
