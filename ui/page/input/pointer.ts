import type { Point } from "../../../engine/arena/geometry.ts";
import { type Heading, pointOf } from "../../../engine/grid/cells.ts";
import { commandOfHeading } from "../../model/input/keys.ts";
import {
  distance,
  headingAlong,
  headingToward,
  Stroke,
  TURNING,
} from "../../model/input/pointing.ts";
import { PressGuard } from "../../model/input/press_guard.ts";
import { ownSeats } from "../../model/seats.ts";
import { runOf } from "../../model/state.ts";
import { roomPageDue } from "../../model/together/in_room.ts";
import type { Link } from "../link.ts";

/** A thumb rolls on the arrow that it holds. Only one that moves this far has slid to another. */
const ROLL_PX = 36;
/** The arena reads the pointer itself. */
const NOT_STEERING = "button, input, dialog, .arena, .notices, .title-screen";

interface Finger {
  readonly player: number;
  readonly stroke: Stroke;
  /** The arrows that it came down on, if it did. */
  readonly pad: Element | null;
  /** The last turn that it asked for. */
  heading: Heading | null;
}

/**
 * Steers on a grid by pointing, by swiping or with the arrows under the board. One stroke may turn
 * many times. Two players at one screen have a half each.
 */
export function followPointer(area: HTMLElement, link: Link): void {
  const fingers = new Map<number, Finger>();

  function steer(finger: Finger, heading: Heading | null): void {
    if (heading === null || heading === finger.heading || link.frame.replay) return;
    finger.heading = heading;
    const command = commandOfHeading(heading, finger.player, link.frame);
    if (command) link.send(command);
  }

  area.addEventListener("pointerdown", ({ target, button, pointerId, clientX: x, clientY: y }) => {
    if (button !== 0 || (target as Element).closest(NOT_STEERING)) return;
    const board = area.querySelector(".playfield")!.getBoundingClientRect();
    const isSecond = ownSeats(link.status).length > 1 && x > board.x + board.width / 2;
    const pad = (target as Element).closest(".pad");
    const stroke = new Stroke({ x, y }, TURNING);
    const finger = { player: Number(isSecond), stroke, pad, heading: null };
    fingers.set(pointerId, finger);
    if (pad) steer(finger, headingOnPad({ x, y }, pad));
  });

  addEventListener("pointermove", ({ pointerId, buttons, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    if (!finger || buttons === 0) return;
    const { stroke, pad } = finger;
    const swipe = stroke.moveTo({ x, y });
    if (!pad) steer(finger, swipe && headingAlong(swipe.x, swipe.y));
    else if (distance({ x, y }, stroke.start) > ROLL_PX) steer(finger, headingOnPad({ x, y }, pad));
  });

  addEventListener("pointerup", ({ pointerId, target }) => {
    const finger = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (finger?.heading !== null || !(target as Element).closest?.(".playfield")) return;
    steer(finger, headingPointedAt(finger, link));
  });
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}

function headingOnPad({ x, y }: Point, pad: Element): Heading {
  const { left, top, width, height } = pad.getBoundingClientRect();
  // Left and right are the outer thirds. Up and down share the middle one.
  return headingAlong(Math.round(3 * (x - left) / width - 1.5), (y - top) / height - 0.5);
}

function headingPointedAt({ stroke, player }: Finger, { status, frame }: Link): Heading | null {
  const { x, y } = stroke.start;
  const { view, phase } = frame;
  const seat = ownSeats(status)[player];
  if (view.kind !== "grid" || !seat) return null;
  const { head, heading } = view.snakes[seat.snakes[0]];
  const board = document.querySelector(".board")!.getBoundingClientRect();
  const side = board.width / view.width;
  const [column, row] = pointOf(view, head);
  const across = (x - board.x) / side - column - 0.5;
  const down = (y - board.y) / side - row - 0.5;
  // A waiting snake sets off the way that was pointed, unless that is backwards.
  const startsAhead = phase === "waiting" && headingAlong(across, down) === heading;
  return startsAhead ? heading : headingToward(across, down, heading);
}

/** Keeps from the whole page each click or tap that was aimed at something which has gone since. */
export function dropStrayPresses(link: Link): void {
  const guard = new PressGuard(({ x, y }) =>
    document.elementFromPoint(x, y)?.closest("button, .title-screen") ?? null
  );

  let wasPlaying = false;
  link.listen(() => {
    const { phase, replay } = link.frame;
    // A tap that was meant for the snake must not take one of a run's cards.
    const hasEnded = phase === "over" || roomPageDue(link.state) !== null ||
      Boolean(runOf(link.frame)?.offer);
    if (wasPlaying && hasEnded) guard.gameEnded(performance.now());
    wasPlaying = !hasEnded && !replay && phase === "playing";
  });

  addEventListener("pointermove", ({ clientX: x, clientY: y }) => guard.hover({ x, y }), true);
  addEventListener("pointerdown", (event) => {
    const { clientX: x, clientY: y, timeStamp, pointerType } = event;
    if (!guard.press({ x, y }, timeStamp, pointerType !== "mouse")) event.stopPropagation();
  }, true);
  addEventListener("click", (event) => {
    const { clientX: x, clientY: y, detail } = event;
    if (guard.click({ x, y }, detail)) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
