import { phrase, pitchOf, wordsOf } from "./notation.ts";
import { type Note, type Tune, tuneOf, type Voice } from "./synth.ts";
import { VOICES } from "./voices.ts";

const { air, bass, bell, crunch, flute, glass, growl, harp, horn, kick, knock } = VOICES;
const { marimba, musicBox, pluck, reed, rumble, tom } = VOICES;

/** A game or round mostly ends with a crash. Its jingle waits for that to be heard. */
const AFTER_CRASH = 0.35;

/** Quick meals climb this scale. A chain that outlasts it climbs its last five notes again. */
const LADDER = wordsOf("G4 A4 B4 C5 D5 E5 F#5 G5 A5 B5 C6 D6");
const TOP_RUNGS = 5;
/** Pellets come by the dozen, and five notes an octave never clash, however they overlap. */
const PELLET_LADDER = wordsOf("D5 E5 G5 A5 B5 D6 E6");

/** Its waves fit a second exactly, and the two near the octave throb against each other. */
const HUM: Voice = {
  tones: [[1, 0.4, 0], [2, 0.26, 0], [2 + 8 / 110, 0.12, 0], [3, 0.16, 0], [4, 0.08, 0]],
  noise: [[12, 0.25, 0, 0.7]],
  attack: 0.1,
  release: 0.1,
};

function note(voice: Voice, name: string, loudness: number, rest: Partial<Note>): Note {
  return { voice, pitch: pitchOf(name), loudness, start: 0, length: 0.2, ...rest };
}

/** A bite, and a note with its octave. From the second rung a bell joins in, ever brighter. */
function meal(name: string, rung: number): Tune {
  const pitch = pitchOf(name);
  return tuneOf(
    note(crunch, "C7", 0.09, { slide: -7, length: 0.07 }),
    note(marimba, name, 0.22, { length: 0.12 }),
    note(marimba, name, 0.2 - 0.009 * rung, { pitch: pitch + 12, start: 0.05, length: 0.16 }),
    note(bell, name, 0.012 * rung, { start: 0.05, length: 0.35 }),
  );
}

const MEALS = LADDER.map(meal);
const NIBBLES = PELLET_LADDER.map((name) => tuneOf(note(marimba, name, 0.15, { length: 0.08 })));

/** The sound of a chain's meal, counted from 1. */
export function mealOf(chain: number): Tune {
  const beyond = chain - 1 - MEALS.length;
  return MEALS[beyond < 0 ? chain - 1 : MEALS.length - TOP_RUNGS + beyond % TOP_RUNGS];
}

/** The same in the arena, where it ripples up and down. */
export function nibbleOf(chain: number): Tune {
  const top = NIBBLES.length - 1;
  return NIBBLES[top - Math.abs(top - (chain - 1) % (2 * top))];
}

/** It loops for as long as a snake boosts. */
export const BOOST: Tune = { notes: [note(HUM, "A2", 0.1, { length: 1.1 })], seconds: 1 };

/** As loud as the music is, for whoever sets its volume. */
export const MUSIC_SAMPLE = tuneOf(
  ...phrase("B4 D5", { voice: flute, step: 0.14, loudness: 0.09 }),
  note(bass, "G2", 0.1, { length: 0.35 }),
);

/** A boss comes on with two drums and a call of its own, after the sound of the card just taken. */
function entrance(call: string, voice: Voice, loudness: number): Tune {
  return tuneOf(
    ...phrase("C4 G3", { voice: tom, start: 0.3, step: 0.14, ring: 0.1, loudness: 0.22 }),
    ...phrase(call, { voice, start: 0.58, step: 0.11, ring: 0.08, loudness }),
    note(growl, "B2", 0.13, { start: 0.58, length: 0.9 }),
  );
}

