import { below } from "../../random.ts";
import { type Cell, clockwise, type Heading, HEADINGS, neighbour, opposite } from "../cells.ts";
import type { Item } from "../items.ts";
import { distanceToHead, nudgeFood } from "../placing/fair_play.ts";
import { isBare } from "../placing/places.ts";
import type { Grid, Twist } from "../state.ts";

const TICKS_A_CELL = 2;

/** With a head so near it hovers, so that a well-aimed snake does not miss by a tick. */
const HOVER_DISTANCE = 2;

/** Food flies diagonally, and bounces. A heading stands for the diagonal clockwise from it. */
export const winged: Twist = {
  name: "winged",

  afterCollisions(grid) {
    if (grid.tick % TICKS_A_CELL !== 0) return;
    for (const wings of grid.items.ofKind("wings")) {
      if (distanceToHead(grid, wings.cell) > HOVER_DISTANCE) fly(grid, wings);
    }
  },

  afterRefill(grid, { random }) {
    for (const cell of grid.fallen) {
      grid.items.add({ kind: "wings", cell, heading: HEADINGS[below(random, 4)] });
    }
  },
};

function fly(grid: Grid, wings: Item): void {
  const { cell } = wings;
  const heading = wings.heading!;
  // A bounce keeps the half of the flight that is not stopped.
  const bounces = [clockwise(heading), opposite(clockwise(heading))];
  if (isBare(grid, neighbour(grid, cell, heading))) bounces.reverse();
  for (const way of [heading, ...bounces, opposite(heading)]) {
    if (!hasGap(grid, cell, way) || !nudgeFood(grid, cell, diagonal(grid, cell, way))) continue;
    wings.heading = way;
    return;
  }
}

function diagonal(grid: Grid, cell: Cell, heading: Heading): Cell {
  return neighbour(grid, neighbour(grid, cell, heading), clockwise(heading));
}

/** Food does not slip between two things that touch at their corners. */
function hasGap(grid: Grid, cell: Cell, heading: Heading): boolean {
  return [heading, clockwise(heading)].some((way) => isBare(grid, neighbour(grid, cell, way)));
}
