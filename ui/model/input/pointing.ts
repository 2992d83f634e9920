import type { Point } from "../../../engine/arena/geometry.ts";
import { DOWN, type Heading, LEFT, RIGHT, UP } from "../../../engine/grid/cells.ts";

/** How far a finger must move to have swiped, and how far behind it the swipe is then measured from. */
interface SwipeFeel {
  readonly leastPx: number;
  readonly trailPx: number;
}

/** On a grid each leg of a stroke is a turn of its own. Free steering bends with the finger. */
export const TURNING: SwipeFeel = { leastPx: 18, trailPx: 0 };
export const BENDING: SwipeFeel = { leastPx: 14, trailPx: 36 };

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A finger or a held mouse, from where it came down. Until it has swiped, it means that place. */
export class Stroke {
  hasSwiped = false;
  #from: Point;

  constructor(readonly start: Point, private readonly feel: SwipeFeel) {
    this.#from = start;
  }

  /** The direction of the swipe, if it has gone far enough to be one. */
  moveTo(at: Point): Point | null {
    const length = distance(at, this.#from);
    if (length < this.feel.leastPx) return null;
    const x = at.x - this.#from.x;
    const y = at.y - this.#from.y;
    const trail = Math.min(1, this.feel.trailPx / length);
    this.#from = { x: at.x - trail * x, y: at.y - trail * y };
    this.hasSwiped = true;
    return { x, y };
  }
}

/** The heading that is nearest to a swipe. */
export function headingAlong(x: number, y: number): Heading {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? LEFT : RIGHT;
  return y < 0 ? UP : DOWN;
}

/**
 * The turn toward a place that lies `x` and `y` cells from the head. A moving snake can only turn
 * aside, and keeps on if the place is dead ahead.
 */
export function headingToward(x: number, y: number, moving: Heading | null): Heading {
  const nearest = headingAlong(x, y);
  if (moving === null) return nearest;
  const isUpright = moving === UP || moving === DOWN;
  const aside = isUpright ? x : y;
  if (nearest === moving && Math.abs(aside) < 0.5) return moving;
  return isUpright ? headingAlong(aside, 0) : aside < 0 ? UP : DOWN;
}
