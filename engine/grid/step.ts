import { ANYWHERE } from "./board.ts";
import { refreshBonuses, takeBonuses } from "./bonuses.ts";
import { BODY, type Cell, EMPTY, FOOD, HEAD, type Move, ONWARD, opposite, WALL } from "./cells.ts";
import { randomVacantCell, refillFood, removeFood } from "./food.ts";
import { type Death, lengthOf, NOWHERE, type Snake } from "./snake.ts";
import { reviveSnakes } from "./starts.ts";
import { type Grid, mealsEaten, put } from "./state.ts";

/** Plays one tick, with a move for each snake. A game that has ended stays as it is. */
export function step(grid: Grid, moves: ArrayLike<Move>): void {
  grid.changed = [];
  grid.events = [];
  if (grid.outcome !== "playing") return;
  grid.tick++;
  moveSnakes(grid, moves);
  feedSnakes(grid);
  judgeCollisions(grid);
  takeBonuses(grid);
  judgeOutcome(grid);
  if (grid.outcome === "playing") reviveSnakes(grid);
  refillFood(grid);
  refreshBonuses(grid);
}

/** The new heads stay off the map until they are judged, so the map shows what they ran into. */
function moveSnakes(grid: Grid, moves: ArrayLike<Move>): void {
  for (const snake of grid.snakes) {
    snake.leftByHead = snake.leftByTail = NOWHERE;
    if (snake.crash) continue;
    const { body } = snake, move = moves[snake.id] ?? ONWARD;
    if (move !== ONWARD && snake.heading !== opposite(move)) snake.heading = move;
    if (snake.heading === null) {
      put(grid, body.head, EMPTY);
      continue;
    }
    snake.leftByHead = body.head;
    put(grid, body.head, BODY, snake.id);
    body.addHead(landingOf(grid, body.head, grid.next[body.head * 4 + snake.heading]));
    if (snake.growing > 0) snake.growing--;
    else put(grid, snake.leftByTail = body.removeTail(), EMPTY);
  }
}

function landingOf(grid: Grid, from: Cell, next: Cell): Cell {
  if (next !== ANYWHERE) return next;
  return grid.vacant > 0 ? randomVacantCell(grid) : from;
}

/** Heads that meet on one food all eat it. */
function feedSnakes(grid: Grid): void {
  for (const snake of grid.snakes) {
    if (snake.crash || grid.map[snake.body.head] !== FOOD) continue;
    const worth = snake.doubles > 0 ? 2 : 1;
    snake.doubles -= worth - 1;
    snake.score += worth;
    snake.growing += worth;
    snake.meals++;
    grid.events.push({ kind: "ate", snake: snake.id, cell: snake.body.head });
  }
  for (const { cell } of grid.events) if (grid.map[cell] === FOOD) removeFood(grid, cell);
}

/** Finds every collision first and applies them after, so the order of the snakes cannot matter. */
function judgeCollisions(grid: Grid): void {
  let deaths: [Snake, Death][] | undefined;
  for (const snake of grid.snakes) {
    const cause = snake.crash ? null : causeOfDeath(grid, snake);
    if (cause) (deaths ??= []).push([snake, cause]);
  }
  if (deaths) { for (const [snake, cause] of deaths) kill(grid, snake, cause); }
  for (const snake of grid.snakes) if (!snake.crash) put(grid, snake.body.head, HEAD, snake.id);
}

function causeOfDeath(grid: Grid, snake: Snake): Death | null {
  const { head } = snake.body;
  if (grid.map[head] === WALL) return "wall";
  if (grid.map[head] === BODY) return grid.owner[head] === snake.id ? "self" : "body";
  let cause: Death | null = null;
  for (const other of grid.snakes) {
    if (other === snake || other.crash) continue;
    // Lone heads leave no body behind them to hit, but they cannot pass through each other.
    if (other.leftByHead === head && other.body.head === snake.leftByHead) return "body";
    if (other.body.head === head && lengthOf(other) >= lengthOf(snake)) cause = "head";
  }
  return cause;
}

/** Takes the snake off the map, and puts its body back as it was before the fatal move. */
function kill(grid: Grid, snake: Snake, cause: Death): void {
  const { body } = snake, cell = body.head;
  for (let index = 1; index < body.size; index++) put(grid, body.at(index), EMPTY);
  if (snake.leftByHead !== NOWHERE) {
    body.removeHead();
    if (snake.leftByTail === NOWHERE) snake.growing++;
    else body.addTail(snake.leftByTail);
  }
  snake.lives--;
  snake.crash = { cause, cell, tick: grid.tick };
  grid.events.push({ kind: "died", snake: snake.id, cell });
}

function judgeOutcome(grid: Grid): void {
  const { people, lastStanding, quota } = grid.rules;
  let left = 0, peopleLeft = 0, last = grid.snakes[0];
  for (const snake of grid.snakes) {
    if (snake.lives === 0) continue;
    left++;
    if (snake.id < people) peopleLeft++;
    last = snake;
  }
  const duel = (lastStanding || people === 0) && grid.snakes.length > 1;
  if (left === 1 && !last.crash && lengthOf(last) >= grid.floor.length) win(grid, last);
  else if (quota !== undefined && mealsEaten(grid) >= quota) grid.outcome = "won";
  else if (left <= (duel ? 1 : 0) || (people > 0 && peopleLeft === 0)) grid.outcome = "over";
}

/** The length that the winner has yet to grow fills the rest of the floor. */
function win(grid: Grid, winner: Snake): void {
  grid.outcome = "won";
  for (const cell of grid.food.filter((cell) => grid.reachable[cell])) removeFood(grid, cell);
  for (const cell of grid.floor) {
    if (grid.map[cell] === EMPTY) put(grid, cell, BODY, winner.id);
  }
}
