import { type Clock, Metronome } from "./clock.ts";
import type { Game } from "./game.ts";
import type { Input, View } from "./world.ts";

export type Phase =
  /** For a steering key. */
  | "waiting"
  | "playing"
  | "paused"
  /** A moment to find one's snake before it moves. Keys are queued already. */
  | "resuming"
  /** The break between two rounds. */
  | "between"
  | "over";

export interface Frame {
  readonly phase: Phase;
  readonly view: View;
}

export const RESUME_MS = 700;
export const BREAK_MS = 2200;

/** One running game: its clock and its pause. Takes input, gives frames. */
export class Match {
  #phase: Phase;
  readonly #metronome: Metronome;

  constructor(readonly game: Game, clock: Clock, private readonly onFrame: (frame: Frame) => void) {
    this.#metronome = new Metronome(clock, () => this.#tick(), () => this.pause());
    this.#phase = game.log.ticks === 0 ? "waiting" : "paused";
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** The present picture in full, for a front end that has none yet. */
  wholeFrame(): Frame {
    return { phase: this.#phase, view: this.game.world.view(true) };
  }

  input(input: Input): void {
    if (this.#phase === "paused" || this.#phase === "between" || this.#phase === "over") return;
    if (this.game.controls.accept(input)) this.start();
  }

  /** Sets a waiting game going. A person who plays alone sees the first move at once. */
  start(): void {
    if (this.#phase !== "waiting") return;
    this.#metronome.reset();
    if (this.game.options.players > 1) this.#enter("resuming", RESUME_MS);
    else this.#tick();
  }

  pause(): void {
    if (this.#phase === "paused" || this.#phase === "over") return;
    this.game.controls.clear();
    this.#enter("paused");
  }

  resume(): void {
    if (this.#phase !== "paused") return;
    this.#metronome.reset();
    if (this.game.log.ticks === 0 || this.game.world.pulse() === "waiting") this.#enter("waiting");
    else this.#enter("resuming", RESUME_MS);
  }

  /** Stops the clock, without a frame, when another match takes this one's place. */
  stop(): void {
    this.#metronome.reset();
  }

  #tick(): void {
    const { world, controls } = this.game;
    this.game.advance();
    const pulse = world.pulse();
    if (pulse === "running") return this.#enter("playing", world.interval());
    controls.clear();
    if (pulse === "between") this.#enter("between", BREAK_MS);
    else if (pulse === "starting") this.#enter("resuming", 2 * RESUME_MS);
    else this.#enter(pulse);
  }

  /** Without `nextTick`, the clock stands still. */
  #enter(phase: Phase, nextTick?: number): void {
    this.#phase = phase;
    if (nextTick === undefined) this.#metronome.reset();
    else this.#metronome.next(nextTick);
    this.onFrame({ phase, view: this.game.world.view(false) });
  }
}
