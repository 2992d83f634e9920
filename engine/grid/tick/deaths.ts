import { BODY, EMPTY, FOOD, HEAD, WALL } from "../cells.ts";
import { type Death, lengthOf, NOWHERE, type Snake } from "../snake.ts";
import { type Grid, put, vacate } from "../state.ts";

/** Finds every collision first and applies them after, so the order of the snakes cannot matter. */
export function judgeCollisions(grid: Grid): void {
  let deaths: [Snake, Death][] | undefined;
  for (const snake of grid.movers) {
    const cause = snake.crash ? null : causeOfDeath(grid, snake);
    if (cause) (deaths ??= []).push([snake, cause]);
  }
  if (deaths) {
    for (const [snake, cause] of deaths) kill(grid, snake, cause);
  }
  for (const snake of grid.movers) {
    snake.leftByHead = NOWHERE;
    if (!snake.crash) put(grid, snake.body.head, HEAD, snake.id);
  }
}

/** Takes a snake off the map. A move that has not been judged yet is taken back. */
export function kill(grid: Grid, snake: Snake, cause: Death): void {
  const { body } = snake;
  const cell = body.head;
  for (let index = 1; index < body.size; index++) vacate(grid, snake, body.at(index));
  if (snake.leftByHead !== NOWHERE) {
    body.removeHead();
    if (snake.leftByTail === NOWHERE) snake.growing++;
    else body.addTail(snake.leftByTail);
  } else if (grid.map[cell] === HEAD) put(grid, cell, EMPTY);
  snake.lives--;
  snake.deaths++;
  snake.crash = { cause, cell, tick: grid.tick };
  if (snake === grid.snakes[snake.id]) grid.events.push({ kind: "died", snake: snake.id, cell });
}

function causeOfDeath(grid: Grid, snake: Snake): Death | null {
  const { head } = snake.body;
  const content = grid.map[head];
  // A snake that stood still has its head on the map, and has run into nothing.
  if (content === HEAD && snake.leftByHead === NOWHERE) return null;
  if (content === WALL) return "wall";
  if (content === BODY || content === HEAD) return grid.owner[head] === snake.id ? "self" : "body";
  if (content === FOOD) return "locked";
  let cause: Death | null = null;
  for (const other of grid.movers) {
    if (other === snake || other.crash) continue;
    // Lone heads leave no body behind them to hit, but they cannot pass through each other.
    if (other.leftByHead === head && other.body.head === snake.leftByHead) return "body";
    if (other.body.head === head && lengthOf(other) >= lengthOf(snake)) cause = "head";
  }
  return cause;
}
