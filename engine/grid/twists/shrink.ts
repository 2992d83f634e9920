import { type Cell, EMPTY, FOOD, HEADINGS, neighbour, pointOf, WALL } from "../cells.ts";
import { NOBODY } from "../events.ts";
import { removeFood } from "../food.ts";
import { NEVER } from "../forecast.ts";
import { ITEM_LAYERS } from "../items.ts";
import { markDeadEnds } from "../placing/dead_ends.ts";
import { flood, isReserved, largestRegion } from "../placing/places.ts";
import { type Grid, put, secondsIn, ticksIn, type Twist } from "../state.ts";

/** The walls stop when the room between them is so narrow, or would have fewer cells. */
const MIN_SIDE = 8;
const MIN_CELLS = 40;

const WARNING_SECONDS = 3;
const MIN_WARNING_TICKS = 20;

interface State {
  /** The tick of the next warning, or null once the walls have stopped. */
  warnAt: number | null;
  /** The tick on which the warned cells close. */
  closeAt: number;
}

/** The walls close in by a ring at a time, after a warning. A cell closes once it is left. */
export const shrink: Twist<State> = {
  name: "shrink",
  state: () => ({ warnAt: null, closeAt: 0 }),

  setUp(grid, own) {
    own.warnAt = ticksBetween(grid);
  },

  afterCollisions(grid, own) {
    if (grid.tick === own.warnAt) warn(grid, own);
    const due = grid.items.ofKind("warning").filter(({ until }) => until! <= grid.tick);
    for (const { cell } of due) close(grid, cell);
    if (grid.tick === own.closeAt && due.length > 0) {
      grid.events.push({ kind: "built", snake: NOBODY, cell: due[0].cell });
    }
  },

  forecast(grid, _, __, { dangers }) {
    for (const { cell, until } of grid.items.ofKind("warning")) {
      dangers.push({ cell, from: until! - grid.tick, until: NEVER });
    }
  },

  /** The seconds until the walls move, or 0 once they have stopped. */
  gauges(grid, { warnAt, closeAt }) {
    const nextClose = warnAt === null ? grid.tick : warnAt + warningTicks(grid);
    const ticks = (closeAt > grid.tick ? closeAt : nextClose) - grid.tick;
    return [{ name: "shrink", value: secondsIn(grid, ticks) }];
  },
};

function ticksBetween({ width, height }: Grid): number {
  return 2 * (width + height);
}

function warningTicks(grid: Grid): number {
  return Math.max(MIN_WARNING_TICKS, ticksIn(grid, WARNING_SECONDS));
}

function warn(grid: Grid, state: State): void {
  const { map, items, tick } = grid;
  // What twists have built counts as floor, since it may go again.
  const floor = grid.floor.filter((cell) =>
    (map[cell] !== WALL || items.at(cell).some(({ kind }) => ITEM_LAYERS[kind] === "block")) &&
    !items.find(cell, "warning")
  );
  const kept = new Set(keptCells(grid, floor));
  const doomed = floor.filter((cell) => !kept.has(cell));
  const coversExit = doomed.some((cell) => items.find(cell, "exit"));
  state.warnAt = null;
  if (doomed.length === 0 || kept.size < MIN_CELLS || coversExit) return;
  // Where a whole room closes, there is time to walk out of it.
  const depth = [...flood(grid, [...kept], (cell) => map[cell] !== WALL).values()].at(-1)!;
  state.closeAt = tick + Math.max(warningTicks(grid), 2 * depth);
  state.warnAt = state.closeAt + ticksBetween(grid);
  for (const cell of doomed) {
    items.add({ kind: "warning", cell, since: tick, until: state.closeAt });
  }
  grid.events.push({ kind: "warned", snake: NOBODY, cell: doomed[0] });
}

/** The floor less its outermost ring, and less what that would cut off or make a trap of. */
function keptCells(grid: Grid, floor: readonly Cell[]): Cell[] {
  const points = floor.map((cell) => pointOf(grid, cell));
  const [keepsColumn, keepsRow] = [0, 1].map((axis) => keeper(points.map((point) => point[axis])));
  const inside = new Uint8Array(grid.map.length);
  for (const [index, [x, y]] of points.entries()) {
    inside[floor[index]] = Number(keepsColumn(x) && keepsRow(y));
  }
  if (floor.every((cell) => inside[cell])) return [...floor];
  const warpsOut = (cell: Cell): boolean =>
    HEADINGS.some((heading) => {
      const landing = grid.next[cell * 4 + heading];
      return landing !== neighbour(grid, cell, heading) && inside[landing] === 0;
    });
  for (const cell of floor.filter(warpsOut)) inside[cell] = 0;
  const deadEnd = markDeadEnds(grid, inside);
  const isKept = (cell: Cell): boolean => !deadEnd[cell] || !!grid.items.find(cell, "exit");
  return largestRegion(grid, inside.map((isInside, cell) => Number(isInside && isKept(cell))));
}

/** Gives a test for the columns, or rows, that stay. */
function keeper(places: readonly number[]): (place: number) => boolean {
  const first = places.reduce((a, b) => Math.min(a, b), Infinity);
  const last = places.reduce((a, b) => Math.max(a, b), 0);
  const isWideEnough = last - first + 1 >= MIN_SIDE + 2;
  return (place) => !isWideEnough || (place > first && place < last);
}

function close(grid: Grid, cell: Cell): void {
  if (grid.map[cell] === FOOD) removeFood(grid, cell);
  if ((grid.map[cell] !== EMPTY && grid.map[cell] !== WALL) || isReserved(grid, cell)) return;
  for (const item of grid.items.at(cell)) grid.items.remove(item);
  put(grid, cell, WALL);
}
