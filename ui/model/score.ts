import { bestOf, type Mark, markOf, type SeatResult } from "../../engine/match/result.ts";
import type { Options } from "../../engine/options/options.ts";
import type { UnfinishedGame } from "../../engine/session/protocol.ts";
import type { Text } from "../text/mod.ts";
import type { State } from "./state.ts";

/** In a finished game: the best of this screen's players, or of all for one who only watches. */
export function shownSeat({ status: { result, seats } }: State): SeatResult | undefined {
  const own = seats.flatMap((seat, at) => seat.own ? [at] : []);
  return result ? bestOf(result, own.length > 0 ? own : [...seats.keys()]) : undefined;
}

/** What a friend would have to beat. */
export function ownMark(state: State): Mark {
  return markOf(state.status.result!, shownSeat(state)!);
}

/** A finished sprint counts by its time. */
export function scoreInWords(
  score: number,
  seconds: number | null | undefined,
  text: Text,
): string {
  return seconds ? text.game.seconds(seconds) : String(score);
}

/** A level that was cleared counts by its steps, as its par does. */
export function markInWords({ score, seconds }: Mark, options: Options, text: Text): string {
  if (!seconds || options.twists.includes("sprint")) return scoreInWords(score, seconds, text);
  return text.game.steps(Math.round(1000 * seconds / options.speed));
}

/** How an unfinished game stands, against its challenge if it has one. */
export function progressLine({ score, toBeat, options }: UnfinishedGame, text: Text): string {
  const { scored, notBeaten } = text.game;
  const challenge = toBeat && notBeaten(markInWords(toBeat, options, text));
  return challenge ? `${scored(score)} · ${challenge}` : scored(score);
}
