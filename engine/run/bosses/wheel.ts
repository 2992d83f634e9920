import { type Habit, leftOf } from "./habit.ts";

/** Winds round the player, but can never turn right. So it has only two ways to shut. */
export const wheel: Habit = {
  length: 26,
  hearts: 4,
  paces: [1 / 2, 1 / 2, 2 / 3, 1],
  ways: (heading) => [heading, leftOf(heading)],
  goal: ({ player }) => player.body.head,
  isExposed: () => true,
};
