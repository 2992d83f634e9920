/** The music. It is fetched only when it is switched on. */
import type { Speaker } from "../speaker.ts";
import type { Mood, PieceName } from "../mood.ts";
import type { Tune } from "../synth.ts";
import { DEPTHS, FROST, TOWN, WILDS } from "./far_away.ts";
import { BOSS, CONTEST, SWARM } from "./fights.ts";
import { GARDEN, MEADOW, SHORE } from "./gentle.ts";
import { barOf, type Piece } from "./piece.ts";

export const PIECES: Readonly<Record<PieceName, Piece>> = {
  meadow: MEADOW,
  garden: GARDEN,
  shore: SHORE,
  town: TOWN,
  wilds: WILDS,
  depths: DEPTHS,
  frost: FROST,
  contest: CONTEST,
  swarm: SWARM,
  boss: BOSS,
};

/** So much of a layer comes or goes with each bar, so that the loudness never jumps. */
const LAYER_STEP = 0.5;
const PHRASE_BARS = 4;
/** A bar is begun so many seconds before it is due: a busy page has few gaps to work in. */
const AHEAD = 1.1;
/** Time for the sound system to take the first bar before it is due. */
const LEAD_IN = 0.05;

/** Gives the bars in order, and keeps the place from game to game. */
export class Conductor {
  #piece: PieceName | undefined;
  #next = 0;
  #layers: number | undefined;

  /** The next bar, and how many seconds after its start the one after it is due. */
  nextBar({ piece, layers }: Mood): { tune: Tune; seconds: number } {
    if (piece !== this.#piece) this.#next = 0;
    this.#piece = piece;
    const before = this.#layers ?? layers;
    this.#layers = before + Math.max(-LAYER_STEP, Math.min(LAYER_STEP, layers - before));
    return { tune: barOf(PIECES[piece], this.#next++, this.#layers), seconds: PIECES[piece].bar };
  }

  /** After a pause, the last bar that was given is given again, as it was cut short or never began. */
  pause(): void {
    this.#next = Math.max(0, this.#next - 1);
  }

  /** The next game begins with the next phrase: the same opening after each crash would wear thin. */
  endGame(): void {
    this.#next = Math.ceil(this.#next / PHRASE_BARS) * PHRASE_BARS;
    this.#layers = undefined;
  }
}

/** Plays the conductor's bars, each synthesised just before it is due. */
export class Band {
  readonly #conductor = new Conductor();
  #mood: Mood | undefined;
  /** Ends what is being played. Null in silence. */
  #playing: AbortController | null = null;

  constructor(private readonly speaker: Speaker) {}

  /** Plays from now on. A change of mood is heard from the next bar. */
  play(mood: Mood): void {
    this.#mood = mood;
    if (!this.#playing) this.#playBars((this.#playing = new AbortController()).signal);
  }

  stop(isGameOver: boolean): void {
    if (isGameOver) this.#conductor.endGame();
    else if (this.#playing) this.#conductor.pause();
    this.#playing?.abort();
    this.#playing = null;
  }

  /**
   * The loop makes no closures. It may wait long for the first key, and after such a wait WebKitGTK
   * 2.50 takes the variables of a closure for constants, from its hundredth call on.
   */
  async #playBars(stopped: AbortSignal): Promise<void> {
    const { speaker } = this;
    const bars: { buffer: AudioBuffer; endsAt: number; fadeOut: () => void }[] = [];
    let due = 0;
    stopped.onabort = () => {
      for (const { fadeOut } of bars) fadeOut();
    };
    while (!stopped.aborted) {
      const { tune, seconds } = this.#conductor.nextBar(this.#mood!);
      // A bar takes a megabyte, and a browser lets dozens pile up before it frees them.
      const spare = bars[0]?.endsAt < speaker.now ? bars.shift() : undefined;
      const buffer = await speaker.synthesise(tune, 2, spare?.buffer);
      await speaker.wake();
      if (stopped.aborted) return;
      // A page that was held up comes in late, and not with the middle of a note.
      due = Math.max(due, speaker.now + LEAD_IN);
      const fadeOut = speaker.start("music", { buffer }, due);
      bars.push({ buffer, endsAt: due + buffer.duration, fadeOut });
      due += seconds;
      await sleep(1000 * (due - AHEAD - speaker.now));
    }
  }
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
