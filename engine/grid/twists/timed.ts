import type { Snake } from "../snake.ts";
import { type Grid, mealsEaten, secondsIn, type Twist } from "../state.ts";
import { endGame } from "../tick/outcome.ts";

const SECONDS = 60;
const SECONDS_A_MEAL = 0.5;

/** A minute, counted in ticks. Each of the people's meals adds a little. */
export const timed: Twist = {
  name: "timed",

  judge(grid) {
    if (secondsLeft(grid) <= 0) endGame(grid, "over", "time", leaderOf(grid));
  },

  gauges: (grid) => [{ name: "timed", value: Math.max(0, secondsLeft(grid)), max: SECONDS }],
};

function secondsLeft(grid: Grid): number {
  return SECONDS + SECONDS_A_MEAL * mealsEaten(grid) - secondsIn(grid, grid.tick);
}

/** Of several snakes that are still in the game, the one that has scored most, if only one has. */
function leaderOf({ snakes }: Grid): Snake | undefined {
  const [first, second] = snakes.filter(({ lives }) => lives > 0).sort((a, b) => b.score - a.score);
  return snakes.length > 1 && first.score !== second?.score ? first : undefined;
}
