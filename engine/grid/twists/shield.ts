import { below } from "../../random.ts";
import type { Cell } from "../cells.ts";
import { hasElbowRoom, isFairForSolid } from "../placing/fair_play.ts";
import { type Grid, mealsEaten, type Twist } from "../state.ts";

/** The closed sides, a bit for each heading: at first one or two, and later two or three. */
const EARLY = [0b0001, 0b0010, 0b0100, 0b1000, 0b0011, 0b0110, 0b1100, 0b1001, 0b0101, 0b1010];
const LATE = [0b0011, 0b0110, 0b1100, 0b1001, 0b0101, 0b1010, 0b0111, 0b1110, 0b1101, 0b1011];
const EARLY_MEALS = 5;

/** Food can be eaten only from its open sides. */
export const shield: Twist = {
  name: "shield",

  foodTest: (grid) => (cell) => suitsShield(grid, cell),

  afterRefill(grid, { random }) {
    const shapes = mealsEaten(grid) < EARLY_MEALS ? EARLY : LATE;
    for (const cell of grid.fallen.filter((cell) => suitsShield(grid, cell))) {
      grid.items.add({ kind: "shield", cell, sides: shapes[below(random, shapes.length)] });
    }
    // A wall that has come since may stand before the only open side.
    for (const item of grid.items.ofKind("shield")) {
      if (!hasElbowRoom(grid, item.cell)) grid.items.remove(item);
    }
  },
};

function suitsShield(grid: Grid, cell: Cell): boolean {
  return hasElbowRoom(grid, cell) && isFairForSolid(grid, cell);
}
