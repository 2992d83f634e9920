import { defaultsOf, MODES, takes } from "../../../engine/options/modes.ts";
import {
  type Choices,
  FIELD_NAMES,
  type FieldName,
  matters,
  type Mode,
  NAMED_SPEEDS,
  ROWS,
} from "../../../engine/options/options.ts";
import { GROUPS, type Range } from "../../../engine/options/table.ts";
import type { Problem } from "../../../engine/refusal.ts";
import type { Text } from "../../text/mod.ts";

export type FieldValue = string | number | boolean;

/** One option of a mode, as a menu shows it. */
export interface Field {
  readonly name: FieldName;
  readonly label: string;
  /** One line that explains it. */
  readonly about: string;
  readonly value: FieldValue;
  readonly values: readonly FieldValue[];
  readonly show: (value: FieldValue) => string;
}

/** Stands for no choice of speed, where a level brings its own. */
const LEVEL_SPEED = 0;
/** Nobody steps further than this through a number. A flag can ask for more. */
const MAX_STEPPED = 200;

/** The options that a mode takes and that matter with the others as they are. */
export function fieldsOf(mode: Mode, draft: Choices, text: Text): Field[] {
  const usualSpeed = takes(mode, "stage") ? LEVEL_SPEED : defaultsOf(mode).speed;
  const options = { ...defaultsOf(mode), speed: usualSpeed, ...draft };
  const names = GROUPS.flatMap((group) => FIELD_NAMES.filter((name) => ROWS[name].group === group));
  const shown = names.filter((name) => takes(mode, name) && matters(name, options));
  // A list of names is no step along a scale, and has a page of its own.
  return shown.filter((name) => ROWS[name].kind !== "names").map((name) => {
    const { label, about } = text.options.fields[name];
    const value = options[name] as FieldValue;
    const scale = name === "speed" ? speedScale([usualSpeed, options.speed], text) : {
      values: valuesOf(mode, name, value),
      show: (value: FieldValue) => wordFor(name, value, text),
    };
    return { name, label, about, value, ...scale };
  });
}

/** The draft with one option changed. */
export function withField(draft: Choices, name: FieldName, value: FieldValue): Choices {
  const { [name]: _old, ...others } = draft;
  return name === "speed" && value === LEVEL_SPEED ? others : { ...others, [name]: value };
}

/** The options that could cure a refusal of Start, by its code. */
const CURES: Readonly<Record<string, readonly FieldName[]>> = {
  noSnakes: ["players", "rivals"],
  modeRange: ["players", "rivals"],
  tooManySnakes: ["players", "rivals", "width", "height"],
  twistClash: ["twists"],
  endlessRound: ["twists"],
  tooLong: ["length", "width", "height"],
};

export function fieldsAtFault({ code }: Problem): readonly FieldName[] {
  return CURES[code] ?? [];
}

/** An option's value in words. */
export function wordFor(
  name: FieldName,
  value: FieldValue | readonly string[],
  text: Text,
): string {
  if (typeof value === "object") return value.map((each) => wordFor(name, each, text)).join(" + ");
  if (typeof value === "boolean") return value ? text.menu.on : text.menu.off;
  return text.options.fields[name].names?.[value] ?? String(value);
}

function valuesOf(mode: Mode, name: FieldName, value: FieldValue): readonly FieldValue[] {
  const row = ROWS[name];
  if (row.kind === "name") return row.names;
  if (row.kind !== "number") return [false, true];
  const [least, most] = name === "players" || name === "rivals" ? MODES[mode][name] : row.range;
  const offered = row.offered?.[1] ?? Math.max(MAX_STEPPED, Number(value));
  return numbersIn([least, Math.min(most, offered)]);
}

function numbersIn([least, most]: Range): number[] {
  return Array.from({ length: most - least + 1 }, (_, at) => least + at);
}

/** The level's own speed first; then the named speeds and the `extra` ones, from slow to fast. */
function speedScale(extra: number[], text: Text): Pick<Field, "values" | "show"> {
  const names = new Map<FieldValue, string>([[LEVEL_SPEED, text.options.levelSpeed]]);
  for (const [name, ms] of Object.entries(NAMED_SPEEDS)) {
    names.set(ms, text.options.speeds[name as keyof typeof NAMED_SPEEDS]);
  }
  const speeds = [...new Set([...extra, ...Object.values(NAMED_SPEEDS)])].sort((a, b) => b - a);
  if (speeds.at(-1) === LEVEL_SPEED) speeds.unshift(speeds.pop()!);
  return { values: speeds, show: (ms) => names.get(ms) ?? text.menu.milliseconds(Number(ms)) };
}
