/** What the record's page says, for the window, the terminal and `snake stats` alike. */
import type { Mode } from "../../engine/options/options.ts";
import type { Advance } from "../../engine/store/record/achievements.ts";
import { ACHIEVEMENT_IDS, type AchievementId, REWARDS } from "../../engine/store/record/names.ts";
import type { RecordSummary } from "../../engine/store/record/summary.ts";
import type { Text } from "../text/mod.ts";

const NEAREST = 3;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface Figure {
  readonly label: string;
  readonly value: string;
}

export interface Badge {
  readonly id: AchievementId;
  readonly title: string;
  /** How it is earned, and what it unlocks. */
  readonly how: string;
  readonly reward: string | null;
  readonly isEarned: boolean;
  /** Of one that counts something, and is not earned yet. */
  readonly advance?: Advance;
}

export interface Day {
  readonly date: string;
  /** Null if its daily was not played. */
  readonly score: number | null;
  readonly isToday: boolean;
}

export function totalsOf(record: RecordSummary, { record: words }: Text): Figure[] {
  const minutes = Math.floor(record.seconds / 60);
  return [
    { label: words.games, value: String(record.games) },
    { label: words.meals, value: String(record.meals) },
    {
      label: words.time,
      value: words.duration(Math.floor(minutes / 60), minutes % 60, record.seconds % 60),
    },
    { label: words.longest, value: String(record.longest) },
  ];
}

/** The commonest first. */
export function causesOf(
  { deaths }: RecordSummary,
  text: Text,
): { label: string; count: number }[] {
  const names = new Map(Object.entries(text.record.causes));
  return Object.entries(deaths).map(([cause, count]) => ({
    label: names.get(cause) ?? cause,
    count,
  }));
}

/** The three nearest, then those that are earned, then the rest. */
export function badgesOf({ earned, advances }: RecordSummary, text: Text): Badge[] {
  const badges = ACHIEVEMENT_IDS.map((id) => {
    const [title, how] = text.record.achievements[id];
    const reward = id in REWARDS ? text.record.rewards[id as keyof typeof REWARDS] : null;
    const isEarned = earned.includes(id);
    return { id, title, how, reward, isEarned, advance: isEarned ? undefined : advances[id] };
  });
  const nearest = nearestOf(badges);
  return [...new Set([...nearest, ...badges.filter(({ isEarned }) => isEarned), ...badges])];
}

/** Those that the player has come furthest towards. Among equals, the easier come first. */
export function nearestOf(badges: readonly Badge[]): Badge[] {
  const shareOf = ({ advance }: Badge): number => advance ? advance.count / advance.goal : 0;
  return badges.filter(({ isEarned }) => !isEarned)
    .sort((a, b) => shareOf(b) - shareOf(a)).slice(0, NEAREST);
}

export function modeNameOf(mode: string, { game }: Text): string {
  return Object.hasOwn(game.modes, mode) ? game.modes[mode as Mode].name : mode;
}

/** So many weeks from Monday to Sunday, the last with today in it. It ends with today. */
export function calendarOf({ dailies }: RecordSummary, today: string, weeks: number): Day[][] {
  const now = Date.parse(today);
  const weekday = (new Date(now).getUTCDay() + 6) % 7;
  const days = Array.from({ length: 7 * (weeks - 1) + weekday + 1 }, (_, ago): Day => {
    const date = new Date(now - ago * DAY_MS).toISOString().slice(0, 10);
    return { date, score: dailies[date] ?? null, isToday: ago === 0 };
  }).reverse();
  return Array.from({ length: weeks }, (_, week) => days.slice(7 * week, 7 * week + 7));
}

/** The lines that tell of the achievements which a game has just earned. */
export function newsOf(earned: readonly AchievementId[], { record: words }: Text): string[] {
  const lines = earned.slice(0, 2).map((id) => {
    const reward = id in REWARDS ? ` · ${words.rewards[id as keyof typeof REWARDS]}` : "";
    return words.earned(words.achievements[id][0]) + reward;
  });
  return earned.length > 2 ? [words.earnedMany(earned.length)] : lines;
}
