import { placeFood } from "../../grid/food.ts";
import { isBare } from "../../grid/placing/places.ts";
import type { Twist } from "../../grid/state.ts";
import { shorten } from "../../grid/tick/reshape.ts";
import { announce, holds, isDeadly, moverOf } from "./boon.ts";

/** With `windfall`, one in so many of the cells that are bitten off becomes food. */
const CELLS_AN_APPLE = 3;

/** A snake that runs into its own body bites it off there, and lives. */
export const nip: Twist = {
  name: "nip",

  beforeMove(grid) {
    const player = moverOf(grid);
    if (!player || !isDeadly(grid, player, player.target, player.heading)) return;
    const cells = player.body.cells();
    const bitten = cells.indexOf(player.target);
    if (bitten < 0) return;
    shorten(grid, player, bitten);
    announce(grid, player.target);
    if (!holds(grid, "windfall")) return;
    for (let at = bitten + CELLS_AN_APPLE; at < cells.length; at += CELLS_AN_APPLE) {
      if (isBare(grid, cells[at])) placeFood(grid, cells[at]);
    }
  },

  /** A pilot is told only of the rear half, so that it does not bite itself down to a stump. */
  forecast(_, __, { body }, { freeAt }) {
    for (const cell of body.cells().slice(Math.max(4, body.size >> 1))) {
      freeAt[cell] = Math.min(freeAt[cell], 1);
    }
  },
};
