import type { Random } from "../../random.ts";
import { wrappedDistance } from "../cells.ts";
import { NEVER } from "../forecast.ts";
import type { Item } from "../items.ts";
import { isFairForSolid } from "../placing/fair_play.ts";
import {
  deadEndsOf,
  flood,
  freeNumber,
  isBare,
  isOpen,
  partnerOf,
  pickCell,
} from "../placing/places.ts";
import { type Grid, living, type Twist } from "../state.ts";

/** A key lies between so many steps from its chest. */
const MIN_APART = 3;
const MAX_APART = 12;

/** Food is in a solid chest until its key is fetched, by anyone. */
export const keys: Twist = {
  name: "keys",

  afterCollisions(grid) {
    for (const { id, body } of living(grid)) {
      const key = grid.items.find(body.head, "key");
      const chest = key && partnerOf(grid, key, "chest");
      if (!chest) continue;
      grid.items.remove(key);
      grid.items.remove(chest);
      grid.events.push({ kind: "unlocked", snake: id, cell: chest.cell });
    }
  },

  foodTest: (grid) => (cell) => isFairForSolid(grid, cell),

  afterRefill(grid, { random }) {
    const { items } = grid;
    for (const key of items.ofKind("key")) if (!partnerOf(grid, key, "chest")) items.remove(key);
    for (const cell of grid.fallen.filter((cell) => isFairForSolid(grid, cell))) {
      items.add({ kind: "chest", cell, number: freeNumber(grid, "chest"), solid: true });
    }
    for (const chest of items.ofKind("chest")) {
      if (!partnerOf(grid, chest, "key")) layKey(grid, chest, random);
    }
  },

  forecast(grid, _, __, { prizes }) {
    for (const { cell } of grid.items.ofKind("key")) prizes.push({ cell, worth: 1, until: NEVER });
  },

  gauges: (grid) => [{ name: "keys", value: grid.items.ofKind("key").length }],
};

/** With no place for its key, a chest opens by itself. */
function layKey(grid: Grid, chest: Item, random: Random): void {
  const deadEnd = deadEndsOf(grid);
  const near = flood(grid, [chest.cell], (cell) => isOpen(grid, cell), MAX_APART);
  const cell = pickCell(
    grid,
    random,
    (cell) =>
      near.has(cell) && isBare(grid, cell) && !deadEnd[cell] &&
      grid.food.every((food) => wrappedDistance(grid, cell, food) >= MIN_APART),
  );
  if (cell === undefined) grid.items.remove(chest);
  else grid.items.add({ kind: "key", cell, number: chest.number });
}
