import { cellAt, RIGHT, WALL } from "../grid/cells.ts";
import { writeLevel } from "../levels/formats/level_file.ts";
import { openBoard } from "../levels/open_board.ts";
import { below, createRandom } from "../random.ts";
import type { Choices } from "./options.ts";

/** Milliseconds a step on the first board of a run. */
export const RUN_SPEED = 155;

/** Each shape fits a 3×3 plot, and has no nook that a snake could not leave. */
const SHAPES = [
  ["...", "###", "..."],
  [".#.", ".#.", ".#."],
  [".#.", "###", ".#."],
  ["##.", "##.", "..."],
  ["###", "#..", "#.."],
  ["..#", "..#", "###"],
  ["...", ".#.", "..."],
];
/** Plots lie this far apart, which leaves lanes two cells wide between them. */
const PLOT = 5;

/** The UTC date of a moment, such as `2026-12-25`. */
export function utcDate(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 10);
}

/**
 * The game of a date: the same for everyone, since it follows from the date alone. It is a short
 * run, unless the choices hold the date's `oneBoard`.
 */
export function dailyChoices({ date, level }: Choices, today: string): Choices {
  const day = date ?? today;
  return level === undefined ? { date: day, seed: seedOf(day), speed: RUN_SPEED } : boardOf(day);
}

/** Asks for a date's single board: what a room plays, and a code from before the third rules. */
export function oneBoard(date: string): Choices {
  return { date, level: boardOf(date).level };
}

function seedOf(date: string): number {
  return Number(date.replaceAll("-", ""));
}

function boardOf(date: string): Choices {
  const seed = seedOf(date);
  const random = createRandom(seed, 2);
  const across = 2 + below(random, 2);
  const down = 2;
  const walls = below(random, 3) > 0;
  // A quarter of the board is plots, and is mirrored twice. The middle lane stays clear for the start.
  const width = 2 * (across * PLOT + 1);
  const height = 2 * (down * PLOT + 1);
  const board = openBoard({ width, height }, walls, [{ x: 4, y: height / 2, heading: RIGHT }]);
  const margin = walls ? 3 : 2;
  const sure = below(random, across * down);
  for (let plot = 0; plot < across * down; plot++) {
    if (below(random, 2) === 0 && plot !== sure) continue;
    for (const [dy, row] of SHAPES[below(random, SHAPES.length)].entries()) {
      for (let dx = 0; dx < row.length; dx++) {
        if (row[dx] !== "#") continue;
        const x = margin + (plot % across) * PLOT + dx;
        const y = margin + Math.floor(plot / across) * PLOT + dy;
        for (const mirrorX of [x, board.width - 1 - x]) {
          for (const mirrorY of [y, board.height - 1 - y]) {
            board.walls[cellAt(board, mirrorX, mirrorY)] = WALL;
          }
        }
      }
    }
  }
  const speed = 90 + 10 * below(random, 4);
  const food = 1 + below(random, 3);
  return { date, seed, speed, food, length: 3, level: writeLevel({ name: date, board }) };
}