const OF_A_RUN = {
  ram: entrance("B3 B3 B3 - C4 - B3 - -", horn, 0.2),
  glutton: entrance("F#4 - E4 - C4 - B3 - -", reed, 0.18),
  wheel: entrance("B4 C5 E5 F#5 B4 C5 E5 F#5 B5 -", pluck, 0.22),
  ghost: entrance("F#5 - - G5 - - C5 - B4 - -", glass, 0.15),
  // What a boss is about to do can be told by ear.
  rearing: tuneOf(note(growl, "B2", 0.24, { slide: 7, length: 0.45 })),
  charging: tuneOf(
    note(rumble, "B3", 0.18, { slide: 12, length: 0.5 }),
    ...phrase("A3 C4 A3 C4", { voice: tom, step: 0.08, ring: 0.08, loudness: 0.17 }),
  ),
  asleep: tuneOf(...phrase("B5 G5 E5 -", { voice: flute, step: 0.16, loudness: 0.19 })),
  frozen: tuneOf(...phrase("B6 F#6 B5", { voice: musicBox, step: 0.06, ring: 0.3, loudness: 0.1 })),
  struck: tuneOf(
    note(kick, "C4", 0.16, {}),
    note(crunch, "G6", 0.16, { slide: -12, length: 0.25 }),
    ...phrase("B4 F#5 B5 - -", { voice: horn, start: 0.05, step: 0.07, loudness: 0.18 }),
  ),
  /** Out of the boss's key, and home to the major. */
  beaten: tuneOf(
    note(rumble, "G4", 0.24, { slide: -24, length: 0.9 }),
    ...phrase("B4 C5 D5 - G5 - - - -", { voice: horn, start: 0.3, step: 0.11, loudness: 0.17 }),
    ...phrase("G4 G4 A4 - B4 - - - -", { voice: horn, start: 0.3, step: 0.11, loudness: 0.11 }),
  ),
  boon: tuneOf(...phrase("A5 D6", { voice: harp, step: 0.05, ring: 0.12, loudness: 0.12 })),
  chainLost: tuneOf(...phrase("D5 A4", { voice: marimba, step: 0.09, loudness: 0.15 })),
  cleared: tuneOf(
    ...phrase("G4 B4 D5 G5 - D5 G5 - -", { voice: reed, step: 0.08, loudness: 0.17 }),
    ...phrase(". . . B5 - A5 B5 - -", { voice: bell, step: 0.08, ring: 0.3, loudness: 0.09 }),
  ),
  pointed: tuneOf(note(marimba, "G5", 0.15, { length: 0.08 })),
  /** A card is a curse and a reward: low, and then high. */
  picked: tuneOf(
    note(air, "D6", 0.1, { slide: 7, length: 0.24 }),
    ...phrase("E4 B4 G5 -", { voice: harp, step: 0.07, ring: 0.25, loudness: 0.16 }),
  ),
};

