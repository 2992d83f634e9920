import { decodeText } from "../../decode.ts";
import { refuse } from "../../refusal.ts";
import { type Level, type LevelProblem, tidyName } from "../level.ts";
import { HEADING, parseLevel } from "./level_file.ts";
import { isComment, linesOf } from "./lines.ts";
import { isNibblesRow, parseNibbles } from "./nibbles.ts";
import { isFence, parseNsnake } from "./nsnake.ts";

export const MAX_LEVEL_MEGABYTES = 1;

/** Reads a file of ours, of GNOME Nibbles or of nSnake. A level with no name takes the file's. */
export function readLevel(bytes: Uint8Array, fileName: string): Level {
  return readLevelText(decodeText(bytes), fileName);
}

/** As `readLevel`, for text that was pasted. */
export function readLevelText(typed: string, fileName: string): Level {
  const text = typed.normalize();
  const [, stem, extension = ""] = fileName.split(/[\\/]/).pop()!.match(/^(.*?)(\.[^.]*)?$/s)!;
  const level = parserFor(text, extension.toLowerCase())(text);
  return { ...level, name: level.name || tidyName(stem) };
}

/** What a file holds counts for more than what it is called, since Notepad adds `.txt`. */
function parserFor(text: string, extension: string): (text: string) => Level {
  const lines = linesOf(text).filter((line) => !isComment(line));
  if (lines.length === 0) refuse<LevelProblem>({ code: "levelEmpty" });
  if (HEADING.test(lines[0].text)) return parseLevel;
  if (extension === ".nsnake" || lines.some((line) => isFence(line, "start"))) return parseNsnake;
  const nibbles = extension === ".gnl" || /[┃━]/.test(lines[0].text) ||
    lines.every(({ text }) => isNibblesRow(text));
  return nibbles ? parseNibbles : parseLevel;
}
