/** What earns each achievement. A new one is a row here, its id in `names.ts`, and its words. */
import type { TwistName } from "../../grid/twists/names.ts";
import { chapterOf, CHAPTERS, ROUTE } from "../../levels/campaign/route.ts";
import type { Result, SeatResult } from "../../match/result.ts";
import type { Tally } from "../../match/tally.ts";
import { abilitiesOf } from "../../options/modes.ts";
import { MODE_NAMES, NAMED_SPEEDS, type Options } from "../../options/options.ts";
import type { Progress } from "../progress.ts";
import type { Entry } from "./journal.ts";
import { ACHIEVEMENT_IDS, type AchievementId } from "./names.ts";

/** One person's part in a finished game. */
export interface Performance {
  readonly options: Options;
  readonly result: Result;
  readonly seat: SeatResult;
  /** The scores of the ghost and of the challenge that they have beaten. */
  readonly beaten: { readonly ghost?: number; readonly challenge?: number };
}

interface Facts extends Performance, Tally {
  /** The meals, where they had to be gone after: on a grid that is not strewn with food. */
  readonly earned: number;
  /** Those of them that took skill too: at a usual speed, by a snake that can die. */
  readonly hardWon: number;
}

export interface History {
  readonly games: readonly Entry[];
  readonly progress: Progress;
  readonly longestStreak: number;
}

/** One game earns it, or else all of them together. Where they give a count, it must reach `goal`. */
type Achievement =
  & { readonly goal?: number }
  & ({ game(facts: Facts): boolean | number } | { history(history: History): boolean | number });

/** How far the player has come towards an achievement that counts something. */
export interface Advance {
  readonly count: number;
  readonly goal: number;
}

/** With more food than this about, meals come by themselves. */
const MAX_FOOD = 3;
/** A snake that starts longer than this has been handed part of a full board. */
const MAX_START_LENGTH = 10;

/** The run came later, and what was earned before it stays earned. */
const TOURED = MODE_NAMES.filter((name) => name !== "run");

const ACHIEVEMENTS: Record<AchievementId, Achievement> = {
  snack: { goal: 10, game: ({ earned }) => earned },
  fourCorners: { goal: 4, game: ({ corners, options }) => options.walls && corners.length },
  tripleBite: { game: ({ earned, quickestThree }) => earned >= 3 && quickestThree! <= 10 },
  closeShave: {
    goal: 10,
    game: ({ closeShaves, options }) => !options.twists.includes("peaceful") && closeShaves,
  },
  soClose: { game: ({ earned, hasDiedBesideFood }) => earned > 0 && hasDiedBesideFood },
  leftHanded: { goal: 8, game: ({ earned, leftHandedMeals }) => Math.min(earned, leftHandedMeals) },
  tailChaser: { goal: 16, game: ({ longestChase }) => longestChase },
  feast: { goal: 50, game: ({ hardWon }) => hardWon },
  century: { goal: 100, game: ({ hardWon }) => hardWon },
  frantic: { goal: 20, game: ({ hardWon, options }) => options.speed <= 50 && hardWon },
  fullBoard: {
    game: ({ result, seat, options, hardWon }) =>
      result.ending === "full" && result.winner === seat.seat && hardWon >= 30 &&
      options.length <= MAX_START_LENGTH,
  },
  trapper: { game: ({ options, trapped }) => abilitiesOf(options).cells && trapped > 0 },
  headOn: { game: ({ outfaced }) => outfaced > 0 },
  lastStanding: {
    game: ({ hasOutlasted, options }) =>
      hasOutlasted && ["hard", "expert"].includes(options.difficulty) && options.rivals >= 3 &&
      !isEased(options),
  },
  cleanSweep: { game: isSweep },
  hunter: { goal: 5, game: ({ options, trapped }) => !abilitiesOf(options).cells && trapped },
  giant: { game: ({ hasLed, options }) => hasLed && options.rivals >= 30 },
  nightOwl: mealsUnder("dark", 20),
  twoMinds: mealsUnder("mirror", 15),
  oneLine: mealsUnder("trail", 10),
  sprinter: {
    game: ({ seat, earned, options: { level, width, height } }) =>
      earned > 0 && level === undefined && width * height >= 400 && seat.splits?.at(-1)! <= 50,
  },
  cocktail: { goal: 15, game: ({ hardWon, options }) => options.twists.length >= 4 && hardWon },
  twisted: {
    goal: 12,
    history: ({ games }) =>
      new Set(games.flatMap(({ meals, twists = [] }) => meals >= 5 ? twists : [])).size,
  },
  tourist: {
    goal: TOURED.length,
    history: ({ games }) =>
      TOURED.filter((name) => games.some(({ mode, meals }) => mode === name && meals > 0)).length,
  },
  regular: { goal: 3, history: ({ longestStreak }) => longestStreak },
  ghostBeaten: { game: ({ beaten }) => beaten.ghost! >= 5 },
  challenger: { game: ({ beaten }) => beaten.challenge! > 0 },
  offTheMap: {
    game: ({ result, options }) =>
      result.outcome === "won" && options.level !== undefined && !options.stage && !options.date,
  },
  threeStars: {
    history: ({ progress }) => Object.values(progress).some(({ flawless, par }) => flawless && par),
  },
  chapter: {
    goal: ROUTE.length / CHAPTERS.length,
    history: ({ progress }) =>
      Math.max(
        ...CHAPTERS.map((name) =>
          ROUTE.filter((stage) => chapterOf(stage) === name && progress[stage]).length
        ),
      ),
  },
  finale: { history: ({ progress }) => ROUTE.at(-1)! in progress },
};

