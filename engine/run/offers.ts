/** Deals the cards between two boards. */
import { exclusionReason } from "../grid/twists/names.ts";
import type { Random } from "../random.ts";
import { shuffled } from "./course.ts";
import {
  BOON_NAMES,
  type BoonName,
  CURSE_NAMES,
  type CurseName,
  MAX_CURSES,
  OFFERED,
  type OfferedCard,
  type RewardName,
} from "./names.ts";

/** What a run holds. */
export interface Hand {
  /** The oldest first. */
  readonly curses: readonly CurseName[];
  readonly boons: readonly BoonName[];
}

/** From the least to the best. */
// deno-fmt-ignore
const WORTH: readonly RewardName[] = [
  "lasso", "tunnel", "arrow", "windfall", "scrape", "sapper", "gut", "tongue", "backdoor", "nip",
  "hardhead", "recoil", "life", "reflex",
];

/** The pairs that are far more than their parts. */
export const PAIRS: readonly (readonly [BoonName, BoonName | CurseName])[] = [
  ["gut", "poison"],
  ["sapper", "mines"],
  ["sapper", "masonry"],
  ["sapper", "statues"],
  ["hardhead", "masonry"],
  ["hardhead", "statues"],
  ["nip", "windfall"],
  ["windfall", "flip"],
  ["tongue", "arrow"],
  ["tongue", "shy"],
  ["arrow", "backdoor"],
  ["lasso", "keys"],
  ["lasso", "numbers"],
];

/** The curse that the next one takes the place of. */
export function liftedFrom({ curses }: Hand): CurseName | null {
  return curses.length >= MAX_CURSES ? curses[0] : null;
}

export function withCurse(hand: Hand, curse: CurseName): CurseName[] {
  return [...hand.curses, curse].slice(-MAX_CURSES);
}

/** The best reward comes with the harshest curse, so that no card is simply the best. */
export function deal(hand: Hand, random: Random): OfferedCard[] {
  const fits = (curse: CurseName): boolean =>
    !hand.curses.includes(curse) &&
    withCurse(hand, curse).every((other) => !exclusionReason(curse, other));
  const curses = shuffled(CURSE_NAMES, random).filter(fits).slice(0, OFFERED)
    .sort((a, b) => CURSE_NAMES.indexOf(a) - CURSE_NAMES.indexOf(b));
  const unheld = BOON_NAMES.filter((boon) => !hand.boons.includes(boon));
  const rewards = shuffled<RewardName>([...unheld, "life"], random).slice(0, OFFERED)
    .sort((a, b) => WORTH.indexOf(a) - WORTH.indexOf(b));
  // A card that is a pair by itself would cost nothing.
  const isFree = PAIRS.some(([boon, other]) => curses[rewards.indexOf(boon)] === other);
  if (isFree) return deal(hand, random);
  return shuffled(curses.map((curse, at) => offered(hand, curse, rewards[at])), random);
}

function offered(hand: Hand, curse: CurseName, reward: RewardName): OfferedCard {
  const held: string[] = [...withCurse(hand, curse), ...hand.boons, reward];
  const pair = PAIRS.find((names) =>
    names.every((name) => held.includes(name)) &&
    names.some((name) => name === curse || name === reward)
  );
  return { curse, reward, pair: pair ?? null };
}
