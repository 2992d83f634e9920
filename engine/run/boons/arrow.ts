import type { Twist } from "../../grid/state.ts";
import { announce, moverOf } from "./boon.ts";

const RUN_UP = 5;

/** A meal at the end of a straight run counts twice, for the quota and the score. */
export const arrow: Twist<{ straight: number }> = {
  name: "arrow",
  state: () => ({ straight: 0 }),

  beforeMove(grid, own) {
    const player = moverOf(grid);
    if (grid.snakes[0].crash) own.straight = 0;
    if (player) own.straight = player.heading === player.body.wayAt(0) ? own.straight + 1 : 1;
  },

  eat(grid, own, meal) {
    if (own.straight < RUN_UP) return;
    meal.points *= 2;
    meal.snake.meals++;
    announce(grid, meal.cell);
  },

  gauges: (_, { straight }) => [{ name: "arrow", value: Math.min(RUN_UP, straight), max: RUN_UP }],
};
