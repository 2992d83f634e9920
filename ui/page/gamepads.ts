import { DOWN, LEFT, RIGHT, UP } from "../../engine/grid/cells.ts";
import { type Control, controlsOf, PadSeats, WAYS } from "../model/gamepad.ts";
import { type Action, commandOfAction, commandOfHeading } from "../model/keys.ts";
import { ownSeats } from "../model/seats.ts";
import type { Intent } from "../model/state.ts";
import { pressOnFocus } from "./keyboard.ts";
import type { Link } from "./link.ts";

const HEADINGS = [UP, LEFT, DOWN, RIGHT] as const;
const GAME_ACTIONS: Partial<Record<Control, Action>> = { start: "pause", y: "restart", x: "watch" };
/** The menu hears a gamepad as it hears the keyboard. */
const MENU_KEYS: Partial<Record<Control, string>> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  a: "Enter",
  b: "Escape",
  back: "Escape",
  start: "Escape",
};

const POLL_MS = 8;
/** In the menu a held direction repeats. */
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 70;

/** Plays and works the menu with gamepads. They are polled only while one is connected. */
export function followGamepads(
  link: Link,
  isCovered: () => boolean,
  act: (intent: Intent) => void,
): void {
  /** For each pad: what it holds, and when each of those next repeats. */
  const held = new Map<number, Map<Control, number>>();
  const seats = new PadSeats();
  let timer: ReturnType<typeof setInterval> | undefined;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = performance.now();
    seats.update(pads.map(({ index }) => index));
    if (pads.length === 0) {
      clearInterval(timer);
      timer = undefined;
      held.clear();
    }
    for (const pad of pads) {
      const before = held.get(pad.index) ?? new Map<Control, number>();
      const after = new Map<Control, number>();
      for (const control of controlsOf(pad, before)) {
        const due = before.get(control);
        const repeats = due !== undefined && due <= now && isCovered() && WAYS.includes(control);
        after.set(control, repeats ? now + REPEAT_EVERY_MS : due ?? now + REPEAT_AFTER_MS);
        if (repeats || due === undefined) press(control, seats.of(pad.index));
      }
      held.set(pad.index, after);
    }
  }

  function press(control: Control, seat: number): void {
    const { status, frame } = link;
    if (isCovered()) return control in MENU_KEYS ? pressOnFocus(MENU_KEYS[control]!) : undefined;
    if (control === "back" || control === "b") {
      if (frame.replay) act({ type: "stopWatching" });
      else if (control === "back" || frame.phase !== "playing") act("menu");
      return;
    }
    // A boosts in the arena. Unlike `confirm`, `toggle` ignores a press that comes just too late.
    if (control === "a") return act({ type: frame.phase === "over" ? "toggle" : "confirm" });
    const action = GAME_ACTIONS[control];
    const player = ownSeats(status).length > 1 ? seat % 4 : 0;
    const command = action
      ? commandOfAction(action, status, frame)
      : commandOfHeading(HEADINGS[WAYS.indexOf(control)], player, frame);
    if (command) act(command);
  }

  addEventListener("gamepadconnected", () => timer ??= setInterval(poll, POLL_MS));
  addEventListener("gamepaddisconnected", () => link.send({ type: "leave" }));
}
