import type { PracticeProblem } from "../../../engine/session/commands/practice.ts";
import type { Wording } from "../wording.ts";

function moves(count: number): string {
  return count === 1 ? "1 move" : `${count} moves`;
}

/** Rewind, and practice. */
export const rewind = {
  rewind: "Rewind",
  playFromHere: "Play from here",
  countsForNothing: "Just practice: no score is kept.",
  yours: "The snake is yours. Steer to go on!",
  rewound: {
    trapped: (count: number): string => `Your last way out: ${moves(count)} earlier`,
    slipped: (count: number): string => `${moves(count)} earlier. Steer to go on!`,
    unknown: (count: number): string => `No way out found. Try ${moves(count)} earlier!`,
    asked: (count: number): string => `${moves(count)} earlier. Steer to go on!`,
  },
  over: "Practice over",
  won: "You made it!",
  again: "Try again",
  newGame: "New game",
  endPractice: "End practice",
};

export const rewindProblems: Wording<PracticeProblem> = {
  noRewindHere: () => "This kind of game cannot be rewound.",
  noRewindTogether: () =>
    "Rewind is for a player alone. Watch the game again, and play from any move of it.",
  noRewindYet: () => "Rewind comes once a game has ended in a crash.",
};
