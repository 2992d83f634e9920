/** What the rules need to know to keep a snake and its mirror twin alike. */
import { ANYWHERE, BLOCKED, type Start } from "../board.ts";
import { type Cell, type Heading, neighbour, opposite, WALL } from "../cells.ts";
import type { Snake } from "../snake.ts";
import { type Grid, isSince, living } from "../state.ts";

/** Snakes that move, grow, wait and turn round as one: a lone snake, or a snake and its twin. */
export type Unit = readonly Snake[];

/** Before version 3 of the rules, what befell one twin could leave the other as it was. */
export function keepsTwinsAlike(grid: Grid): boolean {
  return isSince(grid, 3);
}

export function twinOf(grid: Grid, snake: Snake): Snake | undefined {
  return grid.movers.find((other) => other.id === snake.id && other !== snake);
}

/** The unit of a living snake, with the seat's own snake first. */
export function unitOf(grid: Grid, snake: Snake): Unit {
  if (grid.movers.length === grid.snakes.length || !keepsTwinsAlike(grid)) return [snake];
  return grid.movers.filter((one) => one === snake || (one.id === snake.id && !one.crash));
}

/** Every living snake is in one of these. */
export function unitsOf(grid: Grid): Unit[] {
  return living(grid).flatMap((snake) => {
    const unit = unitOf(grid, snake);
    return unit[0] === snake ? [unit] : [];
  });
}

/** The heading of the snake at this place in a unit, when the first has `heading`. */
export function headingAt(place: number, heading: Heading): Heading {
  return place === 0 ? heading : opposite(heading);
}

/** The cell across the board's centre. */
export function across({ map }: Grid, cell: Cell): Cell {
  return map.length - 1 - cell;
}

export function reflect(grid: Grid, { cell, heading }: Start): Start {
  return { cell: across(grid, cell), heading: heading === null ? null : opposite(heading) };
}

/**
 * Where a unit's heads land when its first snake moves in a heading. A warp that takes one twin
 * carries the other along, and stays shut if that would put it where no snake can be.
 */
export function targetsOf(grid: Grid, unit: Unit, heading: Heading): Cell[] {
  const targets = unit.map(({ body }, place) =>
    grid.next[body.head * 4 + headingAt(place, heading)]
  );
  const warped = unit.findIndex(({ body }, place) =>
    targets[place] !== neighbour(grid, body.head, headingAt(place, heading))
  );
  if (unit.length === 1 || warped < 0) return targets;
  if (targets[warped] === ANYWHERE) return [ANYWHERE, ANYWHERE];
  const carried = across(grid, targets[warped]);
  if (!grid.reachable[carried] && grid.map[carried] !== WALL) return [BLOCKED, BLOCKED];
  return targets.with(1 - warped, carried);
}
