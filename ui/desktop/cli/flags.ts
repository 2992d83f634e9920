import {
  type Choices,
  FIELD_NAMES,
  type FieldName,
  LIMITS,
  MODE_NAMES,
  ROWS,
} from "../../../engine/options/options.ts";
import { MAX_AT_KEYBOARD } from "../../../engine/options/table.ts";
import { type SettingsPatch, THEME_NAMES } from "../../../engine/store/settings.ts";
import type { Text } from "../../text/mod.ts";
import { flagOf } from "../../text/wording.ts";
import type { Flag, Flags } from "./call.ts";
import * as values from "./values.ts";
import { oneOf, onOrOff, type Value, whole } from "./values.ts";

type FlagName = keyof Text["cli"]["flags"];

function flag<T = true>(name: FlagName, value?: Value<T>): Flag<T> {
  return { help: (text) => text.cli.flags[name], value };
}

function option<K extends FlagName & keyof Choices>(name: K, value: Value<Choices[K]>): Flag {
  return { ...flag(name, value), asks: (chosen) => ({ choices: { [name]: chosen } }) };
}

function setting<K extends FlagName & keyof SettingsPatch>(
  name: K,
  value: Value<SettingsPatch[K]>,
): Flag {
  return { ...flag(name, value), asks: (chosen) => ({ settings: { [name]: chosen } }) };
}

/** The flag for a row of the table of options. */
function field(name: FieldName): Flag {
  return {
    help: (text) => text.options.fields[name].about,
    value: values.forRow(ROWS[name]),
    asks: (chosen) => ({ choices: { [name]: chosen } }),
  };
}

const size: Flag<Choices> = { ...flag("size", values.size), asks: (choices) => ({ choices }) };
const speed: Flag<Choices> = {
  help: field("speed").help,
  value: values.speed,
  asks: (choices) => ({ choices }),
};
/** These two set more than one option each. */
const JOINT_FLAGS: Flags = { size, speed };

const OPTION_FLAGS = {
  mode: option("mode", oneOf("MODE", MODE_NAMES)),
  level: { ...flag("level", values.file), clashes: ["size", "walls", "stage"] },
  stage: option("stage", values.stage),
  ...Object.fromEntries(FIELD_NAMES.map((name) => {
    const flagName = flagOf(name).slice(2);
    return [flagName, JOINT_FLAGS[flagName] ?? field(name)];
  })),
  seed: option("seed", whole(LIMITS.seed)),
} satisfies Flags;

/** What game to play: option by option, or all at once by a code. */
export const GAME_FLAGS = {
  ...OPTION_FLAGS,
  challenge: {
    ...flag("challenge", values.code),
    clashes: [...Object.keys(OPTION_FLAGS), "games"],
  },
} satisfies Flags;

export const AUTOPILOT_FLAG: Flag<true> = { ...flag("autopilot"), clashes: ["moves"] };

/** Where and how a game is shown. */
export const SCREEN_FLAGS = {
  browser: { ...flag("browser"), clashes: ["terminal", "ascii", "check", "gif"] },
  theme: setting("theme", oneOf("NAME", THEME_NAMES)),
  volume: setting("volume", whole([0, 100])),
  mute: { ...flag("mute"), asks: () => ({ settings: { muted: true } }) },
  music: setting("music", onOrOff),
  calm: setting("calm", onOrOff),
  keys: setting("keys", values.keys),
} satisfies Flags;

/** For a person who plays. */
export const PLAYER_FLAGS = {
  terminal: flag("terminal"),
  ascii: flag("ascii"),
  name: setting("name", values.playerName),
  ghost: setting("ghost", onOrOff),
  path: setting("path", onOrOff),
} satisfies Flags;

export const SIMULATE_FLAGS = {
  moves: flag("moves", values.letters),
  games: flag("games", whole([1, 1_000_000])),
  ticks: flag("ticks", whole([0, 100_000_000])),
  from: flag("from", values.file),
  record: flag("record", values.file),
} satisfies Flags;

export const REPLAY_FLAGS = {
  check: flag("check"),
  why: flag("why"),
  gif: flag("gif", values.file),
  terminal: PLAYER_FLAGS.terminal,
  ascii: PLAYER_FLAGS.ascii,
} satisfies Flags;

export const JSON_FLAG = flag("json");

/** Every command takes these. */
export const COMMON_FLAGS = {
  lang: {
    ...flag("lang", values.language),
    asks: (language: string) => ({ settings: { language } }),
  },
  help: { ...flag("help"), short: "h" },
  version: { ...flag("version"), short: "V" },
} satisfies Flags;

const BYTE = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const IPV4 = new RegExp(`^(${BYTE}\\.){3}${BYTE}$`);

const ipAddress: Value<string> = {
  name: "ADDRESS",
  allowed: (text) => text.ipAddress,
  obvious: true,
  read(word) {
    if (word.toLowerCase() === "localhost") return "127.0.0.1";
    const bare = word.replace(/^\[(.*)\]$/, "$1");
    return IPV4.test(bare) || URL.canParse(`http://[${bare}]`) ? bare : undefined;
  },
};

export const HOST_FLAGS = {
  bind: { help: (text) => text.together.flags.bind, value: ipAddress },
  port: { help: (text) => text.together.flags.port, value: whole([0, 65_535]) },
  serve: {
    help: (text) => text.together.flags.serve,
    clashes: ["terminal", "ascii", "browser", "players"],
  },
} satisfies Flags;

/** In a room, `--players` counts the people at this keyboard, whatever the mode. */
export const KEYBOARD_FLAGS = {
  players: { help: (text) => text.together.flags.players, value: whole([0, MAX_AT_KEYBOARD]) },
} satisfies Flags;
