import { ahead, bearing, distance, QUARTER, rotate, turnBetween } from "../../arena/geometry.ts";
import type { Snake } from "../../arena/snake.ts";
import type { Wish } from "./swerve.ts";

const RANGE = 220;
/** A shorter body is no wall to anyone. */
const SHORTEST_HUNTER = 10;
/** The hunter crosses the prey's path this far ahead of it, and overtakes this far to its side. */
const LEAD = 45, SIDE = 28;

/** How `hunter` can lay its body across the path of `prey`; null if it is in no place to. */
export function cutOff(hunter: Snake, prey: Snake): Wish | null {
  const gap = distance(hunter.head, prey.head);
  if (gap > RANGE || hunter.trail.length < SHORTEST_HUNTER) return null;
  const seenAt = turnBetween(prey.heading, bearing(prey.head, hunter.head));
  if (Math.abs(seenAt) > 1.5 * QUARTER) return null;

  const crossing = ahead(prey.head, prey.heading, Math.max(LEAD, gap * 0.7));
  const inFront = Math.abs(seenAt) < QUARTER / 2;
  const ownSide = rotate(prey.heading, seenAt < 0 ? -QUARTER : QUARTER);
  const aim = ahead(crossing, ownSide, inFront ? -SIDE : SIDE);
  return { angle: bearing(hunter.head, aim), boost: true };
}
