import { type Cell, EMPTY, FOOD, HEADINGS, neighbour } from "../../grid/cells.ts";
import { anyWay, type Fight, type Habit, isDue, setMood } from "./habit.ts";

/** It stays frozen for so many ticks, less so many for each wound, and is then bold for a while. */
const FROZEN_TICKS = 26;
const LESS_A_WOUND = 3;
const BOLD_TICKS = 14;

/** Hunts the player's head, but freezes when that looks straight at its own. */
export const ghost: Habit = {
  length: 30,
  hearts: 4,
  paces: [1 / 2, 2 / 3, 1],
  ways: anyWay,
  goal: ({ player }) => player.body.head,
  isExposed: (mood) => mood === "frozen",

  lure: ({ grid, mind, boss }) =>
    mind.mood === "frozen" ? [] : HEADINGS
      .map((way) => neighbour(grid, neighbour(grid, boss.body.head, way), way))
      .filter((cell) => grid.map[cell] === EMPTY),

  think(fight) {
    const { grid, mind, boss } = fight;
    if (!isDue(fight)) return;
    if (mind.mood === "frozen") return setMood(fight, "roaming", BOLD_TICKS);
    if (lookedAt(fight) !== boss.body.head) return;
    setMood(fight, "frozen", FROZEN_TICKS - LESS_A_WOUND * mind.wounds);
    grid.events.push({ kind: "warned", snake: boss.id, cell: boss.body.head });
  },
};

/** The first wall or snake straight ahead of the player. */
function lookedAt({ grid, player: { body, heading, crash } }: Fight): Cell | undefined {
  if (crash || heading === null) return undefined;
  let cell = neighbour(grid, body.head, heading);
  while (grid.map[cell] === EMPTY || grid.map[cell] === FOOD) cell = neighbour(grid, cell, heading);
  return cell;
}
