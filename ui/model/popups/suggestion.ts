import type { TwistName } from "../../../engine/grid/twists/names.ts";
import type { Choices, Mode } from "../../../engine/options/options.ts";
import type { Status } from "../../../engine/session/protocol.ts";

/** A game that the result invites the player to. */
export interface Suggestion {
  readonly choices: Choices;
  readonly thumbnail: { readonly kind: "mode"; readonly mode: "run" | "campaign" | "wrap" } | {
    readonly kind: "twist";
    readonly name: TwistName;
  };
}

const PLAIN_MODES: readonly Mode[] = ["classic", "wrap", "garden"];
/** Each is offered until it has been played. */
const NEXT_MODES = ["run", "campaign"] as const;
/** Those that are understood at a glance. */
const FIRST_TWISTS: readonly TwistName[] = ["portal", "winged", "ice", "poison", "dark", "mirror"];
/** A newcomer gets a suggestion with each result but the first. Later it is one in so many. */
const NEWCOMER_GAMES = 12;
const LATER_EVERY = 5;
/** Whoever has yet to score this much between walls is offered a board without them, not a twist. */
const FINDING_FEET = 3;

/** After a plain game alone: by turns a twist, and a mode that has not been tried. */
export function suggestionOf(status: Status): Suggestion | null {
  const { credit, options, seats, toBeat, room, trial, level, choices } = status;
  const isPlain = PLAIN_MODES.includes(options.mode) && seats.length === 1 && !level;
  if (!credit || !isPlain || toBeat || room || trial) return null;
  const { games, modes } = credit.played;
  if (games < 2 || (games > NEWCOMER_GAMES && games % LATER_EVERY !== 0)) return null;
  const untried = NEXT_MODES.filter((mode) => !modes.includes(mode));
  const turn = Math.floor(games / 2) - 1;
  if (games % 2 === 1 && untried.length > 0) {
    const mode = untried[turn % untried.length];
    return { choices: { mode }, thumbnail: { kind: "mode", mode } };
  }
  if (options.walls && status.best < FINDING_FEET && !modes.includes("wrap")) {
    return { choices: { mode: "wrap" }, thumbnail: { kind: "mode", mode: "wrap" } };
  }
  const twists = FIRST_TWISTS.filter((name) => !options.twists.includes(name));
  const name = twists[(untried.length > 0 ? turn : games) % twists.length];
  if (!name) return null;
  const { seed: _seed, ...usual } = choices;
  return { choices: { ...usual, twists: [name] }, thumbnail: { kind: "twist", name } };
}
