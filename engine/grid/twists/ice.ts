import { below, type Random } from "../../random.ts";
import { type Cell, DOWN, EMPTY, neighbour, RIGHT, ringAround } from "../cells.ts";
import { hasElbowRoom, isNearHead } from "../placing/fair_play.ts";
import { isOpen } from "../placing/places.ts";
import type { Grid, Twist } from "../state.ts";

/** About this share of the floor freezes, in patches with sides of these lengths. */
const SHARE = 0.18;
const SIDES = [2, 3, 3, 4, 5];
const TRIES_A_CELL = 2;

/** Patches on which a snake cannot turn. Each has plain floor all round it, to turn on. */
export const ice: Twist<{ built: number }> = {
  name: "ice",
  state: () => ({ built: 0 }),

  setUp(grid, { random }) {
    let wanted = grid.floor.length * SHARE;
    for (let tries = grid.floor.length * TRIES_A_CELL; tries > 0 && wanted > 0; tries--) {
      const patch = randomPatch(grid, random);
      if (!patch.every((cell) => canFreeze(grid, cell))) continue;
      for (const cell of patch) grid.items.add({ kind: "ice", cell });
      wanted -= patch.length;
    }
  },

  /** Ice melts where a wall has come next to it, so that no slide ends in one. */
  afterRefill(grid, own) {
    if (grid.built === own.built) return;
    own.built = grid.built;
    for (const item of grid.items.ofKind("ice")) {
      if (!hasElbowRoom(grid, item.cell)) grid.items.remove(item);
    }
  },

  allowsTurn: (grid, _, { body }) => !grid.items.find(body.head, "ice"),

  forecast(grid, _, __, forecast) {
    forecast.slippery = new Uint8Array(grid.map.length);
    for (const { cell } of grid.items.ofKind("ice")) forecast.slippery[cell] = 1;
  },
};

function randomPatch(grid: Grid, random: Random): Cell[] {
  const width = SIDES[below(random, SIDES.length)];
  const height = SIDES[below(random, SIDES.length)];
  const cells = [grid.floor[below(random, grid.floor.length)]];
  while (cells.length < width) cells.push(neighbour(grid, cells[cells.length - 1], RIGHT));
  while (cells.length < width * height) {
    cells.push(neighbour(grid, cells[cells.length - width], DOWN));
  }
  return [...new Set(cells)];
}

function canFreeze(grid: Grid, cell: Cell): boolean {
  const isPlain = (other: Cell): boolean => isOpen(grid, other) && !grid.items.has(other);
  return grid.map[cell] === EMPTY && isPlain(cell) && ringAround(grid, cell).every(isPlain) &&
    !isNearHead(grid, cell, 2) && !grid.board.exits?.includes(cell) &&
    grid.board.warps.every(({ to }) => to !== cell);
}
