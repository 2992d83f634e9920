/**
 * A challenge code: a game's options and a score to beat, short enough to send in a chat.
 *
 * Codes are passed round for ever, so this is a stored format. It names modes, options and their
 * values by their places in the table, and leaves out what has the mode's default. Add new ones at
 * the ends of their lists: an old code then reads as before, and an old game calls a new code newer.
 */
import * as v from "valibot";
import { Refusal, refuse } from "../refusal.ts";
import { type ChallengeProblem, CodeReader, codesIn, CodeWriter } from "./code_bits.ts";
import { oneBoard, utcDate } from "./daily.ts";
import { defaultsOf, MODES, takes } from "./modes.ts";
import {
  type Choices,
  ChoicesSchema,
  FIELD_NAMES,
  type FieldName,
  isSame,
  type Mode,
  MODE_NAMES,
  type Options,
  ROWS,
} from "./options.ts";
import { earliestRulesFor, RULES_VERSION } from "./rules_version.ts";
import { MAX_AT_KEYBOARD } from "./table.ts";

/**
 * A code's first character is its version. "S" means the second rules, and after "T" comes the
 * number of the rules. A game that is the same by the second gets an "S", which every release opens.
 */
const VERSIONS = { S: 25, T: 26 };
const RULES_OF_S = 2;
const VERSION_BITS = 5;

const SEED_BITS = 32;
/** A seed that a person chose is mostly below this, and is then written in fewer bits. */
const SMALL_SEED = 2 ** 16;
const LIST_BITS = 2;
const DAY_BITS = 22;
const DAY_MS = 86_400_000;
const MAX_LEVEL_LENGTH = 200_000;

export interface Challenge {
  /** They name every option that the mode takes, so nothing that the player has stored shows through. */
  readonly choices: Choices;
  /** The version of the rules that its game is played by. */
  readonly rules: number;
  /** The score to beat. */
  readonly score: number;
  /** Of a race against the clock that was finished: the time to beat, to a hundredth. */
  readonly seconds?: number;
}

/** A game that has been played. */
export interface Played extends Omit<Challenge, "choices" | "rules"> {
  readonly options: Options;
  /** By default, the latest. */
  readonly rules?: number;
}

export function challengeCode({ options, score, seconds, rules = RULES_VERSION }: Played): string {
  const { mode, seed, date, stage, level } = options;
  const out = new CodeWriter();
  const needed = earliestRulesFor(options, rules);
  out.fixed(needed > RULES_OF_S ? VERSIONS.T : VERSIONS.S, VERSION_BITS);
  if (needed > RULES_OF_S) out.number(needed);
  out.number(MODE_NAMES.indexOf(mode));
  out.number(score);
  if (out.flag(seconds !== undefined)) out.number(Math.round(100 * seconds!));
  if (MODES[mode].dated) {
    out.fixed(Date.parse(date!) / DAY_MS, DAY_BITS);
    return out.code();
  }
  if (out.flag(seed < SMALL_SEED)) out.number(seed);
  else out.fixed(seed, SEED_BITS);
  if (takes(mode, "stage")) out.number(stage ?? 0);
  if (takes(mode, "level") && !stage && out.flag(level !== undefined)) writeText(out, level!);

  const usual = defaultsOf(mode);
  for (const name of FIELD_NAMES) {
    const differs = takes(mode, name) && !isSame(options[name], usual[name]);
    if (out.flag(differs)) writeField(out, name, options[name]);
  }
  return out.code();
}

/**
 * The challenge of the first code in a message, which may be the code alone. Throws a `Refusal` if
 * the code is mistyped, or a newer Snake made it.
 */
export function readChallenge(message: string): Challenge {
  let refusal: Refusal | undefined;
  for (const code of codesIn(message)) {
    try {
      return readCode(new CodeReader(code));
    } catch (error) {
      // Now and then plain words pass the check, so the true code may be still to come.
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
    }
  }
  throw refusal ?? refuse<ChallengeProblem>({ code: "challengeMistyped" });
}

