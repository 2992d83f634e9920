import { type Cell, pointOf } from "../../grid/cells.ts";
import { refuse } from "../../refusal.ts";
import { type LevelProblem, MAX_NAME_LENGTH, type Place, tidyName } from "../level.ts";
import { checkSize, type LevelMap } from "./level_map.ts";

/** A line of a file without the space around it, and the place where the rest begins. */
export interface Line extends Place {
  readonly text: string;
}

const MAX_LINES = 10_000;

/** The lines that are not blank. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  const wholeLines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (wholeLines.length > MAX_LINES) {
    refuse<LevelProblem>({ code: "levelManyLines", most: MAX_LINES });
  }
  for (const [index, whole] of wholeLines.entries()) {
    // Ctrl+Z ends a file that has been through DOS tools; a chat adds fences and unseen spaces.
    const trimmed = whole.replaceAll("\x1a", "").replaceAll("\u200b", "").trim();
    if (trimmed && !trimmed.startsWith("```")) {
      lines.push({ text: trimmed, line: index + 1, column: whole.search(/\S/) + 1 });
    }
  }
  return lines;
}

/** The place so many characters into a line. */
export function placeIn({ line, column }: Place, offset = 0): Place {
  return { line, column: column + offset };
}

export function isComment({ text }: Line): boolean {
  return text.startsWith(";") || text.startsWith("；");
}

/** A line such as `name: Moat` or `NAME = Moat`, with its key in lower case. */
export function settingOf(line: Line): { key: string; value: Line } | undefined {
  const match = line.text.match(/^(\p{L}[\p{L}\d_-]*)\s*[:=：]\s*/u);
  if (!match) return undefined;
  const { length } = match[0];
  const value = { text: line.text.slice(length), ...placeIn(line, length) };
  return { key: match[1].toLowerCase(), value };
}

export function nameIn(value: Line): string {
  if ([...value.text.replace(/\s+/g, " ")].length > MAX_NAME_LENGTH) {
    refuse<LevelProblem>({ code: "levelNameLong", most: MAX_NAME_LENGTH, ...placeIn(value) });
  }
  return tidyName(value.text);
}

/** Enough of a user's text to know it by in a message. */
export function excerpt(text: string): string {
  return text.length > 24 ? `${text.slice(0, 24)}…` : text;
}

/** How a format draws its cells. */
export interface Legend {
  /** The mark that a character stands for, if any. */
  markOf(character: string): string | undefined;
  /** The characters to name when one is not understood. */
  readonly allowed: string;
}

/** A map, and where each of its cells stands in the file. */
export interface PlacedMap extends LevelMap {
  placeOf(cell: Cell): Place;
}

/** Reads rows of equal length. Blank lines count for nothing, so a double-spaced map is fine. */
export function readLevelMap(rows: readonly Line[], legend: Legend): PlacedMap {
  if (rows.length === 0) refuse<LevelProblem>({ code: "levelNoPicture" });
  const characters = rows.map(({ text }) => [...text]);
  const size = { width: commonest(characters.map((row) => row.length)), height: rows.length };
  checkSize(size, true);
  const marks = rows.flatMap((row, y) => {
    const width = characters[y].length;
    const { allowed } = legend;
    const marks = characters[y].slice(0, size.width + 1).map((found, x) =>
      legend.markOf(found) ??
        refuse<LevelProblem>({ code: "levelCharacter", found, allowed, ...placeIn(row, x) })
    );
    if (width === size.width) return marks;
    const place = placeIn(row, Math.min(width, size.width));
    return refuse<LevelProblem>({ code: "levelRagged", width, expected: size.width, ...place });
  });
  const placeOf = (cell: Cell): Place => {
    const [x, y] = pointOf(size, cell);
    return placeIn(rows[y], x);
  };
  return { ...size, marks, placeOf };
}

/** Most rows are right, so the odd one out gets the blame even when it is the first. */
function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => next[1] > best[1] ? next : best)[0];
}
