/** The rules know no clock. Where they speak of seconds, they count ticks at the starting speed. */
import type { Grid } from "./state.ts";

/** Milliseconds a tick. */
export const NAMED_SPEEDS = { slow: 180, normal: 120, fast: 80, frantic: 50 } as const;

const USUAL_TICK_MS = 120;

export function ticksIn({ rules }: Grid, seconds: number): number {
  return Math.ceil(seconds * 1000 / (rules.tickMs ?? USUAL_TICK_MS));
}

export function secondsIn({ rules }: Grid, ticks: number): number {
  return ticks * (rules.tickMs ?? USUAL_TICK_MS) / 1000;
}
