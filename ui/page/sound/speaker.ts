import { mixTune, type Tune } from "./synth.ts";

/** Synthesis gives way to keys and frames after so many milliseconds. */
const SLICE_MS = 2;
/** A running context costs CPU even in silence, so it is suspended this long after the last sound. */
const LINGER_MS = 1500;
/** An effect that could not start within this time would belong to nothing on the screen. */
const TOO_LATE_MS = 400;
/** The time constant, in seconds, of a change of loudness. A jump would click. */
const FADE = 0.025;

/** Each has a volume of its own. */
export type Bus = "effects" | "music";

/** Plays tunes through Web Audio, and lets the sound system sleep between them. */
export class Speaker {
  readonly #context = new AudioContext();
  readonly #buses = { effects: this.#newBus(), music: this.#newBus() };
  readonly #effects = new Map<Tune, Promise<AudioBuffer>>();
  /** A browser may collect a stopped source that nobody holds, and then never tells of its end. */
  readonly #sounding = new Set<AudioBufferSourceNode>();
  #sleepTimer: ReturnType<typeof setTimeout> | undefined;
  /** The context's own state tells of a suspension only some time after it was asked for. */
  #wasPutToSleep = false;

  constructor() {
    this.#sleepSoon();
  }

  /** In seconds, by the clock that `start` goes by. */
  get now(): number {
    return this.#context.currentTime;
  }

  /** From 0 to 1. */
  setLoudness(name: Bus, loudness: number): void {
    const bus = this.#buses[name];
    if (loudness === bus.loudness) return;
    bus.loudness = loudness;
    bus.node.gain.setTargetAtTime(loudness, this.now, this.#sounding.size > 0 ? FADE : 0);
  }

  /** A browser lets a page sound only once this has been called for a key or a click. */
  async wake(): Promise<void> {
    clearTimeout(this.#sleepTimer);
    // In WebKitGTK, resuming a running context holds the page until the sound server takes more
    // samples, which is for ever if that has ended.
    if (this.#wasPutToSleep || this.#context.state !== "running") {
      this.#wasPutToSleep = false;
      await this.#context.resume();
    }
    this.#sleepSoon();
  }

  /** A `spare` buffer is written over if it is long enough. */
  async synthesise(tune: Tune, numberOfChannels: 1 | 2, spare?: AudioBuffer): Promise<AudioBuffer> {
    const { sampleRate } = this.#context;
    const length = Math.round(tune.seconds * sampleRate);
    const buffer = spare && spare.length >= length
      ? spare
      : new AudioBuffer({ sampleRate, length, numberOfChannels });
    const channels = Array.from(
      { length: numberOfChannels },
      (_, at) => buffer.getChannelData(at).fill(0),
    );
    const work = mixTune(tune, channels, sampleRate);
    while (true) {
      // Before the first slice too, as the frame that asked for the sound is not painted yet.
      await new Promise((resolve) => setTimeout(resolve));
      const until = performance.now() + SLICE_MS;
      do if (work.next().done) return buffer; while (performance.now() < until);
    }
  }

  /** Synthesises an effect, once. */
  prepare(tune: Tune): Promise<AudioBuffer> {
    if (!this.#effects.has(tune)) this.#effects.set(tune, this.synthesise(tune, 1));
    return this.#effects.get(tune)!;
  }

  async play(tune: Tune, bus: Bus = "effects"): Promise<void> {
    const asked = performance.now();
    const buffer = await this.prepare(tune);
    await this.wake();
    if (performance.now() - asked < TOO_LATE_MS) this.start(bus, { buffer });
  }

  /** Plays an effect round and round, until the result is called. */
  loop(tune: Tune): () => void {
    let fadeOut: (() => void) | undefined;
    let isWanted = true;
    this.prepare(tune).then(async (buffer) => {
      await this.wake();
      if (isWanted) fadeOut = this.start("effects", { buffer, loop: true });
    });
    return () => {
      isWanted = false;
      fadeOut?.();
    };
  }

  /** Gives the function that fades it out. */
  start(bus: Bus, options: AudioBufferSourceOptions, when = 0): () => void {
    const source = new AudioBufferSourceNode(this.#context, options);
    // A loop begins in the middle of its sound, so it is faded in.
    const fader = new GainNode(this.#context, { gain: options.loop ? 0 : 1 });
    if (options.loop) fader.gain.setTargetAtTime(1, this.now, FADE);
    source.connect(fader).connect(this.#buses[bus].node);
    source.onended = () => {
      fader.disconnect();
      this.#sounding.delete(source);
      this.#sleepSoon();
    };
    this.#sounding.add(source);
    source.start(when);
    return () => {
      fader.gain.setTargetAtTime(0, this.now, FADE);
      source.stop(this.now + 10 * FADE);
    };
  }

  #newBus(): { node: GainNode; loudness: number } {
    const node = new GainNode(this.#context, { gain: 0 });
    node.connect(this.#context.destination);
    return { node, loudness: 0 };
  }

  #sleepSoon(): void {
    clearTimeout(this.#sleepTimer);
    this.#sleepTimer = setTimeout(() => {
      if (this.#sounding.size > 0) return;
      this.#wasPutToSleep = true;
      this.#context.suspend();
    }, LINGER_MS);
  }
}
