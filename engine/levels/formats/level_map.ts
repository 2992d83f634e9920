import { type Board, MAX_SIDE, MIN_SIDE, type Start, type Warp } from "../../grid/board.ts";
import { type Cell, EMPTY, HEADINGS, pointOf, RIGHT, type Size, WALL } from "../../grid/cells.ts";
import { refuse } from "../../refusal.ts";
import type { LevelProblem, Place } from "../level.ts";

export const FLOOR_MARK = ".";
export const WALL_MARK = "#";
export const RANDOM_WARP_MARK = "?";
export const FOOD_MARK = "*";
export const EXIT_MARK = "$";

/** A start's mark, by its heading. */
export const START_MARKS = "^>v<";

/**
 * The capitals that mark warps; a small letter marks its capital's landing. `v` is taken by a start.
 * The accented ones are there because a Nibbles level can need 40 letters.
 */
export const WARP_MARKS = "ABCDEFGHIJKLMNOPQRSTUWXYZÀÁÂÄÇÈÉÊËÌÍÎÏÑÒÓÔÖ";

export const MAX_STARTS = 16;

/** A board as one mark for each cell. It may be unfinished: with no start, or half a warp. */
export interface LevelMap extends Size {
  readonly marks: readonly string[];
}

export function isStart(mark: string): boolean {
  return START_MARKS.includes(mark);
}

/** The capital of the warp that a mark belongs to, as its entrance or its landing. */
export function warpLetter(mark: string): string | undefined {
  return [...WARP_MARKS].find((letter) => letter === mark || letter.toLowerCase() === mark);
}

/** The cells of each mark that is neither floor nor wall, in reading order. */
export function cellsByMark({ marks }: LevelMap): Map<string, Cell[]> {
  const found = new Map<string, Cell[]>();
  for (const [cell, mark] of marks.entries()) {
    if (mark === FLOOR_MARK || mark === WALL_MARK) continue;
    if (!found.has(mark)) found.set(mark, []);
    found.get(mark)!.push(cell);
  }
  return found;
}

export function isRing(size: Size, cell: Cell): boolean {
  const [x, y] = pointOf(size, cell);
  return x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1;
}

export function isWalled(levelMap: LevelMap): boolean {
  return levelMap.marks.every((mark, cell) => mark === WALL_MARK || !isRing(levelMap, cell));
}

/** Only a ring of wall may lie outside the largest playfield. */
export function checkSize({ width, height }: Size, walled: boolean): void {
  const longest = MAX_SIDE + (walled ? 2 : 0);
  if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > longest) {
    refuse<LevelProblem>({ code: "levelSize", width, height, least: MIN_SIDE, most: MAX_SIDE });
  }
}

/** The board of a finished map. `placeOf` tells where a cell stands in the file. */
export function boardOf(levelMap: LevelMap, placeOf: (cell: Cell) => Place): Board {
  checkSize(levelMap, isWalled(levelMap));
  for (const { code, cell } of linkWarps(levelMap).faults) {
    refuse<LevelProblem>({ code, found: levelMap.marks[cell], ...placeOf(cell) });
  }
  const board = roughBoard(levelMap);
  const { starts } = board;
  if (starts.length === 0) refuse<LevelProblem>({ code: "levelNoStart" });
  if (starts.length > MAX_STARTS) {
    refuse<LevelProblem>({
      code: "levelStartCount",
      most: MAX_STARTS,
      ...placeOf(starts[MAX_STARTS].cell),
    });
  }
  return board;
}

/** The board of any map, finished or not. Half a warp is floor. */
export function roughBoard(levelMap: LevelMap): Board {
  const { width, height, marks } = levelMap;
  const cells = cellsByMark(levelMap);
  const starts = HEADINGS.flatMap((heading) =>
    (cells.get(START_MARKS[heading]) ?? []).map((cell): Start => ({ cell, heading }))
  );
  const food = cells.get(FOOD_MARK);
  const exits = cells.get(EXIT_MARK);
  return {
    width,
    height,
    walls: Uint8Array.from(marks, (mark) => mark === WALL_MARK ? WALL : EMPTY),
    starts: starts.sort((a, b) => a.cell - b.cell),
    warps: linkWarps(levelMap).warps,
    ...(food && { food }),
    ...(exits && { exits }),
  };
}

/** A letter that leads nowhere, or to more than one place. */
export interface WarpFault {
  readonly code: "levelUnpaired" | "levelWarpCrowd";
  readonly cell: Cell;
}

/** The warps of a map in reading order, and the letters that make none. */
export function linkWarps(levelMap: LevelMap): { warps: Warp[]; faults: WarpFault[] } {
  const cells = cellsByMark(levelMap);
  const faults: WarpFault[] = [];
  const warps = (cells.get(RANDOM_WARP_MARK) ?? []).map((from): Warp => ({ from, to: null }));
  for (const letter of WARP_MARKS) {
    const doors = cells.get(letter) ?? [];
    const landings = cells.get(letter.toLowerCase()) ?? [];
    if (landings.length > 1) faults.push({ code: "levelWarpCrowd", cell: landings[1] });
    else if (doors.length + landings.length === 1) {
      faults.push({ code: "levelUnpaired", cell: doors[0] ?? landings[0] });
    } else if (landings.length === 1) {
      for (const from of doors) warps.push({ from, to: landings[0] });
    } else if (doors.length === 2) {
      warps.push({ from: doors[0], to: doors[1] }, { from: doors[1], to: doors[0] });
    } else if (doors.length > 2) faults.push({ code: "levelWarpCrowd", cell: doors[2] });
  }
  return { warps: warps.sort((a, b) => a.from - b.from), faults };
}

/** The map of a board, with warps lettered in the order in which they come. */
export function levelMapOf(board: Board): LevelMap {
  const { width, height, walls, starts, warps, food = [], exits = [] } = board;
  const marks: string[] = Array.from(walls, (wall) => wall === WALL ? WALL_MARK : FLOOR_MARK);
  for (const { cell, heading } of starts) marks[cell] = START_MARKS[heading ?? RIGHT];
  for (const cell of food) marks[cell] = FOOD_MARK;
  for (const cell of exits) marks[cell] = EXIT_MARK;
  const doors = new Set(warps.map(({ from }) => from));
  let used = 0;
  for (const { from, to } of warps) {
    if (to === null) {
      marks[from] = RANDOM_WARP_MARK;
      continue;
    }
    const letter = warpLetter(marks[to]) ?? WARP_MARKS[used++];
    marks[from] = letter;
    marks[to] = doors.has(to) ? letter : letter.toLowerCase();
  }
  return { width, height, marks };
}

export function rowsOfMap({ width, height, marks }: LevelMap): string[] {
  return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(""));
}
