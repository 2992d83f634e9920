export const DIFFICULTIES = ["easy", "normal", "hard", "expert"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

/** All that tells one difficulty from another. Chances run from 0 to 1 and are drawn each tick. */
export interface Skill {
  /** The chance of missing a turn where that costs only time. */
  readonly dawdling: number;
  /** The chance of missing a turn whatever it costs, while another head is close. */
  readonly panic: number;
  /** The chance of overlooking that another head could take the same cell. */
  readonly rashness: number;
  /** Whether it leaves alone the food that another snake will reach first. */
  readonly judgesRaces: boolean;
  /** How many cells it counts when it fights for room; 0 for not at all. */
  readonly territory: number;
  /** What taking a neighbour's room is worth, where keeping its own is worth 1. */
  readonly malice: number;
  /** How much the fight for room weighs against food. */
  readonly fight: number;
  /** What a cell beside a wall counts for in that fight, where any other counts for 1. */
  readonly rim: number;
  /** Whether it expects another's tail to stay where that snake can eat. */
  readonly doubtsTails: boolean;
  /** Whether it searches the others' replies, where the rules allow that. */
  readonly searches: boolean;
}

const EASY: Skill = {
  dawdling: 0.25,
  panic: 0.12,
  rashness: 0.5,
  judgesRaces: false,
  territory: 0,
  malice: 0,
  fight: 1,
  rim: 1,
  doubtsTails: false,
  searches: false,
};
const NORMAL: Skill = { ...EASY, dawdling: 0.1, panic: 0, rashness: 0.1, territory: 24 };
/** Hard, as it plays by the first two versions of the rules. */
const EARLY_HARD: Skill = {
  ...NORMAL,
  dawdling: 0,
  rashness: 0,
  judgesRaces: true,
  territory: 400,
  malice: 1,
};
const HARD: Skill = { ...EARLY_HARD, fight: 0.5, rim: 0.2, doubtsTails: true };

const SKILLS: Record<Difficulty, Skill> = {
  easy: EASY,
  normal: NORMAL,
  hard: HARD,
  expert: { ...HARD, searches: true },
};

/** A challenge code holds no moves, so its rivals must play as they did when it was made. */
export function skillOf(difficulty: Difficulty, rulesVersion = Infinity): Skill {
  return difficulty === "hard" && rulesVersion < 3 ? EARLY_HARD : SKILLS[difficulty];
}
