import { phrase, type Tune, VOICES } from "./synth.ts";

/** A quaver, in seconds: two of the snake's steps at the garden's usual speed. */
const STEP = 0.2;
const STEPS_A_BAR = 6;

/** A lilt in G major: a tune, the same with a full close, a middle part in E minor, and home. */
const MELODY = `
  B4 - D5 G5 - D5  | E5 - G5 E5 D5 C5  | B4 - D5 B4 A4 G4 | A4 - - - . D4  |
  G4 - B4 E5 - D5  | C5 - E5 G5 - E5   | C5 B4 A4 E5 - C5 | D5 - - - . .   |
  B4 - D5 G5 - A5  | G5 - E5 C5 D5 E5  | D5 - B4 G4 A4 B4 | A4 - - F#4 - . |
  G4 - B4 E5 - G5  | E5 - C5 A4 B4 C5  | D5 - A4 F#4 - A4 | G4 - - - . .   |
  E5 - - G5 F#5 E5 | F#5 - - D5 - B4   | E5 - - C5 D5 E5  | D5 - - B4 - .  |
  C5 - - A4 B4 C5  | B4 - E5 G5 - .    | G5 - E5 C5 - E5  | F#5 - - A5 - . |
  B5 - G5 D5 - G5  | A5 G5 E5 C5 - E5  | D5 - B4 D5 - G5  | F#5 - - D5 - . |
  E5 - B4 G4 - B4  | C5 - E5 A4 - C5   | A4 B4 C5 D5 - A4 | G4 - - - . A4  |`;

const HARMONY = `
  G C G D Em C Am D    G C G D Em Am D G
  Em Bm C G Am Em C D  G C G D Em Am D G`.trim().split(/\s+/);

/** What the bass and the marimba play for a bar of each chord. */
const CHORDS: Record<string, readonly [bass: string, marimba: string]> = {
  G: ["G2 - . D3 - .", ". B3 D4 . G4 D4"],
  C: ["C3 - . G2 - .", ". C4 E4 . G4 E4"],
  D: ["D3 - . A2 - .", ". A3 D4 . F#4 D4"],
  Em: ["E3 - . B2 - .", ". B3 E4 . G4 E4"],
  Am: ["A2 - . E3 - .", ". A3 C4 . E4 C4"],
  Bm: ["B2 - . F#3 - .", ". B3 D4 . F#4 D4"],
};

function accompaniment(part: 0 | 1): string {
  return HARMONY.map((chord) => CHORDS[chord][part]).join("|");
}

/** The garden's music. It is softer than the effects, which must be heard over it. */
export const MUSIC: Tune = {
  seconds: HARMONY.length * STEPS_A_BAR * STEP,
  notes: [
    ...phrase(MELODY, { voice: VOICES.flute, step: STEP, loudness: 0.085 }),
    // An echo, which gives the tune some air.
    ...phrase(MELODY, { voice: VOICES.flute, step: STEP, start: 1.5 * STEP, loudness: 0.014 }),
    ...phrase(accompaniment(0), { voice: VOICES.bass, step: STEP, ring: 0.12, loudness: 0.11 }),
    ...phrase(accompaniment(1), { voice: VOICES.marimba, step: STEP, ring: 0.2, loudness: 0.05 }),
  ],
};
