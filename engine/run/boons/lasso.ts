import { removeFood } from "../../grid/food.ts";
import { regionOf } from "../../grid/placing/places.ts";
import type { Twist } from "../../grid/state.ts";
import { eat } from "../../grid/tick/meals.ts";
import { announce, playerOf } from "./boon.ts";

const MEALS = 3;

/** Food that the body closes a loop round is eaten, locked or not, and counts three times. */
export const lasso: Twist = {
  name: "lasso",

  afterCollisions(grid) {
    const player = playerOf(grid);
    if (!player) return;
    const rope = new Set(player.body.cells());
    // The first cell is a corner of the outer wall, which no loop can hold.
    const outside = regionOf(grid, [0], (cell) => !rope.has(cell));
    for (const cell of grid.food.filter((cell) => !outside[cell])) {
      eat(grid, player, cell, MEALS);
      player.meals += MEALS - 1;
      removeFood(grid, cell);
      announce(grid, cell);
    }
  },
};
