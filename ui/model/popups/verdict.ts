/** The words for the end of a round or a game. They only read what the session has decided. */
import type { GridView, Rounds } from "../../../engine/grid/view.ts";
import type { Result } from "../../../engine/match/result.ts";
import type { Text } from "../../text/mod.ts";
import { markInWords, shownSeat } from "../score.ts";
import { contendersOf, nameOfSnake, ownSeats, soleSnakeOf } from "../seats.ts";
import type { State } from "../state.ts";

export interface Verdict {
  readonly title: string;
  /** A sentence each. */
  readonly lines: readonly string[];
  /** The score and what it is worth, or how the rounds stand. */
  readonly tally: string;
  /** Whether there is something to be proud of. */
  readonly isTriumph: boolean;
}

const MAX_CRASHES = 4;

export function roundVerdict(state: State, view: GridView, { wins, winner }: Rounds): Verdict {
  const { status, text } = state;
  const words = text.game;
  const hasRivalsLeft = !view.ending && view.snakes.some(({ death }) => !death);
  const title = winner === null
    ? hasRivalsLeft ? words.outlasted : words.draw
    : winner === soleSnakeOf(status)
    ? words.youWinRound
    : words.winsRound(nameOfSnake(status, winner, text));
  return { title, lines: causesOf(state), tally: wins.join(" : "), isTriumph: false };
}

export function gameVerdict(state: State, result: Result): Verdict {
  const { status: { credit, seats }, frame, text } = state;
  const hasWon = result.winner === null ? result.outcome === "won" : seats[result.winner].own;
  const isBeaten = credit?.verdict === "beaten";
  return {
    title: isBeaten ? text.game.beaten : titleOf(state, result),
    lines: [...causesOf(state), ...challengeLines(state)],
    tally: tallyOf(state, result),
    isTriumph: isBeaten || credit?.rank === 1 || (hasWon && !frame.assisted),
  };
}

/** What is still to be done about a challenge. */
export function challengeLines({ status: { credit, toBeat, options }, text }: State): string[] {
  if (!toBeat || !credit || credit.verdict === "beaten") return [];
  const say = credit.verdict === "tied" ? text.game.tied : text.game.notBeaten;
  return [say(markInWords(toBeat, options, text))];
}

function titleOf(
  { status, text }: State,
  { outcome, ending, winner, isTie, seats }: Result,
): string {
  const words = text.game;
  if (isTie) return words.draw;
  const isOwn = winner !== null && winner === soleSnakeOf(status);
  if (winner !== null && !isOwn) return words.wins(nameOfSnake(status, winner, text));
  if (isOwn && (seats.length > 1 || ending === "full")) return words.won;
  if (ending === "time" || ending === "sprint") return text.twists.endings[ending].title;
  if (outcome !== "won") return words.over;
  return status.credit?.isOnMap && !status.credit.nextStage ? words.campaignDone : words.cleared;
}

/** Where the score could be anybody's, it says whose it is. */
function tallyOf(state: State, { seats }: Result): string {
  const { status, frame, text } = state;
  const words = text.game;
  const { seat, score, splits, kills, roundsWon } = shownSeat(state)!;
  const figure = splits ? words.seconds(splits.at(-1)!) : words.scored(score);
  const isPlain = ownSeats(status).length === 1 || seats.length === 1;
  const rank = status.credit?.rank;
  return [
    roundsWon !== undefined && seats.map(({ roundsWon }) => roundsWon).join(" : "),
    isPlain ? figure : words.whose(nameOfSnake(status, seat, text), figure),
    kills && words.kills(kills),
    frame.assisted ? words.assisted : rank && words.ranked(rank),
  ].filter(Boolean).join(" · ");
}

function causesOf({ status, frame: { view }, text }: State): string[] {
  const words = text.game;
  const own = soleSnakeOf(status);
  if (view.kind === "arena") {
    return own !== null && view.death ? [words.arenaDeaths[view.death]] : [];
  }
  const { snakes, ending } = view;
  if (ending) return endingLines(ending, text);
  const ownDeath = own === null ? null : snakes[own].death;
  if (ownDeath) return [{ ...words.deaths, ...text.twists.deaths }[ownDeath]];
  return contendersOf(status, text).flatMap(({ snake, name }) => {
    const { death, wreck } = snakes[snake];
    return death && wreck ? { ...words.crashed, ...text.twists.crashed }[death](name) : [];
  }).slice(0, MAX_CRASHES);
}

function endingLines(ending: NonNullable<Result["ending"]>, text: Text): string[] {
  if (ending === "quota") return [];
  return [ending === "full" ? text.game.boardFull : text.twists.endings[ending].cause];
}
