import { ANYWHERE, type Board, survey, type Terrain } from "../board.ts";
import type { Cell } from "../cells.ts";

/** The floor on which a meal is certain death, since a snake that comes in cannot get out. */
export function deadEnds(board: Board): Cell[] {
  const terrain = survey(board);
  const marked = markDeadEnds(terrain, terrain.reachable);
  return terrain.floor.filter((cell) => marked[cell]);
}

/**
 * 1 for each open cell through which no endless path leads. A snake cannot turn back, so a path is
 * made of moves, of which none undoes the last. Moves that nothing can follow, or that can follow
 * nothing, are struck out until none is left to strike.
 */
export function markDeadEnds({ next, floor }: Terrain, isOpen: Uint8Array): Uint8Array {
  /** For each move, at `cell * 4 + heading`: whether it stands, and the next with its landing. */
  const stands = new Uint8Array(next.length);
  const nextInto = new Int32Array(next.length);
  const firstInto = new Int32Array(isOpen.length).fill(-1);
  for (const cell of floor) {
    for (let move = cell * 4; isOpen[cell] && move < cell * 4 + 4; move++) {
      const landing = next[move];
      stands[move] = landing === ANYWHERE ? 1 : isOpen[landing];
      if (landing === ANYWHERE || !stands[move]) continue;
      nextInto[move] = firstInto[landing];
      firstInto[landing] = move;
    }
  }

  const toCheck = floor.filter((cell) => isOpen[cell]);
  /** A bit for each heading in which a standing move enters the cell. */
  const waysIn = (cell: Cell): number => {
    let ways = 0;
    for (let move = firstInto[cell]; move >= 0; move = nextInto[move]) {
      ways |= stands[move] << (move & 3);
    }
    return ways;
  };
  const strike = (move: number): void => {
    stands[move] = 0;
    toCheck.push(move >> 2);
    if (next[move] !== ANYWHERE) toCheck.push(next[move]);
  };
  const hasOtherThanBack = (ways: number, move: number): boolean =>
    (ways & ~(1 << (move & 3 ^ 2))) !== 0;

  for (let cell = toCheck.pop(); cell !== undefined; cell = toCheck.pop()) {
    const entries = waysIn(cell);
    let exits = 0;
    for (let move = cell * 4; move < cell * 4 + 4; move++) {
      if (stands[move] && !hasOtherThanBack(entries, move)) strike(move);
      exits |= stands[move] << (move & 3);
    }
    for (let move = firstInto[cell]; move >= 0; move = nextInto[move]) {
      if (stands[move] && !hasOtherThanBack(exits, move)) strike(move);
    }
  }
  return isOpen.map((open, cell) => Number(open === 1 && waysIn(cell) === 0));
}
