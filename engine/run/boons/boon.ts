/** What the boons share. A boon is a twist that serves the first snake alone. */
import { BODY, type Cell, EMPTY, FOOD, HEAD, type Heading, WALL } from "../../grid/cells.ts";
import { isLocked } from "../../grid/food.ts";
import type { Own } from "../../grid/hooks.ts";
import { ITEM_LAYERS } from "../../grid/items.ts";
import type { Snake } from "../../grid/snake.ts";
import { type Grid, put, type Twist } from "../../grid/state.ts";
import { isRim } from "../boards.ts";
import { type BoonName, type CurseName, RECHARGES } from "../names.ts";

export type Mover = Snake & { heading: Heading };

/** The snake that the boons serve, while it lives. */
export function playerOf({ snakes: [player] }: Grid): Mover | undefined {
  return player.crash || player.heading === null ? undefined : player as Mover;
}

/** Before the snakes move: the same, if it is about to move. */
export function moverOf(grid: Grid): Mover | undefined {
  const player = playerOf(grid);
  return player && player.target >= 0 ? player : undefined;
}

export function holds({ twists }: Grid, name: BoonName | CurseName): boolean {
  return twists.some(({ twist }) => twist.name === name);
}

/** Tells the screen, and the chain, that a boon has done its work. */
export function announce(grid: Grid, cell: Cell): void {
  grid.events.push({ kind: "boon", snake: 0, cell });
}

/** Whether a head that enters a cell on the next move crashes there. */
export function isDeadly(grid: Grid, player: Snake, cell: Cell, heading: Heading): boolean {
  const content = grid.map[cell];
  if (content === BODY) return cell !== player.body.tail || player.growing > 0;
  if (content === FOOD) return isLocked(grid, cell, heading);
  return content === WALL || content === HEAD;
}

export function isInnerWall(grid: Grid, cell: Cell): boolean {
  return grid.map[cell] === WALL && !isRim(grid, cell);
}

export function demolish(grid: Grid, cell: Cell): void {
  for (const item of grid.items.at(cell)) {
    if (ITEM_LAYERS[item.kind] === "block") grid.items.remove(item);
  }
  put(grid, cell, EMPTY);
  grid.events.push({ kind: "crumbled", snake: 0, cell });
}

export interface Charge {
  /** The meals until it can be used again. */
  wait: number;
}

/** A boon that is ready at the start of each board and, once it is spent, after so many meals. */
export function recharging(
  name: keyof typeof RECHARGES,
  hooks: (spend: (grid: Grid, own: Own<Charge>, cell: Cell) => void) => Partial<Twist<Charge>>,
): Twist<Charge> {
  const meals = RECHARGES[name];
  return {
    name,
    state: () => ({ wait: 0 }),
    eat(_, own) {
      own.wait = Math.max(0, own.wait - 1);
    },
    gauges: (_, { wait }) => [{ name, value: meals - wait, max: meals }],
    ...hooks((grid, own, cell) => {
      own.wait = meals;
      announce(grid, cell);
    }),
  };
}
