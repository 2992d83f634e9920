import { isFairForSolid } from "../placing/fair_play.ts";
import type { Twist } from "../state.ts";

const COUNT = 5;

/** Five numbered foods, to be eaten in order. The later ones are solid. */
export const numbers: Twist = {
  name: "numbers",

  foodWanted: (grid, _, wanted) => wanted > 0 && grid.food.length === 0 ? COUNT : 0,

  foodTest: (grid) => (cell) => isFairForSolid(grid, cell),

  afterRefill(grid) {
    const { items } = grid;
    const isDue = grid.fallen.length > 0 || grid.meals.length > 0;
    if (isDue && items.ofKind("number").length === 0) {
      // Food that cannot fairly be solid, as in a corridor, gets no number and may be eaten any time.
      const cells = grid.food.filter((cell) => isFairForSolid(grid, cell)).slice(0, COUNT);
      for (const [index, cell] of cells.entries()) {
        items.add({ kind: "number", cell, number: index + 1, solid: true });
      }
    }
    const [next] = items.ofKind("number");
    if (next) next.solid = false;
  },

  gauges: (grid) => [{ name: "numbers", value: grid.items.ofKind("number")[0]?.number ?? 0 }],
};
