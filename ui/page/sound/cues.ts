import type { ArenaView } from "../../../engine/arena/view.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import type { RunView } from "../../../engine/run/names.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import { type Moment, momentsOf } from "../../model/scene/moments.ts";
import { type Thrill, Thrills } from "../../model/scene/thrills.ts";
import { runOf } from "../../model/state.ts";
import { EFFECTS, mealOf, nibbleOf } from "./effects.ts";
import type { Tune } from "./synth.ts";

/** Something to be heard. A meal has its place in a chain, from 1. */
export interface Cue {
  readonly name: keyof typeof EFFECTS | "eat" | "nibble";
  readonly chain?: number;
}

/**
 * An effect does not come again within so many milliseconds. The long gap is for speeds above a
 * person's, and for boons, some of which work on every step.
 */
const GAP_MS = 80;
const LONG_GAP_MS = 450;
const HURRIED_STEP_MS = 50;
/** Pellets that are heard closer together than this are a chain. */
const PELLET_CHAIN_MS = 500;

/** The end of a shorter chain is not worth a sigh. */
const WORTHY_CHAIN = 3;

const SOUNDS: Partial<Record<Moment["kind"], Cue["name"]>> = {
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
  crumbled: "crumble",
  blast: "blast",
  warned: "alarm",
  boon: "boon",
  struck: "struck",
  cleared: "cleared",
  picked: "picked",
  best: "best",
  round: "round",
  won: "win",
  full: "fanfare",
};

/** Two jingles at once would be a jumble, so only the first of these is heard. */
// deno-fmt-ignore
const JINGLES: Cue["name"][] = [
  "fanfare", "win", "round", "beaten", "cleared", "struck", "best", "milestone", "nearBest", "bonus",
];

export function soundOf({ name, chain = 1 }: Cue): Tune {
  if (name === "eat") return mealOf(chain);
  return name === "nibble" ? nibbleOf(chain) : EFFECTS[name];
}

/** Decides, frame by frame, which effects are to be heard. */
export class Cues {
  readonly #lastHeard = new Map<Cue["name"], number>();
  readonly #thrills = new Thrills();
  #meals = 0;
  #pellets = 0;

  /** What happened in the first frame is past, and makes no sound. */
  constructor(private before: Frame, status: Status) {
    this.#thrills.take(before, status);
  }

  /** `now` is in milliseconds. */
  take(frame: Frame, status: Status, now: number): Cue[] {
    const thrills = this.#thrills.take(frame, status);
    const names = namesOf(this.before, frame, status)
      .concat(thrills.flatMap(({ kind }) => kind === "chain" ? [] : kind));
    if (names.includes("eat")) this.#meals = this.#chainAfterMeal(thrills);
    this.before = frame;
    const pace = frame.pace ?? 1;
    const isHurried = pace > 2 || status.options.speed / pace < HURRIED_STEP_MS;
    const since = (name: Cue["name"]): number => now - (this.#lastHeard.get(name) ?? -Infinity);
    const jingle = JINGLES.find((name) => names.includes(name));
    const due = [...new Set(names)]
      .filter((name) => name === jingle || !JINGLES.includes(name))
      .filter((name) => since(name) >= (isHurried || name === "boon" ? LONG_GAP_MS : GAP_MS));
    if (due.includes("nibble")) {
      this.#pellets = since("nibble") < PELLET_CHAIN_MS ? this.#pellets + 1 : 1;
    }
    for (const name of due) this.#lastHeard.set(name, now);
    return due.map((name) =>
      name === "eat" || name === "nibble"
        ? { name, chain: name === "eat" ? this.#meals : this.#pellets }
        : { name }
    );
  }

  /** A run has chains by its own rules, which the ear must agree with. */
  #chainAfterMeal(thrills: Thrill[]): number {
    const run = runOf(this.before);
    if (run) return run.chain.times > 1 ? this.#meals + 1 : 1;
    return Math.max(1, ...thrills.map(({ kind, count }) => kind === "chain" ? count : 0));
  }
}

/** Whether the snake that the camera is on is boosting. */
export function isBoosting({ phase, view }: Frame): boolean {
  if (phase !== "playing" || view.kind !== "arena") return false;
  return view.snakes.some(({ id, boosting, dead }) => boosting && !dead && isHeard(view, id));
}

/** Only what befalls the people is heard, or in the arena, the snake that the camera is on. */
function namesOf(before: Frame, frame: Frame, status: Status): Cue["name"][] {
  const { view } = frame;
  // Winding a paused replay is silent.
  if (frame.replay && before.phase !== "playing") return [];
  if (frame.practice?.isWinding) return before.practice?.isWinding ? [] : ["rewind"];
  if (view.kind === "grid") {
    const names = momentsOf(before, frame, status)
      .flatMap(({ kind, isOwn }) => isOwn && SOUNDS[kind] || []);
    const was = runOf(before);
    return was && view.run ? [...names, ...newsOfRun(was, view.run, names)] : names;
  }
  return view.events.flatMap((event) => {
    if (event.kind === "ate") return isHeard(view, event.snake) ? "nibble" : [];
    if (isHeard(view, event.snake)) return "die";
    return event.killer !== null && isHeard(view, event.killer) ? "kill" : [];
  });
}

/** What has changed in a run without an event of its own. `heard` is what those have given. */
function newsOfRun(was: RunView, run: RunView, heard: Cue["name"][]): Cue["name"][] {
  const { boss, offer, chain } = run;
  if (run.board !== was.board) return boss && heard.includes("picked") ? [boss.name] : [];
  if (offer) return was.offer && offer.cursor !== was.offer.cursor ? ["pointed"] : [];
  if (boss && was.boss) {
    if (boss.hearts === 0 && was.boss.hearts > 0) return ["beaten"];
    if (boss.mood !== was.boss.mood && boss.mood !== "roaming") return [boss.mood];
  }
  const isLost = was.chain.times >= WORTHY_CHAIN && chain.times === 1;
  return isLost && heard.length === 0 ? ["chainLost"] : [];
}

function isHeard({ followed }: ArenaView, snake: number): boolean {
  return followed.includes(snake);
}
