/** The gentle pieces: Classic's meadow, the garden and the shore. */
import { VOICES } from "../voices.ts";
import type { Piece } from "./piece.ts";

const { bass, bell, flute, harp, hat, kick, marimba, piano, shaker, steelPan, strings, wood } =
  VOICES;

const MEADOW_OPENING = `
  D5 - B4 D5 - E5 D5 -   | B4 - - - . A4 B4 D5   | E5 - C5 E5 - G5 E5 -  | D5 - - - . . B4 C5`;
const MEADOW_CLOSE = `
  G5 - E5 G5 - A5 B5 -   | G5 - E5 - C5 - D5 E5  | C5 - B4 C5 A4 - F#4 - | G4 - - - - - . .`;

/** An amble in G major. The tune winds round one note; its middle part steps down and climbs back. */
// deno-fmt-ignore
export const MEADOW: Piece = {
  bar: 2.24,
  swing: 0.12,
  chords: `
    G Bm C D  G Em Am7 D   G Bm C D  Em C Am,D G
    C D Bm Em Am Bm C D    G Bm C D  Em C Am,D G`,
  parts: [
    { layer: 0, voice: piano, secondVoice: flute, loudness: 0.09, ring: 0.08, echo: 3 / 8, line: `
      ${MEADOW_OPENING} |
      D5 - B4 D5 - G5 F#5 G5 | E5 - B4 - G4 - A4 B4  | C5 - E5 C5 - B4 A4 G4 | A4 - - - - - . . |
      ${MEADOW_OPENING} | ${MEADOW_CLOSE} |
      . . G4 A4 C5 - E5 -    | F#5 - - E5 D5 - A4 -  | . . F#4 A4 B4 - D5 -  | E5 - - D5 B4 - G4 - |
      . . E4 G4 A4 - C5 -    | D5 - - C5 B4 - D5 -   | E5 - - F#5 G5 - E5 -  | A5 - - - F#5 - . . |
      ${MEADOW_OPENING} | ${MEADOW_CLOSE}` },
    { layer: 0, voice: bass, loudness: 0.1, lowest: "E2", line: "r - - r f - - . | r - - r f - t -" },
    { layer: 1, voice: marimba, loudness: 0.055, lowest: "G3", ring: 0.15, pan: -0.4,
      line: ". 1 3 2 . 1 3 2" },
    { layer: 2, voice: kick, loudness: 0.09, line: "x . . o x . . ." },
    { layer: 2, voice: wood, loudness: 0.088, pan: 0.3, line: ". . x . . . x . | . . x . . . x o" },
    { layer: 2, voice: shaker, loudness: 0.06, pan: -0.3, line: "o x o x o x o x" },
    { layer: 3, voice: strings, loudness: 0.027, lowest: "A3", ring: 0.3, pan: 0.3, line: "* *" },
    { layer: 4, voice: bell, loudness: 0.048, lowest: "G5", ring: 0.3, pan: 0.5,
      line: "1 - . . . . . . | . . 3 2 1 - . . | 2 - . . . . . . | . 1 2 3 4 - . ." },
  ],
};

