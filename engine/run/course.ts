/** What a run's seed and tier settle before it starts: its boards, their bosses, and how hard it is. */
import { below, createRandom, type Random } from "../random.ts";
import { type BossName, type Land, LANDS } from "./names.ts";

/** What makes one run differ from another. */
export interface Course {
  readonly seed: number;
  readonly tier: number;
  /** Milliseconds a step on the first board of the first tier. */
  readonly speed: number;
  /** The daily has one board in each land. */
  readonly isShort: boolean;
}

/** A run with a date is a daily. */
export function courseOf(
  { seed, tier, speed, date }: Omit<Course, "isShort"> & { readonly date?: string },
): Course {
  return { seed, tier, speed, isShort: date !== undefined };
}

export interface Stop {
  readonly land: Land;
  /** How many boards before it lie in the same land. */
  readonly place: number;
  /** The meals that open the exit. A boss must be beaten instead. */
  readonly quota: number;
  readonly boss: BossName | null;
}

export interface Tier {
  readonly lives: number;
  /** The share of the usual time that a step takes. */
  readonly haste: number;
  /** The share of what the snake has grown that it takes to the next board. */
  readonly carry: number;
  readonly startsCursed: boolean;
  readonly extraHearts: number;
}

const FIRST: Tier = { lives: 3, haste: 1, carry: 1 / 2, startsCursed: false, extraHearts: 0 };
const SECOND: Tier = { ...FIRST, startsCursed: true, haste: 0.95 };
const THIRD: Tier = { ...SECOND, carry: 2 / 3, extraHearts: 1 };
const FOURTH: Tier = { ...THIRD, haste: 0.85 };
const TIERS: readonly Tier[] = [FIRST, SECOND, THIRD, FOURTH, { ...FOURTH, lives: 2 }];

const QUOTAS = [12, 15, 18, 0, 18, 20, 22, 0];
const SHORT_QUOTAS = [12, 14, 16, 0];
const EARLY_BOSSES: readonly BossName[] = ["ram", "glutton"];
const LATE_BOSSES: readonly BossName[] = ["wheel", "ghost"];

/** Each board takes this share off the time of a step, and in a short run twice that. */
const QUICKENING = 0.027;

const STREAMS = ["bosses", "plans", "board", "offer"] as const;

/** Each use of chance has a stream of its own, so that no way of playing changes what comes later. */
export function chanceFor({ seed }: Course, use: typeof STREAMS[number], number = 0): Random {
  return createRandom(seed, 100 * (1 + STREAMS.indexOf(use)) + number);
}

export function tierOf({ tier }: Course): Tier {
  return TIERS[tier - 1];
}

export function stopsOf(course: Course): Stop[] {
  const random = chanceFor(course, "bosses");
  const quotas = course.isShort ? SHORT_QUOTAS : QUOTAS;
  const inEachLand = quotas.length / LANDS.length;
  return quotas.map((quota, board) => {
    const fitting = board < quotas.length - 1 ? EARLY_BOSSES : LATE_BOSSES;
    const bosses = course.isShort ? [...EARLY_BOSSES, ...LATE_BOSSES] : fitting;
    return {
      land: LANDS[Math.floor(board / inEachLand)],
      place: board % inEachLand,
      quota,
      boss: quota > 0 ? null : bosses[below(random, bosses.length)],
    };
  });
}

/** Milliseconds a step on a board, counted from 0. */
export function speedOn(course: Course, board: number): number {
  const quickening = QUICKENING * board * (course.isShort ? 2 : 1);
  return Math.round(course.speed * tierOf(course).haste * (1 - quickening));
}

/** A copy of a list, in an order that chance decides. */
export function shuffled<T>(list: readonly T[], random: Random): T[] {
  const left = [...list];
  return list.map(() => left.splice(below(random, left.length), 1)[0]);
}
