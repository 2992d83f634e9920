import { NOBODY } from "../events.ts";
import { flood, isOpen } from "../placing/places.ts";
import { FULL_HEALTH } from "../snake.ts";
import type { Grid, Twist } from "../state.ts";
import { kill } from "../tick/deaths.ts";

/** Full health lasts for so many crossings of the board. */
const CROSSINGS = 1.5;

/** A small board counts as so many steps across: going round one's own body takes as long there. */
const MIN_CROSSING = 33;

/** What feeds a snake. A key or a crate does too, or the way to the food would be too long. */
const FEEDING = ["ate", "unlocked", "revived"];

interface State {
  /** How many ticks full health lasts. */
  lifespan: number;
  /** For each seat, how many of them are left. */
  left: number[];
}

/** Health falls each tick, and a meal restores it. */
export const hunger: Twist<State> = {
  name: "hunger",
  state: () => ({ lifespan: 0, left: [] }),

  setUp(grid, own) {
    const crossing = Math.max(MIN_CROSSING, grid.width + grid.height, longestWay(grid));
    own.lifespan = Math.ceil(CROSSINGS * crossing);
    own.left = grid.snakes.map(() => own.lifespan);
  },

  afterCollisions(grid, own) {
    for (const snake of grid.snakes) {
      if (!snake.crash && snake.heading !== null && !snake.isBoss) own.left[snake.id]--;
    }
    feed(grid, own);
    for (const snake of grid.snakes) {
      if (!snake.crash && own.left[snake.id] <= 0) kill(grid, snake, "hunger");
    }
  },

  afterRefill(grid, own) {
    feed(grid, own);
    for (const snake of grid.snakes) snake.health = FULL_HEALTH * own.left[snake.id] / own.lifespan;
  },

  forecast(_, { left }, snake, forecast) {
    forecast.lifeLeft = left[snake.id];
  },

  gauges: (grid) =>
    grid.snakes.map(({ id, health }) => ({
      name: "hunger",
      snake: id,
      value: Math.ceil(health ?? FULL_HEALTH),
      max: FULL_HEALTH,
    })),
};

function feed({ events }: Grid, { left, lifespan }: State): void {
  for (const { kind, snake } of events) {
    if (snake !== NOBODY && FEEDING.includes(kind)) left[snake] = lifespan;
  }
}

/** About the steps between the two cells that are farthest apart, which in a maze are many. */
function longestWay(grid: Grid): number {
  const farthestFrom = (from: number): [cell: number, steps: number] =>
    [...flood(grid, [from], (cell) => isOpen(grid, cell))].at(-1)!;
  return farthestFrom(farthestFrom(grid.board.starts[0].cell)[0])[1];
}
