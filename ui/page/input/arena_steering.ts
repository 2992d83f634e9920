import type { Point } from "../../../engine/arena/geometry.ts";
import type { Aim, ArenaInput } from "../../../engine/match/aim.ts";
import { boostLockOf, type HeldKey, heldKeyOf } from "../../model/input/arena_keys.ts";
import type { Control, PadReading } from "../../model/input/gamepad.ts";
import { type Bindings, sideOf } from "../../model/input/keys.ts";
import { InputState, Touches } from "./arena_state.ts";
import { listenToPads } from "./gamepads.ts";
import { gameKey } from "./keyboard.ts";

/** A finger that has not begun to swipe after so many milliseconds is pointing. */
const POINTING_MS = 120;

/** What steering needs from the playfield. It asks anew each time, as all of it may change. */
export interface Cockpit {
  readonly playfield: HTMLElement;
  /** How many people steer from this screen: none in a replay or under the menu. */
  people(): number;
  /** Whether the keys that lock the boost count. */
  canLockBoost(): boolean;
  /** Hears whether the key of the lock has become one that turns, or ceased to be. */
  onLockTaken(isTaken: boolean): void;
  send(input: ArenaInput): void;
  bindings(): Bindings;
  /** What a pointer asks for at a point of the window. */
  aimAt(pointer: Point): Aim;
}

/** The left and the right button of a mouse. */
const BOOST_BUTTONS = [0, 2];
const PAD_BOOSTS: readonly Control[] = ["a", "shoulder"];
const PAD_STARTS: readonly Control[] = [...PAD_BOOSTS, "left", "right"];
const PLAYERS = [0, 1, 2, 3] as const;

/** Turns keys, gamepads, the mouse and fingers into input. The last two are the first person's. */
export class Steering {
  readonly #states = PLAYERS.map(() => new InputState());
  readonly #touches = new Touches(this.#states[0]);
  /** The keys that are down, and whose state each is on. */
  readonly #held = new Map<string, HeldKey & { readonly state: InputState }>();
  #setInUse = 0;
  /** What each player's pads held when they were last read. */
  readonly #padsHeld = PLAYERS.map(() => heldOnPads([]));
  readonly #stopped = new AbortController();

