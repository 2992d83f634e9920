import { ANYWHERE, type Board, type Start, survey, type Terrain } from "../grid/board.ts";
import { type Cell, WALL } from "../grid/cells.ts";

/** A player needs about so many cells before the first wall to see the snake and turn. */
export const SAFE_RUN = 3;

/** What may spoil a game on a board that is otherwise fine. */
export interface Findings {
  /** How many cells a snake can get to. */
  readonly reachable: number;
  /** Floor that no snake can get to. No food falls there. */
  readonly sealed: readonly Cell[];
  /** Starts with a wall less than `SAFE_RUN` free cells ahead. */
  readonly blocked: readonly Start[];
}

export function inspect(board: Board): Findings {
  const terrain = survey(board), doors = new Set(board.warps.map(({ from }) => from));
  return {
    reachable: terrain.floor.length,
    sealed: [...board.walls.keys()].filter((cell) =>
      board.walls[cell] !== WALL && !terrain.reachable[cell] && !doors.has(cell)
    ),
    blocked: board.starts.filter((start) => isBlocked(board, terrain, start)),
  };
}

function isBlocked({ walls }: Board, { next }: Terrain, { cell, heading }: Start): boolean {
  for (let run = 0; run < SAFE_RUN && heading !== null && cell !== ANYWHERE; run++) {
    cell = next[cell * 4 + heading];
    if (walls[cell] === WALL) return true;
  }
  return false;
}
