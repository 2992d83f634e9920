import type { Board, Start } from "../grid/board.ts";
import { cellAt, type Heading, LEFT, RIGHT, type Size, WALL } from "../grid/cells.ts";

/** A start, in the columns and rows of the playfield. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly heading: Heading | null;
}

/** The columns that a snake needs for itself at the start. */
const LANE_LENGTH = 4;

/** A board with nothing on its playfield, inside a ring of wall if `walled`. */
export function openBoard(playfield: Size, walled: boolean, spots: readonly Spot[]): Board {
  const ring = walled ? 1 : 0;
  const size = { width: playfield.width + 2 * ring, height: playfield.height + 2 * ring };
  const walls = new Uint8Array(size.width * size.height).fill(WALL);
  for (let y = ring; y < size.height - ring; y++) {
    walls.fill(0, cellAt(size, ring, y), cellAt(size, size.width - ring, y));
  }
  const starts = spots.map(({ x, y, heading }): Start => ({
    cell: cellAt(size, x + ring, y + ring),
    heading,
  }));
  return { ...size, walls, starts, warps: [] };
}

/**
 * Starts for several snakes, in rows that run right and left in turn, so that no two face each
 * other. Two snakes get the same start, turned by half. Fewer come back if not all fit.
 */
export function lanes({ width, height }: Size, snakes: number): Spot[] {
  const perRow = Math.min(Math.ceil(snakes / height), Math.floor(width / LANE_LENGTH));
  const rows = Math.min(height, Math.ceil(snakes / perRow));
  const fromTop = (row: number): number => Math.floor((row + 0.5) * height / rows - 0.25);
  return Array.from({ length: Math.min(snakes, rows * perRow) }, (_, index): Spot => {
    const row = index % rows;
    const x = Math.floor((Math.floor(index / rows) + 0.25) * width / perRow);
    const y = row < rows / 2 ? fromTop(row) : height - 1 - fromTop(rows - 1 - row);
    return row % 2 === 0 ? { x, y, heading: RIGHT } : { x: width - 1 - x, y, heading: LEFT };
  });
}
