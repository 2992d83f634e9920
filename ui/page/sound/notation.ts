/** How notes are written down. */
import { type Note, RELEASE } from "./synth.ts";

const SEMITONES = "C.D.EF.G.A.B";

/** The pitch of a name such as `C4`, `F#5` or `Bb2`. */
export function pitchOf(name: string): number {
  const accidental = { "#": 1, b: -1 }[name[1]] ?? 0;
  return 12 * (Number(name.at(-1)) + 1) + SEMITONES.indexOf(name[0]) + accidental;
}

/** A word of a line, with the step at which it comes and the steps that it lasts. */
export interface Written {
  readonly word: string;
  readonly at: number;
  readonly steps: number;
}

export function wordsOf(line: string): string[] {
  return line.match(/\S+/g) ?? [];
}

/** Reads a line such as `C4 - E4 . G4`. Each word is one step: `-` holds a note, `.` is a rest. */
export function readLine(line: string): Written[] {
  const words = wordsOf(line);
  return words.flatMap((word, at) => {
    if (word === "-" || word === ".") return [];
    let steps = 1;
    while (words[at + steps] === "-") steps++;
    return [{ word, at, steps }];
  });
}

/** How a line of notes is played. All times are in seconds. */
export interface Manner extends Pick<Note, "voice" | "loudness"> {
  readonly start?: number;
  readonly step: number;
  /** How long a note rings on into the next. */
  readonly ring?: number;
}

/** The notes of a line whose words are pitches. */
export function phrase(line: string, manner: Manner): Note[] {
  const { voice, loudness, step, start = 0, ring = RELEASE } = manner;
  return readLine(line).map(({ word, at, steps }) => (
    { voice, loudness, pitch: pitchOf(word), start: start + at * step, length: steps * step + ring }
  ));
}
