import type { Cell } from "../grid/cells.ts";
import { type Clock, Metronome } from "./clock.ts";
import { beatOf, changePace, repeatWithinBeat } from "./pace.ts";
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
  /** How many times faster than its own speed the game runs. Null while a person steers. */
  readonly pace: number | null;
  /** While the autopilot steers: the cells that it means to visit next, if they were asked for. */
  readonly plan: readonly Cell[] | null;
  /** Whether the autopilot has steered in this game, which then enters no score table. */
  readonly assisted: boolean;
  /** The cells of the ghost, head first. */
  readonly ghost?: readonly Cell[];
  /** In a replay: how far it has come. */
  readonly replay?: { readonly tick: number; readonly ticks: number };
}

export const RESUME_MS = 700;
export const BREAK_MS = 2200;

/** One running game: its clock and its pause. Takes input, gives frames. */
export class Match {
  showPlan = false;
  #phase: Phase;
  #pace = 1;
  readonly #metronome: Metronome;

  constructor(
    readonly game: Game,
    private readonly clock: Clock,
    private readonly onFrame: (frame: Frame) => void,
  ) {
    this.#metronome = new Metronome(clock, () => this.#tick(), () => this.pause());
    this.#phase = game.log.ticks === 0 ? "waiting" : "paused";
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** The present picture: in full, or what has changed since the last. */
  frame(whole: boolean): Frame {
    const { world, controls: { handover }, runsItself, assisted } = this.game;
    return {
      phase: this.#phase,
      view: world.view(whole),
      assisted,
      pace: runsItself ? this.#pace : null,
      plan: handover?.engaged ? (this.showPlan ? handover.plan() : []) : null,
    };
  }

  input(input: Input): void {
    const halted = this.#phase === "paused" || this.#phase === "between" || this.#phase === "over";
    // A turn is an event, and is dropped now; an aim is a state, and must not go stale.
    if (halted && input.type === "steer") return;
    if (this.game.controls.accept(input)) this.start();
    this.#fitPace();
  }

  /** Sets a waiting game going: at once, or after a moment to get ready. */
  start(atOnce = this.game.options.players < 2): void {
    if (this.#phase !== "waiting") return;
    this.#metronome.reset();
    if (atOnce) this.#tick();
    else this.#enter("resuming", RESUME_MS);
  }

  pause(): void {
    if (this.#phase === "paused" || this.#phase === "over") return;
    this.game.controls.clear();
    this.#enter("paused");
  }

  resume(): void {
    if (this.#phase !== "paused") return;
    this.#metronome.reset();
    const unstarted = this.game.log.ticks === 0 || this.game.world.pulse() === "waiting";
    if (unstarted && !this.game.runsItself) this.#enter("waiting");
    else this.#enter("resuming", RESUME_MS);
  }

  toggleAutopilot(): void {
    const { handover } = this.game.controls;
    if (!handover || this.#phase === "over") return;
    handover.engaged = !handover.engaged;
    this.#fitPace();
    if (this.#phase === "waiting" && handover.engaged) this.start();
    else this.onFrame(this.frame(false));
  }

  /** Faster or slower, for a game that no person steers. */
  changePace(by: 1 | -1): void {
    if (!this.game.runsItself) return;
    this.#pace = changePace(this.#pace, by);
    this.onFrame(this.frame(false));
  }

  /** Stops the clock, without a frame, when another match takes this one's place. */
  stop(): void {
    this.#metronome.reset();
  }

  /** A person who takes over from a hurried autopilot gets the usual speed, and a whole tick of it. */
  #fitPace(): void {
    if (this.#pace === 1 || this.game.runsItself) return;
    this.#pace = 1;
    if (this.#phase !== "playing") return;
    this.#metronome.reset();
    this.#metronome.next(this.game.world.interval());
  }

  #tick(): void {
    const { world, controls } = this.game;
    repeatWithinBeat(this.clock, beatOf(world.interval(), this.#pace).steps, () => {
      this.game.advance();
      return world.pulse() === "running";
    });
    const pulse = world.pulse();
    if (pulse === "running" || (pulse === "waiting" && this.game.runsItself)) {
      return this.#enter("playing", beatOf(world.interval(), this.#pace).gap);
    }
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
    this.onFrame(this.frame(false));
  }
}
