import { BODY, EMPTY } from "../cells.ts";
import { removeFood } from "../food.ts";
import { lengthOf, type Snake } from "../snake.ts";
import { type Ending, type Grid, mealsEaten, put } from "../state.ts";

export function judgeOutcome(grid: Grid): void {
  const { people, lastStanding, quota } = grid.rules;
  let left = 0;
  let peopleLeft = 0;
  let last = grid.snakes[0];
  for (const snake of grid.snakes) {
    if (snake.lives === 0) continue;
    left++;
    if (snake.id < people) peopleLeft++;
    last = snake;
  }
  const duel = (lastStanding || people === 0) && grid.snakes.length > 1;
  if (left === 1 && fillsBoard(grid, last)) fillBoard(grid, last);
  else if (quota !== undefined && mealsEaten(grid) >= quota) endGame(grid, "won", "quota");
  else if (left <= (duel ? 1 : 0) || (people > 0 && peopleLeft === 0)) grid.outcome = "over";
  for (const { twist, own } of grid.twists) {
    if (grid.outcome === "playing") twist.judge?.(grid, own);
  }
}

export function endGame(grid: Grid, outcome: "won" | "over", ending: Ending, winner?: Snake): void {
  grid.outcome = outcome;
  grid.ending = ending;
  grid.winner = winner?.id ?? null;
}

function fillsBoard(grid: Grid, snake: Snake): boolean {
  return lengthOf(snake) >= grid.floor.length - grid.built && !snake.crash && !grid.rules.endless;
}

/** The length that the winner has yet to grow fills the rest of the floor. */
function fillBoard(grid: Grid, winner: Snake): void {
  endGame(grid, "won", "full", winner);
  for (const cell of grid.food.filter((cell) => grid.reachable[cell])) removeFood(grid, cell);
  for (const cell of grid.floor) {
    if (grid.map[cell] === EMPTY) put(grid, cell, BODY, winner.id);
  }
}
