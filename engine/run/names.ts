/** What the parts of a run are called, and what a screen is told of one. It loads none of the rules. */
import type { Cell, Size } from "../grid/cells.ts";
import type { TwistName } from "../grid/twists/names.ts";

/** From the mildest to the harshest. */
export const CURSE_NAMES = [
  "winged",
  "poison",
  "masonry",
  "numbers",
  "mines",
  "ice",
  "shy",
  "keys",
  "shield",
  "portal",
  "dark",
  "hunger",
  "flip",
  "statues",
] as const satisfies readonly TwistName[];
export type CurseName = typeof CURSE_NAMES[number];

export const BOON_NAMES = [
  "backdoor",
  "hardhead",
  "tunnel",
  "nip",
  "recoil",
  "reflex",
  "tongue",
  "arrow",
  "lasso",
  "scrape",
  "windfall",
  "gut",
  "sapper",
] as const;
export type BoonName = typeof BOON_NAMES[number];

/** The boons that are spent by their use, and the meals after which each is ready again. */
export const RECHARGES = { backdoor: 2, hardhead: 3, tunnel: 2, recoil: 12 };

/** A boon lasts to the end of the run. */
export type RewardName = BoonName | "life";

export type BossName = "ram" | "glutton" | "wheel" | "ghost";
export type Mood = "roaming" | "rearing" | "charging" | "asleep" | "frozen";

export const LANDS = ["garden", "town", "wilds", "depths"] as const;
export type Land = typeof LANDS[number];

/** That of every board, with its ring of wall. */
export const SIZE: Size = { width: 19, height: 17 };

export const MAX_CURSES = 3;
export const MAX_TIER = 5;
export const OFFERED = 3;

/** The move that takes the first card of an offer. The next two take the others. */
export const FIRST_PICK = 5;

export interface Card {
  readonly curse: CurseName;
  readonly reward: RewardName;
}

/** Such as `ice+tunnel`. */
export function nameOfCard({ curse, reward }: Card): string {
  return `${curse}+${reward}`;
}

/** A card as it is offered. */
export interface OfferedCard extends Card {
  /** What the run would hold that makes much more of the reward or the curse. */
  readonly pair: readonly [BoonName, BoonName | CurseName] | null;
}

/** One board of a run, once it has been left or lost. */
export interface Leg {
  readonly land: Land;
  readonly boss: BossName | null;
  readonly isCleared: boolean;
  readonly livesLost: number;
  readonly score: number;
  /** Whether every golden apple was eaten. */
  readonly wasGreedy: boolean;
  /** The board as it was left: its inner walls, and the snake, head first. */
  readonly walls: readonly Cell[];
  readonly body: readonly Cell[];
}

/** None, bronze, silver or gold. */
export type Medal = 0 | 1 | 2 | 3;

/** A daily that is won with this score earns gold. */
export const GOLD_SCORE = 450;

/** What came of a run. */
export interface RunResult {
  readonly tier: number;
  readonly boards: number;
  readonly cleared: number;
  readonly cards: readonly Card[];
  readonly way: readonly Leg[];
  /** Null unless it is a daily. */
  readonly medal: Medal | null;
}

/** How a run stands, beside the view of its board. */
export interface RunView {
  /** The present board, from 1. */
  readonly board: number;
  readonly boards: number;
  readonly land: Land;
  /** What a meal is multiplied by now, and the share of the time that is left to keep that up. */
  readonly chain: { readonly times: number; readonly left: number };
  /** The golden apples that are still to be had, once the exit is open. */
  readonly gold: number;
  /** Its snake is the view's second. It has no hearts left once it is beaten. */
  readonly boss: {
    readonly name: BossName;
    readonly hearts: number;
    readonly most: number;
    readonly mood: Mood;
  } | null;
  /** The oldest first. */
  readonly curses: readonly CurseName[];
  readonly boons: readonly BoonName[];
  /** Between two boards: the cards, the one that the keys are on, and what comes next. */
  readonly offer: {
    readonly cards: readonly OfferedCard[];
    readonly cursor: number;
    /** The curse that the new one takes the place of. */
    readonly lifts: CurseName | null;
    readonly boss: BossName | null;
    readonly length: number;
  } | null;
}
