import { below, type Random } from "../../random.ts";
import { HEADINGS, neighbour } from "../cells.ts";
import type { Item } from "../items.ts";
import { distanceToHead, nudgeFood } from "../placing/fair_play.ts";
import type { Grid, Twist } from "../state.ts";

/** It runs from a head that is so near, for so many cells in all. */
const FRIGHT_DISTANCE = 3;
const STAMINA = 6;

/** Food runs from a near head, and tires. */
export const shy: Twist = {
  name: "shy",

  afterCollisions(grid, { random }) {
    for (const item of grid.items.ofKind("shy")) {
      const isFrightened = distanceToHead(grid, item.cell) <= FRIGHT_DISTANCE;
      if (isFrightened && item.number! > 0) flee(grid, item, random);
    }
  },

  afterRefill(grid) {
    for (const cell of grid.fallen) grid.items.add({ kind: "shy", cell, number: STAMINA });
  },
};

/** It takes any step that leads away. In a corner it stays. */
function flee(grid: Grid, item: Item, random: Random): void {
  const from = item.cell;
  const first = below(random, HEADINGS.length);
  for (const turn of HEADINGS) {
    const to = neighbour(grid, from, HEADINGS[(first + turn) % HEADINGS.length]);
    const leadsAway = distanceToHead(grid, to) > distanceToHead(grid, from);
    if (!leadsAway || !nudgeFood(grid, from, to)) continue;
    item.number!--;
    return;
  }
}
