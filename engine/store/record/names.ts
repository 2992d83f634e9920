/** What the achievements are called, and what they unlock. It loads none of their rules. */

/** In the order in which they are shown, roughly from easy to hard. */
export const ACHIEVEMENT_IDS = [
  "snack",
  "fourCorners",
  "tripleBite",
  "closeShave",
  "soClose",
  "leftHanded",
  "tailChaser",
  "feast",
  "century",
  "frantic",
  "fullBoard",
  "trapper",
  "headOn",
  "lastStanding",
  "cleanSweep",
  "hunter",
  "giant",
  "nightOwl",
  "twoMinds",
  "oneLine",
  "sprinter",
  "cocktail",
  "twisted",
  "tourist",
  "regular",
  "ghostBeaten",
  "challenger",
  "offTheMap",
  "threeStars",
  "chapter",
  "finale",
] as const;
export type AchievementId = typeof ACHIEVEMENT_IDS[number];

/** The looks that are earned, by their names in "My snake". All others are there from the start. */
export const REWARDS = {
  trapper: { part: "pattern", name: "tiger" },
  threeStars: { part: "pattern", name: "stars" },
  frantic: { part: "face", name: "shades" },
  fullBoard: { part: "face", name: "crown" },
  century: { part: "colour", name: "gold" },
  cocktail: { part: "colour", name: "rainbow" },
  chapter: { part: "fruit", name: "melon" },
} as const satisfies Partial<Record<AchievementId, { part: string; name: string }>>;

/** The achievement that a look still waits for, or null if it can be chosen. */
export function lockOf(
  part: string,
  name: string,
  earned: readonly AchievementId[],
): AchievementId | null {
  const ids = Object.keys(REWARDS) as (keyof typeof REWARDS)[];
  const id = ids.find((id) => REWARDS[id].part === part && REWARDS[id].name === name);
  return id && !earned.includes(id) ? id : null;
}
