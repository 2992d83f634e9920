import { beatOf, changePace, type Clock, Metronome, repeatWithinBeat } from "./clock.ts";
import type { FrameState, Phase } from "./frame.ts";
import type { BotMoves, Game } from "./game.ts";
import type { Input } from "./world.ts";

export type { Frame, Phase } from "./frame.ts";

/** A round among several people starts on 3-2-1. */
export const COUNTDOWN_MS = 2100;
export const RESUME_MS = 700;
export const BREAK_MS = 2200;
/** Snakes that nobody steers would draw for ever, so a match pauses after so many such rounds. */
const MAX_IDLE_ROUNDS = 3;

/** One running game: its clock and its pause. Takes input, and tells of each change. */
export class Match {
  #phase: Phase;
  /** How many times faster than its own speed the game runs. */
  pace = 1;
  #interval: number | undefined;
  readonly #metronome: Metronome;
  /** The bots' answers for the next tick. They outlast a pause, so that no turn is asked twice. */
  #answers: Promise<BotMoves> | null = null;
  /** Counts the changes of phase, so that answers which come after one play no tick. */
  #changes = 0;
  /** How many rounds have ended since a person last steered or resumed. */
  #idleRounds = 0;

  constructor(
    readonly game: Game,
    private readonly clock: Clock,
    private readonly onChange: () => void,
    /** The tick on which the game waits for its first key. */
    private readonly firstTick = 0,
  ) {
    this.#metronome = new Metronome(clock, () => this.#tick(), () => this.pause());
    this.#phase = game.log.ticks === firstTick ? "waiting" : "paused";
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** Whether its people seem to have walked away. */
  get isIdle(): boolean {
    return this.#idleRounds >= MAX_IDLE_ROUNDS && !this.game.runsItself;
  }

  state(showPlan: boolean): FrameState {
    const { controls: { handover }, runsItself, assisted } = this.game;
    return {
      phase: this.#phase,
      interval: this.#interval,
      assisted,
      unproven: handover?.engaged ? handover.isUnproven() : undefined,
      pace: runsItself ? this.pace : null,
      plan: handover?.engaged ? (showPlan ? handover.plan() : []) : null,
    };
  }

  input(input: Input, snake: number): void {
    this.#idleRounds = 0;
    const halted = this.#phase === "paused" || this.#phase === "between" || this.#phase === "over";
    if (halted && input.type === "pick") return;
    // A turn is an event, and is dropped now; an aim is a state, and must not go stale.
    if (halted && input.type === "steer") return this.#takeOver(snake);
    if (this.game.controls.accept(input, snake)) this.start();
    this.#fitPace();
  }

  /** Sets a waiting game going: at once, or after a moment to get ready. */
  start(atOnce = this.game.options.players < 2): void {
    if (this.#phase !== "waiting") return;
    this.#metronome.reset();
    if (atOnce) this.#tick();
    else if (this.game.options.players > 1) this.countDown();
    else this.#enter("resuming", RESUME_MS);
  }

  /** Sets a waiting game going on 3-2-1. */
  countDown(): void {
    if (this.#phase !== "waiting") return;
    this.#metronome.reset();
    this.#enter("resuming", COUNTDOWN_MS);
  }

  pause(): void {
    if (this.#phase === "paused" || this.#phase === "over") return;
    this.game.controls.clear();
    this.#enter("paused");
  }

  resume(): void {
    if (this.#phase !== "paused") return;
    this.#idleRounds = 0;
    this.#metronome.reset();
    const unstarted = this.game.log.ticks === this.firstTick ||
      this.game.world.pulse() === "waiting";
    if (unstarted && !this.game.runsItself) this.#enter("waiting");
    else this.#enter("resuming", RESUME_MS);
  }

  /** Ends a paused game where it stands. */
  finish(): void {
    if (this.#phase === "paused" && this.game.log.ticks > 0) this.#enter("over");
  }

  toggleAutopilot(): void {
    const { handover } = this.game.controls;
    if (!handover || this.#phase === "over") return;
    handover.engaged = !handover.engaged;
    this.#fitPace();
    if (this.#phase === "waiting" && handover.engaged) this.start();
    else this.onChange();
  }

  /** Faster or slower, for a game that no person steers. */
  changePace(by: 1 | -1): void {
    if (!this.game.runsItself) return;
    this.pace = changePace(this.pace, by);
    this.onChange();
  }

  /** Pauses without a frame, when something else takes this match's place. */
  stop(): void {
    if (this.#phase !== "waiting" && this.#phase !== "over") this.#phase = "paused";
    this.#interval = undefined;
    this.game.controls.clear();
    this.#changes++;
    this.#metronome.reset();
  }

  /** A steering key takes the snake from the autopilot, even in a pause. */
  #takeOver(snake: number): void {
    const { handover } = this.game.controls;
    if (snake === 0 && handover?.engaged) this.toggleAutopilot();
  }

  /** A person who takes over from a hurried autopilot gets the usual speed, and a whole tick of it. */
  #fitPace(): void {
    if (this.pace === 1 || this.game.runsItself) return;
    this.pace = 1;
    if (this.#phase !== "playing") return;
    this.#metronome.reset();
    this.#metronome.next(this.game.world.interval());
  }

  #tick(): void {
    if (this.game.askBots) return void this.#tickWithBots();
    const { world } = this.game;
    repeatWithinBeat(this.clock, beatOf(world.interval(), this.pace).steps, () => {
      this.game.advance();
      return world.pulse() === "running";
    });
    this.#afterTick();
  }

  async #tickWithBots(): Promise<void> {
    if (this.#phase === "waiting") this.#enter("playing");
    const { game } = this;
    const changes = this.#changes;
    this.#answers ??= game.askBots!();
    const answers = await this.#answers;
    if (changes !== this.#changes) return;
    this.#answers = null;
    game.advance(game.moves(answers));
    this.#afterTick();
  }

  #afterTick(): void {
    const { world, controls } = this.game;
    const pulse = world.pulse();
    if (pulse === "running" || (pulse === "waiting" && this.game.runsItself)) {
      return this.#enter("playing", beatOf(world.interval(), this.pace).gap);
    }
    controls.clear();
    if (pulse === "between") this.#idleRounds++;
    if (pulse === "between") this.#enter("between", BREAK_MS);
    else if (pulse === "starting" && this.isIdle) this.#enter("paused");
    else if (pulse === "starting") this.#enter("resuming", COUNTDOWN_MS);
    else this.#enter(pulse);
  }

  /** Without `nextTick`, the clock stands still. */
  #enter(phase: Phase, nextTick?: number): void {
    this.#phase = phase;
    this.#interval = nextTick;
    this.#changes++;
    if (nextTick === undefined) this.#metronome.reset();
    else this.#metronome.next(nextTick);
    this.onChange();
  }
}
