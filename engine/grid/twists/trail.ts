import { BLOCKED } from "../board.ts";
import { BODY, type Cell, EMPTY, FOOD, type Heading, HEADINGS, neighbour } from "../cells.ts";
import { isLocked, isSolid, removeFood } from "../food.ts";
import { NEVER } from "../forecast.ts";
import { flood, isBare, isOpen, regionOf } from "../placing/places.ts";
import { type Grid, living, type Twist } from "../state.ts";

/** Every step costs floor, so food falls within so many steps of a head. */
const MIN_STEPS = 3;
const MAX_STEPS = 10;

/** The tail never leaves. Food that a trail has shut in moves to where it can be got. */
export const trail: Twist = {
  name: "trail",
  keepsTails: true,

  beforeMove(grid) {
    for (const snake of living(grid)) if (snake.target !== BLOCKED) snake.growing ||= 1;
  },

  eat(_, __, meal) {
    meal.growth = 0;
  },

  afterCollisions(grid) {
    const shutIn = foodShutIn(grid);
    // With nowhere better to fall, food would only jump about.
    if (shutIn.length === 0 || goodPlaces(grid).size === 0) return;
    for (const food of shutIn) removeFood(grid, food);
  },

  foodTest(grid) {
    const places = goodPlaces(grid);
    return (cell) => places.has(cell);
  },

  forecast(grid, _, __, forecast) {
    forecast.tailStays = true;
    for (const { body } of living(grid)) {
      for (const cell of body.cells()) if (grid.map[cell] !== EMPTY) forecast.freeAt[cell] = NEVER;
    }
  },

  gauges: (grid) => [{ name: "trail", value: grid.vacant, max: grid.floor.length }],
};

/** Bare cells a few steps from a head, from which it could also get away. */
function goodPlaces(grid: Grid): Set<Cell> {
  const heads = living(grid).map(({ body }) => body.head);
  const isGood = ([cell, steps]: [Cell, number]): boolean =>
    steps >= MIN_STEPS && isBare(grid, cell) && waysOut(grid, cell) >= 2;
  const within = (steps: number): [Cell, number][] =>
    [...flood(grid, heads, (cell) => grid.map[cell] === EMPTY, steps)].filter(isGood);
  const near = within(MAX_STEPS);
  return new Set((near.length > 0 ? near : within(Infinity)).map(([cell]) => cell));
}

function waysOut(grid: Grid, cell: Cell): number {
  return HEADINGS.map((heading) => grid.next[cell * 4 + heading])
    .filter((other) => isOpen(grid, other) && grid.map[other] !== BODY).length;
}

/** The food that no head can get to, or that none could get away from. */
function foodShutIn(grid: Grid): Cell[] {
  const heads = living(grid).map(({ body }) => body.head);
  const canEnter = (cell: Cell, heading: Heading): boolean =>
    grid.map[cell] === EMPTY || (grid.map[cell] === FOOD && !isLocked(grid, cell, heading));
  const reached = regionOf(grid, heads, canEnter);
  const isBeside = (food: Cell): boolean =>
    HEADINGS.some((heading) => reached[neighbour(grid, food, heading)]);
  const canBeGot = (food: Cell): boolean =>
    isSolid(grid, food) ? isBeside(food) : reached[food] > 0;
  return grid.food.filter((food) => !canBeGot(food) || waysOut(grid, food) < 2);
}
