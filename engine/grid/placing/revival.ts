import type { Start } from "../board.ts";
import { BODY, type Cell, distance, HEAD, HEADINGS, opposite, WALL } from "../cells.ts";
import type { Item, ItemKind } from "../items.ts";
import { lengthOf, type Snake } from "../snake.ts";
import { type Grid, living, placesFairly } from "../state.ts";
import { cellsAhead, deadEndsOf, isBare } from "./places.ts";
import { cellsBehind, placeSnake, runway } from "./starts.ts";

/** For how many ticks a crash is shown before play goes on without it, or the snake returns. */
export const CRASH_TICKS = 6;

/** For so many ticks after a snake returns, nobody who goes straight on is hit. */
const SAFE_TICKS = 3;

const HARMFUL: readonly ItemKind[] = ["toadstool", "mine", "blast", "warning"];

/** Brings back each snake with a life to spare. Where no start is clear, it waits for one. */
export function reviveSnakes(grid: Grid): void {
  for (const snake of grid.snakes) {
    const { crash } = snake;
    if (!crash || snake.lives === 0 || grid.tick < crash.tick + CRASH_TICKS) continue;
    const start = findStart(grid, snake);
    if (!start) continue;
    placeSnake(grid, snake, start);
    grid.events.push({ kind: "revived", snake: snake.id, cell: start.cell });
  }
}

/** Whether a snake could begin on any floor cell like this, with room ahead and harm to nobody. */
export function isGoodStart(grid: Grid, start: Start): boolean {
  const ahead = cellsAhead(grid, start, SAFE_TICKS);
  return (start.heading === null || ahead.length === SAFE_TICKS) &&
    [start.cell, ...ahead].every((cell) => isBare(grid, cell)) && !startlesAnyone(grid, start);
}

/** The nearest such start to a cell, of those that suit. */
export function goodStartNear(
  grid: Grid,
  home: Cell,
  suits: (start: Start) => boolean = () => true,
): Start | undefined {
  const deadEnd = deadEndsOf(grid);
  const cells = grid.floor.filter((cell) => !deadEnd[cell] && isBare(grid, cell))
    .sort((a, b) => distance(grid, home, a) - distance(grid, home, b));
  for (const cell of cells) {
    const heading = HEADINGS.find((heading) =>
      isGoodStart(grid, { cell, heading }) && suits({ cell, heading })
    );
    if (heading !== undefined) return { cell, heading };
  }
  return undefined;
}

function findStart(grid: Grid, snake: Snake): Start | undefined {
  const home = grid.board.starts[snake.id];
  const [nearest] = grid.board.starts.filter((start) => isClear(grid, start))
    .sort((a, b) => distance(grid, home.cell, a.cell) - distance(grid, home.cell, b.cell));
  if (nearest) return nearest;

  // Snakes move on, but what a twist has put on a start may stay for good.
  const mayStay = isObstructed(grid, home) || grid.twists.some(({ twist }) => twist.keepsTails);
  return mayStay ? goodStartNear(grid, home.cell) : undefined;
}

function isClear(grid: Grid, start: Start): boolean {
  const hasSnake = (cell: Cell): boolean => grid.map[cell] === HEAD || grid.map[cell] === BODY;
  if (runway(grid, start).some(hasSnake)) return false;
  return !placesFairly(grid) || (!isObstructed(grid, start) && !startlesAnyone(grid, start));
}

/** Whether a twist has built on a start or before it, or left something there. */
function isObstructed(grid: Grid, start: Start): boolean {
  const { map, board, items } = grid;
  const isBuilt = (cell: Cell): boolean => map[cell] === WALL && board.walls[cell] !== WALL;
  const isInTheWay = (item: Item): boolean =>
    item.solid === true || item.sides !== undefined || HARMFUL.includes(item.kind);
  return runway(grid, start).some((cell) => isBuilt(cell) || items.at(cell).some(isInTheWay));
}

/** Whether a new snake and another would soon collide, going straight on or making a last turn. */
function startlesAnyone(grid: Grid, start: Start): boolean {
  // The ticks on which the new head is in each cell, counting those behind it as long past.
  const arrivals = new Map<Cell, number>([
    ...cellsBehind(grid, start).map((cell, index) => [cell, -1 - index] as const),
    ...cellsAhead(grid, start, SAFE_TICKS).map((cell, index) => [cell, index + 1] as const),
    [start.cell, 0],
  ]);
  return living(grid).some((other) => {
    const { body: { head }, heading } = other;
    const collides = (cell: Cell, tick: number): boolean => {
      const arrival = arrivals.get(cell);
      if (arrival === undefined) return false;
      if (tick < arrival) return arrival - tick < lengthOf(other);
      return start.heading === null || tick - arrival < grid.rules.length;
    };
    const path = cellsAhead(grid, { cell: head, heading }, SAFE_TICKS);
    const turns = HEADINGS.filter((way) => opposite(way) !== heading)
      .map((way) => grid.next[head * 4 + way]);
    return path.some((cell, index) => collides(cell, index + 1)) ||
      turns.some((cell) => collides(cell, 1));
  });
}
