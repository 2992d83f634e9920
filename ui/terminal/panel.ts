import type { Figure } from "../model/panel/figures.ts";
import type { KeyHelp } from "../model/panel/key_help.ts";
import type { LegendLine } from "../model/panel/legend.ts";
import type { Panel } from "../model/panel/panel.ts";
import { rowsThatFit, type Standing } from "../model/panel/standings.ts";
import type { Brush } from "./draw/brush.ts";
import {
  centred,
  clipLine,
  faint,
  flow,
  keyHint,
  type Line,
  lineWidth,
  meter,
  paragraph,
  spaces,
  spread,
  stack,
  strong,
  words,
} from "./draw/lines.ts";
import type { Layout } from "./layout.ts";

/** The standings keep this many rows, however little room there is. */
const MIN_STANDINGS = 4;
/** A sample of the board, and the space after it. */
const SAMPLE_COLUMNS = 3;

/** The panel, beside the board or below it: as much of it as there is room for. */
export function panelLines(panel: Panel, brush: Brush, layout: Layout): Line[] {
  const { width, height } = layout.panel;
  const lines = (layout.beside ? column : bar)(panel, brush, width, height);
  return lines.slice(0, height).map((line) => clipLine(line, width));
}

/** A sample of a thing on the board, and what it does. */
export function legendLines(line: LegendLine, brush: Brush, width: number): Line[] {
  const { look, title = "", meaning, share } = line;
  const sample = look ? [brush.cell(look)] : [];
  const room = width - SAMPLE_COLUMNS;
  const lines = [
    ...paragraph(title, room, strong),
    ...meaning.split("\n").flatMap((part) => paragraph(part, room)),
    ...share === undefined ? [] : [meter(share, room)],
  ];
  return lines.map((line, row) => {
    const start = row === 0 ? sample : [];
    return [...start, spaces(SAMPLE_COLUMNS - lineWidth(start)), ...line];
  });
}

function column(panel: Panel, brush: Brush, width: number, height: number): Line[] {
  const { standings } = panel;
  const title = paragraph(panel.title, width, strong);
  const figures = panel.figures.flatMap((figure) => figureLines(figure, width));
  const hint = paragraph(panel.hint ?? "", width, strong);
  const keys = keyLines(panel, width);
  const present = panel.legend.filter(({ isPresent }) => isPresent);
  const legend = (shorten = (line: LegendLine): LegendLine => line): Line[] =>
    present.flatMap((line) => legendLines(shorten(line), brush, width));

  const room = height - stack(title, figures, [[]], hint, keys).length - present.length;
  const rows = standings && [
    [faint(standings.heading)],
    ...rowsThatFit(standings, Math.max(MIN_STANDINGS, room))
      .map((row) => spread(nameOf(row, brush), valueOf(row), width)),
  ];
  // The fullest that fits. What gives way comes last, so that the figures stay in place.
  const top = stack(title, figures, rows ?? [], hint);
  const goal = paragraph(panel.subtitle, width, faint);
  const forms = [
    () => stack(top, keys, legend(), goal),
    () => stack(top, flow(keys, width), legend(), goal),
    () => stack(top, keys, legend()),
    () => stack(top, flow(keys, width), legend()),
    () => stack(top, flow(keys, width), legend(withoutTitle)),
    () => stack(top, flow(keys.slice(-1), width), legend(withoutTitle)),
  ];
  const fitting = forms.find((form) => form().length <= height);
  return fitting?.() ?? stack(top, flow(keys.slice(-1), width), legend(titleAlone));
}

/** A snake keeps its name. */
function withoutTitle(line: LegendLine): LegendLine {
  return line.meaning && line.look?.kind !== "body" ? { ...line, title: "" } : line;
}

function titleAlone(line: LegendLine): LegendLine {
  return line.title ? { ...line, meaning: "" } : line;
}

function bar(panel: Panel, brush: Brush, width: number, height: number): Line[] {
  const rows = panel.standings ? rowsThatFit(panel.standings, MIN_STANDINGS) : [];
  const present = panel.legend.filter(({ isPresent }) => isPresent);
  const isGauge = ({ share }: LegendLine): boolean => share !== undefined;
  const inOneLine = ({ look, title = "", meaning }: LegendLine): Line => [
    ...look ? [brush.cell(look), spaces(1)] : [],
    words(look?.kind === "body" ? title : meaning || title),
  ];
  const facts = [
    ...panel.figures.map(({ name, value }) => [words(`${name} `), strong(value)]),
    ...rows.map((row) => [...nameOf(row, brush), spaces(1), ...valueOf(row)]),
    ...present.filter(isGauge).map(inOneLine),
  ];
  const help = [
    ...paragraph(panel.hint ?? "", width, strong),
    ...keyLines(panel, width),
    ...present.filter((line) => !isGauge(line)).map(inOneLine),
  ];
  const lines = height === 1 ? flow([...facts, ...help], width) : [
    ...flow([...facts, [strong(panel.title)]], width).slice(0, height >> 1),
    ...flow(help, width),
  ];
  return lines.map((line) => centred(line, width));
}

function figureLines({ name, value, share }: Figure, width: number): Line[] {
  const line = spread([words(name)], [strong(value)], width);
  return share === undefined ? [line] : [line, meter(share, width)];
}

/** Where several people share the keyboard, their keys tell them apart better than their names. */
function nameOf({ snake, name, keys, isOut, lives }: Standing, brush: Brush): Line {
  const label = keys ? `${snake + 1} ${keys.labels.join("")}` : name;
  const spare = isOut ? " ×" : lives !== null ? ` ♥${lives}` : "";
  return [brush.cell({ kind: "body", owner: snake }), (isOut ? faint : words)(` ${label}${spare}`)];
}

function valueOf({ value, meals }: Standing): Line {
  return meals === null ? [strong(value)] : [faint(`${meals} `), strong(value)];
}

function keyLines({ keys, buttons }: Panel, width: number): Line[] {
  return [
    ...keys.map((help) => keyLine(help, width)),
    ...buttons.flatMap(({ key, label }) => key ? [keyHint(key, label)] : []),
  ];
}

/** With every row of keys that does it if they fit, and else with the first. */
function keyLine({ meaning, rows }: KeyHelp, width: number): Line {
  const sets = rows.map(({ labels }) =>
    labels.join(labels.some((label) => label.length > 1) ? " " : "")
  );
  const all = keyHint(sets.join(" "), meaning);
  return lineWidth(all) <= width ? all : keyHint(sets[0], meaning);
}
