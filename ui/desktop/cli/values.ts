import { stageOfLabel } from "../../../engine/levels/campaign/route.ts";
import { type Choices, LIMITS, NAMED_SPEEDS } from "../../../engine/options/options.ts";
import type { Row } from "../../../engine/options/table.ts";
import { MOST_NAME_LENGTH } from "../../../engine/store/settings.ts";
import { type Language, languageOf, LANGUAGES, type Text } from "../../text/mod.ts";

/** A kind of value for a flag: its name in the help, what it allows in words, and how it is read. */
export interface Value<T> {
  readonly name: string;
  /** Said in the help too, unless it is `obvious`. */
  readonly allowed: (text: Text["cli"]) => string;
  readonly obvious?: true;
  /** Undefined if the word is not allowed. */
  readonly read: (word: string) => T | undefined;
}

export function whole([least, most]: readonly [number, number]): Value<number> {
  return {
    name: "N",
    allowed: (text) => text.wholeNumber(least, most),
    read: (word) =>
      /^(-(?!0))?\d+$/.test(word) && +word >= least && +word <= most ? +word : undefined,
  };
}

export function oneOf<T extends string>(name: string, names: readonly T[]): Value<T> {
  return {
    name,
    allowed: (text) => text.oneOf(names),
    read: (word) => names.find((known) => known === word.toLowerCase()),
  };
}

export const onOrOff: Value<boolean> = {
  ...oneOf("on|off", ["on", "off"]),
  obvious: true,
  read: (word) => /^(on|off)$/i.test(word) ? word.toLowerCase() === "on" : undefined,
};

/** Any number of the names, with commas between. They come out in the order of `names`. */
export function someOf<T extends string>(names: readonly T[]): Value<T[]> {
  return {
    name: "LIST",
    allowed: (text) => text.someOf(names),
    obvious: true,
    read(word) {
      const asked = word.toLowerCase().split(/[\s,，、+]+/).filter((each) =>
        each && each !== "none"
      );
      const known = names.filter((name) => asked.includes(name));
      return known.length === new Set(asked).size ? known : undefined;
    },
  };
}

/** The values of a row of the table of options. */
export function forRow(row: Row): Value<unknown> {
  if (row.kind === "number") return whole(row.offered ?? row.range);
  if (row.kind === "names") return someOf(row.names);
  return row.kind === "name" ? oneOf("NAME", row.names) : onOrOff;
}

export const size: Value<Choices> = {
  name: "WxH",
  allowed: (text) => text.size(...LIMITS.width),
  read(word) {
    const [width, height, ...rest] = word.split(/[x×*]/i).map(whole(LIMITS.width).read);
    return width && height && rest.length === 0 ? { width, height } : undefined;
  },
};

const speedName = oneOf("", [
  ...Object.keys(NAMED_SPEEDS) as (keyof typeof NAMED_SPEEDS)[],
  "rising",
]);

export const speed: Value<Choices> = {
  name: "MS",
  allowed: (text) => text.or(text.wholeNumber(...LIMITS.speed), speedName.allowed(text)),
  read(word) {
    const name = speedName.read(word);
    if (name === "rising") return { accelerate: true };
    const speed = name ? NAMED_SPEEDS[name] : whole(LIMITS.speed).read(word);
    return speed === undefined ? undefined : { speed, accelerate: false };
  },
};

/** By its number, or by what the campaign's map calls it, such as `2a`. */
export const stage: Value<number> = {
  ...whole(LIMITS.stage),
  allowed: (text) => text.or(text.wholeNumber(...LIMITS.stage), text.stageLabel),
  read: (word) => whole(LIMITS.stage).read(word) ?? stageOfLabel(word.toLowerCase()),
};

export const language: Value<Language> = { ...oneOf("LANGUAGE", LANGUAGES), read: languageOf };

export const letters: Value<string> = {
  name: "RRUL",
  allowed: (text) => text.letters,
  read: (word) => /^[udlr\s,]*$/i.test(word) ? word : undefined,
};

export const code: Value<string> = {
  name: "CODE",
  allowed: (text) => text.code,
  obvious: true,
  read: (word) => word,
};

export const file: Value<string> = {
  name: "FILE",
  allowed: (text) => text.file,
  obvious: true,
  read: (word) => word || undefined,
};

export const playerName: Value<string> = {
  name: "NAME",
  allowed: (text) => text.name(MOST_NAME_LENGTH),
  read: (word) => word.length <= MOST_NAME_LENGTH ? word : undefined,
};

/** Such as `pause=P,up1=Numpad8`. The names are checked when a front end is opened. */
export const keys: Value<Record<string, string>> = {
  name: "LIST",
  allowed: (text) => text.keyPairs,
  obvious: true,
  read(word) {
    const pairs = word.split(",").map((pair) => pair.match(/^\s*(\w+)\s*=(.+)$/));
    if (pairs.includes(null)) return undefined;
    return Object.fromEntries(pairs.map((pair) => [pair![1].toLowerCase(), pair![2]]));
  },
};
