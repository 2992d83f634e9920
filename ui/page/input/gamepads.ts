import { DOWN, LEFT, RIGHT, UP } from "../../../engine/grid/cells.ts";
import {
  type Control,
  controlsOf,
  type PadReading,
  Pads,
  WAYS,
} from "../../model/input/gamepad.ts";
import { type Action, commandOfAction, commandOfHeading } from "../../model/input/keys.ts";
import { rewindButtons } from "../../model/practice.ts";
import { ownSeats } from "../../model/seats.ts";
import type { Intent, State } from "../../model/state.ts";
import type { Link } from "../link.ts";
import { chosenButton, moveAmongButtons, pressOnFocus } from "./keyboard.ts";

const HEADINGS = [UP, LEFT, DOWN, RIGHT] as const;
const GAME_ACTIONS: Partial<Record<Control, Action>> = { start: "pause", y: "restart", x: "watch" };
/** The menu and the dialogs hear a gamepad as they hear the keyboard. */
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

/** The page has one reader, so that a pad has the same seat in every kind of game. */
const pads = new Pads();
const listeners = new Set<(readings: readonly PadReading[]) => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Tells `listener` what every pad holds, many times a second. The result stops that. */
export function listenToPads(listener: (readings: readonly PadReading[]) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Pads must be polled, but only while there is one. */
function poll(): void {
  clearTimeout(timer);
  // A page that came over plain HTTP may be given no gamepads at all.
  const readings = pads.read((navigator.getGamepads?.() ?? []).filter((pad) => pad !== null));
  if (readings.length > 0) timer = setTimeout(poll, POLL_MS);
  for (const listener of listeners) listener(readings);
}

/** Plays and works the menu with gamepads. */
export function followGamepads(
  link: Link,
  isCovered: () => boolean,
  act: (intent: Intent) => void,
): void {
  /** When the direction that a seat's pad holds next repeats. */
  const repeatsAt = new Map<number, number>();

  function press(control: Control, seat: number): void {
    const key = MENU_KEYS[control];
    if (isCovered()) return key ? pressOnFocus(key) : undefined;
    // A pad has no Tab and no letters, so its directions choose in every dialog, not only a result.
    if (key && moveAmongButtons(key)) return;
    const button = control === "a" && chosenButton(link);
    if (button) return button.click();
    const intent = intentOfControl(control, seat, link.state);
    if (intent) act(intent);
  }

  listenToPads((readings) => {
    const time = performance.now();
    for (const { seat, now, pressed } of readings) {
      for (const control of pressed) press(control, seat);
      const way = controlsOf(now).find((control) => WAYS.includes(control));
      if (pressed.length > 0) repeatsAt.set(seat, time + REPEAT_AFTER_MS);
      else if (way && isCovered() && time >= repeatsAt.get(seat)!) {
        repeatsAt.set(seat, time + REPEAT_EVERY_MS);
        press(way, seat);
      }
    }
  });
  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", () => link.send({ type: "leave" }));
}

function intentOfControl(control: Control, seat: number, state: State): Intent | null {
  const { status, frame } = state;
  if (control === "shoulder") return rewindButtons(state).at(0)?.intent ?? null;
  if (control === "back" || control === "b") {
    if (frame.replay) return { type: "stopWatching" };
    if (frame.practice && frame.phase !== "playing") return { type: "endPractice" };
    return control === "back" || frame.phase !== "playing" ? "menu" : null;
  }
  // A boosts in the arena. Unlike `confirm`, `toggle` ignores a press that comes just too late.
  if (control === "a") return { type: frame.phase === "over" ? "toggle" : "confirm" };
  const action = GAME_ACTIONS[control];
  if (action) return commandOfAction(action, status, frame);
  const heading = HEADINGS[WAYS.indexOf(control)];
  const player = ownSeats(status).length > 1 ? seat % 4 : 0;
  return heading === undefined ? null : commandOfHeading(heading, player, frame);
}
