/** The pieces for games against other snakes. */
import { VOICES } from "../voices.ts";
import type { Piece } from "./piece.ts";

const { bell, glass, growl, hat, horn, kick, pluck, reed, snare, steelPan, strings, tom } = VOICES;

const CONTEST_OPENING = `
  E5 . E5 B4 - E5 F#5 G5 | E5 - B4 - . . . .    | E5 . E5 C5 - E5 F#5 G5 | A5 - F#5 - D5 - . . |
  G5 . G5 E5 - G5 A5 B5  | G5 - E5 - C5 - D5 E5`;

/** A chase in E minor, over a bass that leaps in octaves. */
// deno-fmt-ignore
export const CONTEST: Piece = {
  bar: 1.72,
  chords: "Em Em C D Em C Am Bm  Em Em C D Em C Am,D Em  G D Am Em C D Bm D",
  parts: [
    { layer: 0, voice: reed, secondVoice: horn, loudness: 0.09, ring: 0, echo: 3 / 8, line: `
      ${CONTEST_OPENING} | C5 - A4 C5 E5 - C5 -   | B4 - - - D5 - F#5 - |
      ${CONTEST_OPENING} | C5 - E5 A5 F#5 - D5 -  | E5 - - - . . E5 F#5 |
      G5 - - D5 - - B4 D5  | F#5 - - D5 - - A4 -    | E5 - - C5 - - A4 C5 | B4 - - - . . . . |
      C5 . C5 E5 - G5 E5 - | D5 . D5 F#5 - A5 F#5 - | B5 - - F#5 - - D5 - | A5 - - - . . . .` },
    { layer: 0, voice: growl, loudness: 0.1, lowest: "E2", ring: 0, line: "r r R r r R r f" },
    { layer: 1, voice: kick, loudness: 0.096, line: "x . . o x . . ." },
    { layer: 1, voice: hat, loudness: 0.078, pan: 0.4, line: "o x o x o x o x" },
    { layer: 2, voice: pluck, loudness: 0.046, lowest: "G3", pan: -0.4, line: ". * . * . * . *" },
    { layer: 2, voice: snare, loudness: 0.11,
      line: ". x . x | . x . x | . x . x | . . x . . o x x" },
    { layer: 3, voice: strings, loudness: 0.025, lowest: "B3", ring: 0.3, pan: 0.3, line: "* *" },
    { layer: 4, voice: bell, loudness: 0.038, lowest: "E5", ring: 0.1, pan: 0.5,
      line: "4 . . . . . . . | . . . . . . . . 1 2 3 4 3 2 3 4" },
  ],
};

/** A night drive in A Dorian, on the note that the boost hums. */
// deno-fmt-ignore
export const SWARM: Piece = {
  bar: 2,
  chords: "Am7 Am7 Cmaj7 D Am7 Em7 G D  Cmaj7 G Em7 D Cmaj7 Em7 D Dsus",
  parts: [
    { layer: 0, voice: glass, secondVoice: steelPan, loudness: 0.08, ring: 0.15, echo: 3 / 8, line: `
      E5 - - G5 - - A5 -  | . . G5 - E5 - D5 -   | E5 - - G5 - - B5 - | A5 - - - F#5 - . . |
      E5 - - G5 - - A5 -  | B5 - - G5 - - E5 -   | D5 - - B4 - - D5 - | A4 - - - - - . . |
      C5 - E5 - B5 - - -  | . . B5 A5 G5 - D5 -  | B4 - D5 - G5 - - - | . . A5 G5 F#5 - D5 - |
      C5 - E5 - B5 - G5 - | E5 - - D5 B4 - G4 -  | A4 - - D5 - - F#5 - | A5 - - - - - . .` },
    { layer: 0, voice: growl, loudness: 0.1, lowest: "E2", ring: 0,
      line: "r - - r - . r - . . r - R . r -" },
    { layer: 1, voice: kick, loudness: 0.096, line: "x x x x" },
    { layer: 1, voice: hat, loudness: 0.078, pan: 0.4, line: ". x . x . x . x" },
    { layer: 2, voice: pluck, loudness: 0.063, lowest: "A3", ring: 0.08, pan: -0.4,
      line: "1 2 3 1 2 3 1 2 4 3 2 4 3 2 3 2" },
    { layer: 3, voice: strings, loudness: 0.025, lowest: "G3", ring: 0.3, pan: 0.3, line: "*" },
    { layer: 3, voice: snare, loudness: 0.099, line: ". x . x | . . x . . . x o" },
    { layer: 4, voice: bell, loudness: 0.036, lowest: "A5", ring: 0.2, pan: 0.5,
      line: ". . 1 . . 2 . . | 3 . . . . . . . | . . 1 . . 2 . . | . . 3 2 . 1 2 3" },
  ],
};

/** Horns and drums in B Phrygian, which leans on the half step above its home. */
// deno-fmt-ignore
export const BOSS: Piece = {
  bar: 1.6,
  chords: "Bm C Bm C Bm Em Am Bm  G Am Em C Bm C Am C",
  parts: [
    { layer: 0, voice: horn, secondVoice: reed, loudness: 0.09, ring: 0, echo: 3 / 8, line: `
      B4 - - B4 - - C5 B4  | C5 - - E5 - - C5 -  | B4 - - F#5 - - E5 D5    | C5 - - - - - . . |
      D5 - - D5 - - E5 F#5 | G5 - - E5 - - B4 -  | C5 - - A4 - - C5 -      | B4 - - - - - . . |
      G5 - F#5 G5 - - D5 - | E5 - D5 E5 - - C5 - | G5 - F#5 G5 - - B5 -    | C6 - - - G5 - E5 - |
      F#5 - - D5 - - B4 -  | G5 - - E5 - - C5 -  | A4 C5 E5 G5 A5 E5 C5 A4 | C5 - - C5 - - C5 -` },
    { layer: 0, voice: growl, loudness: 0.1, lowest: "E2", ring: 0, line: "r r R r r R r f" },
    { layer: 1, voice: tom, loudness: 0.078, pan: -0.2,
      line: "x . . x . . x . | x . . x . . x o | x . . x . . x . | x . o . x . o . x o x o x o x x" },
    { layer: 2, voice: kick, loudness: 0.072, line: "x . . x . . x ." },
    { layer: 2, voice: hat, loudness: 0.078, pan: 0.4, line: "x o o x o o x o" },
    { layer: 3, voice: pluck, loudness: 0.063, lowest: "F#3", ring: 0.06, pan: -0.5,
      line: "1 2 3 2 1 2 3 2 1 2 3 4 3 2 3 2" },
    { layer: 3, voice: snare, loudness: 0.099, line: ". . x . . . . x" },
    { layer: 4, voice: strings, loudness: 0.027, lowest: "B3", ring: 0.3, pan: 0.4, line: "*" },
  ],
};
