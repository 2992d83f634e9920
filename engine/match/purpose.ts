/** What a game is for. It travels with the game through saving, continuing, racing and playing again. */
import { isOpen } from "../levels/campaign/route.ts";
import type { Choices, Options } from "../options/options.ts";
import type { Recording } from "./game.ts";
import type { Mark } from "./result.ts";

export interface Purpose {
  /** What was asked for, from which the next game is made. */
  readonly choices: Choices;
  /** The UTC date on which the game was begun. */
  readonly day: string;
  /** The editor's level is being tried. */
  readonly isTrial?: boolean;
  /** A game that has been played is tried again from one of its moves. */
  readonly isPractice?: boolean;
  /** A friend's challenge. */
  readonly toBeat?: Mark;
  /** The game whose ghost was asked for. */
  readonly raced?: Recording;
  /** The version of the rules, where a code or a ghost comes from an earlier one. */
  readonly rules?: number;
  /** It is played in somebody else's room. */
  readonly isGuest?: boolean;
}

/** Where a game leaves its mark, if a person earns anything in it. */
export interface Counts {
  /** The score table, the record and its achievements. */
  readonly scores: boolean;
  /** The campaign's map. */
  readonly map: boolean;
  /** The streak of dailies. */
  readonly streak: boolean;
}

/** Whether a game is saved, and filed when it ends. */
export function leavesTrace({ isTrial, isPractice }: Omit<Purpose, "choices">): boolean {
  return !isTrial && !isPractice;
}

/** `cleared` has the levels on the player's map. Somebody else's choice of level opens none. */
export function countsFor(
  purpose: Omit<Purpose, "choices">,
  { stage, date }: Options,
  cleared: Readonly<Record<string, unknown>>,
): Counts {
  const { day, toBeat, raced, isGuest } = purpose;
  const isReal = leavesTrace(purpose);
  const isOwnChoice = !toBeat && !raced && !isGuest;
  return {
    scores: isReal,
    map: isReal && stage !== undefined && (isOwnChoice || isOpen(stage, cleared)),
    streak: isReal && date === day,
  };
}
