/** What stays the same for a whole game: warps, ponds and the small differences between cells. */
import type { Warp } from "../../../engine/grid/board.ts";
import { type Cell, pointOf, type Size, WALL } from "../../../engine/grid/cells.ts";
import { type Look, NEIGHBOURS } from "../../art/look.ts";

/** A free-standing patch of wall is a pool if a square of this side fits into it. */
const POOL_SIDE = 4;

/** Numbers the warps. The two ends of one, and the cells of a wide one, get the same number. */
export function warpLooks(warps: readonly Warp[], width: number): Map<Cell, Look> {
  const looks = new Map<Cell, Look>();
  const exits = new Map(warps.map(({ from, to }) => [from, to]));
  let count = 0;
  for (const { from, to } of [...warps].sort((a, b) => a.from - b.from)) {
    if (to === null) {
      looks.set(from, { kind: "warp", way: "random" });
      continue;
    }
    const leadsAlike = (back: number): boolean =>
      exits.get(from - back) === to || exits.get(from - back) === to - back;
    const beside = [1, width].find(leadsAlike);
    const kin = looks.get(from) ?? looks.get(to) ?? (beside ? looks.get(from - beside) : null);
    const owner = kin?.owner ?? count++;
    looks.set(from, { kind: "warp", owner, way: exits.has(to) ? "both" : "one" });
    if (!looks.has(to)) looks.set(to, { kind: "landing", owner });
  }
  return looks;
}

/** A bit for each of `NEIGHBOURS` that `isAlike`. Beyond the edge, all is alike or nothing is. */
export function joinsOf(
  size: Size,
  cell: Cell,
  isAlike: (other: Cell) => boolean,
  beyond = false,
): number {
  const [x, y] = pointOf(size, cell);
  return NEIGHBOURS.reduce((joins, [across, down], bit) => {
    const joined = isInside(size, x + across, y + down)
      ? isAlike(cell + across + down * size.width)
      : beyond;
    return joins | Number(joined) << bit;
  }, 0);
}

/** The cells round one, as far as they are on the board. */
export function cellsAround(size: Size, cell: Cell): Cell[] {
  const [x, y] = pointOf(size, cell);
  return NEIGHBOURS.filter(([across, down]) => isInside(size, x + across, y + down))
    .map(([across, down]) => cell + across + down * size.width);
}

export function findPools(size: Size, map: Uint8Array): Set<Cell> {
  const pools = new Set<Cell>();
  const seen = new Set<Cell>();
  const square = Array.from(
    { length: POOL_SIDE ** 2 },
    (_, at) => at % POOL_SIDE + Math.floor(at / POOL_SIDE) * size.width,
  );
  for (let corner = 0; corner < map.length; corner++) {
    if (seen.has(corner) || !square.every((offset) => map[corner + offset] === WALL)) continue;
    const patch = new Set([corner]);
    let standsFree = true;
    for (const cell of patch) {
      const around = cellsAround(size, cell);
      standsFree &&= around.length === NEIGHBOURS.length;
      for (const other of around) if (map[other] === WALL) patch.add(other);
      seen.add(cell);
    }
    if (standsFree) patch.forEach((cell) => pools.add(cell));
  }
  return pools;
}

/** A number below `count` that seems random, but is always the same for a cell. */
export function scatter(cell: Cell, count: number): number {
  const mixed = Math.imul(cell + 7, 0x9e3779b1);
  return (Math.imul(mixed ^ mixed >>> 15, 0x85ebca6b) >>> 13) % count;
}

function isInside({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
