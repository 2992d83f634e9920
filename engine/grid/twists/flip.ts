import {
  type Cell,
  EMPTY,
  FOOD,
  type Heading,
  HEADINGS,
  type Move,
  ONWARD,
  opposite,
} from "../cells.ts";
import { isSolid } from "../food.ts";
import { fixedDeadEnds, flood } from "../placing/places.ts";
import type { Snake } from "../snake.ts";
import { type Grid, living, ticksIn, type Twist } from "../state.ts";
import { reverse } from "../tick/reshape.ts";
import { headingAt, unitsOf } from "../tick/twins.ts";

/** After a flip the snake stands still for a moment, for the eye to find the new head. */
const REST_SECONDS = 0.35;

/** A tail that cannot get so many steps away is shut in, and does not become the head. */
const ROOM_STEPS = 3;

/** Head and tail change places at each meal. */
export const flip: Twist = {
  name: "flip",
  steer: keepOffNeck,

  afterCollisions(grid) {
    for (const id of new Set(grid.meals.map(({ snake }) => snake.id))) flipRound(grid, id);
  },
};

/** A new head may have been turned aside from a wall, so its neck is not straight behind it. */
export function keepOffNeck(_: Grid, __: unknown, { body }: Snake, move: Move): Move {
  return body.size > 1 && move === opposite(body.wayAt(0)) ? ONWARD : move;
}

/** Makes a seat's tail its head, and tells whether there was room to. */
export function flipRound(grid: Grid, id: number): boolean {
  const snakes = living(grid).filter((snake) => snake.id === id);
  if (!snakes.every((snake) => hasRoomBehind(grid, snake))) return false;
  for (const unit of unitsOf(grid)) if (unit[0].id === id) reverse(grid, unit);
  for (const snake of snakes) snake.resting = ticksIn(grid, REST_SECONDS);
  turnAside(grid, snakes);
  return true;
}

function isFree(grid: Grid, cell: Cell): boolean {
  return grid.map[cell] === EMPTY || (grid.map[cell] === FOOD && !isSolid(grid, cell));
}

function hasRoomBehind(grid: Grid, { body }: Snake): boolean {
  const deadEnd = fixedDeadEnds(grid);
  const room = flood(grid, [body.tail], (cell) => isFree(grid, cell) && !deadEnd[cell], ROOM_STEPS);
  return [...room.values()].includes(ROOM_STEPS);
}

/** A new head that faces an obstacle is turned to a free side, and its twin with it. */
function turnAside(grid: Grid, snakes: readonly Snake[]): void {
  const suits = (way: Heading): boolean =>
    snakes.every(({ body, heading }, index) =>
      headingAt(index, way) !== opposite(heading!) &&
      isFree(grid, grid.next[body.head * 4 + headingAt(index, way)])
    );
  const way = snakes.length > 0 ? [snakes[0].heading!, ...HEADINGS].find(suits) : undefined;
  if (way === undefined) return;
  for (const [index, snake] of snakes.entries()) snake.heading = headingAt(index, way);
}
