/** Makes a run's boards from their plans. All have one size, so that no screen has to change. */
import type { Board } from "../grid/board.ts";
import { type Cell, cellAt, LEFT, RIGHT, type Size, WALL } from "../grid/cells.ts";
import { below } from "../random.ts";
import { chanceFor, type Course, shuffled, stopsOf } from "./course.ts";
import { LANDS, SIZE } from "./names.ts";
import { LAIRS, type Plan, PLANS } from "./plans.ts";

/** The letters of a plan that the seed turns into wall or floor. */
export const SWITCHES = "ab";

/** The board with this number, from 0. Its second start is the boss's. */
export function boardOf(course: Course, number: number): Board {
  const { land, place, boss } = stopsOf(course)[number];
  // One shuffle serves a whole land, so that no plan comes twice.
  const order = shuffled(
    boss ? LAIRS : PLANS[land],
    chanceFor(course, "plans", LANDS.indexOf(land)),
  );
  const random = chanceFor(course, "plans", LANDS.length + number);
  const built = [...SWITCHES].filter(() => below(random, 2) === 0).join("");
  return boardFrom(order[place], built, !boss && below(random, 2) === 0);
}

/** `built` has the letters that are wall. */
export function boardFrom(plan: Plan, built: string, startsRight = false): Board {
  const { width, height } = SIZE;
  const walls = new Uint8Array(width * height).map((_, cell) => {
    const x = cell % width;
    const y = (cell - x) / width;
    const sign = plan[Math.min(y, height - 1 - y) - 1]?.[Math.min(x, width - 1 - x) - 1] ?? "#";
    return `#${built}`.includes(sign) ? WALL : 0;
  });
  const middle = width >> 1;
  const start = startsRight
    ? { cell: cellAt(SIZE, width - 7, height - 3), heading: LEFT } as const
    : { cell: cellAt(SIZE, 6, height - 3), heading: RIGHT } as const;
  return {
    ...SIZE,
    walls,
    starts: [start, { cell: cellAt(SIZE, middle, 5), heading: LEFT }],
    warps: [],
    exits: [cellAt(SIZE, middle, 1)],
  };
}

export function isRim({ width, height }: Size, cell: Cell): boolean {
  const x = cell % width;
  return x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1);
}

/** The walls of a map that stand inside its ring. */
export function innerWalls(map: Uint8Array): Cell[] {
  return [...map.keys()].filter((cell) => map[cell] === WALL && !isRim(SIZE, cell));
}
