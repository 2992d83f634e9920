export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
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
}

export const SKILLS: Record<Difficulty, Skill> = {
  easy: { dawdling: 0.25, panic: 0.12, rashness: 0.5, judgesRaces: false, territory: 0, malice: 0 },
  normal: { dawdling: 0.1, panic: 0, rashness: 0.1, judgesRaces: false, territory: 24, malice: 0 },
  hard: { dawdling: 0, panic: 0, rashness: 0, judgesRaces: true, territory: 400, malice: 1 },
};
