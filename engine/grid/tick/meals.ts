import { FOOD } from "../cells.ts";
import { isLocked, removeFood } from "../food.ts";
import type { Meal } from "../hooks.ts";
import type { Snake } from "../snake.ts";
import type { Grid } from "../state.ts";
import { unitOf } from "./twins.ts";

const NO_MEALS: readonly Meal[] = [];

/** Heads that meet on one food all eat it. */
export function feedSnakes(grid: Grid): void {
  grid.meals = NO_MEALS;
  for (const snake of grid.movers) {
    const { body } = snake;
    if (snake.crash || grid.map[body.head] !== FOOD) continue;
    if (!isLocked(grid, body.head, body.wayAt(0))) grid.meals = [...grid.meals, eat(grid, snake)];
  }
  for (const { cell } of grid.meals) if (grid.map[cell] === FOOD) removeFood(grid, cell);
}

/** A meal feeds both twins, and its points go to their seat. */
export function eat(grid: Grid, snake: Snake, cell = snake.body.head, worth = 1): Meal {
  const meal: Meal = { snake, cell, items: grid.items.onFood(cell), points: worth, growth: 1 };
  for (const { twist, own } of grid.twists) twist.eat?.(grid, own, meal);
  const { points, growth } = meal;
  for (const fed of unitOf(grid, snake)) fed.growing += growth;
  grid.snakes[snake.id].score += points;
  grid.snakes[snake.id].meals++;
  grid.events.push({ kind: "ate", snake: snake.id, cell, ...(points !== 1 && { points }) });
  return meal;
}
