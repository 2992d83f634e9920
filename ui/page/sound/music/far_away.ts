/** The pieces of the campaign's later chapters, and of its cold and dark outings. */
import { VOICES } from "../voices.ts";
import type { Piece } from "./piece.ts";

const { bass, bell, flute, glass, harp, hat, horn, kick, marimba, musicBox } = VOICES;
const { piano, pluck, reed, shaker, snare, strings, tom, wood } = VOICES;

/** A swung stroll in D Mixolydian: a clarinet over a walking bass, with call and answer. */
// deno-fmt-ignore
export const TOWN: Piece = {
  bar: 2,
  swing: 0.3,
  chords: "D C G D D C G,Am D  G G D7 D7 Em Am C D",
  parts: [
    { layer: 0, voice: reed, secondVoice: piano, loudness: 0.09, ring: 0, line: `
      F#5 - D5 . A4 B4 D5 F#5 | E5 - C5 . . G4 A4 C5  | B4 D5 . B4 G4 - A4 B4   | A4 - - - . . . . |
      F#5 - D5 . A4 B4 D5 F#5 | G5 - E5 . . C5 D5 E5  | D5 B4 G4 B4 C5 A4 E5 C5 | D5 - - - . . . . |
      . B4 D5 E5 G5 - G5 .    | G5 E5 D5 B4 D5 - . .  | . A4 C5 D5 F#5 - F#5 .  | F#5 E5 D5 C5 A4 - . . |
      G4 B4 E5 G5 - E5 B4 -   | A4 C5 E5 A5 - E5 C5 - | G5 . G5 . E5 D5 C5 E5   | D5 - - . A4 . D5 .` },
    { layer: 0, voice: bass, loudness: 0.1, lowest: "E2",
      line: "r - t - f - t - | r - f - R - f - | r - t - r - f - | R - f - t - r f" },
    { layer: 1, voice: piano, loudness: 0.036, lowest: "G3", pan: -0.4,
      line: "* - . * . . . . | . . * . . * - ." },
    { layer: 2, voice: hat, loudness: 0.084, pan: 0.4, line: "x . x o x . x o" },
    { layer: 2, voice: snare, loudness: 0.088, pan: -0.1, line: ". . x . . . x . | . . x . . o x ." },
    { layer: 2, voice: kick, loudness: 0.072, line: "x . . . x . . ." },
    { layer: 3, voice: horn, loudness: 0.026, lowest: "A3", pan: 0.4,
      line: "* - - - - - . . | * - - - - - . . | * - - - * - - - | . . . * . * * -" },
    { layer: 4, voice: bell, loudness: 0.048, lowest: "F#5", ring: 0.2, pan: 0.5,
      line: ". . . . . . . . | . . . 3 2 . . . | . . . . . . . . | . . 1 2 3 4 3 ." },
  ],
};

const WILDS_CALL = `
  A4 - E5 - E5 D5 E5 | F#5 - D5 - A4 - -  | C5 - E5 - A5 G5 E5 | F#5 - - - - . . |
  G5 - E5 - C5 D5 E5 | D5 - B4 - G4 A4 B4`;

/** A dance in A Dorian, in seven: two, two and three. */
// deno-fmt-ignore
export const WILDS: Piece = {
  bar: 1.68,
  chords: "Am D Am D C G Em Am  Am D Am D C G D Em  C D Em D C D G Am",
  parts: [
    { layer: 0, voice: flute, secondVoice: reed, loudness: 0.09, echo: 2 / 7, line: `
      ${WILDS_CALL} | E5 - B4 - G4 - B4  | A4 - - - - . . |
      ${WILDS_CALL} | A4 - D5 - F#5 E5 D5 | E5 - - - - . . |
      E5 - G5 - G5 A5 G5 | F#5 - A5 - D5 - -   | E5 - G5 - B5 A5 G5 | A5 - - - F#5 - - |
      G5 - E5 - C5 D5 E5 | F#5 - D5 - A4 B4 D5 | B4 - D5 - B4 A4 G4 | A4 - - - - . .` },
    { layer: 0, voice: bass, loudness: 0.095, lowest: "E2", line: "r - f - R - f" },
    { layer: 1, voice: marimba, loudness: 0.055, lowest: "A3", ring: 0.15, pan: -0.4,
      line: "1 3 2 3 1 2 3" },
    { layer: 2, voice: tom, loudness: 0.085, pan: 0.2, line: "x . o . x o o | x . o o x . o" },
    { layer: 2, voice: shaker, loudness: 0.066, pan: -0.4, line: "x o x o x o o" },
    { layer: 3, voice: strings, loudness: 0.025, lowest: "G3", ring: 0.3, pan: 0.3, line: "*" },
    { layer: 3, voice: kick, loudness: 0.072, line: "x . . . x . ." },
    { layer: 4, voice: pluck, loudness: 0.063, lowest: "E5", ring: 0.1, pan: 0.5,
      line: ". . . . . . . | . . . . 3 2 1 | . . . . . . . | . 1 2 3 4 3 2" },
  ],
};