/** The achievements that a person earns by this game alone. */
export function featsOf(performance: Performance): AchievementId[] {
  return countsIn(performance).filter(([id, count]) => count >= goalOf(id)).map(([id]) => id);
}

/** How far the best of a game's people came towards each count that they began and did not reach. */
export function triesOf(performances: readonly Performance[]): Record<string, number> {
  const tries = performances.flatMap(countsIn).filter(([id, count]) =>
    count > 0 && count < goalOf(id)
  );
  return Object.fromEntries(tries.sort(([, a], [, b]) => a - b));
}

function countsIn(performance: Performance): [AchievementId, number][] {
  const { options, seat: { tally } } = performance;
  if (!tally) return [];
  const earned = abilitiesOf(options).scarceFood && options.food <= MAX_FOOD ? tally.meals : 0;
  const facts = { ...tally, ...performance, earned, hardWon: isEased(options) ? 0 : earned };
  return ACHIEVEMENT_IDS.map((id) => {
    const achievement = ACHIEVEMENTS[id];
    return [id, "game" in achievement ? Number(achievement.game(facts)) : 0];
  });
}

export function earnedIn(
  history: History,
  among: readonly AchievementId[] = ACHIEVEMENT_IDS,
): AchievementId[] {
  const feats = new Set<string>();
  for (const game of history.games) game.feats?.forEach((feat) => feats.add(feat));
  return among.filter((id) => {
    const achievement = ACHIEVEMENTS[id];
    return "history" in achievement
      ? Number(achievement.history(history)) >= goalOf(id)
      : feats.has(id);
  });
}

/** The furthest that the player has come towards each achievement that counts something. */
export function advancesIn(history: History): Partial<Record<AchievementId, Advance>> {
  return Object.fromEntries(ACHIEVEMENT_IDS.flatMap((id) => {
    const achievement = ACHIEVEMENTS[id];
    const { goal } = achievement;
    if (goal === undefined) return [];
    const count = "history" in achievement
      ? Number(achievement.history(history))
      : history.games.reduce((most, game) => Math.max(most, tryIn(game, id)), 0);
    return [[id, { count: Math.min(count, goal), goal }]];
  }));
}

/** An entry that lists no tries still tells its meals, which are all that some achievements count. */
function tryIn({ tries, meals, mode, twists = [] }: Entry, id: AchievementId): number {
  if (tries) return tries[id] ?? 0;
  const isPlain = ["classic", "wrap", "garden"].includes(mode) && !twists.includes("peaceful");
  return isPlain && ["snack", "feast", "century"].includes(id) && meals < goalOf(id) ? meals : 0;
}

function goalOf(id: AchievementId): number {
  return ACHIEVEMENTS[id].goal ?? 1;
}

function mealsUnder(twist: TwistName, meals: number): Achievement {
  return { goal: meals, game: ({ hardWon, options }) => options.twists.includes(twist) && hardWon };
}

function isEased({ speed, twists }: Options): boolean {
  return speed > NAMED_SPEEDS.slow || twists.includes("peaceful");
}

/** They have won the match, and nobody else a round. */
function isSweep({ result: { outcome, winner, seats }, seat }: Facts): boolean {
  return outcome !== "playing" && winner === seat.seat &&
    seats.every((other) => other === seat ? other.roundsWon : !other.roundsWon);
}
