import { type Cell, distance, HEADINGS, neighbour } from "../../grid/cells.ts";
import { placeFood } from "../../grid/food.ts";
import type { Item } from "../../grid/items.ts";
import { isNearHead } from "../../grid/placing/fair_play.ts";
import { isBare, isOpen } from "../../grid/placing/places.ts";
import { NOWHERE } from "../../grid/snake.ts";
import type { Grid, Twist } from "../../grid/state.ts";
import { announce, demolish, holds, isInnerWall, playerOf } from "./boon.ts";

/** Without `mines`, the tail lays one after so many meals. */
const MEALS_A_MINE = 4;
const FUSE_TICKS = 16;

/** A blast turns so many walls into food, if they are within so many steps. */
const APPLES = 2;
const REACH = 3;

/** Mines do no harm, and blast the nearest walls into apples. */
export const sapper: Twist<{ meals: number }> = {
  name: "sapper",
  state: () => ({ meals: 0 }),

  eat(_, own) {
    own.meals++;
  },

  /** It sets a mine off just before `mines` would. */
  beforeCollisions(grid) {
    const heads = grid.movers.map(({ body }) => body.head);
    for (const mine of grid.items.ofKind("mine")) {
      if (mine.until! <= grid.tick || heads.includes(mine.cell)) blast(grid, mine, heads);
    }
  },

  afterCollisions(grid, own) {
    const cell = playerOf(grid)?.leftByTail ?? NOWHERE;
    if (own.meals < MEALS_A_MINE || holds(grid, "mines") || !isBare(grid, cell)) return;
    if (isNearHead(grid, cell, 1)) return;
    own.meals = 0;
    grid.items.add({ kind: "mine", cell, since: grid.tick, until: grid.tick + FUSE_TICKS });
  },

  forecast(grid, _, __, forecast) {
    forecast.dangers = [];
    for (const { cell } of grid.items.ofKind("mine")) {
      if (isOpen(grid, cell) && !grid.map[cell]) forecast.freeAt[cell] = 0;
    }
  },
};

/** A wall that a head is just running into stays, and so does one that would leave a dead end. */
function blast(grid: Grid, mine: Item, heads: readonly Cell[]): void {
  grid.items.remove(mine);
  announce(grid, mine.cell);
  const away = (cell: Cell): number => distance(grid, cell, mine.cell);
  const waysInto = (cell: Cell): number =>
    HEADINGS.filter((way) => isOpen(grid, neighbour(grid, cell, way))).length;
  const walls = grid.floor
    .filter((cell) => away(cell) <= REACH && isInnerWall(grid, cell) && !heads.includes(cell))
    .filter((cell) => waysInto(cell) >= 2)
    .sort((a, b) => away(a) - away(b));
  for (const cell of walls.slice(0, APPLES)) {
    demolish(grid, cell);
    placeFood(grid, cell);
  }
}
