import { fraction, type Random } from "../random.ts";
import type { Point, Size } from "./geometry.ts";
import type { Rules } from "./state.ts";

const STANDARD = { width: 1000, height: 900, snakes: 7 };

/** How many standard fields' worth of room and food these rules call for. */
export function roomFor({ snakes }: Rules): number {
  return Math.max(1, snakes / STANDARD.snakes);
}

export function fieldFor(rules: Rules): Size {
  const scale = Math.sqrt(roomFor(rules));
  return { width: Math.round(STANDARD.width * scale), height: Math.round(STANDARD.height * scale) };
}

/** A point at least `margin` from the border. */
export function randomPoint({ width, height }: Size, margin: number, random: Random): Point {
  return {
    x: margin + fraction(random) * (width - 2 * margin),
    y: margin + fraction(random) * (height - 2 * margin),
  };
}
