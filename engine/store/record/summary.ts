import type { Progress } from "../progress.ts";
import { type Advance, advancesIn, earnedIn, type History } from "./achievements.ts";
import type { Entry } from "./journal.ts";
import { ACHIEVEMENT_IDS, type AchievementId } from "./names.ts";

/** The map of deaths has so many squares a side, whatever the boards were. */
export const MAP_SIDE = 11;
/** The plot shows so many of each mode's latest games. */
const PLOTTED_GAMES = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

/** All that the record shows. */
export interface RecordSummary {
  readonly games: number;
  readonly meals: number;
  readonly seconds: number;
  readonly longest: number;
  /** How often each cause has killed. */
  readonly deaths: Readonly<Record<string, number>>;
  /** The deaths in each square, row by row. */
  readonly deathMap: readonly number[];
  /** For each mode, the mode played last first: its latest games, the oldest first. */
  readonly scores: readonly { readonly mode: string; readonly games: readonly Plotted[] }[];
  /** The highest score in each mode. */
  readonly bests: Readonly<Record<string, number>>;
  /** The best score of each daily that was played, by its UTC date. */
  readonly dailies: Readonly<Record<string, number>>;
  /** Days on end with a daily: up to today or yesterday, and the most ever. */
  readonly streak: number;
  readonly longestStreak: number;
  /** The best medal of each daily run, from 1 for bronze, by its UTC date. */
  readonly medals: Readonly<Record<string, number>>;
  /** The highest tier at which a run was won, or 0. */
  readonly tierWon: number;
  readonly earned: readonly AchievementId[];
  readonly advances: Readonly<Partial<Record<AchievementId, Advance>>>;
}

export type Plotted = Pick<Entry, "at" | "score">;

/** `games` go from the oldest to the latest. */
export function summarise(
  games: readonly Entry[],
  progress: Progress,
  today: string,
): RecordSummary {
  const totals = { games: games.length, meals: 0, seconds: 0, longest: 0 };
  const deaths = new Map<string, number>();
  const deathMap: number[] = Array(MAP_SIDE * MAP_SIDE).fill(0);
  const dailies: Record<string, number> = {};
  const bests = new Map<string, number>();
  const medals: Record<string, number> = {};
  let tierWon = 0;
  for (const game of games) {
    const { run, daily } = game;
    if (run?.medal && daily) medals[daily] = Math.max(medals[daily] ?? 0, run.medal);
    if (game.mode === "run" && run?.hasWon) tierWon = Math.max(tierWon, run.tier);
    bests.set(game.mode, Math.max(bests.get(game.mode) ?? 0, game.score));
    totals.meals += game.meals;
    totals.seconds += game.seconds;
    totals.longest = Math.max(totals.longest, game.longest);
    if (game.daily) dailies[game.daily] = Math.max(dailies[game.daily] ?? 0, game.score);
    for (const [cause, x, y] of game.deaths) {
      deaths.set(cause, (deaths.get(cause) ?? 0) + 1);
      deathMap[squareOf(y) * MAP_SIDE + squareOf(x)]++;
    }
  }
  const streaks = streaksIn(games);
  const history = historyOf({ games, progress }, streaks);
  return {
    ...totals,
    seconds: Math.round(totals.seconds),
    deaths: Object.fromEntries([...deaths].sort(([, a], [, b]) => b - a)),
    deathMap,
    scores: plotsOf(games),
    bests: Object.fromEntries(bests),
    dailies,
    medals,
    tierWon,
    // A streak is not broken until a whole day has passed without a daily.
    streak: streaks.get(dayOf(today)) ?? streaks.get(dayOf(today) - 1) ?? 0,
    longestStreak: history.longestStreak,
    earned: earnedIn(history),
    advances: advancesIn(history),
  };
}

type Past = Pick<History, "games" | "progress">;

/** The achievements that the later record has and the earlier lacks. Nothing else is summed. */
export function earnedBetween(before: Past, after: Past): AchievementId[] {
  const known = earnedIn(historyOf(before));
  return earnedIn(historyOf(after), ACHIEVEMENT_IDS.filter((id) => !known.includes(id)));
}

function historyOf(past: Past, streaks = streaksIn(past.games)): History {
  return { ...past, longestStreak: Math.max(0, ...streaks.values()) };
}

function squareOf(percent: number): number {
  return Math.floor(percent * MAP_SIDE / 100);
}

function plotsOf(games: readonly Entry[]): RecordSummary["scores"] {
  const plots = new Map<string, Plotted[]>();
  for (const { mode, at, score } of games.toReversed()) {
    const plot = plots.get(mode) ?? [];
    if (plot.length < PLOTTED_GAMES) plot.unshift({ at, score });
    plots.set(mode, plot);
  }
  return [...plots].map(([mode, games]) => ({ mode, games }));
}

/** For each day with a daily: the days on end that lead up to it. */
function streaksIn(games: readonly Entry[]): Map<number, number> {
  const dates = new Set<string>();
  for (const { daily } of games) if (daily) dates.add(daily);
  const streaks = new Map<number, number>();
  for (const day of [...dates].sort().map(dayOf)) streaks.set(day, (streaks.get(day - 1) ?? 0) + 1);
  return streaks;
}

function dayOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}
