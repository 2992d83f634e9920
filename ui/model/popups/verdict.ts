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
  /** The one thing to remember: the score, the time, or how the rounds stand. */
  readonly figure: string;
  /** What goes with it: whose it is, the kills, and its place in the table. */
  readonly facts: readonly string[];
  /** Whether there is something to be proud of. */
  readonly isTriumph: boolean;
}

const MAX_CRASHES = 4;
/** A lower place in the table is not worth a word. */
const LAST_RANK = 3;
const MILESTONES = [5, 10, 15, 25, 50, 75, 100];
/** A best that is no further off than this is near, however low the score. */
const NEAR_POINTS = 10;

export function roundVerdict(state: State, view: GridView, { wins, winner }: Rounds): Verdict {
  const { status, text } = state;
  const words = text.game;
  const hasRivalsLeft = !view.ending && view.snakes.some(({ death }) => !death);
  const title = winner === null
    ? hasRivalsLeft ? words.outlasted : words.draw
    : winner === soleSnakeOf(status)
    ? words.youWinRound
    : words.winsRound(nameOfSnake(status, winner, text));
  return { title, lines: causesOf(state), figure: wins.join(" : "), facts: [], isTriumph: false };
}

export function gameVerdict(state: State, result: Result): Verdict {
  const { status: { credit, seats }, frame, text } = state;
  const hasWon = result.winner === null ? result.outcome === "won" : seats[result.winner].own;
  const isBeaten = credit?.verdict === "beaten";
  const title = titleOf(state, result);
  const isContest = result.seats.length > 1 && (result.winner !== null || result.isTie);
  return {
    title: isBeaten ? text.game.beaten : title,
    lines: [...isBeaten && isContest ? [title] : [], ...causesOf(state), ...challengeLines(state)],
    ...figureOf(state, result),
    isTriumph: isBeaten || credit?.rank === 1 || (hasWon && !frame.assisted),
  };
}

/** The next thing to aim at, in a game that is about the score. */
export function targetOf({ status, frame: { view }, text: { game: words } }: State): string | null {
  const { credit, result, best, toBeat, options, level } = status;
  if (!credit || !result || toBeat || result.outcome === "won" || options.players > 1) return null;
  if (view.kind === "grid" && view.quota) {
    return words.foodShort(view.quota.needed - view.quota.eaten);
  }
  const { score, roundsWon } = result.seats[credit.seat];
  if (level || roundsWon !== undefined || options.twists.includes("sprint")) return null;
  const missing = best - score + 1;
  const isNear = missing <= Math.max(NEAR_POINTS, score);
  if (credit.rank !== 1 && best > 0 && isNear) return words.toBest(missing, best);
  return words.aimFor(MILESTONES.find((mark) => mark > score) ?? score + 50 - score % 50);
}

/** What is still to be done about a challenge. */
function challengeLines({ status: { credit, toBeat, options }, text }: State): string[] {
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
  if (outcome === "playing") return words.finished;
  if (outcome !== "won") return words.over;
  return status.credit?.isOnMap && !status.credit.nextStage ? words.campaignDone : words.cleared;
}

/** A level counts by its steps, as its par does. Where a score could be anybody's, it says whose. */
function figureOf(state: State, { seats, clearing }: Result): Pick<Verdict, "figure" | "facts"> {
  const { status, frame, text } = state;
  const words = text.game;
  if (clearing && status.level?.goal !== "survive") {
    return { figure: words.steps(clearing.ticks), facts: [] };
  }
  const { seat, score, splits, kills, roundsWon } = shownSeat(state)!;
  const mark = splits ? words.seconds(splits.at(-1)!) : words.scored(score);
  const name = nameOfSnake(status, seat, text);
  const isPlain = ownSeats(status).length === 1 || seats.length === 1;
  const rank = status.credit?.rank ?? Infinity;
  const hasRounds = roundsWon !== undefined;
  const facts = [
    hasRounds ? score > 0 && (isPlain ? mark : words.whose(name, mark)) : !isPlain && name,
    kills && words.kills(kills),
    frame.assisted ? words.assisted : rank <= LAST_RANK && words.ranked(rank),
  ];
  return {
    figure: hasRounds ? seats.map(({ roundsWon }) => roundsWon).join(" : ") : mark,
    facts: facts.filter((fact) => typeof fact === "string"),
  };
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
