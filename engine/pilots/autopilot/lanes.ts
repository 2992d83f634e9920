import { type Cell, cellAt, pointOf } from "../../grid/cells.ts";
import { NOWHERE } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";

/** A way out of a cell: `cell * 2` goes on around its block, `cell * 2 + 1` across to the next. */
export type Turn = number;

/** A block or a corner. Their numbers follow those of the cells, so one array can hold both. */
export type Roundabout = number;

/**
 * One-way lanes over an open board, as in docs/dev/autopilot.md. The board is cut into blocks of 2×2
 * cells, which are driven round clockwise. The four cells where blocks meet form a corner, which is
 * driven round the other way, and the rim of the board counts as one great corner. So every cell
 * lies on two roundabouts.
 *
 * Two cells share their two exits: if one goes around, its partner must too, and the same across.
 * Only on the rim are there cells with a single exit and no partner.
 */
export interface Lanes {
  readonly cells: readonly Cell[];
  /** For each turn: the cell that it leads to, or `NOWHERE`. */
  readonly target: Int32Array;
  /** At `cell * 2` and `cell * 2 + 1`: the turns that lead to the cell, or `NOWHERE`. */
  readonly arrivals: Int32Array;
  /** For each cell: the other cell with the same exits, or itself. */
  readonly partner: Int32Array;
  /** At `cell * 2`: the cell's corner. At `cell * 2 + 1`: its block. */
  readonly roundabouts: Int32Array;
  /** For each turn: the roundabout that it joins, or stays on if there is no other exit. */
  readonly joins: Int32Array;
  /** The first roundabout, and one more than the last. */
  readonly rim: Roundabout;
  readonly end: Roundabout;
  /** A board of odd × odd has a cell too many: a snake may take `spare` in place of `twin`. */
  readonly spare: Cell;
  readonly twin: Cell;
}

/** The cell of the lanes that a cell of the board stands for. */
export function laneCell(lanes: Lanes, cell: Cell): Cell {
  return cell === lanes.spare ? lanes.twin : cell;
}

interface Field {
  readonly width: number;
  readonly height: number;
  cell(x: number, y: number): Cell;
}

/** The lanes in each of their four mirror images, or none if the floor is no plain rectangle. */
export function* layLanes(grid: Grid): Generator<Lanes, void> {
  const { floor } = grid;
  const [left, top] = pointOf(grid, floor[0]);
  const [right, bottom] = pointOf(grid, floor[floor.length - 1]);
  const width = right - left + 1;
  const height = bottom - top + 1;
  const inside = (cell: Cell): boolean => cell % grid.width >= left && cell % grid.width <= right;
  const open = floor.length === width * height && floor.every(inside);
  if (!open || grid.board.warps.length > 0 || width < 4 || height < 4) return;

  for (let mirror = 0; mirror < 4; mirror++) {
    const cell = (x: number, y: number): Cell =>
      cellAt(grid, mirror & 1 ? right - x : left + x, mirror & 2 ? bottom - y : top + y);
    yield lanesOver({ width, height, cell }, grid.map.length);
  }
}

function lanesOver({ width, height, cell }: Field, mapCells: number): Lanes {
  const target = new Int32Array(mapCells * 2).fill(NOWHERE);
  const roundabouts = new Int32Array(mapCells * 2);
  // Blocks fill the board from (left, top) on. An odd side leaves column 0 or row 0 over.
  const left = width % 2;
  const top = height % 2;
  const columns = width >> 1;
  const rows = height >> 1;
  const rim = mapCells;
  const end = rim + 2 * columns * rows;
  // Each block has a number, and so has the corner at its top left.
  const block = (column: number, row: number): Roundabout => rim + 2 * (row * columns + column) + 1;
  const corner = (column: number, row: number): Roundabout =>
    column % columns === 0 || row % rows === 0 ? rim : block(column, row) - 1;

  for (let y = top; y < height; y++) {
    for (let x = left; x < width; x++) {
      const here = cell(x, y);
      const east = (x - left) % 2;
      const south = (y - top) % 2;
      const column = (x - left) >> 1;
      const row = (y - top) >> 1;
      // Rows run right and left in turn, and columns up and down.
      const toX = south ? x - 1 : x + 1;
      const toY = east ? y + 1 : y - 1;
      const alongRow = here * 2 + (east ^ south);
      if (toX >= left && toX < width) target[alongRow] = cell(toX, y);
      if (toY >= top && toY < height) target[alongRow ^ 1] = cell(x, toY);
      roundabouts[here * 2] = corner(column + east, row + south);
      roundabouts[here * 2 + 1] = block(column, row);
    }
  }

  // Each block beside a row or column that is left over bulges out to take in two of its cells.
  const bulge = (from: Cell, first: Cell, second: Cell): void => {
    target[second * 2] = target[from * 2];
    target[first * 2] = second;
    target[from * 2] = first;
    for (const added of [first, second]) roundabouts.copyWithin(added * 2, from * 2, from * 2 + 2);
  };
  for (let x = left; top && x < width; x += 2) bulge(cell(x, 1), cell(x, 0), cell(x + 1, 0));
  for (let y = top; left && y < height; y += 2) bulge(cell(1, y + 1), cell(0, y + 1), cell(0, y));

  const [spare, twin] = left && top ? [cell(0, 0), cell(1, 1)] : [NOWHERE, NOWHERE];
  return { target, roundabouts, rim, end, spare, twin, ...junctions(target, roundabouts) };
}

function junctions(
  target: Int32Array,
  roundabouts: Int32Array,
): Pick<Lanes, "cells" | "arrivals" | "partner" | "joins"> {
  const arrivals = new Int32Array(target.length).fill(NOWHERE);
  const joins = new Int32Array(target.length);
  const partner = new Int32Array(target.length / 2);
  const cells: Cell[] = [];
  target.forEach((to, turn) => {
    if (to === NOWHERE) return;
    arrivals[to * 2 + turn % 2] = turn;
    joins[turn] = roundabouts[to * 2 + turn % 2];
    if (turn % 2 === 0) cells.push(turn / 2);
  });
  for (const cell of cells) {
    const across = target[cell * 2 + 1];
    partner[cell] = across === NOWHERE ? cell : arrivals[across * 2] >> 1;
  }
  return { cells, arrivals, partner, joins };
}
