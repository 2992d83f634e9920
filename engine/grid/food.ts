import { below } from "../random.ts";
import { type Cell, EMPTY, FOOD } from "./cells.ts";
import { type Grid, put } from "./state.ts";

/** How often to guess at an empty cell before counting through them. */
const GUESSES = 24;

export function refillFood(grid: Grid): void {
  const wanted = foodWanted(grid);
  while (grid.food.length < wanted && grid.vacant > 0) placeFood(grid, randomVacantCell(grid));
}

export function placeFood(grid: Grid, cell: Cell): void {
  put(grid, cell, FOOD);
  grid.food.push(cell);
}

export function removeFood(grid: Grid, cell: Cell): void {
  put(grid, cell, EMPTY);
  grid.food.splice(grid.food.indexOf(cell), 1);
}

/** An empty, reachable cell, each equally likely. There must be one. */
export function randomVacantCell({ floor, map, random, vacant }: Grid): Cell {
  for (let guess = 0; guess < GUESSES; guess++) {
    const cell = floor[below(random, floor.length)];
    if (map[cell] === EMPTY) return cell;
  }
  let toSkip = below(random, vacant);
  return floor.find((cell) => map[cell] === EMPTY && toSkip-- === 0)!;
}

function foodWanted({ rules, snakes }: Grid): number {
  const { score } = snakes[0];
  const feast = rules.feastEvery !== undefined && score > 0 && score % rules.feastEvery === 0;
  return feast ? rules.food + 1 : rules.food;
}
