/** What a piece of music is made of, and how one bar of it becomes notes. */
import { pitchOf, readLine, wordsOf } from "../notation.ts";
import { type Note, RELEASE, type Tune, tuneOf, type Voice } from "../synth.ts";

/**
 * Every piece keeps to the seven notes of G major, as the effects do, so that any effect fits any
 * bar. Each gets its colour from the note that it calls home.
 */
export interface Piece {
  /** In seconds. */
  readonly bar: number;
  /** By what share of a step every second step comes late. */
  readonly swing?: number;
  /** One word for each bar, such as `Em7`. `Am,D` gives each chord half of the bar. */
  readonly chords: string;
  /** The melody first. */
  readonly parts: readonly Part[];
}

export interface Part {
  /** It joins in with this layer. Those of layer 0 always play. */
  readonly layer: number;
  readonly voice: Voice;
  /** It takes over every second time through the piece. */
  readonly secondVoice?: Voice;
  readonly loudness: number;
  /**
   * Bars with `|` between them, which go round. The words of a bar share its time equally:
   *
   * - `F#4` is that note;
   * - `1`, `2`, `3`… are the chord's notes from `lowest` upwards, and `*` is three of them at once;
   * - `r`, `t`, `f` and `R` are its root, third, fifth and octave;
   * - `x` is a beat of a drum, and `o` a soft one.
   */
  readonly line: string;
  readonly lowest?: string;
  /** How long a note rings on into the next, in seconds. */
  readonly ring?: number;
  readonly pan?: number;
  /** After what share of a bar each note comes again, softly and from the side. */
  readonly echo?: number;
}

/** The semitones above the root. */
const CHORD_SHAPES: Record<string, readonly number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  sus: [0, 5, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};
const DRUM = pitchOf("C4");
const DRUM_SECONDS = 0.25;
const SOFT = 0.5;
const OFF_BEAT = 0.84;
const ECHO = 0.22;

export function lengthOf({ chords }: Piece): number {
  return wordsOf(chords).length;
}

/**
 * A bar, counted on through the repeats, with all that rings past its end. `layers` is how many
 * have joined the first: at 1.5, layer 2 plays at half its loudness.
 */
export function barOf(piece: Piece, index: number, layers: number): Tune {
  return tuneOf(...piece.parts.flatMap((part) => {
    const presence = Math.min(1, layers - part.layer + 1);
    return presence > 0 ? notesOf(piece, part, index, presence) : [];
  }));
}

/** The chord at some share of a bar: its root, in the lowest octave, and then its other notes. */
export function chordAt({ chords }: Piece, index: number, share: number): number[] {
  const bars = wordsOf(chords), names = bars[index % bars.length].split(",");
  const [, root, shape] = names[Math.floor(share * names.length)].match(/^([A-G]#?)(.*)/)!;
  return CHORD_SHAPES[shape].map((above) => pitchOf(`${root}0`) + above);
}

function notesOf(piece: Piece, part: Part, index: number, presence: number): Note[] {
  const { secondVoice = part.voice, lowest = "C4", ring = RELEASE, pan = 0, echo } = part;
  const voice = Math.floor(index / lengthOf(piece)) % 2 === 0 ? part.voice : secondVoice;
  const bars = part.line.split("|"), line = bars[index % bars.length];
  const count = wordsOf(line).length;
  const timeOf = (at: number): number => (at + at % 2 * (piece.swing ?? 0)) * piece.bar / count;
  const notes = readLine(line).flatMap(({ word, at, steps }) => {
    const start = timeOf(at);
    const length = "xo".includes(word) ? DRUM_SECONDS : timeOf(at + steps) - start + ring;
    const stress = word === "o" ? SOFT : at % 2 === 1 && steps === 1 ? OFF_BEAT : 1;
    const loudness = part.loudness * presence * stress;
    return pitchesOf(word, chordAt(piece, index, at / count), pitchOf(lowest))
      .map((pitch) => ({ voice, pitch, start, length, loudness, pan }));
  });
  if (!echo) return notes;
  return notes.flatMap((note) => [note, {
    ...note,
    start: note.start + echo * piece.bar,
    loudness: ECHO * note.loudness,
    pan: pan > 0 ? -0.7 : 0.7,
  }]);
}

function pitchesOf(word: string, chord: number[], lowest: number): number[] {
  if (/^[A-G]/.test(word)) return [pitchOf(word)];
  if ("xo".includes(word)) return [DRUM];
  const raised = (pitch: number): number => pitch + 12 * Math.ceil((lowest - pitch) / 12);
  if ("rtfR".includes(word)) {
    return [
      raised(chord[0]) + [...chord.slice(0, 3), chord[0] + 12]["rtfR".indexOf(word)] - chord[0],
    ];
  }
  // The bass has the root, so a seventh chord can do without it. Keeping the rest within one
  // octave makes each voice move as little as it can from chord to chord.
  const close = chord.slice(-3).map(raised).sort((a, b) => a - b);
  if (word === "*") return close;
  const place = Number(word) - 1;
  return [close[place % 3] + 12 * Math.floor(place / 3)];
}