  constructor(private readonly cockpit: Cockpit) {
    this.#watchPointers();
    this.#watchKeys();
    this.#stopped.signal.onabort = listenToPads((readings) => this.#readPads(readings));
    this.#on("blur", () => {
      this.#touches.letGo();
      for (const state of this.#states) state.letGo();
      this.report();
    });
  }

  /** Sends all that everyone holds. `pressed` starts a waiting game. */
  report(pressed = false): void {
    for (const player of PLAYERS.slice(0, this.cockpit.people())) {
      const { pointer, aim, boost } = this.#states[player];
      const wanted = pointer ? this.cockpit.aimAt(pointer) : aim;
      this.cockpit.send({ type: "aim", player, aim: wanted, boost, pressed });
    }
  }

  /** Sends what a resting pointer asks for now, if it gives a direction. */
  aimAgain(): void {
    const { pointer } = this.#states[0];
    if (pointer && this.cockpit.aimAt(pointer).kind === "direction") this.report();
  }

  /** Nothing that was done in the last game steers the next. */
  reset(): void {
    this.#touches.letGo();
    for (const state of this.#states) state.forget();
  }

  stop(): void {
    this.#stopped.abort();
    this.cockpit.onLockTaken(false);
  }

  #watchPointers(): void {
    const [state] = this.#states;
    const { playfield } = this.cockpit;
    // The whole window counts, so that a mouse that strays off the field still steers.
    this.#on("pointermove", ({ clientX: x, clientY: y, buttons, pointerId, pointerType }) => {
      if (this.cockpit.people() === 0) return;
      if (pointerType === "touch") this.#touches.move(pointerId, { x, y });
      else {
        state.point({ x, y }, "move");
        if (buttons === 0) state.holdBoost("mouse", false);
      }
      this.report();
    });
    this.#on(
      "pointerdown",
      ({ clientX: x, clientY: y, target, button, pointerId, pointerType }) => {
        if (!BOOST_BUTTONS.includes(button) || this.cockpit.people() === 0) return;
        if (!(target instanceof Element) || !playfield.contains(target)) return;
        if (pointerType === "touch") {
          playfield.classList.add("touched");
          this.#touches.down(pointerId, { x, y }, target.closest(".boost") !== null);
          setTimeout(() => {
            this.#touches.settle(pointerId);
            this.report();
          }, POINTING_MS);
        } else {
          state.point({ x, y }, "click");
          state.holdBoost("mouse", true);
        }
        this.report(true);
      },
    );
    playfield.addEventListener("contextmenu", (event) => event.preventDefault(), {
      signal: this.#stopped.signal,
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      this.#on(type, ({ pointerId, pointerType }) => {
        if (pointerType === "touch") this.#touches.up(pointerId);
        else state.holdBoost("mouse", false);
        this.report();
      });
    }
  }

  #watchKeys(): void {
    this.#on("keydown", (event) => {
      const code = gameKey(event);
      if (code === null || this.cockpit.people() === 0) return;
      const press = this.#pressOf(code);
      if (!press) return;
      event.preventDefault();
      if (event.repeat) return;
      press();
      this.report(true);
    });
    this.#on("keyup", ({ code }) => {
      const key = this.#held.get(code);
      if (!key) return;
      this.#held.delete(code);
      hold(key.state, key, false);
      this.report();
    });
  }

  /** What pressing a key does; null if it is not for a snake. A person alone may use any set. */
  #pressOf(code: string): (() => void) | null {
    const bindings = this.cockpit.bindings();
    const lock = this.cockpit.canLockBoost() ? boostLockOf(code, bindings, this.#setInUse) : null;
    if (lock !== null) return () => this.#states[0].lockBoost(lock);

    const people = this.cockpit.people();
    const key = heldKeyOf(code, bindings);
    const player = key && people > 1 ? sideOf(key.set) : 0;
    if (!key || player >= people) return null;
    const state = this.#states[player];
    return () => {
      // A player who turns out to steer with the lock's own set did not mean to lock anything.
      const holdsLock = heldKeyOf(bindings.boost, bindings)?.set === key.set;
      if (holdsLock) state.lockBoost(false);
      this.#setInUse = key.set;
      this.cockpit.onLockTaken(holdsLock);
      this.#held.set(code, { ...key, state });
      hold(state, key, true);
    };
  }

  /** A person alone may use any pad. */
  #readPads(readings: readonly PadReading[]): void {
    const people = this.cockpit.people();
    for (const player of PLAYERS.slice(0, people)) {
      const own = readings.filter(({ seat }) => people === 1 || seat === player);
      const before = this.#padsHeld[player];
      const now = this.#padsHeld[player] = heldOnPads(own);
      if (JSON.stringify(now) === JSON.stringify(before)) continue;
      const state = this.#states[player];
      state.tilt(now.stick);
      state.holdBoost("gamepad", now.boost);
      for (const side of ["left", "right"] as const) {
        if (now[side] !== before[side]) state.turn(side, now[side]);
      }
      this.report(own.some(startsGame));
    }
  }

  #on<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    addEventListener(type, listener, { signal: this.#stopped.signal });
  }
}

interface HeldOnPads extends Record<"left" | "right" | "boost", boolean> {
  stick: Point | null;
}

function heldOnPads(readings: readonly PadReading[]): HeldOnPads {
  const buttons = readings.flatMap(({ now }) => now.buttons);
  return {
    stick: readings.find(({ now }) => now.stick)?.now.stick ?? null,
    left: buttons.includes("left"),
    right: buttons.includes("right"),
    boost: PAD_BOOSTS.some((button) => buttons.includes(button)),
  };
}

function startsGame({ pressed, isNudged }: PadReading): boolean {
  return isNudged || pressed.some((control) => PAD_STARTS.includes(control));
}

function hold(state: InputState, { does }: HeldKey, isHeld: boolean): void {
  if (does === "boost") state.holdBoost("key", isHeld);
  else if (does === "brake") state.lockBoost(false);
  else state.turn(does, isHeld);
}
