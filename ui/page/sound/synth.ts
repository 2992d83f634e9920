/** Notes into samples. Nothing here knows of the browser, so tests can look at every sample. */

/** A sine wave at a multiple of the note's frequency. `fade` is how fast it dies away. */
type Overtone = readonly [multiple: number, strength: number, fade: number];
/** Noise round such a multiple. A `width` of 1 is a hiss, and one of 0.1 nearly a whistle. */
type Band = readonly [multiple: number, strength: number, fade: number, width: number];

/** A timbre. */
export interface Voice {
  readonly tones?: readonly Overtone[];
  readonly noise?: readonly Band[];
  /** A note swells and ends over so many seconds: a sudden edge would click. */
  readonly attack?: number;
  readonly release?: number;
  /** How far a held note wavers, in semitones. */
  readonly vibrato?: number;
  /** The note begins so many semitones high and falls at once, as a drum's skin does. */
  readonly drop?: number;
}

export interface Note {
  readonly voice: Voice;
  /** In semitones, with 60 for middle C. */
  readonly pitch: number;
  /** The pitch slides by so many semitones in the course of the note. */
  readonly slide?: number;
  /** In seconds. */
  readonly start: number;
  readonly length: number;
  /** From 0 to 1. */
  readonly loudness: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan?: number;
}

export interface Tune {
  readonly notes: readonly Note[];
  /** A note that rings past this goes on at the beginning, so a loop has no seam. */
  readonly seconds: number;
}

/** The left channel, and the right one unless the sound is mono. */
export type Channels = readonly Float32Array[];

const ATTACK = 0.005;
export const RELEASE = 0.04;
const VIBRATO_HERTZ = 5.2;
const DROP_FADE = 40;
/** The pitch is worked out once for so many samples, which spares nearly all the sines. */
const BLOCK = 64;
/** Below this a sound is lost in the last bit of 16. */
const INAUDIBLE = 2e-5;

/** A tune that lasts until its last note has ended. */
export function tuneOf(...notes: Note[]): Tune {
  const ends = notes.map(({ start, length }) => start + length);
  return { notes, seconds: Math.max(0, ...ends) + 0.01 };
}

/** Adds a tune to `channels`. It stops after each small part, so that a caller can spread the work. */
export function* mixTune(tune: Tune, channels: Channels, rate: number): Generator<void> {
  // The notes take turns in one array, as a new one for each would keep the collector busy.
  const longest = Math.max(0, ...tune.notes.map(({ length }) => length));
  const room = new Float32Array(Math.floor(longest * rate));
  for (const note of tune.notes) {
    const wave = room.subarray(0, Math.floor(note.length * rate)).fill(0);
    for (const tone of note.voice.tones ?? []) yield addTone(wave, note, tone, rate);
    for (const band of note.voice.noise ?? []) yield addNoise(wave, note, band, rate);
    shape(wave, note.voice, rate);
    yield place(wave, note, channels, rate);
  }
}

/** How far a wave turns from one sample to the next, in radians, so many seconds into the note. */
function turnAt(time: number, { voice, pitch, slide = 0, length }: Note, rate: number): number {
  const { vibrato = 0, drop = 0 } = voice;
  const waver = vibrato &&
    vibrato * Math.min(1, 2 * time) * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time);
  const fall = drop && drop * Math.exp(-DROP_FADE * time);
  const bent = pitch + slide * time / length + waver + fall;
  return 2 * Math.PI * 440 * 2 ** ((bent - 69) / 12) / rate;
}

/** The wave is the height of a point that spirals in towards the origin. */
function addTone(wave: Float32Array, note: Note, tone: Overtone, rate: number): void {
  const [multiple, strength, fade] = tone;
  const isSteady = !note.slide && !note.voice.vibrato && !note.voice.drop;
  const decay = Math.exp(-fade / rate);
  let x = note.loudness * strength, y = 0, cos = 0, sin = 0;
  for (let at = 0; at < wave.length && Math.abs(x) + Math.abs(y) > INAUDIBLE;) {
    if (at === 0 || !isSteady) {
      const turn = multiple * turnAt(at / rate, note, rate);
      // Half a turn a sample, or more, would be heard as some other pitch.
      if (turn >= Math.PI) return;
      cos = decay * Math.cos(turn);
      sin = decay * Math.sin(turn);
    }
    for (const end = Math.min(at + BLOCK, wave.length); at < end; at++) {
      wave[at] += y;
      const next = x * cos - y * sin;
      y = x * sin + y * cos;
      x = next;
    }
  }
}

/** White noise through a state-variable band-pass filter. The same note gives the same noise. */
function addNoise(wave: Float32Array, note: Note, band: Band, rate: number): void {
  const [multiple, strength, fade, width] = band;
  const decay = Math.exp(-fade / rate);
  let level = note.loudness * strength, random = Math.round(note.start * 1e4 + multiple) + 1;
  let first = 0, second = 0;
  for (let at = 0; at < wave.length && level > INAUDIBLE;) {
    const turn = Math.min(multiple * turnAt(at / rate, note, rate), 0.8 * Math.PI);
    const g = Math.tan(turn / 2), a = 1 / (1 + g * (g + width));
    // A narrow or low band lets less through, which this makes up for.
    const gain = Math.sqrt(width / (g * a)) / 2 ** 32;
    for (const end = Math.min(at + BLOCK, wave.length); at < end; at++) {
      random = Math.imul(random, 1664525) + 1013904223 | 0;
      const passed = a * (first + g * (random * gain - second));
      second += 2 * g * passed;
      first = 2 * passed - first;
      wave[at] += passed * level;
      level *= decay;
    }
  }
}

function shape(wave: Float32Array, voice: Voice, rate: number): void {
  const { attack = ATTACK, release = RELEASE } = voice;
  const rising = Math.min(attack * rate, wave.length);
  const falling = Math.min(release * rate, wave.length);
  for (let at = 0; at < rising; at++) wave[at] *= smooth(at / rising);
  for (let at = 0; at < falling; at++) wave[wave.length - 1 - at] *= smooth(at / falling);
}

function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}

function place(wave: Float32Array, note: Note, channels: Channels, rate: number): void {
  const { start, pan = 0 } = note;
  for (const [side, samples] of channels.entries()) {
    const gain = channels.length === 1 ? 1 : Math.sqrt(side === 0 ? 1 - pan : 1 + pan);
    let to = Math.round(start * rate) % samples.length;
    for (let at = 0; at < wave.length; at++) {
      samples[to++] += wave[at] * gain;
      if (to === samples.length) to = 0;
    }
  }
}
