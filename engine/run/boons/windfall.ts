import { HEADINGS, neighbour } from "../../grid/cells.ts";
import { placeFood } from "../../grid/food.ts";
import { deadEndsOf, isBare } from "../../grid/placing/places.ts";
import type { Twist } from "../../grid/state.ts";
import { announce, holds, playerOf } from "./boon.ts";

const MEALS = 2;

/** After every second meal the tail drops an apple, which adds no length. */
export const windfall: Twist<{ meals: number; dropped: number[] }> = {
  name: "windfall",
  state: () => ({ meals: 0, dropped: [] }),

  eat(_, own, meal) {
    if (own.dropped.includes(meal.cell)) meal.growth = 0;
    else own.meals++;
  },

  /** The usual food falls beside what has been dropped. */
  foodWanted: (_, { dropped }, wanted) => wanted > 0 ? wanted + dropped.length : 0,

  afterCollisions(grid, own) {
    own.dropped = own.dropped.filter((cell) => grid.food.includes(cell));
    const player = playerOf(grid);
    if (!player || own.meals < MEALS) return;
    const { head, tail } = player.body;
    // Under `flip` the tail has just become the head, which finds the apple before its nose.
    const spots = holds(grid, "flip")
      ? [neighbour(grid, head, player.heading)]
      : HEADINGS.map((way) => neighbour(grid, tail, way));
    const cell = spots.find((cell) => isBare(grid, cell) && !deadEndsOf(grid)[cell]);
    if (cell === undefined) return;
    own.meals = 0;
    own.dropped.push(cell);
    placeFood(grid, cell);
    announce(grid, cell);
  },
};
