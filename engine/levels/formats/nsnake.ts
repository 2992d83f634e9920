import { cellAt } from "../../grid/cells.ts";
import { refuse } from "../../refusal.ts";
import type { Level, LevelProblem } from "../level.ts";
import { boardOf, checkSize, FLOOR_MARK, WALL_MARK } from "./level_map.ts";
import { type Legend, type Line, linesOf, nameIn, readLevelMap, settingOf } from "./lines.ts";

const MARKS: Record<string, string> = {
  " ": FLOOR_MARK,
  "\u00a0": FLOOR_MARK,
  "#": WALL_MARK,
  "@": ">",
};
const LEGEND: Legend = { markOf: (character) => MARKS[character], allowed: '"#" " " "@"' };

/** Whether a line is `start` or `end`, which stand around the grid. */
export function isFence({ text }: Line, word: "start" | "end"): boolean {
  return text.split(";", 1)[0].trim().toLowerCase() === word;
}

/** Reads an nSnake `.nsnake` file. Its outer ring stays a wall, as in nSnake's usual setting. */
export function parseNsnake(text: string): Level {
  const lines = linesOf(text);
  const last = { line: (lines.at(-1)?.line ?? 0) + 1, column: 1 };
  const start = lines.findIndex((line) => isFence(line, "start"));
  if (start < 0) refuse<LevelProblem>({ code: "levelLineMissing", wanted: "start", ...last });
  const end = lines.findIndex((line, index) => index > start && isFence(line, "end"));
  if (end < 0) refuse<LevelProblem>({ code: "levelLineMissing", wanted: "end", ...last });
  const again = lines.find((line, index) => index > end && isFence(line, "start"));
  if (again) {
    refuse<LevelProblem>({
      code: "levelTwice",
      found: "start",
      line: again.line,
      column: again.column,
    });
  }

  const rows = lines.slice(start + 1, end);
  checkSpacing(rows, text);
  const levelMap = readLevelMap(fullRows(rows), LEGEND);
  const marks = [...levelMap.marks];
  const usualStart = cellAt(levelMap, 1, 1);
  const first = marks.indexOf(">");
  const second = marks.indexOf(">", first + 1);
  if (second >= 0) {
    refuse<LevelProblem>({ code: "levelTwice", found: "@", ...levelMap.placeOf(second) });
  }
  if (first < 0 && marks[usualStart] === FLOOR_MARK) marks[usualStart] = ">";
  const header = [...lines.slice(0, start), ...lines.slice(end + 1)];
  return { name: nameAmong(header), board: boardOf({ ...levelMap, marks }, levelMap.placeOf) };
}

function nameAmong(header: readonly Line[]): string {
  const value = header.map(settingOf).find((setting) => setting?.key === "name")?.value;
  return value ? nameIn({ ...value, text: value.text.split(";", 1)[0].trim() }) : "";
}

/** Blank space is floor here, so a tab or double spacing would be read as another level. */
function checkSpacing(rows: readonly Line[], text: string): void {
  const wholeLines = text.split(/\r\n?|\n/);
  const indents = rows.map(({ line, column }) => wholeLines[line - 1].slice(0, column - 1));
  const tabs = indents.map((indent) => indent.lastIndexOf("\t") + 1);
  const least = tabs.reduce((a, b) => Math.min(a, b), Infinity);
  const odd = tabs.findIndex((column) => column > least);
  if (odd >= 0) refuse<LevelProblem>({ code: "levelTab", line: rows[odd].line, column: tabs[odd] });
  const doubled = rows.length > 3 && rows.every(({ line }, y) => line === rows[0].line + 2 * y);
  if (doubled) {
    refuse<LevelProblem>({ code: "levelDoubleSpaced", line: rows[0].line + 1, column: 1 });
  }
}

/**
 * Floor is a space here, and editors add and trim spaces at will. So the grid reaches as far as its
 * walls and its start do, and short or blank rows within it are filled with floor.
 */
function fullRows(lines: readonly Line[]): Line[] {
  if (lines.length === 0) return [];
  const left = lines.reduce((least, { column }) => Math.min(least, column), Infinity);
  const right = lines.reduce((most, { column, text }) => Math.max(most, column + text.length), 0);
  const top = lines[0].line;
  const width = right - left;
  const height = lines[lines.length - 1].line - top + 1;
  checkSize({ width, height }, true);
  const texts = new Array<string>(height).fill("");
  for (const { line, column, text } of lines) texts[line - top] = " ".repeat(column - left) + text;
  return texts.map((text, y) => ({ text: text.padEnd(width), line: top + y, column: left }));
}