/** Slow glass and its echo in E minor, with drips and a heartbeat. */
// deno-fmt-ignore
export const DEPTHS: Piece = {
  bar: 3,
  chords: "Em Em7 Cmaj7 C Am Bm Em Em  C G Am Em C Am Bsus Bm",
  parts: [
    { layer: 0, voice: glass, secondVoice: horn, loudness: 0.08, ring: 0.2, echo: 3 / 8, line: `
      B4 - - - E5 - F#5 G5 | E5 - - - - - . .     | B4 - - - E5 - G5 A5 | G5 - - - E5 - . . |
      C5 - - - E5 - A5 G5  | F#5 - - - D5 - B4 -  | G4 - - A4 B4 - - -  | E4 - - - . . G4 B4 |
      G5 - - - E5 - C5 -   | D5 - - - B4 - - -    | E5 - - - C5 - A4 -  | B4 - - - G4 - - - |
      E4 - G4 - C5 - E5 -  | A5 - - G5 E5 - C5 -  | B4 - - - E5 - - -   | D5 - - - - - . .` },
    { layer: 0, voice: bass, loudness: 0.11, lowest: "E2", ring: 0.2, line: "r - - r - - f -" },
    { layer: 1, voice: harp, loudness: 0.055, lowest: "E3", ring: 0.4, pan: -0.4,
      line: "1 2 3 4 3 2 3 2" },
    { layer: 2, voice: kick, loudness: 0.096, line: "x o . . . . . . x o . . . . . ." },
    { layer: 2, voice: wood, loudness: 0.077, pan: 0.6, echo: 3 / 16,
      line: ". . . x . . . . | . . . . . . x ." },
    { layer: 3, voice: strings, loudness: 0.027, lowest: "G3", ring: 0.35, pan: 0.3, line: "*" },
    { layer: 4, voice: musicBox, loudness: 0.032, lowest: "G5", ring: 0.5, pan: 0.5,
      line: ". . 3 . . . . . | . 4 3 2 1 . 2 ." },
  ],
};

const FROST_OPENING = `
  B5 - - A5 G5 - | F#5 - - - B4 - | G5 - - F#5 E5 - | D5 - - - G4 - |
  C5 - E5 - A5 - | G5 - - F#5 E5 -`;

/** A waltz for a music box, in E minor. */
// deno-fmt-ignore
export const FROST: Piece = {
  bar: 1.7,
  chords: "Em Bm C G Am Em Am Bm  Em Bm C G Am Em D Em  C D G Em Am D C Bm",
  parts: [
    { layer: 0, voice: musicBox, secondVoice: glass, loudness: 0.082, ring: 0.25, echo: 1 / 3, line: `
      ${FROST_OPENING} | E5 - C5 - A4 -   | B4 - - - . . |
      ${FROST_OPENING} | F#5 - D5 - F#5 - | E5 - - - . . |
      E5 G5 C6 - B5 - | A5 - - - F#5 -  | D5 G5 B5 - A5 - | G5 - - - E5 - |
      C5 E5 A5 - G5 - | F#5 - E5 - D5 - | E5 - - - G5 -   | F#5 - - - . .` },
    { layer: 0, voice: bass, loudness: 0.11, lowest: "G2", ring: 0.1, line: "r - - | r - f" },
    { layer: 1, voice: harp, loudness: 0.032, lowest: "A3", ring: 0.1, pan: -0.4, line: ". * *" },
    { layer: 2, voice: shaker, loudness: 0.066, pan: 0.4, line: "o . x o x o" },
    { layer: 2, voice: kick, loudness: 0.06, line: "x . ." },
    { layer: 3, voice: strings, loudness: 0.025, lowest: "G3", ring: 0.3, pan: 0.3, line: "*" },
    { layer: 4, voice: flute, loudness: 0.05, lowest: "E4", pan: -0.5,
      line: "2 - - | 2 3 2 | 1 - - | 1 2 3" },
  ],
};