/** All but the one for poison are in G major, as the music is. */
export const EFFECTS = {
  ...OF_A_RUN,
  rewind: tuneOf(
    note(air, "G4", 0.14, { slide: 24, length: 0.45 }),
    ...phrase("G6 D6 B5 G5 D5 B4", { voice: flute, step: 0.06, loudness: 0.13 }),
  ),
  nearMiss: tuneOf(note(air, "A6", 0.24, { slide: -15, length: 0.32 })),
  /** It comes with a meal, and waits for that to be heard. */
  milestone: tuneOf(
    ...phrase("G4 B4 D5 G5 B5 D6", {
      voice: harp,
      start: 0.16,
      step: 0.045,
      ring: 0.3,
      loudness: 0.085,
    }),
    ...["D5", "G5", "B5"].map((name) => note(horn, name, 0.075, { start: 0.45, length: 0.5 })),
  ),
  /** It asks the question that `best` answers. */
  nearBest: tuneOf(
    ...phrase("D6 F#6", { voice: bell, start: 0.18, step: 0.09, ring: 0.2, loudness: 0.1 }),
  ),
  kill: tuneOf(
    note(kick, "C4", 0.16, {}),
    note(crunch, "C7", 0.12, { slide: -12 }),
    ...phrase("A4 E5 A5 - - -", { voice: reed, step: 0.06, loudness: 0.15 }),
    ...phrase(". . E6 - - -", { voice: bell, step: 0.06, ring: 0.2, loudness: 0.08 }),
  ),
  bonus: tuneOf(
    ...phrase("D5 G5 B5 D6 G6", { voice: bell, step: 0.05, ring: 0.2, loudness: 0.13 }),
  ),
  die: tuneOf(
    note(knock, "D3", 0.32, { slide: -9 }),
    note(crunch, "G5", 0.2, { slide: -12, length: 0.25 }),
    note(reed, "E4", 0.21, { slide: -19, start: 0.03, length: 0.5 }),
  ),
  tick: tuneOf(note(marimba, "D5", 0.24, { length: 0.16 })),
  go: tuneOf(note(bell, "G5", 0.22, { length: 0.35 })),
  whoosh: tuneOf(
    note(flute, "G4", 0.16, { slide: 19 }),
    note(air, "G5", 0.12, { slide: 19, length: 0.25 }),
  ),
  crumble: tuneOf(
    ...phrase("E6 A5 C6 E5", { voice: crunch, step: 0.05, ring: 0.06, loudness: 0.26 }),
  ),
  ouch: tuneOf(...phrase("Eb4 D4 Db4", { voice: reed, step: 0.07, loudness: 0.2 })),
  thud: tuneOf(note(knock, "G3", 0.22, { length: 0.14 })),
  blast: tuneOf(
    note(kick, "A3", 0.16, { length: 0.3 }),
    note(rumble, "G4", 0.27, { slide: -24, length: 0.8 }),
  ),
  alarm: tuneOf(...phrase("E5 C5 E5 C5", { voice: reed, step: 0.09, loudness: 0.15 })),
  /** It comes with a meal, and waits for that to be heard. */
  best: tuneOf(
    ...phrase("G5 G5 B5 D6 - G6 -", {
      voice: bell,
      start: 0.16,
      step: 0.08,
      ring: 0.25,
      loudness: 0.12,
    }),
  ),
  /** It waits for the sound of the game's end. */
  award: tuneOf(
    ...phrase("B5 D6 G6 - D6 G6 - -", {
      voice: bell,
      start: 0.9,
      step: 0.08,
      ring: 0.3,
      loudness: 0.12,
    }),
  ),
  fanfare: tuneOf(
    ...phrase("D5 D5 D5 G5 - - B5 - - A5 G5 A5 B5 - - D6 - - G6 - - - - -", {
      voice: reed,
      step: 0.1,
      loudness: 0.17,
    }),
    ...phrase(". . . G3 - - E3 - - C3 - - D3 - - D3 - - G2 - - - - -", {
      voice: bass,
      step: 0.1,
      loudness: 0.15,
    }),
  ),
  round: tuneOf(
    ...phrase("B4 D5 G5 -", {
      voice: bell,
      start: AFTER_CRASH,
      step: 0.13,
      ring: 0.3,
      loudness: 0.17,
    }),
  ),
  win: tuneOf(
    ...phrase("G4 B4 D5 G5 - E5 F#5 G5 - - - -", {
      voice: reed,
      start: AFTER_CRASH,
      step: 0.11,
      loudness: 0.2,
    }),
    ...phrase(". . . B5 - C6 A5 B5 - D6 G6 -", {
      voice: bell,
      start: AFTER_CRASH,
      step: 0.11,
      ring: 0.3,
      loudness: 0.08,
    }),
    ...phrase("G3 - - - - C3 D3 G2 - - - -", {
      voice: bass,
      start: AFTER_CRASH,
      step: 0.11,
      loudness: 0.16,
    }),
  ),
} as const;
