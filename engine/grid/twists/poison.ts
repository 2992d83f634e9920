import { below, type Random } from "../../random.ts";
import { type Cell, wrappedDistance } from "../cells.ts";
import { NEVER } from "../forecast.ts";
import { distanceToHead, isFairForSolid } from "../placing/fair_play.ts";
import { flood, isBare, isOpen } from "../placing/places.ts";
import { lengthOf } from "../snake.ts";
import { type Grid, living, type Twist } from "../state.ts";
import { kill } from "../tick/deaths.ts";
import { shorten } from "../tick/reshape.ts";
import { unitOf } from "../tick/twins.ts";

const CELLS_LOST = 3;

/** A toadstool lies within so many steps of its food. */
const REACH = 3;

/** It takes one of so many places that are nearest a head, so that it is in the way. */
const PLACES = 4;

/** A toadstool lies near each food. It costs three cells, and kills a snake that has no more. */
export const poison: Twist = {
  name: "poison",

  afterCollisions(grid) {
    for (const snake of living(grid)) {
      const toadstool = grid.items.find(snake.body.head, "toadstool");
      if (!toadstool) continue;
      grid.items.remove(toadstool);
      grid.events.push({ kind: "poisoned", snake: snake.id, cell: toadstool.cell });
      if (lengthOf(snake) <= CELLS_LOST) kill(grid, snake, "poison");
      else for (const one of unitOf(grid, snake)) shorten(grid, one, lengthOf(one) - CELLS_LOST);
    }
  },

  afterRefill(grid, { random }) {
    removeOrphans(grid);
    for (const food of grid.fallen) plantNear(grid, food, random);
  },

  forecast(grid, _, snake, { prizes, freeAt }) {
    for (const { cell } of grid.items.ofKind("toadstool")) {
      if (lengthOf(snake) <= CELLS_LOST) freeAt[cell] = NEVER;
      else prizes.push({ cell, worth: -CELLS_LOST, until: NEVER });
    }
  },
};

/** When a food goes, so does the toadstool that is farthest from those that stay. */
function removeOrphans(grid: Grid): void {
  const staying = grid.food.filter((cell) => !grid.fallen.includes(cell));
  const toadstools = [...grid.items.ofKind("toadstool")];
  if (toadstools.length <= staying.length) return;
  const gap = (cell: Cell): number =>
    Math.min(NEVER, ...staying.map((food) => wrappedDistance(grid, cell, food)));
  toadstools.sort((a, b) => gap(a.cell) - gap(b.cell));
  for (const orphan of toadstools.slice(staying.length)) grid.items.remove(orphan);
}

export function plantNear(grid: Grid, food: Cell, random: Random): void {
  const places = [...flood(grid, [food], (cell) => isOpen(grid, cell), REACH).keys()]
    .filter((cell) => isBare(grid, cell) && isFairForSolid(grid, cell))
    .sort((a, b) => distanceToHead(grid, a) - distanceToHead(grid, b) || a - b)
    .slice(0, PLACES);
  if (places.length === 0) return;
  grid.items.add({ kind: "toadstool", cell: places[below(random, places.length)] });
}
