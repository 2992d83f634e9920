import { placeFood } from "../../grid/food.ts";
import { NEVER } from "../../grid/forecast.ts";
import type { Twist } from "../../grid/state.ts";
import { plantNear } from "../../grid/twists/poison.ts";
import { announce, holds, moverOf } from "./boon.ts";

/** Without `poison`, a toadstool grows by one food in so many. */
const FOODS_A_TOADSTOOL = 3;

/** Toadstools are meals that add no length. */
export const gut: Twist<{ foods: number; eaten: number }> = {
  name: "gut",
  state: () => ({ foods: 0, eaten: -1 }),

  beforeMove(grid, own) {
    const player = moverOf(grid);
    own.eaten = -1;
    if (!player || !grid.items.find(player.target, "toadstool")) return;
    // Food takes the place of a pickup.
    placeFood(grid, own.eaten = player.target);
    announce(grid, player.target);
  },

  eat(_, { eaten }, meal) {
    if (meal.cell === eaten) meal.growth = 0;
  },

  afterRefill(grid, own) {
    for (const food of holds(grid, "poison") ? [] : grid.fallen) {
      if (own.foods++ % FOODS_A_TOADSTOOL === 0) plantNear(grid, food, own.random);
    }
  },

  forecast(grid, _, __, forecast) {
    forecast.prizes = forecast.prizes.filter(({ worth }) => worth > 0);
    for (const { cell } of grid.items.ofKind("toadstool")) {
      forecast.prizes.push({ cell, worth: 1, until: NEVER });
      if (forecast.freeAt[cell] === NEVER) forecast.freeAt[cell] = 0;
    }
  },
};
