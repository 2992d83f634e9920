import { type Angle, CIRCLE, HALF, rotate, turnBetween } from "./geometry.ts";
import { PACE, pacesOf } from "./snake.ts";

/** An angle to turn towards, or one of `STRAIGHT`, `LEFT` and `RIGHT`. */
export type Course = number;
export const STRAIGHT = CIRCLE, LEFT = CIRCLE + 1, RIGHT = CIRCLE + 2;

/** What a snake does in one step: its course, doubled, and 1 more for a boost. */
export type Move = number;

/** The most that a heading changes in one step: 200° a second. */
export const TURN_RATE = 4;

/** Of the tightest circle that a head can make: some 23 units, or 34 with a boost. */
export function turningRadius(boost: boolean): number {
  return pacesOf(boost) * PACE * HALF / (TURN_RATE * Math.PI);
}

export function moveOf(course: Course, boost = false): Move {
  return course * 2 + Number(boost);
}

export function isBoost(move: Move): boolean {
  return (move & 1) === 1;
}

export function courseOf(move: Move): Course {
  return move >>> 1;
}

/** The heading after `steps` on a course. One that means nothing is straight on. */
export function steer(heading: Angle, course: Course, steps = 1): Angle {
  const most = TURN_RATE * steps;
  if (course === LEFT) return rotate(heading, -most);
  if (course === RIGHT) return rotate(heading, most);
  if (course >= CIRCLE) return heading;
  return rotate(heading, Math.max(-most, Math.min(most, turnBetween(heading, course))));
}
