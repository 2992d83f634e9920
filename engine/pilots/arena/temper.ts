import type { PresetName } from "../../arena/presets.ts";
import type { Difficulty } from "../rival/skills.ts";

/** What sets one computer snake apart from another. */
export interface Temper {
  /** The chance, at each decision, of carrying on as before without a look. */
  readonly dozes: number;
  /** Whether it boosts towards remains. */
  readonly rushes: boolean;
  /** Whom it cuts off. */
  readonly hunts: "nobody" | "people" | "anyone";
  /** Whether it leaves its food for remains that lie far off. */
  readonly scavenges?: boolean;
  /** Whether it runs from heads that come near. */
  readonly flees?: boolean;
  /** Whether it coils round smaller snakes. */
  readonly encircles?: boolean;
  /** It grows drowsy from the first length, and stops heeding others at the second. */
  readonly drowsy: readonly [from: number, to: number];
}

/** So a giant can be beaten, and falls before it fills the field. */
const DROWSY = { arena: [150, 750], swarm: [2500, 20_000] } as const;

/** In the arena, all the snakes of one difficulty are alike. */
export const TEMPERS = {
  easy: { dozes: 0.62, rushes: false, hunts: "nobody", drowsy: DROWSY.arena },
  normal: { dozes: 0.42, rushes: true, hunts: "nobody", drowsy: DROWSY.arena },
  hard: { dozes: 0, rushes: true, hunts: "people", drowsy: DROWSY.arena },
} as const satisfies Record<string, Temper>;

/** It minds a person's snake while they are away: it takes no risk, and spends no length. */
export const STAND_IN: Temper = { dozes: 0, rushes: false, hunts: "nobody", drowsy: DROWSY.swarm };

/** In the swarm, each has a character of its own. */
const CHARACTERS = {
  grazer: { rushes: false, hunts: "nobody" },
  coward: { rushes: false, hunts: "nobody", flees: true },
  glutton: { rushes: true, hunts: "nobody", scavenges: true },
  hunter: { rushes: true, hunts: "anyone", scavenges: true },
  coiler: { rushes: true, hunts: "nobody", scavenges: true, encircles: true },
} as const satisfies Record<string, Partial<Temper>>;

type Character = keyof typeof CHARACTERS;

/** The characters that are dealt out in turn, and how often they doze. */
const SWARMS: Record<keyof typeof TEMPERS, { cast: readonly Character[]; dozes: number }> = {
  easy: { cast: ["grazer", "coward", "glutton", "grazer", "coiler", "grazer"], dozes: 0.6 },
  normal: { cast: ["grazer", "hunter", "glutton", "coiler", "coward", "grazer"], dozes: 0.35 },
  hard: { cast: ["hunter", "coiler", "glutton", "hunter", "coiler", "coward"], dozes: 0.05 },
};

export function temperOf(preset: PresetName, difficulty: Difficulty, snake: number): Temper {
  // An expert's search needs cells.
  const level = difficulty === "expert" ? "hard" : difficulty;
  if (preset === "arena") return TEMPERS[level];
  const { cast, dozes } = SWARMS[level];
  return { ...CHARACTERS[cast[snake % cast.length]], dozes, drowsy: DROWSY.swarm };
}
