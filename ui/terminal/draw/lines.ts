import { printable } from "../../text/mod.ts";
import type { Style } from "./screen.ts";
import { clip, widthOf, wrap } from "./width.ts";

export interface Span {
  readonly text: string;
  readonly style?: Style;
}

/** One row of text. */
export type Line = readonly Span[];

/** Words may come from a player or a file, so they are made printable. */
export function words(text: string): Span {
  return { text: printable(text) };
}

export function strong(text: string): Span {
  return { text: printable(text), style: { bold: true } };
}

export function faint(text: string): Span {
  return { text: printable(text), style: { faint: true } };
}

/** With ink and paper swapped, which every terminal can do. */
export function highlighted(line: Line): Line {
  return line.map(({ text, style }) => ({ text, style: { bold: style?.bold, inverse: true } }));
}

/** A bar that is filled to a share of its width. */
export function meter(share: number, width: number): Line {
  const filled = Math.round(Math.max(0, Math.min(1, share)) * width);
  return [words("━".repeat(filled)), faint("─".repeat(width - filled))];
}

/** The end of what has been typed, and a caret while the keys go to it. */
export function inputLine(typed: string, placeholder = "", hasCaret: boolean, width: number): Line {
  const backwards = (text: string): string => [...text].reverse().join("");
  const end = backwards(clip(backwards(printable(typed).slice(-2 * width)), width - 1));
  const caret = words(hasCaret ? "_" : " ");
  return typed ? [words(end), caret] : [caret, faint(clip(placeholder, width - 1))];
}

export function spaces(count: number): Span {
  return { text: " ".repeat(Math.max(0, count)) };
}

export function lineWidth(line: Line): number {
  return line.reduce((sum, { text }) => sum + widthOf(text), 0);
}

export function paragraph(text: string, width: number, span = words): Line[] {
  return text === "" ? [] : wrap(printable(text), width).map((line) => [span(line)]);
}

/** As much of a line as fits. */
export function clipLine(line: Line, width: number): Line {
  return line.map((span) => {
    const text = clip(span.text, width);
    width -= widthOf(span.text);
    return { ...span, text };
  });
}

export function centred(line: Line, width: number): Line {
  return [spaces((width - lineWidth(line)) >> 1), ...line];
}

/** Pads lines to one width, so that they stay flush left when each is centred. */
export function evened(lines: readonly Line[]): Line[] {
  const width = Math.max(...lines.map(lineWidth));
  return lines.map((line) => [...line, spaces(width - lineWidth(line))]);
}

/** One part at each end of a line. The left gives way if they do not both fit. */
export function spread(left: Line, right: Line, width: number): Line {
  const room = width - lineWidth(right);
  const kept = clipLine(left, room - 1);
  return [...kept, spaces(room - lineWidth(kept)), ...right];
}

/** Sets items side by side, on as many lines as they take. */
export function flow(items: readonly Line[], width: number): Line[] {
  const lines: Line[] = [];
  for (const item of items) {
    const joined = [...lines.at(-1) ?? [], spaces(2), ...item];
    if (lines.length > 0 && lineWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

/** Blocks of lines, with a blank one between those that are not empty. */
export function stack(...blocks: (readonly Line[])[]): Line[] {
  return blocks.filter((block) => block.length > 0).flatMap((block) => [[], ...block]).slice(1);
}

/** A key, and what it does. */
export function keyHint(key: string, meaning: string): Line {
  return [strong(key), words(` ${meaning}`)];
}

/** Lines of at most `width`, inside a border and a margin. */
export function boxed(lines: readonly Line[], width: number, ground: Style): Line[] {
  const rule = "─".repeat(width + 2);
  const rows = lines.map((line) => clipLine(line, width))
    .map((line) => [words("│ "), ...line, spaces(width - lineWidth(line)), words(" │")]);
  return [[words(`╭${rule}╮`)], ...rows, [words(`╰${rule}╯`)]]
    .map((line) => line.map(({ text, style }) => ({ text, style: { ...ground, ...style } })));
}

/** What a border and its margin add to a box. */
export const BOX_COLUMNS = 4;
export const BOX_ROWS = 2;
