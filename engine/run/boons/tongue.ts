import { EMPTY, FOOD, neighbour } from "../../grid/cells.ts";
import { isLocked, moveFood } from "../../grid/food.ts";
import { isBare } from "../../grid/placing/places.ts";
import type { Twist } from "../../grid/state.ts";
import { announce, holds, moverOf } from "./boon.ts";

const REACH = 4;

/** Food straight ahead is snapped up from afar. With `arrow`, from any distance. */
export const tongue: Twist = {
  name: "tongue",

  beforeMove(grid) {
    const player = moverOf(grid);
    if (!player || !isBare(grid, player.target)) return;
    const reach = holds(grid, "arrow") ? Infinity : REACH;
    let cell = player.target;
    for (let steps = 1; steps < reach && grid.map[cell] === EMPTY; steps++) {
      cell = neighbour(grid, cell, player.heading);
    }
    if (grid.map[cell] !== FOOD || isLocked(grid, cell, player.heading)) return;
    moveFood(grid, cell, player.target);
    announce(grid, cell);
  },
};
