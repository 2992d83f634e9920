import { type Cell, type Heading, neighbour } from "../../grid/cells.ts";
import type { Snake } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";
import { isDeadly, moverOf, recharging } from "./boon.ts";

/** The snake dives under its own body, and comes up on the other side. */
export const tunnel = recharging("tunnel", (spend) => ({
  beforeMove(grid, own) {
    const player = moverOf(grid);
    const landing = player && own.wait === 0 && beyond(grid, player, player.target, player.heading);
    if (!landing) return;
    player.target = landing;
    spend(grid, own, landing);
  },

  forecast(grid, own, player, forecast) {
    const { body: { head }, heading } = player;
    if (own.wait > 0 || heading === null) return;
    const landing = beyond(grid, player, neighbour(grid, head, heading), heading);
    if (landing) forecast.redirect(head, heading, landing);
  },
}));

/** Where a head comes up that would else crash into its own body in a cell. */
function beyond(grid: Grid, player: Snake, cell: Cell, heading: Heading): Cell | undefined {
  if (!player.body.includes(cell) || !isDeadly(grid, player, cell, heading)) return undefined;
  while (player.body.includes(cell)) cell = neighbour(grid, cell, heading);
  return isDeadly(grid, player, cell, heading) ? undefined : cell;
}
