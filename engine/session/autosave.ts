import type { Clock } from "../match/clock.ts";
import type { Game } from "../match/game.ts";
import type { Purpose } from "../match/purpose.ts";
import type { SaveWriter } from "../store/save_writer.ts";
import type { Unfinished } from "./unfinished.ts";

export const AUTOSAVE_MS = 3000;

/** Decides when a game in play is saved. */
export class Autosave {
  #savedAt: number;
  #savedTicks = -1;
  #savedScore = false;

  /** A new game has no `writer` until it is first saved. */
  constructor(
    private readonly game: Game,
    private readonly purpose: Purpose,
    private readonly unfinished: Unfinished,
    private readonly clock: Clock,
    private writer?: SaveWriter,
  ) {
    this.#savedAt = clock.now();
  }

  /** The game's name in the list of unfinished ones, once it is there. */
  get id(): string | undefined {
    return this.writer?.id;
  }

  /** Saves in the background: every few seconds, and as soon as there is a score to lose. */
  afterTick(): void {
    const isDue = this.clock.now() - this.#savedAt >= AUTOSAVE_MS;
    if (!isDue && (this.#savedScore || !this.game.counts)) return;
    this.#savedScore = this.game.counts;
    this.#savedAt = this.clock.now();
    this.#open()?.writeSoon(this.unfinished.signature);
  }

  /** Saves before it returns, as the game stands still and the program may end. */
  now(): void {
    if (this.game.log.ticks === this.#savedTicks) return;
    if (this.#open()?.write(this.unfinished.signature)) this.#savedTicks = this.game.log.ticks;
  }

  /** Takes the game off the list, once its score has been entered. */
  remove(): void {
    if (this.writer) this.unfinished.remove(this.writer);
    this.writer = undefined;
  }

  #open(): SaveWriter | undefined {
    const { log, options } = this.game;
    if (log.ticks > 0 && options.players > 0) {
      this.writer ??= this.unfinished.add(this.game, this.purpose);
    }
    return this.writer;
  }
}
