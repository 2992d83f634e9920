import type { Frame } from "../../../engine/match/frame.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import { type Moment, momentsOf } from "../../model/scene/moments.ts";
import type { Effect } from "./effects.ts";

/** An effect does not come again within so many milliseconds: at a person's speed, and above it. */
const GAP_MS = 80;
const HURRIED_GAP_MS = 450;
const HURRIED_STEP_MS = 50;

const SOUNDS: Partial<Record<Moment["kind"], Effect>> = {
  ate: "eat",
  died: "die",
  bonus: "bonus",
  unlocked: "bonus",
  split: "tick",
  teleported: "whoosh",
  poisoned: "ouch",
  pushed: "thud",
  built: "thud",
  bumped: "thud",
  blast: "blast",
  warned: "alarm",
  best: "best",
  round: "round",
  won: "win",
  full: "fanfare",
};

/** Decides, frame by frame, which effects are to be heard. */
export class Cues {
  readonly #lastHeard = new Map<Effect, number>();

  /** What happened in the first frame is past, and makes no sound. */
  constructor(private before: Frame) {}

  /** `now` is in milliseconds. */
  take(frame: Frame, status: Status, now: number): Effect[] {
    const effects = effectsOf(this.before, frame, status);
    this.before = frame;
    const pace = frame.pace ?? 1;
    const isHurried = pace > 2 || status.options.speed / pace < HURRIED_STEP_MS;
    const gap = isHurried ? HURRIED_GAP_MS : GAP_MS;
    const due = [...new Set(effects)]
      .filter((effect) => now - (this.#lastHeard.get(effect) ?? -Infinity) >= gap);
    for (const effect of due) this.#lastHeard.set(effect, now);
    return due;
  }
}

/** Only what befalls the people is heard, or in the arena, the snake that the camera is on. */
function effectsOf(before: Frame, frame: Frame, status: Status): Effect[] {
  const { view } = frame;
  if (view.kind === "grid") {
    return momentsOf(before, frame, status).flatMap(({ kind, isOwn }) =>
      isOwn && SOUNDS[kind] || []
    );
  }
  // Winding a paused replay is silent.
  if (frame.replay && before.phase !== "playing") return [];
  return view.events.filter(({ snake }) => view.followed.includes(snake))
    .flatMap(({ kind }) => kind === "ate" ? "nibble" : kind === "died" ? "die" : []);
}
