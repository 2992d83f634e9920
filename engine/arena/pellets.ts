import { below, fraction } from "../random.ts";
import { randomPoint, roomFor } from "./field.ts";
import type { Point } from "./geometry.ts";
import { RADIUS, segmentsOf, type Snake, STEPS_A_SECOND } from "./snake.ts";
import type { Arena, Pellet } from "./state.ts";

/** What each kind of pellet is worth. */
export const REMAINS = 1, SMALL = 2, LARGE = 3;
export const REMAINS_STEPS = 30 * STEPS_A_SECOND;

/** White food in a standard field. */
const SUPPLY = { first: 6, most: 60, stepsApart: 2.5 * STEPS_A_SECOND, largeOneIn: 6 };
/** Food lies far enough from the border for a snake to eat it and turn away. */
const FOOD_MARGIN = 40;
const PLACES_TRIED = 4;
/** How far to either side remains fall from their segment. */
const SCATTER = 4;

export function radiusOf(worth: number): number {
  return worth === LARGE ? 10 : 5;
}

/** Brings the white food up to what is due by now. */
export function supplyFood(arena: Arena): void {
  const due = Math.min(SUPPLY.most, SUPPLY.first + arena.tick / SUPPLY.stepsApart);
  while (arena.food + 1 <= due * roomFor(arena.rules)) {
    placeFood(arena, below(arena.random, SUPPLY.largeOneIn) === 0 ? LARGE : SMALL);
  }
}

/** Puts down a white pellet, clear of the snakes if such a place is soon found. */
export function placeFood(arena: Arena, worth: number): void {
  let at = randomPoint(arena, FOOD_MARGIN, arena.random);
  for (let tries = 1; tries < PLACES_TRIED && arena.marks.around(at, 3 * RADIUS).length; tries++) {
    at = randomPoint(arena, FOOD_MARGIN, arena.random);
  }
  addPellet(arena, at, worth, null);
}

/** One pellet for each unit of a snake's length, along its body. */
export function scatterRemains(arena: Arena, snake: Snake): void {
  const segments = segmentsOf(snake);
  const scatter = (coordinate: number, side: number): number => {
    const fallen = coordinate + (2 * fraction(arena.random) - 1) * SCATTER;
    return Math.max(RADIUS, Math.min(side - RADIUS, fallen));
  };
  for (let unit = 0; unit < snake.length; unit++) {
    const { x, y } = segments[unit % segments.length];
    addPellet(
      arena,
      { x: scatter(x, arena.width), y: scatter(y, arena.height) },
      REMAINS,
      snake.id,
    );
  }
}

export function fadeRemains(arena: Arena): void {
  for (const pellet of arena.remains) {
    if (arena.tick - pellet.born < REMAINS_STEPS) return;
    removePellet(arena, pellet);
  }
}

export function addPellet(arena: Arena, { x, y }: Point, worth: number, from: number | null): void {
  const pellet = { x, y, id: arena.pelletsMade++, worth, from, born: arena.tick };
  arena.pellets.add(pellet);
  if (from === null) arena.food++;
  else arena.remains.add(pellet);
  arena.mostPellets = Math.max(arena.mostPellets, arena.food + arena.remains.size);
}

export function removePellet(arena: Arena, pellet: Pellet): void {
  arena.pellets.remove(pellet);
  if (pellet.from === null) arena.food--;
  else arena.remains.delete(pellet);
}
