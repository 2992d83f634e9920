import { ANYWHERE, type Board, MAX_SIDE, type Start, survey, type Terrain } from "../grid/board.ts";
import { type Cell, HEADINGS, neighbour, opposite, WALL } from "../grid/cells.ts";
import { deadEnds } from "../grid/placing/dead_ends.ts";
import type { Sketch } from "./formats/level_file.ts";
import { isWalled, linkWarps, MAX_STARTS, roughBoard } from "./formats/level_map.ts";
import { goalFaults } from "./formats/settings_lines.ts";
import type { GoalFault } from "./level.ts";
import { withStarts } from "./spare_starts.ts";

/** The length at which snakes start on a level, unless the player chooses another. */
const START_LENGTH = 3;

type Fatal = "noStart" | "tooManyStarts" | "tooLarge" | "looseWarp" | GoalFault;
type Warning = "cramped" | "blockedStart" | "blindWarp" | "sealedRoom" | "deadEnd";

/** Something that the maker of a level should know, and the cells that it is about. */
export interface Note {
  readonly kind: Fatal | Warning;
  /** With a fatal note the sketch is no level yet. */
  readonly fatal: boolean;
  readonly cells: readonly Cell[];
}

/** What is wrong with a level in the making, the worst first. */
export function review(sketch: Sketch): Note[] {
  const { levelMap } = sketch;
  const board = roughBoard(levelMap);
  const starts = board.starts.map(({ cell }) => cell);
  const notes: Note[] = [];
  const stop = (kind: Fatal, cells: readonly Cell[] = []): void => {
    notes.push({ kind, fatal: true, cells });
  };
  const warn = (kind: Warning, cells: readonly Cell[]): void => {
    if (cells.length > 0) notes.push({ kind, fatal: false, cells });
  };

  const loose = linkWarps(levelMap).faults.map(({ cell }) => cell);
  if (loose.length > 0) stop("looseWarp", loose);
  if (Math.max(levelMap.width, levelMap.height) > MAX_SIDE && !isWalled(levelMap)) stop("tooLarge");
  if (starts.length === 0) stop("noStart");
  if (starts.length > MAX_STARTS) stop("tooManyStarts", starts.slice(MAX_STARTS));
  for (const { fault, cells } of goalFaults(sketch, board)) stop(fault, cells);
  if (starts.length === 0) return notes;

  const { blocked, blindWarps, sealed, deadEnds } = inspect(board);
  if (!hasRoomFor(sketch, 1)) warn("cramped", [starts[(sketch.order?.[0] ?? 1) - 1]]);
  warn("blockedStart", blocked.map(({ cell }) => cell));
  warn("blindWarp", blindWarps);
  warn("sealedRoom", sealed);
  warn("deadEnd", deadEnds);
  return notes;
}

/** Whether so many people, and the level's rivals, find starts and room for their snakes. */
export function hasRoomFor({ levelMap, order, rivals = 0 }: Sketch, people: number): boolean {
  const rough = roughBoard(levelMap);
  const starts = order?.map((number) => rough.starts[number - 1]) ?? rough.starts;
  const snakes = people + rivals;
  const board = withStarts({ ...rough, starts }, snakes);
  return board.starts.length >= snakes && survey(board).floor.length > snakes * START_LENGTH;
}

/** A player needs about so many cells before the first wall to see the snake and turn. */
const SAFE_RUN = 3;

/** What may spoil a game on a board that is otherwise fine. Cells are in reading order. */
export interface Findings {
  /** How many cells a snake can get to. */
  readonly reachable: number;
  /** Floor that no snake can get to. No food falls there. */
  readonly sealed: readonly Cell[];
  /** Floor that a snake can enter but not leave. Food falls there only when all else is full. */
  readonly deadEnds: readonly Cell[];
  /** Starts with a wall less than `SAFE_RUN` free cells ahead. */
  readonly blocked: readonly Start[];
  /** Warps that, entered from some side, put the head into a wall. */
  readonly blindWarps: readonly Cell[];
}

export function inspect(board: Board): Findings {
  const terrain = survey(board);
  const doors = new Set(board.warps.map(({ from }) => from));
  return {
    reachable: terrain.floor.length,
    sealed: [...board.walls.keys()].filter((cell) =>
      board.walls[cell] !== WALL && !terrain.reachable[cell] && !doors.has(cell)
    ),
    // A snake that takes the exit need not come back.
    deadEnds: deadEnds(board).filter((cell) => !board.exits?.includes(cell)),
    blocked: board.starts.filter((start) => isBlocked(board, terrain, start)),
    blindWarps: [...doors].filter((door) => isBlind(board, terrain, door)),
  };
}

function isBlocked({ walls }: Board, { next }: Terrain, { cell, heading }: Start): boolean {
  for (let run = 0; run < SAFE_RUN && heading !== null && cell !== ANYWHERE; run++) {
    cell = next[cell * 4 + heading];
    if (walls[cell] === WALL) return true;
  }
  return false;
}

function isBlind(board: Board, { next, reachable }: Terrain, door: Cell): boolean {
  return HEADINGS.some((heading) => {
    const before = neighbour(board, door, opposite(heading));
    return reachable[before] && board.walls[next[before * 4 + heading]] === WALL;
  });
}
