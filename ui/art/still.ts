/** Positions that are drawn once, for cards and lists. */
import type { Board, Warp } from "../../engine/grid/board.ts";
import { type Cell, FOOD, neighbour, opposite, type Size } from "../../engine/grid/cells.ts";
import type { Light } from "../../engine/grid/light.ts";
import { type GridView, type ItemView, segmentsOf } from "../../engine/grid/view.ts";
import type { Drawing } from "./drawing.ts";
import type { Theme } from "./themes/theme.ts";

export interface StillPicture extends Size {
  /** 0 to 4 for each cell. Only food and walls are read from it. */
  readonly map: ArrayLike<number>;
  /** The cells of each snake, head first. */
  readonly snakes?: readonly (readonly Cell[])[];
  /** The mirror's second snake. */
  readonly twin?: readonly Cell[];
  /** Cells of snakes that are gaps. */
  readonly gaps?: readonly Cell[];
  readonly warps?: readonly Warp[];
  readonly items?: readonly ItemView[];
  /** Painted on the floor, in the board's units. */
  readonly mural?: Drawing;
  /** Drawn over it all, in the board's units. */
  readonly over?: (theme: Theme) => Drawing;
  readonly lights?: readonly Light[] | null;
}

const START_LENGTH = 3;

/** A level, with a short snake on each of its first `snakes` starts. */
export function stillOfBoard(board: Board, snakes = 1): StillPicture {
  const { width, height, walls, starts, warps, food = [], exits = [] } = board;
  const bodies = starts.slice(0, snakes).map(({ cell, heading }) => {
    const body = [cell];
    while (heading !== null && body.length < START_LENGTH) {
      const behind = neighbour(board, body.at(-1)!, opposite(heading));
      if (walls[behind]) break;
      body.push(behind);
    }
    return body;
  });
  const map = walls.map((content, cell) => food.includes(cell) ? FOOD : content);
  const items = exits.map((cell): ItemView => ({ kind: "exit", cell }));
  return { width, height, map, snakes: bodies, warps, items };
}

/** A game as it stands, from a whole view of it. */
export function stillOfView(view: GridView): StillPicture {
  const { width, height, cells, warps, items, lights } = view;
  const map = new Uint8Array(width * height);
  for (let at = 0; at < cells.length; at += 3) map[cells[at]] = cells[at + 1];
  const snakes = view.snakes.map(({ body }) => segmentsOf(view, body).map(({ cell }) => cell));
  return { width, height, map, snakes, warps, items, lights };
}
