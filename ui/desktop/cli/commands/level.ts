import { HEADING_LETTERS, pointOf, RIGHT, rowsOf } from "../../../../engine/grid/cells.ts";
import { sketchOf } from "../../../../engine/levels/formats/level_file.ts";
import { FLOOR_MARK, isWalled, rowsOfMap } from "../../../../engine/levels/formats/level_map.ts";
import { MAX_LEVEL_MEGABYTES, readLevel } from "../../../../engine/levels/formats/read_level.ts";
import type { Level } from "../../../../engine/levels/level.ts";
import { hasRoomFor, inspect } from "../../../../engine/levels/review.ts";
import { goalLine, starLines } from "../../../model/titles.ts";
import { printable, type Text } from "../../../text/mod.ts";
import { readBytes } from "../../disk/files.ts";
import { type Call, type Context, has } from "../call.ts";
import { JSON_FLAG } from "../flags.ts";
import { inFile, print, userPath } from "../io.ts";

/** How floor that no snake can get to is drawn. */
const SEALED_MARK = "~";
/** How floor that no snake can leave is drawn. */
const DEAD_END_MARK = "!";

/** The level in a file that the user named. */
export function loadLevel(file: string, text: Text): Level {
  return inFile(
    text,
    { file },
    () => readLevel(readBytes(userPath(file), MAX_LEVEL_MEGABYTES), file),
  );
}

/** `snake level FILE`: draws a level and reports on it. */
export function run(call: Call, { text }: Context): number {
  const level = loadLevel(call.argument, text);
  print(has(call, JSON_FLAG) ? asJson(level) : report(level, text).join("\n"));
  return 0;
}

function asJson({ name, board, ...settings }: Level): string {
  const points = (cells?: readonly number[]) => cells?.map((cell) => pointOf(board, cell));
  const spawns = board.starts.map(({ cell, heading }) => {
    const [x, y] = pointOf(board, cell);
    return { x, y, heading: HEADING_LETTERS[heading ?? RIGHT] };
  });
  const warps = board.warps.map(({ from, to }) => ({
    from: pointOf(board, from),
    to: to === null ? null : pointOf(board, to),
  }));
  const map = rowsOf(board, board.walls);
  const places = {
    food: points(board.food),
    exits: points(board.exits),
    deadEnds: points(inspect(board).deadEnds),
  };
  // JSON leaves some characters raw that a terminal would obey.
  return JSON.stringify({ name, map, spawns, warps, ...settings, ...places }).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (raw) => `\\u${raw.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function report(level: Level, text: Text): string[] {
  const { name, board, speed, rivals, twists } = level;
  const words = text.levels.report;
  const sketch = sketchOf(level);
  const { levelMap } = sketch;
  const marks = [...levelMap.marks];
  const { reachable, sealed, deadEnds, blocked, blindWarps } = inspect(board);
  const goal = goalLine(level, text);
  const par = starLines(level, undefined, text).at(2);
  for (const cell of deadEnds) if (marks[cell] === FLOOR_MARK) marks[cell] = DEAD_END_MARK;
  for (const cell of sealed) marks[cell] = SEALED_MARK;
  const at = (cell: number): string => `(${pointOf(board, cell).join(",")})`;
  const starts = board.starts.map(({ cell, heading }) =>
    `${at(cell)} ${HEADING_LETTERS[heading ?? RIGHT]}`
  );
  return [
    printable(name),
    ...rowsOfMap({ ...levelMap, marks }),
    words.size(board.width, board.height, isWalled(levelMap)),
    words.starts(starts),
    ...(board.warps.length > 0 ? [words.warps(board.warps.length)] : []),
    ...(goal ? [words.goal(goal)] : []),
    ...(par ? [words.par(par.text)] : []),
    ...(twists ? [words.twists(twists.join(", "))] : []),
    ...(rivals ? [words.rivals(rivals)] : []),
    ...(speed ? [words.speed(speed)] : []),
    words.floor(reachable, sealed.length, SEALED_MARK),
    ...blocked.map(({ cell }) => words.blocked(at(cell))),
    ...(deadEnds.length > 0 ? [words.deadEnds(deadEnds.length, DEAD_END_MARK)] : []),
    ...blindWarps.map((cell) => words.blindWarp(at(cell))),
    ...(hasRoomFor(sketch, 1) ? [] : [words.cramped(at(board.starts[0].cell))]),
  ];
}
