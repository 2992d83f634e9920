import { distance } from "../../grid/cells.ts";
import { removeFood } from "../../grid/food.ts";
import { anyWay, type Habit, isDue, setMood } from "./habit.ts";

/** It sleeps for so many ticks, less so many for each wound. */
const NAP_TICKS = 36;
const LESS_A_WOUND = 5;
const AWAKE_TICKS = 10;

/** Makes for the food, gulps it down, and falls asleep with its head out in the open. */
export const glutton: Habit = {
  length: 24,
  hearts: 3,
  paces: [1 / 2, 2 / 3, 1],
  ways: anyWay,
  isExposed: (mood) => mood === "asleep",

  goal: ({ grid, boss: { body: { head } } }) =>
    grid.food.toSorted((a, b) => distance(grid, head, a) - distance(grid, head, b))[0],

  think(fight) {
    const { grid, mind, boss } = fight;
    if (!isDue(fight)) return;
    if (mind.mood === "asleep") return setMood(fight, "roaming", AWAKE_TICKS);
    const food = grid.food.find((cell) => distance(grid, cell, boss.body.head) === 1);
    if (food === undefined) return;
    removeFood(grid, food);
    grid.events.push({ kind: "bumped", snake: boss.id, cell: food });
    setMood(fight, "asleep", NAP_TICKS - LESS_A_WOUND * mind.wounds);
  },
};
