import { type Cell, HEADINGS, neighbour } from "../../grid/cells.ts";
import type { Grid } from "../../grid/state.ts";
import { announce, demolish, isInnerWall, moverOf, recharging } from "./boon.ts";

/** The head breaks through an inner wall, however thick. What a curse has built breaks for free. */
export const hardhead = recharging("hardhead", (spend) => ({
  beforeMove(grid, own) {
    const player = moverOf(grid);
    if (!player || !isInnerWall(grid, player.target)) return;
    if (isBrittle(grid, player.target)) announce(grid, player.target);
    else if (own.wait === 0) spend(grid, own, player.target);
    else return;
    let cell = player.target;
    for (; isInnerWall(grid, cell); cell = neighbour(grid, cell, player.heading)) {
      demolish(grid, cell);
    }
  },

  forecast(grid, own, { body }, { freeAt }) {
    const beside = HEADINGS.map((heading) => neighbour(grid, body.head, heading));
    const brittle = grid.items.all.map(({ cell }) => cell).filter((cell) => isBrittle(grid, cell));
    for (const cell of [...own.wait === 0 ? beside : [], ...brittle]) {
      if (isInnerWall(grid, cell)) freeAt[cell] = 0;
    }
  },
}));

function isBrittle({ items }: Grid, cell: Cell): boolean {
  return items.at(cell).some(({ kind }) => kind === "brick" || kind === "statue");
}
