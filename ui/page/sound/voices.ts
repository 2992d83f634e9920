import type { Voice } from "./synth.ts";

/** The instruments. A tone is `[multiple, strength, fade]`, and noise has a width after those. */
// deno-fmt-ignore
export const VOICES = {
  // Struck and plucked.
  marimba: { tones: [[1, 0.8, 6], [4, 0.16, 24], [9.2, 0.04, 60]] },
  bell: { tones: [[1, 0.7, 4], [2, 0.2, 7], [3.01, 0.1, 12]], release: 0.12 },
  musicBox: { tones: [[1, 0.8, 2.6], [3, 0.08, 9], [5.4, 0.12, 22]], release: 0.2 },
  steelPan: {
    tones: [[1, 0.68, 2.8], [2.005, 0.32, 4], [3, 0.1, 8], [4.02, 0.06, 12]],
    attack: 0.009, release: 0.1,
  },
  harp: { tones: [[1, 0.6, 4], [2, 0.24, 7], [3, 0.11, 11], [4, 0.05, 17]], release: 0.1 },
  piano: {
    tones: [[1, 0.6, 2], [2, 0.22, 3], [3, 0.09, 5], [4, 0.05, 7], [7, 0.04, 26]],
    release: 0.07,
  },
  pluck: {
    tones: [[1, 0.45, 8], [2, 0.24, 13], [3, 0.15, 19], [4, 0.1, 26], [5, 0.06, 34]],
  },
  // The overtones carry a bass on a phone's speaker, which has none of its lowest note.
  bass: { tones: [[1, 0.58, 2.2], [2, 0.28, 3.4], [3, 0.14, 6]], attack: 0.008 },
  growl: {
    tones: [[1, 0.46, 2], [2, 0.24, 4], [3, 0.15, 7], [4, 0.09, 10], [6, 0.06, 16]],
    attack: 0.008,
  },

  // Blown and bowed.
  flute: {
    tones: [[1, 0.55, 0.9], [2, 0.12, 1.6], [3, 0.05, 2.6]], noise: [[2, 0.1, 14, 0.3]],
    attack: 0.025, release: 0.07, vibrato: 0.12,
  },
  reed: {
    tones: [[1, 0.55, 1.4], [2, 0.1, 1.4], [3, 0.2, 2.4], [5, 0.1, 4], [7, 0.05, 6]],
    attack: 0.012, vibrato: 0.08,
  },
  horn: {
    tones: [[1, 0.46, 0.8], [2, 0.28, 1.1], [3, 0.15, 1.6], [4, 0.08, 2.4], [5, 0.03, 3]],
    attack: 0.03, release: 0.08, vibrato: 0.07,
  },
  glass: {
    tones: [[1, 0.7, 1], [2.003, 0.14, 0.8], [4.01, 0.05, 2]], attack: 0.04, release: 0.25,
  },
  strings: {
    tones: [[0.998, 0.4, 0.1], [1.003, 0.2, 0.1], [2.004, 0.22, 0.2], [2.995, 0.11, 0.3]],
    attack: 0.35, release: 0.35,
  },

  // Drums, which are played at `C4`.
  kick: { tones: [[0.235, 0.8, 15], [0.47, 0.2, 30]], drop: 18, attack: 0.003 },
  tom: { tones: [[0.56, 0.75, 14], [0.9, 0.2, 26]], noise: [[4, 0.15, 70, 1]], drop: 5 },
  snare: { tones: [[0.75, 0.35, 32]], noise: [[10, 0.7, 24, 0.9]], attack: 0.003 },
  wood: { tones: [[3, 0.7, 55], [5.1, 0.25, 80]], attack: 0.003 },
  hat: { noise: [[28, 0.8, 55, 0.4]], attack: 0.003 },
  shaker: { noise: [[21, 0.9, 32, 0.5]], attack: 0.02 },

  // For effects.
  knock: {
    tones: [[1, 0.5, 22], [1.6, 0.25, 30], [2.7, 0.15, 45], [4.3, 0.1, 60]],
    noise: [[6, 0.25, 60, 1]],
  },
  crunch: { noise: [[1, 0.8, 18, 0.9]] },
  rumble: { noise: [[1, 0.8, 5, 0.9], [5, 0.5, 11, 1]], release: 0.2 },
  air: { noise: [[1, 0.9, 2, 0.3]], attack: 0.07, release: 0.16 },
} as const satisfies Record<string, Voice>;
