/** Decides which of a game's happenings are worth a flourish on the board, and a sound. */
import type { Cell } from "../../../engine/grid/cells.ts";
import { type GridEvent, NOBODY } from "../../../engine/grid/events.ts";
import type { GridView } from "../../../engine/grid/view.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import { ownSeats } from "../seats.ts";

export interface Moment {
  readonly kind: GridEvent["kind"] | "best" | "round" | "won" | "full";
  /** Where it happened, if at one place. */
  readonly cell?: Cell;
  readonly points?: number;
  /** Whether it concerns those at this screen. Other moments are seen, but not heard. */
  readonly isOwn: boolean;
}

export const COUNT_FROM = 3;
/** A shorter wait is only a breath after a pause, and is not counted. */
const MIN_COUNTDOWN_MS = 1500;

/** If the frame begins a countdown: after how many milliseconds each number comes. */
export function beatsOf({ phase, interval = 0 }: Frame): number[] {
  if (phase !== "resuming" || interval < MIN_COUNTDOWN_MS) return [];
  return Array.from({ length: COUNT_FROM }, (_, at) => at * interval / COUNT_FROM);
}

/** What happened between two frames of a grid. */
export function momentsOf(before: Frame, frame: Frame, status: Status): Moment[] {
  const { view, replay } = frame;
  // Winding a paused replay shows no moments.
  if (view.kind !== "grid" || frame === before || (replay && before.phase !== "playing")) return [];
  const own = peopleOf(status);
  const moments = view.events.map(({ kind, snake, cell, points }): Moment => (
    { kind, cell, points, isOwn: own.includes(snake) || snake === NOBODY }
  ));
  if (beatsBest(before, frame, status, own)) moments.push({ kind: "best", isOwn: true });
  const ending = before.phase === frame.phase || before.phase === "paused"
    ? null
    : endingOf(frame, view, own);
  return ending ? [...moments, { kind: ending, isOwn: true }] : moments;
}

/** The snakes of this screen's people. In a replay, those that people played. */
export function peopleOf(status: Status): number[] {
  const own = ownSeats(status).flatMap(({ snakes }) => snakes);
  return own.length > 0 ? own : [...Array(status.options.players).keys()];
}

function beatsBest(before: Frame, frame: Frame, { best }: Status, own: number[]): boolean {
  const { view, replay, assisted } = frame;
  if (view.kind !== "grid" || before.view.kind !== "grid" || view.whole) return false;
  if (best === 0 || own.length !== 1 || replay || assisted || frame.practice || view.rounds) {
    return false;
  }
  return before.view.snakes[own[0]].score <= best && view.snakes[own[0]].score > best;
}

/** A lost game has no moment but its crash. */
function endingOf({ phase }: Frame, view: GridView, own: number[]): Moment["kind"] | null {
  if (view.outcome === "playing") return null;
  if (phase === "between") return "round";
  if (phase !== "over") return null;
  const isWon = view.outcome === "won" || view.winner !== null;
  const isOurs = view.winner === null || own.includes(view.winner);
  if (own.length === 0 ? view.outcome === "won" : isWon && isOurs) {
    return view.ending === "full" ? "full" : "won";
  }
  return own.length === 0 || own.some((id) => !view.snakes[id].death) ? "round" : null;
}
