import { clockwise, neighbour, opposite, WALL } from "../../grid/cells.ts";
import { lengthOf } from "../../grid/snake.ts";
import type { Twist } from "../../grid/state.ts";
import { shorten } from "../../grid/tick/reshape.ts";
import { announce, moverOf } from "./boon.ts";

const STEPS_A_CELL = 4;

/** It takes so many cells to ring a boss's head with ease. */
const MIN_LENGTH = 8;

/** Sliding along a wall rubs off length, and so keeps the chain alive. */
export const scrape: Twist<{ steps: number }> = {
  name: "scrape",
  state: () => ({ steps: 0 }),

  afterCollisions(grid, own) {
    const player = moverOf(grid);
    if (!player) return;
    const side = clockwise(player.heading);
    const wall = [side, opposite(side)].map((way) => neighbour(grid, player.body.head, way))
      .find((cell) => grid.map[cell] === WALL);
    if (wall === undefined || ++own.steps % STEPS_A_CELL !== 0) return;
    if (lengthOf(player) > MIN_LENGTH) shorten(grid, player, lengthOf(player) - 1);
    announce(grid, wall);
  },
};
