import { neighbour } from "../../grid/cells.ts";
import type { Twist } from "../../grid/state.ts";
import { isDeadly, playerOf } from "./boon.ts";

/** A step takes so many times as long when the next would be a crash. */
const SLOWING = 1.75;

/** Time slows on the last cell before a crash. */
export const reflex: Twist = {
  name: "reflex",

  slows(grid) {
    const player = playerOf(grid);
    if (!player || player.resting > 0) return 1;
    const ahead = neighbour(grid, player.body.head, player.heading);
    const isFire = grid.items.at(ahead).some(({ kind }) => kind === "mine" || kind === "blast");
    return isFire || isDeadly(grid, player, ahead, player.heading) ? SLOWING : 1;
  },
};
