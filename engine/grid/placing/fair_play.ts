/** Where a twist may put things: never too close to react to, and never so as to shut off floor. */
import {
  type Cell,
  FOOD,
  HEADINGS,
  neighbour,
  ringAround,
  WALL,
  wrappedDistance,
} from "../cells.ts";
import { isLocked, isSolid, moveFood } from "../food.ts";
import type { ItemKind } from "../items.ts";
import { type Grid, ticksIn } from "../state.ts";
import { cellsAhead, fixedDeadEnds, isBare, isOpen } from "./places.ts";
import { runway } from "./starts.ts";

/** What may lie next to a new obstacle. Anything else needs the room round it. */
const GOOD_NEIGHBOURS: readonly ItemKind[] = ["brick", "statue"];

/** The ticks that a player needs to see something and turn. */
export function reactionTicks(grid: Grid): number {
  return Math.max(3, Math.min(8, ticksIn(grid, 0.45)));
}

/** The steps to the nearest living head, walls ignored. */
export function distanceToHead(grid: Grid, cell: Cell): number {
  let nearest = Infinity;
  for (const { body, crash } of grid.movers) {
    if (!crash) nearest = Math.min(nearest, wrappedDistance(grid, cell, body.head));
  }
  return nearest;
}

/** Whether a cell is within `steps` of a head, or so close ahead of one that it cannot react. */
export function isNearHead(grid: Grid, cell: Cell, steps = 3): boolean {
  return distanceToHead(grid, cell) <= steps ||
    grid.movers.some(({ body, heading, crash }) =>
      !crash && cellsAhead(grid, { cell: body.head, heading }, reactionTicks(grid)).includes(cell)
    );
}

/** Whether a head can go on from a cell in any heading. */
export function hasElbowRoom(grid: Grid, cell: Cell): boolean {
  return HEADINGS.every((heading) => isOpen(grid, neighbour(grid, cell, heading)));
}

/**
 * Whether a cell can be solid with no floor shut off and no dead end made. That is so if the walls
 * round it form a single arc, since every path through it can then go round the other way.
 */
export function canBlock(grid: Grid, cell: Cell): boolean {
  const ring = ringAround(grid, cell);
  const isWall = ring.map((other) => grid.map[other] === WALL);
  const arcs = isWall.filter((wall, index) => wall && !isWall[(index + 1) % ring.length]).length;
  if (arcs > 1 || ring.some((other) => needsRoom(grid, other))) return false;
  const keepsTwoWays = (beside: Cell): boolean =>
    HEADINGS.map((heading) => neighbour(grid, beside, heading))
      .filter((other) => other !== cell && isOpen(grid, other)).length >= 2;
  const besides = HEADINGS.map((heading) => neighbour(grid, cell, heading));
  return besides.every((beside) => !isOpen(grid, beside) || keepsTwoWays(beside)) &&
    !isEntrance(grid, cell);
}

/** Whether something solid may appear in a cell now. What is in the cell itself is not asked. */
export function isFairForSolid(grid: Grid, cell: Cell): boolean {
  return !isNearHead(grid, cell) && canBlock(grid, cell);
}

/** Moves food to a cell if that is fair, and tells whether it did. Solid food does not move. */
export function nudgeFood(grid: Grid, from: Cell, to: Cell): boolean {
  if (!isBare(grid, to) || fixedDeadEnds(grid)[to] || isSolid(grid, from)) return false;
  const ways = HEADINGS.filter((heading) => isOpen(grid, neighbour(grid, to, heading))).length;
  const isShielded = grid.items.find(from, "shield") !== undefined;
  if (ways < (isShielded || grid.items.find(from, "portal") ? 4 : 2)) return false;
  const comesCloser = distanceToHead(grid, to) <= distanceToHead(grid, from);
  if (isShielded && comesCloser && isNearHead(grid, to)) return false;
  // Beside other food, a solid side could stand before the only way in.
  const clashes = (other: Cell): boolean =>
    other !== from && grid.map[other] === FOOD &&
    (isShielded || HEADINGS.some((heading) => isLocked(grid, other, heading)));
  if (ringAround(grid, to).some(clashes)) return false;
  moveFood(grid, from, to);
  return true;
}

function needsRoom({ map, reachable, items }: Grid, cell: Cell): boolean {
  const isWarp = !reachable[cell] && map[cell] !== WALL;
  return isWarp || map[cell] === FOOD ||
    items.at(cell).some(({ kind }) => !GOOD_NEIGHBOURS.includes(kind));
}

/** Whether snakes come onto the board in or just before this cell, from a start or a warp. */
function isEntrance(grid: Grid, cell: Cell): boolean {
  const { starts, warps } = grid.board;
  return starts.some((start) => runway(grid, start).includes(cell)) ||
    warps.some(({ to }) => to !== null && wrappedDistance(grid, to, cell) <= 2);
}
