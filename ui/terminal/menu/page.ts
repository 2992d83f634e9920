import type { Action, Item, Page, Section } from "../../model/menu/items.ts";
import type { Text } from "../../text/mod.ts";
import {
  faint,
  flow,
  highlighted,
  inputLine,
  keyHint,
  type Line,
  lineWidth,
  paragraph,
  spaces,
  spread,
  stack,
  strong,
  words,
} from "../draw/lines.ts";
import { type MenuCursor, primaryOf } from "./cursor.ts";

/** With room for fewer rows than this, the list is shown alone. */
const MIN_LIST_ROWS = 3;
const MAX_NOTE_ROWS = 4;

/** A page of the menu as a list, which scrolls with the cursor if it is too long for `height`. */
export function pageLines(
  page: Page,
  cursor: MenuCursor,
  text: Text,
  width: number,
  height: number,
): Line[] {
  const item = cursor.item(page);
  const heading = [[strong(page.title)], ...paragraph(page.lead ?? "", width, faint)];
  // News of a start stays in sight, however the list scrolls.
  const isNews = ({ layout }: Section): boolean => layout === "news";
  const news = page.sections.filter(isNews).flatMap(({ items }) => items)
    .flatMap(({ kind, label }) => kind === "note" ? paragraph(label, width, strong) : []);
  const notes = news.length > 0 ? news : noteLines(page, item, width);
  const keys = flow(keyHints(page, item, cursor, text), width);

  const blocks = page.sections.filter(({ items }) => items.length > 0).map((section) => [
    ...paragraph(section.heading ?? "", width, faint),
    ...section.items.filter(({ kind }) => !isNews(section) || kind !== "note")
      .flatMap((each) => itemLines(each, each === item ? cursor : null, width)),
  ]);
  const spare = height - stack(heading, [[]], notes, keys).length + 1;
  const rows = spare < MIN_LIST_ROWS ? height : spare;
  const list = stack(...blocks).length <= rows ? stack(...blocks) : blocks.flat();
  cursor.scrolls = list.length > rows;
  const shown = scrolled(list, rows, width);
  return spare < MIN_LIST_ROWS ? shown : stack(heading, shown, notes, keys);
}

/** The rows round the cursor's. An arrow in the margin says that more lie beyond. */
function scrolled(list: readonly Line[], rows: number, width: number): Line[] {
  const at = list.findIndex((line) => line[0]?.style?.inverse);
  const first = Math.max(0, Math.min(at - (rows >> 1), list.length - rows));
  return list.slice(first, first + rows).map((line, row) => {
    const isMoreAbove = row === 0 && first > 0;
    const isMoreBelow = row === rows - 1 && first + rows < list.length;
    if (first + row === at || !(isMoreAbove || isMoreBelow)) return line;
    return spread(line, [faint(isMoreAbove ? "↑" : "↓")], width);
  });
}

/** `cursor` is given for the item that it is on. */
function itemLines(item: Item, cursor: MenuCursor | null, width: number): Line[] {
  const room = width - 4;
  const lines = item.kind === "note"
    ? paragraph(item.label, room, item.isProblem ? strong : words)
    : [itemLine(item, cursor, room)];
  return lines.map((line, row) => {
    if (!cursor || row > 0) return [spaces(2), ...line];
    return highlighted([words("> "), ...line, spaces(room + 2 - lineWidth(line))]);
  });
}

function itemLine(item: Item, cursor: MenuCursor | null, width: number): Line {
  switch (item.kind) {
    case "action":
      return actionLine(item, cursor, width);
    case "stepper": {
      const value = item.values[item.index] ?? "";
      const label = item.isAtFault ? strong(`! ${item.label}`) : words(item.label);
      // What the window shows as pictures stands side by side here too, if there is room.
      const all = item.values.map((each, at) =>
        at === item.index ? strong(`[${each}]`) : faint(` ${each} `)
      );
      if (item.pictures && lineWidth([label, ...all]) < width) return spread([label], all, width);
      return spread([label], [words(cursor ? `‹ ${value} ›` : `${value}  `)], width);
    }
    case "text": {
      const label = [words(item.label)];
      const room = width - lineWidth(label) - 2;
      return spread(label, inputLine(item.value, item.placeholder, cursor !== null, room), width);
    }
    case "note":
      return [];
  }
}

function actionLine(action: Action, cursor: MenuCursor | null, width: number): Line {
  const { label, isOn, isPrimary, refusal, extras = [] } = action;
  const value = action.value ?? (refusal ? "×" : "");
  const span = refusal ? faint : isPrimary ? strong : words;
  const box = isOn === undefined ? "" : isOn ? "[x] " : "[ ] ";
  const chosen = cursor?.chosen(action);
  const others = !cursor ? [] : extras.map((extra) => {
    return extra === chosen ? strong(` [${extra.label}]`) : words(`  ${extra.label} `);
  });
  return spread([span(box + label)], [span(value), ...others], width);
}

/** The item's note, in as many rows as the page's longest takes, so that the box keeps its size. */
function noteLines({ sections }: Page, item: Item | undefined, width: number): Line[] {
  const linesOf = (each?: Item): Line[] =>
    paragraph((each?.kind === "action" && each.refusal) || each?.note || "", width);
  const sizes = sections.flatMap(({ items }) => items.map((each) => linesOf(each).length));
  const rows = Math.min(MAX_NOTE_ROWS, Math.max(0, ...sizes));
  const lines = linesOf(item);
  return Array.from({ length: rows }, (_, row) => lines[row] ?? []);
}

function keyHints(page: Page, item: Item | undefined, cursor: MenuCursor, text: Text): Line[] {
  const { choose, change } = text.terminal;
  const hints: Line[] = [];
  if (item?.kind === "action") {
    const chosen = cursor.chosen(item);
    if (!chosen.refusal) hints.push(keyHint("Enter", chosen === item ? choose : chosen.label));
    if (item.extras?.length) hints.push(keyHint("←→", change));
  } else if (item?.kind === "stepper") {
    const primary = primaryOf(page);
    if (primary) hints.push(keyHint("Enter", primary.label));
    hints.push(keyHint("←→", change));
  } else if (item?.kind === "text") hints.push(keyHint("Enter", choose));
  return cursor.menu.canGoBack ? [...hints, keyHint("Esc", text.menu.back)] : hints;
}
