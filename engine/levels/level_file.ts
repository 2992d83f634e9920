import { type Level, RANGES, refuse, tidyName } from "./level.ts";
import {
  excerpt,
  isComment,
  type Legend,
  type Line,
  linesOf,
  nameIn,
  type PlacedPicture,
  placeIn,
  readPicture,
  settingOf,
} from "./lines.ts";
import {
  boardOf,
  FLOOR_MARK,
  type Picture,
  pictureOf,
  RANDOM_WARP_MARK,
  rowsOfPicture,
  START_MARKS,
  WALL_MARK,
  WARP_MARKS,
} from "./picture.ts";

export const LEVEL_EXTENSION = ".level";

/** The first line of our files, with the format's version. */
export const HEADING = /^snake\s+level\s*(.*)$/is;
const VERSION = "1";

const KEYS = ["name", "quota", "speed", "order"];

const MARKS = new Set(
  FLOOR_MARK + WALL_MARK + RANDOM_WARP_MARK + START_MARKS + WARP_MARKS + WARP_MARKS.toLowerCase(),
);
const ALSO_TYPED: Record<string, string> = { " ": FLOOR_MARK, "\u00a0": FLOOR_MARK, "V": "v" };
const LEGEND: Legend = {
  markOf: (character) => MARKS.has(character) ? character : ALSO_TYPED[character],
  allowed: ". # ^ > v < ? A-Z a-z",
};

/** What a level file says, which need not yet be fit to play. */
export interface Sketch extends Omit<Level, "board"> {
  readonly picture: Picture;
  /** For each snake, its start's number in reading order, from 1. Without it they go in that order. */
  readonly order?: readonly number[];
}

/** Reads our format, which docs/levels.md describes. */
export function parseLevel(text: string): Level {
  const { picture, order, ...settings } = parseSketch(text);
  const board = boardOf(picture, picture.placeOf);
  const starts = order?.map((number) => board.starts[number - 1]) ?? board.starts;
  return { ...settings, board: { ...board, starts } };
}

/** The text that `parseLevel` reads back as the same level. */
export function writeLevel(level: Level): string {
  return writeSketch(sketchOf(level));
}

export function sketchOf({ board, ...settings }: Level): Sketch {
  const sorted = [...board.starts].sort((a, b) => a.cell - b.cell);
  const order = board.starts.map((start) => sorted.indexOf(start) + 1);
  const usual = order.every((number, index) => number === index + 1);
  return { ...settings, picture: pictureOf(board), ...(usual ? {} : { order }) };
}

export function parseSketch(text: string): Sketch & { picture: PlacedPicture } {
  const lines = linesOf(text).filter((line) => !isComment(line));
  checkHeading(lines[0] ?? refuse({ code: "levelEmpty" }));

  const values = new Map<string, Line>(), rows: Line[] = [];
  for (const line of lines.slice(1)) {
    const setting = settingOf(line);
    if (!setting) rows.push(line);
    else if (!KEYS.includes(setting.key)) {
      refuse({ code: "levelKey", found: excerpt(setting.key), known: KEYS, ...placeIn(line) });
    } else if (values.has(setting.key)) {
      refuse({ code: "levelTwice", found: setting.key, ...placeIn(line) });
    } else values.set(setting.key, setting.value);
  }

  const picture = readPicture(rows, LEGEND);
  const [name, quota, speed, order] = KEYS.map((key) => values.get(key));
  return {
    name: name ? nameIn(name) : "",
    ...(quota && { quota: numberIn(quota, "quota") }),
    ...(speed && { speed: numberIn(speed, "speed") }),
    ...(order && { order: orderIn(order, picture) }),
    picture,
  };
}

export function writeSketch({ name, quota, speed, order, picture }: Sketch): string {
  const settings = Object.entries({ name: tidyName(name), quota, speed, order: order?.join(" ") })
    .flatMap(([key, value]) => value ? [`${key}: ${value}`] : []);
  return [`snake level ${VERSION}`, ...settings, "", ...rowsOfPicture(picture), ""].join("\n");
}

function checkHeading(line: Line): void {
  const [, version] = line.text.match(HEADING) ?? [];
  if (!version) refuse({ code: "levelHeading", ...placeIn(line) });
  if (version !== VERSION) {
    const place = placeIn(line, line.text.length - version.length);
    refuse({ code: "levelVersion", found: excerpt(version), ...place });
  }
}

function numberIn(value: Line, key: keyof typeof RANGES): number {
  const [least, most] = RANGES[key], digits = value.text.normalize("NFKC");
  if (/^\d+$/.test(digits) && +digits >= least && +digits <= most) return +digits;
  refuse({ code: "levelNumber", key, found: excerpt(value.text), least, most, ...placeIn(value) });
}

function orderIn(value: Line, { marks }: Picture): number[] {
  const order = value.text.split(/[\s,]+/).map(Number);
  const starts = marks.filter((mark) => START_MARKS.includes(mark)).length;
  const complete = [...order].sort((a, b) => a - b).every((number, index) => number === index + 1);
  if (order.length !== starts || !complete) refuse({ code: "levelOrder", ...placeIn(value) });
  return order;
}
