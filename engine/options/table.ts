import { MAX_SIDE, MIN_SIDE } from "../grid/board.ts";
import { TWIST_NAMES } from "../grid/twists/names.ts";
import { ROUTE } from "../levels/campaign/route.ts";
import { DIFFICULTIES } from "../pilots/rival/skills.ts";
import { MAX_SEED } from "../random.ts";
import { MAX_TIER } from "../run/names.ts";

/** The modes that a player can choose. Challenge codes go by their order. */
const MODE_NAMES = [
  "classic",
  "wrap",
  "garden",
  "versus",
  "rivals",
  "daily",
  "campaign",
  "arena",
  "swarm",
  "run",
] as const;

/** More people than this can play only from machines of their own. */
export const MAX_AT_KEYBOARD = 4;

/**
 * Every option of a game. The schema, the flags, the help, the menu's fields and the names of the
 * score tables follow from it, so a new option is one row here, and its words in `ui/text`.
 * Put it last, since challenge codes go by the order. Give it the default that plays as the game did
 * without it, since files from before it read with that.
 */
export const OPTIONS = {
  mode: { kind: "name", names: MODE_NAMES },
  seed: { kind: "number", range: [0, MAX_SEED], group: "seed" },
  /** The playfield, without the wall ring. */
  width: { kind: "number", range: [MIN_SIDE, MAX_SIDE], default: 20, group: "board" },
  height: { kind: "number", range: [MIN_SIDE, MAX_SIDE], default: 20, group: "board" },
  walls: { kind: "switch", default: true, group: "board" },
  /** Milliseconds from one step to the next. */
  speed: { kind: "number", range: [10, 2000], default: 120, group: "pace" },
  /** Whether the steps come faster as the score rises. */
  accelerate: { kind: "switch", default: false, group: "pace" },
  length: { kind: "number", range: [1, MAX_SIDE * MAX_SIDE - 1], default: 2, group: "length" },
  food: { kind: "number", range: [1, 99], default: 1, group: "rules" },
  lives: { kind: "number", range: [1, 99], default: 1, group: "lives" },
  players: {
    kind: "number",
    range: [0, 16],
    offered: [0, MAX_AT_KEYBOARD],
    default: 1,
    group: "company",
  },
  rivals: { kind: "number", range: [0, 200], default: 0, group: "company" },
  difficulty: {
    kind: "name",
    names: DIFFICULTIES,
    default: "normal",
    group: "company",
    needs: "rivals",
  },
  bonuses: { kind: "switch", default: false, group: "rules" },
  fakes: { kind: "switch", default: false, group: "rules", needs: "bonuses" },
  /** In the arena: whether boosting costs length. */
  shed: { kind: "switch", default: false, group: "boost" },
  /** The text of a level file. It takes the place of `width`, `height` and `walls`. */
  level: { kind: "text", group: "level" },
  /** Which level of the campaign that is, from 1. */
  stage: { kind: "number", range: [1, ROUTE.length], group: "stage" },
  /** The UTC date of a daily game. */
  date: { kind: "date" },
  twists: { kind: "names", names: TWIST_NAMES, default: [], group: "rules" },
  /** How hard a run is. */
  tier: { kind: "number", range: [1, MAX_TIER], default: 1, group: "tier" },
} as const satisfies Record<string, Row>;

/** The options that the first release had. Every stored game names them; later ones may be absent. */
export const FIRST_OPTIONS: readonly (keyof typeof OPTIONS)[] = [
  "mode",
  "seed",
  "width",
  "height",
  "walls",
  "speed",
  "accelerate",
  "length",
  "food",
  "lives",
  "players",
  "rivals",
  "difficulty",
  "bonuses",
  "fakes",
  "shed",
];

export type Range = readonly [least: number, most: number];

/** Options come in groups. A mode takes whole groups, and the menu lists them in this order. */
export const GROUPS = [
  "tier",
  "company",
  "pace",
  "lives",
  "length",
  "board",
  "rules",
  "boost",
  "seed",
  "level",
  "stage",
] as const;
export type Group = typeof GROUPS[number];

/** The values that an option can have. */
export type Kind =
  /** `offered` is what a flag and the menu allow, where that is less than a game can have. */
  | { readonly kind: "number"; readonly range: Range; readonly offered?: Range }
  | { readonly kind: "switch" }
  | { readonly kind: "name"; readonly names: readonly string[] }
  /** Any number of the names, each once, in their order here. */
  | { readonly kind: "names"; readonly names: readonly string[] }
  | { readonly kind: "text" | "date" };

/** One row of the table of options. */
export type Row = Kind & {
  /** Without a group, no player chooses it: it follows from the mode. */
  readonly group?: Group;
  /** Its value in a classic game. Without one it belongs to a single game, and is not in the menu. */
  readonly default?: unknown;
  /** It matters only while this other option is on, or above zero. */
  readonly needs?: string;
};

/** The type of a row's values. */
export type ValueOf<R> = R extends { kind: "number" } ? number
  : R extends { kind: "switch" } ? boolean
  : R extends { kind: "name"; names: readonly (infer Name)[] } ? Name
  : R extends { kind: "names"; names: readonly (infer Name)[] } ? readonly Name[]
  : string;
