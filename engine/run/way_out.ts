import type { Cell } from "../grid/cells.ts";
import { NOBODY } from "../grid/events.ts";
import { NEVER } from "../grid/forecast.ts";
import type { Grid, Twist } from "../grid/state.ts";
import { endGame } from "../grid/tick/outcome.ts";

/** Once the quota is eaten, so many golden apples fall. Each is worth twice as much, and fattens. */
export const GOLDEN_APPLES = 5;
const GOLD = { points: 2, growth: 3 };

/** In a boss's lair only so many meals score, so that nobody gains by putting off the fight. */
const LAIR_MEALS = 12;

/** To a pilot an open exit is worth more than any food. */
const EXIT_WORTH = 10;

/** The exit opens after `quota` meals or, where that is 0, when the boss is beaten. */
export function wayOut(exit: Cell, quota: number): Twist<{ gold: number }> {
  const toGo = ({ snakes: [player, boss] }: Grid): number =>
    boss ? boss.lives : Math.max(0, quota - player.meals);
  return {
    name: "wayOut",
    state: () => ({ gold: quota > 0 ? GOLDEN_APPLES : 0 }),

    setUp(grid) {
      grid.items.add({ kind: "exit", cell: exit, number: quota || undefined });
    },

    eat(grid, own, meal) {
      if (meal.items.some(({ kind }) => kind === "gold") && own.gold > 0) {
        own.gold--;
        meal.points *= GOLD.points;
        meal.growth *= GOLD.growth;
      } else if (toGo(grid) === 0 || (quota === 0 && meal.snake.meals >= LAIR_MEALS)) {
        meal.points = 0;
      }
    },

    judge(grid) {
      const [player] = grid.snakes;
      if (toGo(grid) === 0 && !player.crash && player.body.head === exit) {
        endGame(grid, "won", "exit");
      }
    },

    foodWanted: (grid, { gold }, wanted) => toGo(grid) > 0 || gold > 0 ? wanted : 0,

    afterRefill(grid, { gold }) {
      const { items } = grid;
      const door = items.find(exit, "exit")!;
      if (door.number && toGo(grid) === 0) {
        grid.events.push({ kind: "unlocked", snake: NOBODY, cell: exit });
      }
      door.number = toGo(grid);
      if (door.number > 0) return;
      for (const cell of grid.food) {
        const gilding = items.find(cell, "gold");
        if (gold > 0 && !gilding) items.add({ kind: "gold", cell });
        if (gold === 0 && gilding) items.remove(gilding);
      }
    },

    forecast(grid, _, __, { prizes }) {
      if (toGo(grid) > 0) return;
      prizes.push({ cell: exit, worth: EXIT_WORTH, until: NEVER, endsGame: true });
    },

    gauges: (grid, { gold }) => [
      ...quota > 0 ? [{ name: "exit", value: quota - toGo(grid), max: quota }] : [],
      { name: "gold", value: gold, max: GOLDEN_APPLES },
    ],
  };
}
