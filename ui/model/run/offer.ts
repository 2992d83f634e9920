/** The cards between two boards of a run, in words. */
import { isTwistName } from "../../../engine/grid/twists/names.ts";
import {
  type BoonName,
  type Card,
  type CurseName,
  RECHARGES,
  type RunView,
} from "../../../engine/run/names.ts";
import type { Text } from "../../text/mod.ts";
import type { State } from "../state.ts";

export interface CardFace {
  readonly card: Card;
  readonly curse: { readonly name: string; readonly line: string };
  readonly reward: { readonly name: string; readonly line: string; readonly limit: string | null };
  readonly pair: string | null;
  /** Whether the keys are on it. */
  readonly isChosen: boolean;
}

export interface Offer {
  readonly lead: string;
  readonly title: string;
  readonly cards: readonly CardFace[];
  /** What holds whichever card is taken, a sentence each. */
  readonly notes: readonly string[];
  /** Whether a person is to choose, and not the autopilot or a replay. */
  readonly isOpen: boolean;
}

export function nameOfPart(name: BoonName | CurseName | "life", text: Text): string {
  return isTwistName(name) ? text.twists.titles[name] : text.run.rewards[name][0];
}

function limitOf(reward: Card["reward"], { run: words }: Text): string | null {
  if (!(reward in RECHARGES)) return null;
  const meals = RECHARGES[reward as keyof typeof RECHARGES];
  return reward === "recoil" ? words.earned(meals) : words.again(meals);
}

export function offerOf(
  { frame, text }: State,
  { offer, board, boards, boss }: RunView,
): Offer | null {
  if (!offer) return null;
  const words = text.run;
  const cards = offer.cards.map(({ curse, reward, pair }, at): CardFace => ({
    card: { curse, reward },
    curse: { name: nameOfPart(curse, text), line: words.curses[curse] },
    reward: {
      name: nameOfPart(reward, text),
      line: words.rewards[reward][1],
      limit: limitOf(reward, text),
    },
    pair: pair && words.pair(nameOfPart(pair[0], text), nameOfPart(pair[1], text)),
    isChosen: at === offer.cursor,
  }));
  return {
    lead: words.cleared(board, boards),
    title: words.choose,
    cards,
    notes: [
      boss ? words.prize : "",
      offer.boss ? words.nextBoss(words.bosses[offer.boss].name) : "",
      offer.lifts ? words.lifts(nameOfPart(offer.lifts, text)) : words.carried(offer.length),
    ].filter(Boolean),
    isOpen: frame.phase === "waiting" && !frame.replay,
  };
}
