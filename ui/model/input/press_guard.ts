import type { Point } from "../../../engine/arena/geometry.ts";
import { LATE_TURN_MS } from "./keys.ts";
import { distance } from "./pointing.ts";

/** Two presses that lie this close in time and place are one double click or double tap. */
export const DOUBLE_MS = 500;
const SAME_PLACE_PX = 24;

interface Press<Control> {
  readonly at: Point;
  readonly time: number;
  readonly isTouch: boolean;
  /** What the player was aiming at. Null for the board, or for bare paper. */
  readonly control: Control | null;
  readonly stray: "second" | "late" | null;
}

/**
 * Tells whether a press was meant for what it landed on. A control that has only just appeared under
 * the pointer takes neither the second half of a double click, nor a press that was for the snake.
 */
export class PressGuard<Control> {
  #last: Press<Control> | null = null;
  #isClickDue = false;
  #mouse: Point | null = null;
  #end: { readonly time: number; readonly mouse: Point | null; wasSteering: boolean } | null = null;

  constructor(private readonly controlAt: (at: Point) => Control | null) {}

  hover(at: Point): void {
    this.#mouse = at;
  }

  /** The screen is about to change, and not by the player's doing. */
  gameEnded(time: number): void {
    const last = this.#last;
    const wasSteering = last?.control === null && time - last.time < 4 * LATE_TURN_MS;
    this.#end = { time, mouse: this.#mouse, wasSteering };
  }

  /** A button or a finger goes down. False if nothing should hear of it. */
  press(at: Point, time: number, isTouch: boolean): boolean {
    const last = this.#last;
    const control = this.controlAt(at);
    const isSecond = last !== null && time - last.time < DOUBLE_MS && isNear(at, last.at) &&
      this.controlAt(last.at) !== last.control;
    const isLate = control !== null && this.#isLate(at, time, isTouch);
    const stray = isLate ? "late" : isSecond ? "second" : null;
    // A third click is still aimed at what the first was.
    this.#last = { at, time, isTouch, control: isSecond ? last.control : control, stray };
    this.#isClickDue = true;
    return stray === null;
  }

  /** The press ends in a click, the `count`th in a row; 0 by a key. False if it should do nothing. */
  click(at: Point, count: number): boolean {
    const press = this.#last;
    if (!press || !this.#isClickDue || count === 0 || !isNear(at, press.at)) return true;
    this.#isClickDue = false;
    // The system counts a mouse's clicks at the speed that its owner has set. Not all count taps.
    if (press.stray === "second") return !press.isTouch && count === 1;
    // A tap goes to whatever is under the finger when it lifts.
    return press.stray === null && (!press.isTouch || this.controlAt(press.at) === press.control);
  }

  /** A mouse that was idle, and has since been moved to a control, is meant for that. */
  #isLate(at: Point, time: number, isTouch: boolean): boolean {
    const end = this.#end;
    if (!end || time - end.time >= LATE_TURN_MS) return false;
    return isTouch || end.wasSteering || (end.mouse !== null && isNear(at, end.mouse));
  }
}

function isNear(a: Point, b: Point): boolean {
  return distance(a, b) < SAME_PLACE_PX;
}
