import { MAX_SIDE, MIN_SIDE } from "../grid/board.ts";
import { TWIST_NAMES } from "../grid/twists/names.ts";
import { ROUTE } from "../levels/campaign/route.ts";
import { DIFFICULTIES } from "../pilots/rival/skills.ts";
import { MAX_SEED } from "../random.ts";
import type { Row } from "./row.ts";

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
