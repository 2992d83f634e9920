/** What a level may ask for, other than a quota of food. Each is a twist, and they combine. */
import type { Cell } from "../cells.ts";
import { NOBODY } from "../events.ts";
import { NEVER } from "../forecast.ts";
import { contenders, type Grid, living, mealsEaten, secondsIn, type Twist } from "../state.ts";
import { endGame } from "../tick/outcome.ts";

export type Goal =
  /** Reach one of the cells, which open after so many meals. */
  | { readonly kind: "exit"; readonly cells: readonly Cell[]; readonly meals: number }
  | { readonly kind: "survive"; readonly seconds: number }
  /** A deadline for whatever else the level asks. List it after that. */
  | { readonly kind: "clock"; readonly seconds: number }
  | { readonly kind: "outlast" };

/** To a pilot an open exit is worth more than any food. */
const EXIT_WORTH = 10;

export function goalTwist(goal: Goal): Twist {
  switch (goal.kind) {
    case "exit":
      return exit(goal.cells, goal.meals);
    case "survive":
      return survive(goal.seconds);
    case "clock":
      return countdown("clock", goal.seconds, (grid) => endGame(grid, "over", "time"));
    case "outlast":
      return outlast;
  }
}

function exit(cells: readonly Cell[], meals: number): Twist {
  const mealsToGo = (grid: Grid): number => Math.max(0, meals - mealsEaten(grid));
  return {
    name: "exit",

    setUp(grid) {
      for (const cell of cells) grid.items.add({ kind: "exit", cell, number: meals });
    },

    afterCollisions(grid) {
      for (const door of grid.items.ofKind("exit")) {
        const opens = door.number! > 0 && mealsToGo(grid) === 0;
        if (opens) grid.events.push({ kind: "unlocked", snake: NOBODY, cell: door.cell });
        door.number = mealsToGo(grid);
      }
    },

    judge(grid) {
      if (mealsToGo(grid) > 0) return;
      const out = living(grid).find(({ id, body }) =>
        id < contenders(grid).length && cells.includes(body.head)
      );
      if (out) endGame(grid, "won", "exit", out);
    },

    forecast(grid, _, snake, forecast) {
      if (mealsToGo(grid) > 0 || snake.id >= contenders(grid).length) return;
      forecast.prizes = [
        ...forecast.prizes.filter(({ worth }) => worth < 0),
        ...cells.map((cell) => ({ cell, worth: EXIT_WORTH, until: NEVER, endsGame: true })),
      ];
    },

    gauges: (grid) => [{ name: "exit", value: meals - mealsToGo(grid), max: meals }],
  };
}

function countdown(name: string, seconds: number, end: (grid: Grid) => void): Twist {
  const secondsLeft = (grid: Grid): number => Math.max(0, seconds - secondsIn(grid, grid.tick));
  return {
    name,
    judge(grid) {
      if (secondsLeft(grid) === 0) end(grid);
    },
    gauges: (grid) => [{ name, value: secondsLeft(grid), max: seconds }],
  };
}

/** It also tells the meals, since here they are what a par counts. */
function survive(seconds: number): Twist {
  const clock = countdown("survive", seconds, (grid) => endGame(grid, "won", "survived"));
  return {
    ...clock,
    gauges: (
      grid,
      own,
    ) => [...clock.gauges!(grid, own), { name: "meals", value: mealsEaten(grid) }],
  };
}

/** The rivals have one life each, and the level is won when none is left. */
const outlast: Twist = {
  name: "outlast",

  setUp(grid) {
    for (const rival of rivalsOf(grid)) rival.lives = 1;
  },

  judge(grid) {
    const rivals = rivalsOf(grid);
    if (rivals.length > 0 && rivals.every(({ lives }) => lives === 0)) {
      endGame(grid, "won", "outlasted");
    }
  },

  gauges(grid) {
    const rivals = rivalsOf(grid);
    const value = rivals.filter(({ lives }) => lives > 0).length;
    return [{ name: "outlast", value, max: rivals.length }];
  },
};

function rivalsOf(grid: Grid): Grid["snakes"] {
  return grid.snakes.slice(contenders(grid).length);
}
