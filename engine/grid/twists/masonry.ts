import { WALL } from "../cells.ts";
import { isFairForSolid } from "../placing/fair_play.ts";
import { isBare, pickCell } from "../placing/places.ts";
import { put, type Twist } from "../state.ts";

const MEALS_A_WALL = 2;

/** Every second meal, whoever eats it, adds a wall. */
export const masonry: Twist<{ meals: number }> = {
  name: "masonry",
  state: () => ({ meals: 0 }),

  afterCollisions(grid, own) {
    for (const { snake } of grid.meals) {
      if (++own.meals % MEALS_A_WALL !== 0) continue;
      const cell = pickCell(
        grid,
        own.random,
        (cell) => isBare(grid, cell) && isFairForSolid(grid, cell),
      );
      if (cell === undefined) continue;
      put(grid, cell, WALL);
      grid.items.add({ kind: "brick", cell });
      grid.events.push({ kind: "built", snake: snake.id, cell });
    }
  },

  gauges: (_, { meals }) => [{ name: "masonry", value: MEALS_A_WALL - meals % MEALS_A_WALL }],
};
