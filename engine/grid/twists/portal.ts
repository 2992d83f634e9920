import { type Cell, HEADINGS, wrappedDistance } from "../cells.ts";
import { cellsLeadingTo, isLocked, removeFood } from "../food.ts";
import type { CellTest } from "../hooks.ts";
import type { Item } from "../items.ts";
import { cellsAhead, freeNumber, partnerOf } from "../placing/places.ts";
import { type Grid, isSince, living, type Twist } from "../state.ts";

/** A head that comes out has so many free cells before it, whichever way it goes. */
const LANDING_ROOM = { wanted: 2, least: 1 };

/** The two of a pair lie so far apart, or the jump would hardly be one. */
const APART = { wanted: 5, cramped: 3, least: 2 };

/** Food comes in pairs. A head that enters one eats it, and comes out of the other. */
export const portal: Twist = {
  name: "portal",

  beforeMove(grid) {
    for (const snake of living(grid)) {
      const exit = exitOf(grid, snake.target);
      if (!exit || isLocked(grid, snake.target, snake.heading!)) continue;
      // A shield stops a head that comes in, and not one that comes out.
      const shield = grid.items.find(exit.cell, "shield");
      if (shield) grid.items.remove(shield);
      grid.events.push({ kind: "teleported", snake: snake.id, cell: snake.target });
      snake.target = exit.cell;
    }
  },

  beforeCollisions(grid) {
    const eaten = grid.meals.flatMap(({ items }) => items.filter(({ kind }) => kind === "portal"));
    for (const { cell, number } of grid.items.ofKind("portal")) {
      if (eaten.some((other) => other.number === number)) removeFood(grid, cell);
    }
  },

  foodWanted: (_, __, wanted) => wanted * 2,

  foodTest(grid) {
    const room = (cells: number): CellTest => (cell) => hasLandingRoom(grid, cell, cells);
    const apart = (steps: number): CellTest => (cell) =>
      grid.fallen.every((other) => wrappedDistance(grid, cell, other) >= steps);
    const wishes = [apart(APART.wanted), room(LANDING_ROOM.wanted)];
    if (!makesDo(grid)) return (cell) => wishes.every((wish) => wish(cell));
    return [...wishes, apart(APART.cramped), apart(APART.least), room(LANDING_ROOM.least)];
  },

  afterRefill(grid) {
    const { items } = grid;
    for (const item of items.ofKind("portal")) if (!exitOf(grid, item.cell)) items.remove(item);
    const room = makesDo(grid) ? LANDING_ROOM.least : LANDING_ROOM.wanted;
    const single = grid.food.filter((cell) =>
      !items.find(cell, "portal") && hasLandingRoom(grid, cell, room)
    );
    while (single.length >= 2) {
      const number = freeNumber(grid, "portal");
      for (const cell of single.splice(0, 2)) items.add({ kind: "portal", cell, number });
    }
  },

  forecast(grid, _, __, forecast) {
    for (const { cell } of grid.items.ofKind("portal")) {
      const exit = exitOf(grid, cell);
      for (const heading of HEADINGS) {
        if (!exit || isLocked(grid, cell, heading)) continue;
        for (const from of cellsLeadingTo(grid, cell, heading)) {
          forecast.redirect(from, heading, exit.cell);
        }
      }
    }
  },
};

function exitOf(grid: Grid, cell: Cell): Item | undefined {
  const entry = grid.items.find(cell, "portal");
  return entry && partnerOf(grid, entry, "portal");
}

/** Before version 3 of the rules, food that had less room than it wanted came with no portal. */
function makesDo(grid: Grid): boolean {
  return isSince(grid, 3);
}

function hasLandingRoom(grid: Grid, cell: Cell, room: number): boolean {
  return HEADINGS.every((heading) => cellsAhead(grid, { cell, heading }, room).length === room);
}
