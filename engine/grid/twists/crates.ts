import { below, type Random } from "../../random.ts";
import { BLOCKED } from "../board.ts";
import {
  type Cell,
  cellAt,
  EMPTY,
  FOOD,
  type Heading,
  HEADINGS,
  neighbour,
  opposite,
  pointOf,
  ringAround,
  WALL,
} from "../cells.ts";
import { NOBODY } from "../events.ts";
import { cellsLeadingTo } from "../food.ts";
import { NEVER } from "../forecast.ts";
import type { Item } from "../items.ts";
import { isFairForSolid } from "../placing/fair_play.ts";
import { freeNumber, isBare, isOpen, isReserved, partnerOf, pickCell } from "../placing/places.ts";
import { type Grid, living, put, type Twist } from "../state.ts";

/** A new crate lies up to so many columns, and rows, from its mark. */
const MAX_OFFSET = 3;
const TRIES = 20;

/** A crate that needs more pushes than this has strayed, and comes back like a stuck one. */
const MAX_PUSHES = 12;

/** Food is in a cage until a crate is pushed onto its mark. A stuck crate comes back. */
export const crates: Twist = {
  name: "crates",

  beforeMove(grid) {
    for (const { id, target, heading } of living(grid)) {
      const crate = grid.items.find(target, "crate");
      if (!crate || !canPush(grid, crate, heading!)) continue;
      const to = neighbour(grid, target, heading!);
      if (living(grid).some((other) => other.target === to)) continue;
      put(grid, target, EMPTY);
      put(grid, to, WALL);
      grid.items.move(crate, to);
      grid.events.push({ kind: "pushed", snake: id, cell: to });
      const mark = grid.items.find(to, "mark");
      if (mark) deliver(grid, crate, mark, id);
    }
  },

  foodTest: (grid) => (cell) => isFairForSolid(grid, cell),

  afterRefill(grid, { random }) {
    const { items } = grid;
    for (const item of [...items.ofKind("crate"), ...items.ofKind("mark")]) {
      if (!partnerOf(grid, item, "cage")) takeAway(grid, item);
    }
    for (const cell of grid.fallen.filter((cell) => isFairForSolid(grid, cell))) {
      items.add({ kind: "cage", cell, number: freeNumber(grid, "cage"), solid: true });
    }
    for (const cage of items.ofKind("cage")) {
      const crate = partnerOf(grid, cage, "crate");
      if (!crate || goodPushes(grid, crate).length === 0) layCrate(grid, cage, random);
    }
  },

  forecast(grid, _, __, forecast) {
    for (const crate of grid.items.ofKind("crate")) {
      const { cell } = crate;
      const pushes = goodPushes(grid, crate).filter((heading) => canPush(grid, crate, heading));
      if (pushes.length === 0) continue;
      forecast.freeAt[cell] = 0;
      forecast.prizes.push({ cell, worth: 1, until: NEVER });
      for (const heading of HEADINGS.filter((heading) => !pushes.includes(heading))) {
        for (const from of cellsLeadingTo(grid, cell, heading)) {
          forecast.redirect(from, heading, BLOCKED);
        }
      }
    }
  },

  gauges: (grid) => [{ name: "crates", value: grid.items.ofKind("crate").length }],
};

function canPush(grid: Grid, crate: Item, heading: Heading): boolean {
  const to = neighbour(grid, crate.cell, heading);
  return grid.map[to] === EMPTY && !isReserved(grid, to) && canHoldCrate(grid, to);
}

/** Snakes are not asked about: they move on. */
function canHoldCrate(grid: Grid, cell: Cell): boolean {
  return isOpen(grid, cell) && grid.map[cell] !== FOOD &&
    grid.items.at(cell).every(({ kind }) => kind === "mark" || kind === "blast");
}

/** Any crate will do for any mark. The crate that was meant for this one takes over the other. */
function deliver(grid: Grid, crate: Item, mark: Item, snake: number): void {
  const meant = partnerOf(grid, mark, "crate");
  if (meant) meant.number = crate.number;
  const cage = partnerOf(grid, mark, "cage");
  for (const item of [crate, mark, cage]) if (item) takeAway(grid, item);
  grid.events.push({ kind: "unlocked", snake, cell: cage?.cell ?? mark.cell });
}

function takeAway(grid: Grid, item: Item): void {
  if (item.kind === "crate") put(grid, item.cell, EMPTY);
  grid.items.remove(item);
}

/** The pushes that bring a crate nearer its mark, found by pulling it away from there. */
function goodPushes(grid: Grid, crate: Item): Heading[] {
  const mark = partnerOf(grid, crate, "mark");
  if (!mark) return [];
  const isPassable = (cell: Cell): boolean => cell === crate.cell || canHoldCrate(grid, cell);
  const reached = new Set([mark.cell]);
  let front = [mark.cell];
  for (let pushes = 0; pushes < MAX_PUSHES; pushes++) {
    const good: Heading[] = [];
    const nextFront: Cell[] = [];
    for (const to of front) {
      for (const heading of HEADINGS) {
        const from = neighbour(grid, to, opposite(heading));
        if (!isPassable(from) || !isPassable(neighbour(grid, from, opposite(heading)))) continue;
        if (from === crate.cell) good.push(heading);
        if (!reached.has(from)) nextFront.push(from);
        reached.add(from);
      }
    }
    if (good.length > 0) return good;
    front = nextFront;
  }
  return [];
}

/** Lays a cage's crate and mark anew. With no room for them, the cage opens by itself. */
function layCrate(grid: Grid, cage: Item, random: Random): void {
  const { number } = cage;
  const old = partnerOf(grid, cage, "crate");
  for (const item of [old, partnerOf(grid, cage, "mark")]) if (item) takeAway(grid, item);
  if (old) grid.events.push({ kind: "crumbled", snake: NOBODY, cell: old.cell });
  for (let tries = 0; tries < TRIES; tries++) {
    const cell = pickCell(grid, random, (cell) => isBare(grid, cell) && isFairForSolid(grid, cell));
    if (cell === undefined) break;
    const mark = markFor(grid, cell, random);
    if (mark === undefined) continue;
    put(grid, cell, WALL);
    grid.items.add({ kind: "crate", cell, number });
    grid.items.add({ kind: "mark", cell: mark, number });
    return;
  }
  grid.items.remove(cage);
}

/** A cell a few pushes from a crate, with room for a snake to get round all the way there. */
function markFor(grid: Grid, crate: Cell, random: Random): Cell | undefined {
  const [x, y] = pointOf(grid, crate);
  const offset = (): number => below(random, 2 * MAX_OFFSET + 1) - MAX_OFFSET;
  const [markX, markY] = [x + offset(), y + offset()];
  const isOnMap = markX >= 0 && markY >= 0 && markX < grid.width && markY < grid.height;
  const mark = cellAt(grid, markX, markY);
  if (!isOnMap || mark === crate || !isBare(grid, mark)) return undefined;
  for (let row = Math.min(y, markY); row <= Math.max(y, markY); row++) {
    for (let column = Math.min(x, markX); column <= Math.max(x, markX); column++) {
      const ring = ringAround(grid, cellAt(grid, column, row));
      if (!ring.every((cell) => canHoldCrate(grid, cell))) return undefined;
    }
  }
  return mark;
}