/** A lilt in G major: a tune, the same with a full close, a middle part in E minor, and home. */
// deno-fmt-ignore
export const GARDEN: Piece = {
  bar: 1.2,
  chords: `
    G C G D Em C Am D    G C G D Em Am D G
    Em Bm C G Am Em C D  G Am7 G D Em Am D G`,
  parts: [
    { layer: 0, voice: flute, secondVoice: piano, loudness: 0.09, echo: 1 / 4, line: `
      B4 - D5 G5 - D5  | E5 - G5 E5 D5 C5  | B4 - D5 B4 A4 G4 | A4 - - - . D4  |
      G4 - B4 E5 - D5  | C5 - E5 G5 - E5   | C5 B4 A4 E5 - C5 | D5 - - - . .   |
      B4 - D5 G5 - A5  | G5 - E5 C5 D5 E5  | D5 - B4 G4 A4 B4 | A4 - - F#4 - . |
      G4 - B4 E5 - G5  | E5 - C5 A4 B4 C5  | D5 - A4 F#4 - A4 | G4 - - - . .   |
      E5 - - G5 F#5 E5 | F#5 - - D5 - B4   | E5 - - C5 D5 E5  | D5 - - B4 - .  |
      C5 - - A4 B4 C5  | B4 - E5 G5 - .    | G5 - E5 C5 - E5  | F#5 - - A5 - . |
      B5 - G5 D5 - G5  | A5 G5 E5 C5 - E5  | D5 - B4 D5 - G5  | F#5 - - D5 - . |
      E5 - B4 G4 - B4  | C5 - E5 A4 - C5   | A4 B4 C5 D5 - A4 | G4 - - - . A4` },
    { layer: 0, voice: bass, loudness: 0.095, lowest: "E2", ring: 0.12, line: "r - . f - ." },
    { layer: 1, voice: marimba, loudness: 0.055, lowest: "A3", ring: 0.2, pan: -0.4,
      line: ". 1 2 . 3 2" },
    { layer: 2, voice: shaker, loudness: 0.066, pan: 0.4, line: "x . o x o o" },
    { layer: 2, voice: wood, loudness: 0.077, pan: -0.2, line: ". . . x . . | . . . x . o" },
    { layer: 2, voice: kick, loudness: 0.06, line: "x ." },
    { layer: 3, voice: strings, loudness: 0.027, lowest: "G3", ring: 0.3, pan: 0.3, line: "*" },
    { layer: 4, voice: harp, loudness: 0.045, lowest: "E5", ring: 0.3, pan: 0.5,
      line: "3 - - . . . | 3 - - . . . | 2 - - 1 - - | . 1 2 3 4 5" },
  ],
};

/** Steel pans over a swaying bass, in C Lydian, whose raised fourth keeps the tune afloat. */
// deno-fmt-ignore
export const SHORE: Piece = {
  bar: 2.1,
  chords: "Cmaj7 D Cmaj7 D Bm7 Em7 Am7 D  Em D C G Am7 D C C",
  parts: [
    { layer: 0, voice: steelPan, secondVoice: flute, loudness: 0.095, ring: 0.1, echo: 3 / 8, line: `
      E5 - - G5 - - B5 -   | A5 - - F#5 - - D5 -  | E5 - - G5 - E5 D5 C5 | D5 - - - - - . . |
      D5 - - F#5 - - A5 -  | G5 - - E5 - - B4 -   | C5 - - E5 - C5 B4 A4 | A4 - - - F#4 - . . |
      . G4 B4 E5 - D5 E5 - | F#5 - - D5 - - A4 -  | . E4 G4 C5 - B4 C5 - | D5 - - B4 - - G4 - |
      A4 - C5 E5 - G5 - E5 | F#5 - - A5 - - F#5 - | G5 - - F#5 E5 - D5 - | E5 - - - - - . .` },
    { layer: 0, voice: bass, loudness: 0.1, lowest: "E2", line: "r - - f f - - r" },
    { layer: 1, voice: harp, loudness: 0.032, lowest: "G3", ring: 0.12, pan: -0.4,
      line: "* - . * - . * - | . . * - . * - ." },
    { layer: 2, voice: shaker, loudness: 0.066, pan: 0.4, line: "x o o x x o o x" },
    { layer: 2, voice: wood, loudness: 0.077, pan: -0.2, line: "x . . x . . x . | . . x . . x . ." },
    { layer: 2, voice: kick, loudness: 0.072, line: "x . . o x . . o" },
    { layer: 3, voice: strings, loudness: 0.025, lowest: "B3", ring: 0.3, pan: 0.3, line: "*" },
    { layer: 4, voice: bell, loudness: 0.042, lowest: "G5", ring: 0.3, pan: 0.5,
      line: ". . 1 . . 2 . . | . . 3 . . 2 . . | . . 1 . . . . . | . . 4 3 2 1 2 3" },
    { layer: 4, voice: hat, loudness: 0.06, pan: -0.5, line: ". x . x" },
  ],
};
