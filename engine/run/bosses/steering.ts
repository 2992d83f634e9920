/** How a boss finds its way. It looks out for the walls and itself, and never for a trap. */
import { type Cell, distance, EMPTY, type Heading, neighbour, WALL } from "../../grid/cells.ts";
import { ITEM_LAYERS } from "../../grid/items.ts";
import { cellsAhead, flood } from "../../grid/placing/places.ts";
import type { Grid } from "../../grid/state.ts";
import type { Fight, Habit } from "./habit.ts";

/** It takes no way on which it could not last so many steps, if it has another. */
const FORESIGHT = 10;

/** It keeps out of so many cells before the player, who could not turn in time. */
const COURTESY = 3;

export function isFree({ map, items }: Grid, cell: Cell): boolean {
  return map[cell] === EMPTY && !items.at(cell).some(({ kind }) => ITEM_LAYERS[kind] === "pickup");
}

/** The cells that a boss could go to next, if nothing were in them. */
export function waysOut({ grid, mind, boss }: Fight, habit: Habit): Cell[] {
  return habit.ways(boss.heading, mind.mood).map((way) => neighbour(grid, boss.body.head, way));
}

/** Its next heading, or undefined if it has to wait. */
export function steer(fight: Fight, habit: Habit): Heading | undefined {
  const { grid, mind, boss, player } = fight;
  const { head } = boss.body;
  const spared = sparedCells(fight, mind.mood === "charging" ? 1 : COURTESY);
  // It leaves a wreck alone, so that the player does not come back beside it.
  const goal = player.crash ? grid.board.starts[boss.id].cell : habit.goal(fight) ?? head;
  const steps = flood(grid, [goal], (cell) => grid.map[cell] === EMPTY);
  const cost = (way: Heading): number => {
    const cell = neighbour(grid, head, way);
    const away = steps.get(cell) ?? grid.map.length + distance(grid, cell, goal);
    return lasts(fight, habit, [cell], way) ? away : away + 2 * grid.map.length;
  };
  const open = habit.ways(boss.heading, mind.mood).filter((way) => {
    const cell = neighbour(grid, head, way);
    return isFree(grid, cell) && !spared.includes(cell) && cell !== player.target;
  });
  return open.map((way) => ({ way, cost: cost(way) })).sort((a, b) => a.cost - b.cost)[0]?.way;
}

/** The cells before the player, as far as so many on which it can turn. */
function sparedCells({ grid, player: { body, heading, crash } }: Fight, turns: number): Cell[] {
  const ahead = crash ? [] : cellsAhead(grid, { cell: body.head, heading }, grid.width);
  const last = ahead.filter((cell) => !grid.items.find(cell, "ice"))[turns - 1];
  return last === undefined ? ahead : ahead.slice(0, ahead.indexOf(last) + 1);
}

function lasts(fight: Fight, habit: Habit, path: readonly Cell[], heading: Heading): boolean {
  const { grid, boss } = fight;
  return path.length >= FORESIGHT || habit.ways(heading, "roaming").some((way) => {
    const cell = neighbour(grid, path[path.length - 1], way);
    const isOwn = grid.map[cell] !== EMPTY && grid.owner[cell] === boss.id;
    return grid.map[cell] !== WALL && !isOwn && !path.includes(cell) &&
      lasts(fight, habit, [...path, cell], way);
  });
}
