import { refuse } from "../../refusal.ts";
import type { Level, LevelProblem, LevelSettings, Place } from "../level.ts";
import {
  boardOf,
  EXIT_MARK,
  FLOOR_MARK,
  FOOD_MARK,
  isStart,
  type LevelMap,
  levelMapOf,
  RANDOM_WARP_MARK,
  rowsOfMap,
  START_MARKS,
  WALL_MARK,
  WARP_MARKS,
} from "./level_map.ts";
import {
  excerpt,
  isComment,
  type Legend,
  type Line,
  linesOf,
  type PlacedMap,
  placeIn,
  readLevelMap,
  settingOf,
} from "./lines.ts";
import {
  goalFaults,
  isKey,
  type Key,
  KEY_VERSIONS,
  KEYS,
  readOrder,
  readSettings,
  writeSettings,
} from "./settings_lines.ts";

export const LEVEL_EXTENSION = ".level";

/** The first line of our files, with the format's version. */
export const HEADING = /^snake\s+level\s*(.*)$/is;

const MARKS = new Set(
  FLOOR_MARK + WALL_MARK + RANDOM_WARP_MARK + FOOD_MARK + EXIT_MARK + START_MARKS + WARP_MARKS +
    WARP_MARKS.toLowerCase(),
);
const ALSO_TYPED: Record<string, string> = { " ": FLOOR_MARK, "。": FLOOR_MARK, "V": "v" };
const LEGEND: Legend = {
  markOf: (character) => MARKS.has(character) ? character : ALSO_TYPED[character],
  allowed: ". # ^ > v < * $ ? A-Z a-z",
};

/** What a level file says, which need not yet be fit to play. */
export interface Sketch extends LevelSettings {
  readonly levelMap: LevelMap;
  /** For each snake, its start's number in reading order, from 1. Without it they go in that order. */
  readonly order?: readonly number[];
}

/** Reads our format, which docs/levels.md describes. */
export function parseLevel(text: string): Level {
  const { sketch: { levelMap, order, ...settings }, places } = parseFile(text);
  const board = boardOf(levelMap, levelMap.placeOf);
  for (const { fault, key, cells } of goalFaults(settings, board)) {
    const place = key ? placeIn(places.get(key)!) : levelMap.placeOf(cells[0]);
    refuse<LevelProblem>({ code: "levelGoal", fault, ...place });
  }
  const starts = order?.map((number) => board.starts[number - 1]) ?? board.starts;
  return { ...settings, board: { ...board, starts } };
}

export function parseSketch(text: string): Sketch {
  return parseFile(text).sketch;
}

/** The text that `parseLevel` reads back as the same level. */
export function writeLevel(level: Level): string {
  return writeSketch(sketchOf(level));
}

/** The text names a score table, so a level that needs nothing of version 2 stays version 1. */
export function writeSketch(sketch: Sketch): string {
  const settings = writeSettings(sketch);
  const marksVersion = sketch.levelMap.marks.some(isNewMark) ? 2 : 1;
  const version = Math.max(marksVersion, ...settings.map(([key]) => KEY_VERSIONS[key]));
  const lines = settings.map(([key, value]) => `${key}: ${value}`);
  return [`snake level ${version}`, ...lines, "", ...rowsOfMap(sketch.levelMap), ""].join("\n");
}

export function sketchOf({ board, ...settings }: Level): Sketch {
  const sorted = [...board.starts].sort((a, b) => a.cell - b.cell);
  const order = board.starts.map((start) => sorted.indexOf(start) + 1);
  const usual = order.every((number, index) => number === index + 1);
  return { ...settings, levelMap: levelMapOf(board), ...(usual ? {} : { order }) };
}

interface ParsedFile {
  readonly sketch: Sketch & { levelMap: PlacedMap };
  /** Where each setting's value stands. */
  readonly places: ReadonlyMap<Key, Place>;
}

function parseFile(text: string): ParsedFile {
  const [heading, ...lines] = linesOf(text).filter((line) => !isComment(line));
  const version = versionIn(heading ?? refuse<LevelProblem>({ code: "levelEmpty" }));
  const values = new Map<Key, Line>();
  const rows: Line[] = [];
  for (const line of lines) {
    const setting = settingOf(line);
    if (!setting) {
      rows.push(plainRow(line));
      continue;
    }
    const { key, value } = setting;
    const found = { found: excerpt(key), ...placeIn(line) };
    if (!isKey(key)) refuse<LevelProblem>({ code: "levelKey", known: KEYS, ...found });
    if (KEY_VERSIONS[key] > version) refuse<LevelProblem>({ code: "levelOldVersion", ...found });
    if (values.has(key)) refuse<LevelProblem>({ code: "levelTwice", ...found });
    values.set(key, value);
  }

  const levelMap = mapIn(rows, version);
  const order = values.get("order");
  // An exit says what the goal is, unless a line does.
  const implied = !values.has("goal") && levelMap.marks.includes(EXIT_MARK);
  const sketch = {
    ...readSettings(values),
    ...(implied && { goal: "exit" as const }),
    ...(order && { order: readOrder(order, levelMap.marks.filter(isStart).length) }),
    levelMap,
  };
  return { sketch, places: values };
}

function versionIn(line: Line): number {
  const [, version] = line.text.match(HEADING) ?? [];
  if (!version) refuse<LevelProblem>({ code: "levelHeading", ...placeIn(line) });
  if (version === "1" || version === "2") return Number(version);
  const place = placeIn(line, line.text.length - version.length);
  refuse<LevelProblem>({ code: "levelVersion", found: excerpt(version), ...place });
}

/** Input methods type wide characters, and word processors turn three dots into one character. */
function plainRow(line: Line): Line {
  return { ...line, text: line.text.normalize("NFKC") };
}

function mapIn(rows: readonly Line[], version: number): PlacedMap {
  const width = rows[rows.length >> 1]?.text.length;
  const prose = rows.find(({ text }) => text.length !== width && /\p{L}{4}|^\/\//u.test(text));
  if (prose) refuse<LevelProblem>({ code: "levelProse", ...placeIn(prose) });
  // A space is floor, so "# # #" would be read as a fence with gaps.
  if (rows.length > 0 && rows.every(({ text }) => /^\S( \S)+$/.test(text))) {
    refuse<LevelProblem>({ code: "levelSpaced", ...placeIn(rows[0], 1) });
  }
  const levelMap = readLevelMap(rows, LEGEND);
  const cell = version === 1 ? levelMap.marks.findIndex(isNewMark) : -1;
  if (cell < 0) return levelMap;
  refuse<LevelProblem>({
    code: "levelOldVersion",
    found: levelMap.marks[cell],
    ...levelMap.placeOf(cell),
  });
}

function isNewMark(mark: string): boolean {
  return mark === FOOD_MARK || mark === EXIT_MARK;
}
