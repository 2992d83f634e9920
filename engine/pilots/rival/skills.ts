export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

/** All that tells one difficulty from another. Chances run from 0 to 1 and are drawn each tick. */
export interface Skill {
  /** The chance of missing a turn where that costs only time. */
  readonly dawdling: number;
  /** The chance of missing a turn whatever it costs, while another head is close. */
  readonly panic: number;
  /** The chance of noticing that another head could take the same cell. */
  readonly wariness: number;
  /** Whether it leaves alone the food that another snake will reach first. */
  readonly judgesRaces: boolean;
  /** How many cells it counts when it fights for room; 0 for not at all. */
  readonly territory: number;
}

export const SKILLS: Record<Difficulty, Skill> = {
  easy: { dawdling: 0.25, panic: 0.12, wariness: 0.4, judgesRaces: false, territory: 0 },
  normal: { dawdling: 0.06, panic: 0, wariness: 0.9, judgesRaces: false, territory: 0 },
  hard: { dawdling: 0, panic: 0, wariness: 1, judgesRaces: true, territory: 400 },
};
