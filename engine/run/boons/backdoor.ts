import { type Cell, type Heading, HEADINGS, neighbour, opposite } from "../../grid/cells.ts";
import type { Grid } from "../../grid/state.ts";
import { isRim } from "../boards.ts";
import { isDeadly, moverOf, recharging } from "./boon.ts";

/** The outer wall lets the snake through, to the far side of the board. */
export const backdoor = recharging("backdoor", (spend) => ({
  beforeMove(grid, own) {
    const player = moverOf(grid);
    if (!player || own.wait > 0 || !isRim(grid, player.target)) return;
    const landing = farSide(grid, player.target, player.heading);
    if (isDeadly(grid, player, landing, player.heading)) return;
    player.target = landing;
    spend(grid, own, landing);
  },

  forecast(grid, own, _, forecast) {
    for (let cell = 0; own.wait === 0 && cell < grid.map.length; cell++) {
      for (const heading of isRim(grid, cell) ? HEADINGS : []) {
        const from = neighbour(grid, cell, opposite(heading));
        if (!isRim(grid, from)) forecast.redirect(from, heading, farSide(grid, cell, heading));
      }
    }
  },
}));

/** The map wraps, so two steps on from one wall lies the floor inside the other. */
function farSide(grid: Grid, wall: Cell, heading: Heading): Cell {
  return neighbour(grid, neighbour(grid, wall, heading), heading);
}
