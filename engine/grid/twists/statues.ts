import { below } from "../../random.ts";
import { BODY, type Cell, EMPTY, HEAD, WALL } from "../cells.ts";
import { NOBODY } from "../events.ts";
import { NEVER } from "../forecast.ts";
import { canBlock, isNearHead } from "../placing/fair_play.ts";
import { isBare } from "../placing/places.ts";
import { type Grid, put, type Twist } from "../state.ts";

/** A stone lasts for so many meals, or one fewer. */
const MAX_MEALS = 3;

/** The cell was a body a tick ago, so a stone surprises only a head right beside it. */
const CLEARANCE = 1;

interface State {
  /** The cells that turn to stone as the snake leaves them. */
  pending: Cell[];
}

/** A meal leaves the body's shape in stone, which crumbles over later meals. */
export const statues: Twist<State> = {
  name: "statues",
  state: () => ({ pending: [] }),

  afterCollisions(grid, own) {
    const isCovered = (cell: Cell): boolean => grid.map[cell] === BODY || grid.map[cell] === HEAD;
    for (const cell of own.pending.filter((cell) => !isCovered(cell))) {
      // Stones that would shut off floor are left out, so a statue may have doors.
      if (!isBare(grid, cell) || isNearHead(grid, cell, CLEARANCE) || !canBlock(grid, cell)) {
        continue;
      }
      put(grid, cell, WALL);
      grid.items.add({ kind: "statue", cell, number: MAX_MEALS - below(own.random, 2) });
    }
    for (const { snake } of grid.meals) {
      crumble(grid);
      if (!snake.crash) {
        own.pending = [...new Set([...own.pending, ...snake.body.cells().reverse()])];
      }
    }
    own.pending = own.pending.filter(isCovered);
  },

  forecast(_, { pending }, __, { freeAt }) {
    for (const cell of pending) freeAt[cell] = NEVER;
  },

  gauges: (grid) => [{ name: "statues", value: grid.items.ofKind("statue").length }],
};

function crumble(grid: Grid): void {
  for (const stone of grid.items.ofKind("statue")) {
    if (--stone.number! > 0) continue;
    grid.items.remove(stone);
    put(grid, stone.cell, EMPTY);
    grid.events.push({ kind: "crumbled", snake: NOBODY, cell: stone.cell });
  }
}
