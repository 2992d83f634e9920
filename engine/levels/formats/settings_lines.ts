/** The lines above a level's map, such as `quota: 12`. */
import { type Board, survey } from "../../grid/board.ts";
import type { Cell } from "../../grid/cells.ts";
import { NAMED_SPEEDS } from "../../grid/state.ts";
import { clashIn, isTwistName, TWIST_NAMES, type TwistName } from "../../grid/twists/names.ts";
import { refuse } from "../../refusal.ts";
import {
  type GoalFault,
  GOALS,
  type LevelProblem,
  type LevelSettings,
  RANGES,
  tidyName,
} from "../level.ts";
import { excerpt, type Line, nameIn, placeIn } from "./lines.ts";

/** Each setting, in the order of writing, with the version of the format that brought it. */
export const KEY_VERSIONS = {
  name: 1,
  goal: 2,
  quota: 1,
  speed: 1,
  seconds: 2,
  rivals: 2,
  twists: 2,
  par: 2,
  order: 1,
} as const;
export type Key = keyof typeof KEY_VERSIONS;
export const KEYS = Object.keys(KEY_VERSIONS) as Key[];

/** Between the names of twists. */
const TWIST_WORD = /[^\s,，、+;；]+/g;

export function isKey(word: string): word is Key {
  return Object.hasOwn(KEY_VERSIONS, word);
}

/** The settings that some values stand for. One that has its usual value is left out. */
export function readSettings(values: ReadonlyMap<Key, Line>): LevelSettings {
  const name = values.get("name");
  const goalLine = values.get("goal");
  const goal = goalLine && wordIn(withoutComment(goalLine), "goal", GOALS);
  const twistsLine = values.get("twists");
  const twists = twistsLine ? twistsIn(twistList(twistsLine)) : [];
  const numbers = (Object.keys(RANGES) as (keyof typeof RANGES)[]).flatMap((key) => {
    const value = values.get(key);
    return value ? [[key, numberIn(withoutComment(value), key)]] : [];
  });
  return {
    name: name ? nameIn(name) : "",
    ...(goal && goal !== "eat" && { goal }),
    ...(twists.length > 0 && { twists }),
    ...Object.fromEntries(numbers),
  };
}

/** For each snake, the number of its start. */
export function readOrder(value: Line, starts: number): number[] {
  const order = withoutComment(value).text.normalize("NFKC").split(/[\s,]+/).map(Number);
  const complete = [...order].sort((a, b) => a - b).every((number, index) => number === index + 1);
  if (order.length !== starts || !complete) {
    refuse<LevelProblem>({ code: "levelOrder", ...placeIn(value) });
  }
  return order;
}

/** The settings that are worth a line, with their values as text. */
export function writeSettings(
  settings: LevelSettings & { order?: readonly number[] },
): [Key, string][] {
  const { name, goal, twists, order } = settings;
  const values = {
    ...settings,
    name: tidyName(name),
    goal: goal === "eat" ? undefined : goal,
    twists: twists?.join(", "),
    order: order?.join(" "),
  };
  return KEYS.flatMap((key) => values[key] ? [[key, String(values[key])]] : []);
}

/** A name may hold a semicolon; any other value ends at one. */
function withoutComment(value: Line): Line {
  return { ...value, text: value.text.split(/[;；]/, 1)[0].trimEnd() };
}

/** After a semicolon a list goes on if a twist's name is all that follows, up to a comma. */
function twistList(value: Line): Line {
  const parts = value.text.split(/[;；]/);
  const isComment = (part: string): boolean => {
    const words = part.normalize("NFKC").toLowerCase().split(/[,、+]/, 1)[0].match(TWIST_WORD);
    return !words?.every(isTwistName);
  };
  const end = parts.findIndex((part, index) => index > 0 && isComment(part));
  return end < 0 ? value : { ...value, text: parts.slice(0, end).join(";") };
}

function numberIn(value: Line, key: keyof typeof RANGES): number {
  const [least, most] = RANGES[key];
  const named: Record<string, number> = key === "speed" ? NAMED_SPEEDS : {};
  const typed = value.text.normalize("NFKC").toLowerCase();
  if (Object.hasOwn(named, typed)) return named[typed];
  const digits = key === "speed" ? typed.replace(/\s*ms$/, "") : typed;
  if (/^\d+$/.test(digits) && +digits >= least && +digits <= most) return +digits;
  const allowed = { least, most, names: Object.keys(named) };
  refuse<LevelProblem>({
    code: "levelNumber",
    key,
    found: excerpt(value.text),
    ...allowed,
    ...placeIn(value),
  });
}

function wordIn<Word extends string>(value: Line, key: Key, known: readonly Word[]): Word {
  const typed = value.text.normalize("NFKC").toLowerCase();
  return known.find((word) => word === typed) ??
    refuse<LevelProblem>({
      code: "levelWord",
      key,
      found: excerpt(value.text),
      known,
      ...placeIn(value),
    });
}

function twistsIn(value: Line): TwistName[] {
  const named = [...value.text.matchAll(TWIST_WORD)].map(({ 0: text, index }) =>
    wordIn({ text, ...placeIn(value, index) }, "twists", TWIST_NAMES)
  );
  const twists = TWIST_NAMES.filter((name) => named.includes(name));
  const clash = clashIn(twists);
  if (clash) refuse<LevelProblem>({ code: "levelClash", twists: clash, ...placeIn(value) });
  return twists;
}

/** A fault, with the setting or the cells that are to blame. */
export interface GoalFinding {
  readonly fault: GoalFault;
  readonly key?: Key;
  readonly cells: readonly Cell[];
}

/** What keeps a goal from being reached, and what the level says that would have no effect. */
export function goalFaults(settings: LevelSettings, board: Board): GoalFinding[] {
  const { goal = "eat", quota, seconds, rivals, par } = settings;
  const { food = [], exits = [] } = board;
  const found: GoalFinding[] = [];
  const blame = (fault: GoalFault, key: Key): void => void found.push({ fault, key, cells: [] });

  if (goal === "exit" && exits.length === 0) blame("noExit", "goal");
  if (goal === "survive" && !seconds) blame("noSeconds", "goal");
  if (goal === "outlast" && !rivals) blame("noRivals", "goal");
  if ((goal === "survive" || goal === "outlast") && quota) blame("idleQuota", "quota");
  if (goal === "eat" && !quota && (par || seconds)) blame("noQuota", par ? "par" : "seconds");
  if (goal !== "exit" && exits.length > 0) found.push({ fault: "idleExit", cells: exits });
  if (board.starts.length > 0 && food.length + exits.length > 0) {
    const { reachable } = survey(board);
    const cells = [...food, ...exits].filter((cell) => !reachable[cell]).sort((a, b) => a - b);
    if (cells.length > 0) found.push({ fault: "outOfReach", cells });
  }
  return found;
}
