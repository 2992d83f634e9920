/** What can be done to a living snake once the collisions have been judged. */
import { BODY, EMPTY, HEAD, type Heading, HEADINGS, opposite } from "../cells.ts";
import { lengthOf, type Snake } from "../snake.ts";
import { type Grid, put, vacate } from "../state.ts";
import { headingAt, type Unit } from "./twins.ts";

/** What the snake has yet to grow goes first, and then its tail. */
export function shorten(grid: Grid, snake: Snake, length: number): void {
  while (lengthOf(snake) > length) {
    if (snake.growing > 0) snake.growing--;
    else vacate(grid, snake, snake.body.removeTail());
  }
}

/** The tail becomes the head, and leads away from the body. */
export function reverse(grid: Grid, unit: Unit): void {
  const [{ body, heading }] = unit;
  if (heading === null) return;
  for (const { body, id } of unit) put(grid, body.head, BODY, id);
  // A gap cannot become the head, since something else may lie in it. Twins may have their gaps
  // in turn, so for them an empty one will do.
  const canLead = ({ body: { tail }, id }: Snake): boolean =>
    grid.map[tail] === BODY ? grid.owner[tail] === id : unit.length > 1 && grid.map[tail] === EMPTY;
  while (!unit.every(canLead)) for (const snake of unit) drawInTail(grid, snake);
  const neck = body.size > 1 ? body.at(body.size - 2) : undefined;
  const towardsNeck = HEADINGS.find((way) => grid.next[body.tail * 4 + way] === neck);
  for (const [place, snake] of unit.entries()) {
    turnRound(grid, snake, headingAt(place, opposite(towardsNeck ?? heading)));
  }
}

/** The tail leaves a cell, which the snake grows again later. */
export function drawInTail(grid: Grid, snake: Snake): void {
  const cell = snake.body.removeTail();
  if (!snake.body.includes(cell)) vacate(grid, snake, cell);
  snake.growing++;
}

function turnRound(grid: Grid, snake: Snake, heading: Heading): void {
  const { body } = snake;
  const cells = body.cells().reverse();
  snake.heading = heading;
  // Each cell is now entered against the heading in which it used to be left.
  const ways = body.ways().reverse().map(opposite);
  body.set(cells, [heading, ...ways.slice(2), ways[ways.length - 1]].slice(0, cells.length));
  put(grid, body.head, HEAD, snake.id);
  grid.events.push({ kind: "reversed", snake: snake.id, cell: body.head });
}
