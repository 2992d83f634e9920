import type { Point } from "../../../engine/arena/geometry.ts";

/** The buttons of the standard mapping that we use, by their index. */
const STANDARD_BUTTONS = {
  0: "a",
  1: "b",
  2: "x",
  3: "y",
  4: "shoulder",
  5: "shoulder",
  6: "shoulder",
  7: "shoulder",
  8: "back",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
} as const;
/** On a pad of unknown make only the stick and the first two buttons are where we expect them. */
const SURE_BUTTONS = { 0: "a", 1: "back" } as const;

export type Control = typeof STANDARD_BUTTONS[keyof typeof STANDARD_BUTTONS];

export const WAYS: readonly Control[] = ["up", "left", "down", "right"];

/** A stick counts from the first tilt, and lets go below the second, so that it cannot flutter. */
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;
/** The way that is held stays so until another is this much further, or a diagonal would turn to and fro. */
const STICK_LEAD = 0.2;

/** A stick that steers freely counts from this tilt. */
const DEAD_ZONE = 0.35;

/** A gamepad, as the browser tells of it. */
export interface Pad {
  readonly index: number;
  readonly mapping: string;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** What a pad holds. */
export interface PadState {
  readonly buttons: readonly Control[];
  /** Null at rest. */
  readonly stick: Point | null;
  /** The stick as one of the four ways, once it is well tilted. */
  readonly way: Control | null;
}

export interface PadReading {
  readonly seat: number;
  readonly now: PadState;
  /** What it holds now, and did not at the reading before. */
  readonly pressed: readonly Control[];
  /** Whether the stick has just left its rest. */
  readonly isNudged: boolean;
}

const AT_REST: PadState = { buttons: [], stick: null, way: null };

/** Reads the pads. One keeps its seat while others come and go, and a new one takes the first that is free. */
export class Pads {
  #seats: ({ readonly index: number; state: PadState } | undefined)[] = [];

  read(connected: readonly Pad[]): PadReading[] {
    const seats = this.#seats = this.#seats.map((seated) =>
      connected.some(({ index }) => index === seated?.index) ? seated : undefined
    );
    return connected.map((pad) => {
      const own = seats.findIndex((seated) => seated?.index === pad.index);
      const seat = own >= 0 ? own : [...seats, undefined].indexOf(undefined);
      const before = seats[seat]?.state ?? AT_REST;
      const now = stateOf(pad, before);
      seats[seat] = { index: pad.index, state: now };
      const pressed = controlsOf(now).filter((control) => !controlsOf(before).includes(control));
      return { seat, now, pressed, isNudged: now.stick !== null && before.stick === null };
    });
  }
}

/** The buttons that are held, with the stick as one more of the four ways. */
export function controlsOf({ buttons, way }: PadState): Control[] {
  return [...new Set(way ? [...buttons, way] : buttons)];
}

function stateOf({ mapping, buttons, axes: [x = 0, y = 0] }: Pad, before: PadState): PadState {
  const tilts = [-y, -x, y, x];
  const most = Math.max(...tilts);
  const kept = WAYS.find((way, at) =>
    before.way === way && tilts[at] > STICK_RELEASE && tilts[at] > most - STICK_LEAD
  );
  return {
    buttons: Object.entries(mapping === "standard" ? STANDARD_BUTTONS : SURE_BUTTONS)
      .flatMap(([index, control]) => buttons[Number(index)]?.pressed ? [control] : []),
    stick: Math.hypot(x, y) > DEAD_ZONE ? { x, y } : null,
    way: kept ?? (most > STICK_PRESS ? WAYS[tilts.indexOf(most)] : null),
  };
}
