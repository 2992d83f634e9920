import { ANYWHERE, type Board, type Start, survey } from "../grid/board.ts";
import { type Cell, distance, HEADINGS, neighbour, opposite } from "../grid/cells.ts";
import { MAX_STARTS } from "./formats/level_map.ts";

/** A start is as good as it gets with so many free cells ahead of it, and so many behind. */
const AHEAD = 10;
const BEHIND = 2;

/** With fewer free cells ahead than this, there is no time to turn. */
const LEAST_AHEAD = 2;

/**
 * The board with enough starts for `snakes`, as far as there is room. Each new one has a clear run
 * that crosses no other start's, as far from the others as can be. The level's own starts stay first,
 * but for unused ones in rooms that no snake can get to: food would fall there.
 */
export function withStarts(board: Board, snakes: number): Board {
  const wanted = Math.min(snakes, MAX_STARTS);
  const { floor, reachable, next } = survey({ ...board, starts: board.starts.slice(0, wanted) });
  const free = reachable.slice();
  for (const { to } of board.warps) if (to !== null) free[to] = 0;
  const food = board.food?.filter((cell) => reachable[cell]);
  const taken = new Set([...food ?? [], ...board.exits ?? []]);
  const starts: Start[] = [];

  /** The free cells in a straight line from a start, up to `most`. A warp ends the line. */
  const run = ({ cell, heading }: Start, most: number): Cell[] => {
    const cells: Cell[] = [];
    while (heading !== null && cells.length < most) {
      const ahead = next[cell * 4 + heading];
      if (ahead === ANYWHERE || ahead !== neighbour(board, cell, heading) || !free[ahead]) break;
      cells.push(cell = ahead);
    }
    return cells;
  };
  const behind = ({ cell, heading }: Start): Cell[] =>
    heading === null ? [] : run({ cell, heading: opposite(heading) }, BEHIND);
  const take = (start: Start): void => {
    free[start.cell] = 0;
    for (const cell of [...behind(start), ...run(start, AHEAD)]) free[cell] = 0;
    starts.push(start);
  };

  board.starts.filter(({ cell }) => reachable[cell]).forEach(take);
  while (starts.length < wanted) {
    let best: Start | undefined;
    let bestWorth = 0;
    for (const cell of floor) {
      if (!free[cell] || taken.has(cell)) continue;
      const apart = Math.min(...starts.map((other) => distance(board, cell, other.cell)));
      const elbowRoom = HEADINGS.filter((side) => reachable[neighbour(board, cell, side)]).length;
      for (const heading of HEADINGS) {
        const start = { cell, heading };
        const ahead = run(start, AHEAD).length;
        if (ahead < LEAST_AHEAD) continue;
        // A long run comes first; then room for the body and to both sides; then distance.
        const worth = (ahead * 10 + behind(start).length + elbowRoom) * 1000 + apart;
        if (worth > bestWorth) [best, bestWorth] = [start, worth];
      }
    }
    if (!best) break;
    take(best);
  }
  return { ...board, starts, ...(food && { food }) };
}
