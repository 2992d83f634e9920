import { type Choices, LIMITS } from "../../engine/match/options.ts";
import { type Language, languageOf, LANGUAGES, type Text } from "../text/mod.ts";

/** What the flags of a command line ask for. */
export interface Asked {
  /** The game options. */
  choices: Choices;
  language?: Language;
  browser?: boolean;
  moves?: string;
  games?: number;
  ticks?: number;
  from?: string;
  help?: boolean;
  version?: boolean;
}

export type CommandName = keyof Text["cli"]["commands"];
export type FlagName = keyof Text["cli"]["flags"];

/** Each command with the way to call it. `play` is what runs when none is named. */
export const COMMANDS: Record<CommandName, { usage: string; takesFile?: true }> = {
  play: { usage: "[OPTIONS]" },
  simulate: { usage: "simulate [OPTIONS]" },
};

/** A kind of value: its name in the help, what it allows in words, and how it is read. */
interface Value<T> {
  readonly name: string;
  readonly allowed: (text: Text["cli"]) => string;
  readonly read: (word: string) => T | undefined;
}

export interface Flag {
  readonly commands: readonly CommandName[];
  /** Absent for a flag that stands alone. */
  readonly value?: Omit<Value<unknown>, "read">;
  /** What the flag asks for, or undefined if the word is not allowed. */
  readonly read: (word: string) => Partial<Asked> | undefined;
}

function whole([least, most]: readonly [number, number], name = "N"): Value<number> {
  return {
    name,
    allowed: (text) => text.wholeNumber(least, most),
    read: (word) => /^\d+$/.test(word) && +word >= least && +word <= most ? +word : undefined,
  };
}

const size: Value<Choices> = {
  name: "WxH",
  allowed: (text) => text.size(...LIMITS.width),
  read(word) {
    const [width, height, ...rest] = word.split(/[x×*]/i).map(whole(LIMITS.width).read);
    return width && height && rest.length === 0 ? { width, height } : undefined;
  },
};

const language: Value<Language> = {
  name: "LANGUAGE",
  allowed: (text) => text.oneOf(LANGUAGES),
  read: languageOf,
};

const letters: Value<string> = {
  name: "RRUL",
  allowed: (text) => text.letters,
  read: (word) => /^[udlr\s,]*$/i.test(word) ? word : undefined,
};

const file: Value<string> = {
  name: "FILE",
  allowed: (text) => text.file,
  read: (word) => word || undefined,
};

function flag<T>(
  commands: CommandName[],
  value: Value<T>,
  asks: (value: T) => Partial<Asked>,
): Flag {
  return {
    commands,
    value,
    read(word) {
      const read = value.read(word);
      return read === undefined ? undefined : asks(read);
    },
  };
}

function option<T>(value: Value<T>, chooses: (value: T) => Choices): Flag {
  return flag(["play", "simulate"], value, (read) => ({ choices: chooses(read) }));
}

function bare(commands: CommandName[], asked: Partial<Asked>): Flag {
  return { commands, read: () => asked };
}

const EVERYWHERE = Object.keys(COMMANDS) as CommandName[];

/** The one table behind the parser, `--help` and the man page. */
export const FLAGS: Record<FlagName, Flag> = {
  size: option(size, (choices) => choices),
  speed: option(whole(LIMITS.speed, "MS"), (speed) => ({ speed })),
  length: option(whole(LIMITS.length), (length) => ({ length })),
  food: option(whole(LIMITS.food), (food) => ({ food })),
  seed: option(whole(LIMITS.seed), (seed) => ({ seed })),
  browser: bare(["play"], { browser: true }),
  moves: flag(["simulate"], letters, (moves) => ({ moves })),
  games: flag(["simulate"], whole([1, 1_000_000]), (games) => ({ games })),
  ticks: flag(["simulate"], whole([0, 1_000_000_000]), (ticks) => ({ ticks })),
  from: flag(["simulate"], file, (from) => ({ from })),
  lang: flag(EVERYWHERE, language, (language) => ({ language })),
  help: bare(EVERYWHERE, { help: true }),
  version: bare(EVERYWHERE, { version: true }),
};
