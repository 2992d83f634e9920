import { type Cell, EMPTY, ringAround } from "../cells.ts";
import { NOBODY } from "../events.ts";
import { NEVER } from "../forecast.ts";
import type { Item } from "../items.ts";
import { canBlock, isNearHead } from "../placing/fair_play.ts";
import { isBare, isOpen, isReserved } from "../placing/places.ts";
import { type Grid, living, type Twist } from "../state.ts";
import { kill } from "../tick/deaths.ts";

const FUSE_TICKS = 60;
const BLAST_TICKS = 4;

/** A mine is not laid so near a head, as when a snake follows its own tail. */
const CLEARANCE = 1;

interface State {
  /** Where meals were eaten that a snake still lies on. */
  pending: Cell[];
}

/** A meal leaves a mine. It blasts 3×3 when its fuse ends or a head touches it, and kills heads. */
export const mines: Twist<State> = {
  name: "mines",
  state: () => ({ pending: [] }),

  afterCollisions(grid, own) {
    const { items, tick } = grid;
    for (const fire of items.ofKind("blast")) if (fire.until! <= tick) items.remove(fire);
    const heads = living(grid).map(({ body }) => body.head);
    for (const mine of items.ofKind("mine")) {
      if (mine.until! <= tick || heads.includes(mine.cell)) explode(grid, mine);
    }
    for (const snake of living(grid)) {
      if (items.find(snake.body.head, "blast")) kill(grid, snake, "blast");
    }
    own.pending.push(...grid.meals.map(({ cell }) => cell));
    const isLeft = (cell: Cell): boolean => grid.map[cell] === EMPTY && !isReserved(grid, cell);
    for (const cell of own.pending.filter(isLeft)) layMine(grid, cell);
    own.pending = own.pending.filter((cell) => !isLeft(cell));
  },

  forecast(grid, _, __, { dangers, freeAt }) {
    for (const { cell, until } of grid.items.ofKind("blast")) {
      dangers.push({ cell, from: 0, until: until! - grid.tick - 1 });
    }
    for (const mine of grid.items.ofKind("mine")) {
      const from = mine.until! - grid.tick;
      if (freeAt[mine.cell] !== NEVER) freeAt[mine.cell] = from + BLAST_TICKS;
      for (const cell of blastOf(grid, mine)) {
        dangers.push({ cell, from, until: from + BLAST_TICKS - 1 });
      }
    }
  },

  gauges: (grid) => [{ name: "mines", value: grid.items.ofKind("mine").length }],
};

function layMine(grid: Grid, cell: Cell): void {
  if (!isBare(grid, cell) || isNearHead(grid, cell, CLEARANCE) || !canBlock(grid, cell)) return;
  grid.items.add({ kind: "mine", cell, since: grid.tick, until: grid.tick + FUSE_TICKS });
}

function explode(grid: Grid, mine: Item): void {
  grid.items.remove(mine);
  grid.events.push({ kind: "blast", snake: NOBODY, cell: mine.cell });
  for (const cell of blastOf(grid, mine)) {
    grid.items.add({ kind: "blast", cell, since: grid.tick, until: grid.tick + BLAST_TICKS });
  }
}

function blastOf(grid: Grid, { cell }: Item): Cell[] {
  return [cell, ...ringAround(grid, cell)].filter((other) => isOpen(grid, other));
}
