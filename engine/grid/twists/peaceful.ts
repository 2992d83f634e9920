import { ANYWHERE, BLOCKED, type Start } from "../board.ts";
import {
  BODY,
  type Cell,
  EMPTY,
  FOOD,
  HEAD,
  type Heading,
  HEADINGS,
  opposite,
  WALL,
} from "../cells.ts";
import { isLocked } from "../food.ts";
import { canTurn } from "../foresee.ts";
import { goodStartNear, isGoodStart } from "../placing/revival.ts";
import { lengthOf, type Snake } from "../snake.ts";
import { type Grid, put, type Twist } from "../state.ts";
import { landingOf } from "../tick/moves.ts";
import { reverse, shorten } from "../tick/reshape.ts";
import { headingAt, reflect, targetsOf, type Unit, unitOf, unitsOf } from "../tick/twins.ts";

/** A snake with no way on waits for so many ticks before it begins to free itself. */
const PATIENCE = 3;

interface State {
  /** For each mover: for how many ticks it has stood still. */
  waited: number[];
}

/**
 * Nothing kills: a blocked snake waits, and its twin with it. One that is shut in draws in its tail
 * until a way opens, or turns round if walls are all that hold it.
 */
export const peaceful: Twist<State> = {
  name: "peaceful",
  keepsProof: true,
  state: () => ({ waited: [] }),

  setUp(grid, own) {
    own.waited = grid.movers.map(() => 0);
  },

  beforeMove(grid, { waited }) {
    const claimed = new Set<Cell>();
    // As in a collision, the longer of two snakes gets the cell that both want.
    for (const unit of unitsOf(grid).sort(([a], [b]) => lengthOf(b) - lengthOf(a))) {
      if (unit[0].target === BLOCKED) continue;
      const targets = unit.map((snake) => landingOf(grid, snake));
      const isClear = !targets.some((cell) => claimed.has(cell)) &&
        canAllEnter(grid, unit, targets, unit[0].heading!);
      for (const [place, snake] of unit.entries()) {
        const index = grid.movers.indexOf(snake);
        waited[index] = isClear ? 0 : waited[index] + 1;
        snake.target = isClear ? targets[place] : BLOCKED;
        if (isClear) claimed.add(snake.target);
        else hold(grid, snake, waited[index]);
      }
    }
  },

  afterCollisions(grid, { waited }) {
    for (const [index, snake] of grid.movers.entries()) {
      if (waited[index] <= PATIENCE || snake.heading === null) continue;
      const unit = unitOf(grid, snake);
      if (unit[0] === snake) free(grid, unit);
    }
  },
};

function canAllEnter(grid: Grid, unit: Unit, cells: readonly Cell[], heading: Heading): boolean {
  return !meet(cells) &&
    unit.every((snake, place) => canEnter(grid, snake, cells[place], headingAt(place, heading)));
}

/** Whether twins would meet in the very centre. */
function meet([one, other]: readonly Cell[]): boolean {
  return one === other && one !== ANYWHERE;
}

function canEnter(grid: Grid, { body, growing }: Snake, cell: Cell, heading: Heading): boolean {
  if (cell === ANYWHERE) return grid.vacant > 0;
  if (grid.map[cell] === FOOD) return !isLocked(grid, cell, heading);
  const isLeavingTail = cell === body.tail && cell !== body.head && growing === 0 &&
    grid.map[cell] === BODY;
  return grid.map[cell] === EMPTY || isLeavingTail;
}

/** A turn that cannot be made is not made, so the snake still faces the way that it came. */
function hold(grid: Grid, snake: Snake, waited: number): void {
  if (snake.body.size > 1) snake.heading = snake.body.wayAt(0);
  if (waited === 1) grid.events.push({ kind: "bumped", snake: snake.id, cell: snake.body.head });
}

function free(grid: Grid, unit: Unit): void {
  const [{ body, heading }] = unit;
  const ways = canTurn(grid, unit[0])
    ? HEADINGS.filter((way) => way !== opposite(heading!))
    : [heading!];
  if (ways.some((way) => canAllEnter(grid, unit, targetsOf(grid, unit, way), way))) return;
  const isWalledIn = ways.map((way) => targetsOf(grid, unit, way))
    .every((cells) => meet(cells) || cells.some((cell) => [WALL, FOOD].includes(grid.map[cell])));
  if (unit.some(({ body }) => grid.items.find(body.head, "warning"))) rescue(grid, unit);
  else if (isWalledIn || body.size === 1) reverse(grid, unit);
  else for (const snake of unit) shorten(grid, snake, snake.body.size - 1);
}

/** The closing walls can bury a snake that waits. It starts afresh from one cell, and grows back. */
function rescue(grid: Grid, unit: Unit): void {
  const suitsTwin = (start: Start): boolean => {
    const other = reflect(grid, start);
    return unit.length === 1 || (other.cell !== start.cell && isGoodStart(grid, other));
  };
  const start = goodStartNear(grid, unit[0].body.head, suitsTwin);
  if (!start) return;
  for (const [place, snake] of unit.entries()) {
    restart(grid, snake, place === 0 ? start : reflect(grid, start));
  }
}

function restart(grid: Grid, snake: Snake, start: Start): void {
  const length = lengthOf(snake);
  shorten(grid, snake, 1);
  put(grid, snake.body.head, EMPTY);
  snake.body.set([start.cell], [start.heading!]);
  snake.heading = start.heading;
  snake.growing = length - 1;
  put(grid, start.cell, HEAD, snake.id);
  grid.events.push({ kind: "teleported", snake: snake.id, cell: start.cell });
}