function readCode(source: CodeReader): Challenge {
  const version = source.fixed(VERSION_BITS);
  if (version > VERSIONS.T) refuse<ChallengeProblem>({ code: "challengeNewer" });
  const rules = version === VERSIONS.T ? source.number() : RULES_OF_S;
  if (rules < RULES_OF_S || rules > RULES_VERSION) {
    refuse<ChallengeProblem>({ code: "challengeNewer" });
  }
  const mode = MODE_NAMES[source.number()] ?? refuse<ChallengeProblem>({ code: "challengeNewer" });
  const score = source.number();
  const time = source.flag() && { seconds: source.number() / 100 };
  const rest = MODES[mode].dated ? readDaily(source, rules) : readChoices(source, mode);
  // The check has passed, so a value that is unknown here is one that was added later.
  const { success, output } = v.safeParse(ChoicesSchema, { mode, ...rest });
  if (!success || !source.done) refuse<ChallengeProblem>({ code: "challengeNewer" });
  // More people than that played from machines of their own.
  const players = output.players && Math.min(output.players, MAX_AT_KEYBOARD);
  return { choices: players ? { ...output, players } : output, rules, score, ...time };
}

/** Before the third rules, a daily was one board. */
function readDaily(source: CodeReader, rules: number): Choices {
  const date = utcDate(source.fixed(DAY_BITS) * DAY_MS);
  return rules > RULES_OF_S ? { date } : oneBoard(date);
}

function readChoices(source: CodeReader, mode: Mode): Record<string, unknown> {
  const seed = source.flag() ? source.number() : source.fixed(SEED_BITS);
  const choices: Record<string, unknown> = { seed };
  const stage = takes(mode, "stage") ? source.number() : 0;
  if (stage) choices.stage = stage;
  else if (takes(mode, "level") && source.flag()) choices.level = readText(source);

  const usual = defaultsOf(mode);
  for (const name of FIELD_NAMES) {
    const differs = source.flag();
    if (takes(mode, name)) choices[name] = differs ? readField(source, name, usual) : usual[name];
    else if (differs) refuse<ChallengeProblem>({ code: "challengeNewer" });
  }
  return choices;
}

/** A switch that differs from its default needs nothing more. */
function writeField(out: CodeWriter, name: FieldName, value: unknown): void {
  const row = ROWS[name];
  if (row.kind === "number") out.number(value as number);
  if (row.kind === "name") out.number(row.names.indexOf(value as string));
  if (row.kind === "names") {
    // Each by how many of the row's names lie between it and the one before.
    const places = (value as string[]).map((each) => row.names.indexOf(each));
    out.number(places.length, LIST_BITS);
    places.forEach((place, at) => out.number(place - (places[at - 1] ?? -1) - 1, LIST_BITS));
  }
}

function readField(source: CodeReader, name: FieldName, usual: Choices): unknown {
  const row = ROWS[name];
  if (row.kind === "number") return source.number();
  if (row.kind === "name") return row.names[source.number()] ?? null;
  if (row.kind !== "names") return !usual[name];
  const count = source.number(LIST_BITS);
  if (count > row.names.length) refuse<ChallengeProblem>({ code: "challengeNewer" });
  let place = -1;
  return Array.from({ length: count }, () => row.names[place += source.number(LIST_BITS) + 1]);
}

/** A level is mostly long runs of a few characters: first those, and then the runs. */
function writeText(out: CodeWriter, text: string): void {
  const signs = [...new Set(text)];
  const runs = text.match(/(.)\1*/gsu) ?? [];
  out.number(signs.length);
  for (const sign of signs) out.number(sign.codePointAt(0)!);
  out.number(runs.length);
  for (const run of runs) {
    const [sign, ...more] = run;
    out.number(signs.indexOf(sign));
    if (out.flag(more.length > 0)) out.number(more.length);
  }
}

function readText(source: CodeReader): string {
  const below = (limit: number): number => {
    const number = source.number();
    return number < limit ? number : refuse<ChallengeProblem>({ code: "challengeMistyped" });
  };
  const signs = Array.from(
    { length: below(MAX_LEVEL_LENGTH) },
    () => String.fromCodePoint(below(0x110000)),
  );
  let text = "";
  for (let runs = below(MAX_LEVEL_LENGTH); runs > 0; runs--) {
    const sign = signs[below(signs.length)];
    text += sign.repeat(source.flag() ? 1 + below(MAX_LEVEL_LENGTH - text.length) : 1);
  }
  return text;
}
