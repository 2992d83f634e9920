import type { Point } from "../../../engine/arena/geometry.ts";
import type { Aim } from "../../../engine/match/aim.ts";
import { BENDING, distance, Stroke } from "../../model/input/pointing.ts";

export type Side = "left" | "right";

/** After the keys or a stick have steered, the mouse takes over only when it moves this far. */
const NUDGE_PIXELS = 8;

/** What a person is holding, on any device. The one that was used last steers. */
export class InputState {
  /** Where in the window the mouse is or a finger pointed, while that steers. */
  pointer: Point | null = null;
  #isPointerAFinger = false;
  #parkedAt: Point | null = null;
  #stick: Point | null = null;
  /** The direction of the last swipe, until something else steers. */
  #swiped: Point | null = null;
  /** Newest last. */
  #sides: Side[] = [];
  readonly #boostHolders = new Set<string>();
  #isBoostLocked = false;

  get boost(): boolean {
    return this.#isBoostLocked || this.#boostHolders.size > 0;
  }

  /** Where the keys, the stick or a swipe steer to, while the mouse does not. */
  get aim(): Aim {
    const side = this.#sides.at(-1);
    if (side) return { kind: side };
    const direction = this.#stick ?? this.#swiped;
    return direction ? { kind: "direction", ...direction } : { kind: "straight" };
  }

  point(at: Point, by: "move" | "click" | "finger"): void {
    if (this.#sides.length > 0 || this.#stick) return;
    const parked = this.#parkedAt ?? { x: Infinity, y: Infinity };
    if (by === "move" && distance(at, parked) < NUDGE_PIXELS) return;
    this.pointer = at;
    this.#isPointerAFinger = by === "finger";
    this.#parkedAt = this.#swiped = null;
  }

  turn(side: Side, isHeld: boolean): void {
    this.#sides = this.#sides.filter((held) => held !== side);
    if (!isHeld) return;
    this.#sides.push(side);
    this.#parkMouse();
  }

  /** Null for a stick at rest. */
  tilt(stick: Point | null): void {
    this.#stick = stick;
    if (stick) this.#parkMouse();
  }

  swipe(direction: Point): void {
    this.#parkMouse();
    this.#swiped = direction;
  }

  holdBoost(holder: "mouse" | "finger" | "key" | "gamepad", isHeld: boolean): void {
    if (isHeld) this.#boostHolders.add(holder);
    else this.#boostHolders.delete(holder);
  }

  lockBoost(isLocked: boolean): void {
    this.#isBoostLocked = isLocked;
  }

  /** A new game starts straight on, at cruising speed. Only what is still held or shown counts on. */
  forget(): void {
    this.#isBoostLocked = false;
    this.#swiped = null;
    if (this.#isPointerAFinger) this.pointer = null;
  }

  /** For when the window loses the focus, and would not hear of a release. */
  letGo(): void {
    this.#sides = [];
    this.#boostHolders.clear();
  }

  #parkMouse(): void {
    this.#parkedAt ??= this.pointer;
    this.pointer = this.#swiped = null;
  }
}

/** Fingers on the field. The first points or swipes, and any other boosts. */
export class Touches {
  #steering: { readonly id: number; readonly stroke: Stroke } | null = null;
  readonly #boosting = new Set<number>();

  constructor(private readonly state: InputState) {}

  /** A finger `onButton` boosts, even if it is the only one. */
  down(id: number, at: Point, onButton: boolean): void {
    if (onButton || this.#steering) this.#boosting.add(id);
    else this.#steering = { id, stroke: new Stroke(at, BENDING) };
    this.state.holdBoost("finger", this.#boosting.size > 0);
  }

  move(id: number, at: Point): void {
    const swipe = this.#steering?.id === id && this.#steering.stroke.moveTo(at);
    if (swipe) this.state.swipe(swipe);
  }

  /** The finger has rested for a moment, or was lifted. If it did not swipe, it meant its place. */
  settle(id: number): void {
    const finger = this.#steering;
    if (finger?.id === id && !finger.stroke.hasSwiped) {
      this.state.point(finger.stroke.start, "finger");
    }
  }

  /** The snake keeps the course that the finger gave it. */
  up(id: number): void {
    this.settle(id);
    if (this.#steering?.id === id) this.#steering = null;
    this.#boosting.delete(id);
    this.state.holdBoost("finger", this.#boosting.size > 0);
  }

  /** The fingers that are down count no more: the game is another, or a lift would go unheard. */
  letGo(): void {
    this.#steering = null;
    this.#boosting.clear();
    this.state.holdBoost("finger", false);
  }
}
