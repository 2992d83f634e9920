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

/** One game earns it, or else all of them together. */
type Achievement = { game(facts: Facts): boolean } | { history(history: History): boolean };

/** With more food than this about, meals come by themselves. */
const MAX_FOOD = 3;
/** A snake that starts longer than this has been handed part of a full board. */
const MAX_START_LENGTH = 10;

const ACHIEVEMENTS: Record<AchievementId, Achievement> = {
  snack: { game: ({ earned }) => earned >= 10 },
  fourCorners: { game: ({ corners, options }) => options.walls && corners.length === 4 },
  tripleBite: { game: ({ earned, quickestThree }) => earned >= 3 && quickestThree! <= 10 },
  closeShave: {
    game: ({ closeShaves, options }) => closeShaves >= 10 && !options.twists.includes("peaceful"),
  },
  soClose: { game: ({ earned, hasDiedBesideFood }) => earned > 0 && hasDiedBesideFood },
  leftHanded: { game: ({ earned, leftHandedMeals }) => Math.min(earned, leftHandedMeals) >= 8 },
  tailChaser: { game: ({ longestChase }) => longestChase >= 16 },
  feast: { game: ({ hardWon }) => hardWon >= 50 },
  century: { game: ({ hardWon }) => hardWon >= 100 },
  frantic: { game: ({ hardWon, options }) => hardWon >= 20 && options.speed <= 50 },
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
  hunter: { game: ({ options, trapped }) => !abilitiesOf(options).cells && trapped >= 5 },
  giant: { game: ({ hasLed, options }) => hasLed && options.rivals >= 30 },
  nightOwl: mealsUnder("dark", 20),
  twoMinds: mealsUnder("mirror", 15),
  oneLine: mealsUnder("trail", 10),
  sprinter: {
    game: ({ seat, earned, options: { level, width, height } }) =>
      earned > 0 && level === undefined && width * height >= 400 && seat.splits?.at(-1)! <= 50,
  },
  cocktail: { game: ({ hardWon, options }) => hardWon >= 15 && options.twists.length >= 4 },
  twisted: {
    history: ({ games }) =>
      new Set(games.flatMap(({ meals, twists = [] }) => meals >= 5 ? twists : [])).size >= 12,
  },
  tourist: {
    history: ({ games }) =>
      // The run came later, and what was earned before it stays earned.
      MODE_NAMES.filter((name) => name !== "run")
        .every((name) => games.some(({ mode, meals }) => mode === name && meals > 0)),
  },
  regular: { history: ({ longestStreak }) => longestStreak >= 3 },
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
    history: ({ progress }) =>
      CHAPTERS.some((name) => ROUTE.every((stage) => chapterOf(stage) !== name || progress[stage])),
  },
  finale: { history: ({ progress }) => ROUTE.at(-1)! in progress },
};

/** The achievements that a person earns by this game alone. */
export function featsOf(performance: Performance): AchievementId[] {
  const { options, seat: { tally } } = performance;
  if (!tally) return [];
  const earned = abilitiesOf(options).scarceFood && options.food <= MAX_FOOD ? tally.meals : 0;
  const facts = { ...tally, ...performance, earned, hardWon: isEased(options) ? 0 : earned };
  return ACHIEVEMENT_IDS.filter((id) => {
    const achievement = ACHIEVEMENTS[id];
    return "game" in achievement && achievement.game(facts);
  });
}

export function earnedIn(history: History): AchievementId[] {
  const feats = new Set(history.games.flatMap(({ feats = [] }) => feats));
  return ACHIEVEMENT_IDS.filter((id) => {
    const achievement = ACHIEVEMENTS[id];
    return "history" in achievement ? achievement.history(history) : feats.has(id);
  });
}

function mealsUnder(twist: TwistName, meals: number): Achievement {
  return { game: ({ hardWon, options }) => hardWon >= meals && options.twists.includes(twist) };
}

function isEased({ speed, twists }: Options): boolean {
  return speed > NAMED_SPEEDS.slow || twists.includes("peaceful");
}

/** They have won the match, and nobody else a round. */
function isSweep({ result: { outcome, winner, seats }, seat }: Facts): boolean {
  return outcome !== "playing" && winner === seat.seat &&
    seats.every((other) => other === seat ? other.roundsWon : !other.roundsWon);
}
