import { beatOf, changePace, type Clock, Metronome, repeatWithinBeat } from "./clock.ts";
import type { FrameState } from "./frame.ts";
import type { Recording } from "./game.ts";
import { Replay } from "./replay.ts";
import type { Task } from "./task.ts";

/** How long a replay dwells on the end of a round. */
const BREAK_MS = 1000;

/** A replay with a clock: what a match is to a live game. It begins paused. */
export class Playback {
  readonly replay: Replay;
  #playing = false;
  #pace = 1;
  /** Where a seek in progress will end. Meanwhile the replay is at some tick on the way. */
  #goal: number | null = null;
  readonly #metronome: Metronome;

  constructor(
    recording: Recording,
    private readonly clock: Clock,
    /** After a jump, the picture is to be sent `whole`. */
    private readonly onChange: (whole: boolean) => void,
  ) {
    this.replay = new Replay(recording);
    this.#metronome = new Metronome(clock, () => this.#tick(), () => this.pause());
  }

  get state(): FrameState {
    const { tick, ticks, done, recording: { assisted } } = this.replay;
    const phase = this.#playing ? "playing" : done ? "over" : "paused";
    const interval = this.#playing ? this.#gap() : undefined;
    return { phase, interval, pace: this.#pace, plan: null, assisted, replay: { tick, ticks } };
  }

  /** Plays; from the beginning if it has run out. */
  start(): void {
    if (this.#playing) return;
    if (this.replay.done) this.replay.seek(0);
    this.#metronome.reset();
    this.#go(true, true);
  }

  pause(): void {
    this.#go(false, true);
  }

  toggle(): void {
    if (this.#playing) this.pause();
    else this.start();
  }

  /** The clock stands still meanwhile. If the task is broken off, `pause` shows where it got to. */
  *seeking(tick: number): Task {
    this.#metronome.reset();
    this.#goal = Math.max(0, Math.min(tick, this.replay.ticks));
    yield* this.replay.seeking(tick);
    this.#metronome.reset();
    this.#go(this.#playing, true);
  }

  /** Pauses, and goes so many ticks forward or back. */
  stepping(by: number): Task {
    this.#playing = false;
    return this.seeking((this.#goal ?? this.replay.tick) + by);
  }

  changePace(by: 1 | -1): void {
    this.#pace = changePace(this.#pace, by);
    this.onChange(false);
  }

  stop(): void {
    this.#metronome.reset();
  }

  #tick(): void {
    const { replay } = this;
    repeatWithinBeat(this.clock, beatOf(replay.world.interval(), this.#pace).steps, () => {
      replay.step();
      return !replay.done;
    });
    this.#go(true, false);
  }

  #go(playing: boolean, whole: boolean): void {
    this.#goal = null;
    this.#playing = playing && !this.replay.done;
    if (this.#playing) this.#metronome.next(this.#gap());
    else this.#metronome.reset();
    this.onChange(whole);
  }

  #gap(): number {
    const { world } = this.replay;
    return beatOf(world.pulse() === "between" ? BREAK_MS : world.interval(), this.#pace).gap;
  }
}
