import { ANYWHERE, BLOCKED } from "../board.ts";
import { BODY, type Cell, EMPTY, type Move, ONWARD, opposite } from "../cells.ts";
import { canTurn } from "../foresee.ts";
import { isBonus } from "../items.ts";
import { deadEndsOf, pickCell, randomVacantCell } from "../placing/places.ts";
import { NOWHERE, type Snake } from "../snake.ts";
import { type Grid, placesFairly, put, vacate } from "../state.ts";

/** Turns each snake as it is told, and finds where its head will land. */
export function aimSnakes(grid: Grid, moves: ArrayLike<Move>): void {
  for (const snake of grid.movers) {
    snake.target = BLOCKED;
    if (snake.crash) continue;
    if (snake.resting > 0) {
      snake.resting--;
      continue;
    }
    const told = moves[snake.id] ?? ONWARD;
    const move = grid.twists.length === 0 ? told : twistMove(grid, snake, told);
    if (move !== ONWARD && snake.heading !== opposite(move)) snake.heading = move;
    if (snake.heading !== null) snake.target = grid.next[snake.body.head * 4 + snake.heading];
  }
}

/** The new heads stay off the map until they are judged, so the map shows what they ran into. */
export function moveSnakes(grid: Grid): void {
  for (const snake of grid.movers) {
    const { body, heading } = snake;
    snake.leftByHead = snake.leftByTail = NOWHERE;
    if (snake.crash) continue;
    if (heading === null) put(grid, body.head, EMPTY);
    if (heading === null || snake.target === BLOCKED) continue;
    snake.leftByHead = body.head;
    put(grid, body.head, BODY, snake.id);
    body.addHead(landingOf(grid, snake), heading);
    if (snake.growing > 0) snake.growing--;
    else {
      snake.leftByTail = body.removeTail();
      vacate(grid, snake, snake.leftByTail);
    }
  }
}

function twistMove(grid: Grid, snake: Snake, told: Move): Move {
  let move = canTurn(grid, snake) ? told : ONWARD;
  for (const { twist, own } of grid.twists) move = twist.steer?.(grid, own, snake, move) ?? move;
  return move;
}

/** Where a snake's head lands. A random warp draws its cell anew at each call. */
export function landingOf(grid: Grid, { target, body }: Snake): Cell {
  if (target !== ANYWHERE) return target;
  if (grid.vacant === 0) return body.head;
  const cell = randomVacantCell(grid);
  if (!placesFairly(grid)) return cell;
  const deadEnd = deadEndsOf(grid);
  const isSafe = (cell: Cell): boolean =>
    grid.map[cell] === EMPTY && !deadEnd[cell] && grid.items.at(cell).every(isBonus);
  return isSafe(cell) ? cell : pickCell(grid, grid.random, isSafe) ?? cell;
}
