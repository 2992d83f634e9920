import {
  MAPS,
  MAX_NAME_LENGTH,
  MAX_URL_LENGTH,
  type Ruleset,
  rulesetNamed,
  RULESETS,
  SIDES,
} from "../../../engine/battle/settings.ts";
import { DIFFICULTIES } from "../../../engine/pilots/rival/skills.ts";
import type { Text } from "../../text/mod.ts";
import type { Flag, Flags } from "./call.ts";
import { JSON_FLAG, PLAYER_FLAGS, SCREEN_FLAGS } from "./flags.ts";
import { file, oneOf, type Value, whole } from "./values.ts";

const MINUTE_MS = 60_000;

/** The flags that put a game on a screen. */
export const SHOWING = ["human", "window", "browser", "terminal", "ascii"];

function flag<T = true>(
  name: keyof Text["battle"]["flags"],
  value?: Value<T>,
  more: Pick<Flag, "short" | "clashes"> = {},
): Flag<T> {
  return { help: (text) => text.battle.flags[name], value, ...more };
}

function words(name: string, maxLength: number): Value<string> {
  return {
    name,
    allowed: (text) => text.name(maxLength),
    obvious: true,
    read: (word) => word.length <= maxLength ? word : undefined,
  };
}

const seed: Value<bigint> = {
  name: "N",
  allowed: (text) => text.wholeNumber(0, 9e18),
  obvious: true,
  read: (word) =>
    /^-?\d+$/.test(word) && BigInt.asIntN(64, BigInt(word)) === BigInt(word)
      ? BigInt(word)
      : undefined,
};

const ruleset: Value<Ruleset> = {
  ...oneOf("NAME", RULESETS),
  read: (word) => rulesetNamed(word.toLowerCase()),
};

const milliseconds: Value<number> = { ...whole([0, 10 * MINUTE_MS]), name: "MS", obvious: true };

/** Those of `battlesnake play` under their own names, and then ours. */
export const BATTLE_FLAGS = {
  url: flag("url", words("URL", MAX_URL_LENGTH), { short: "u" }),
  name: flag("name", words("NAME", MAX_NAME_LENGTH), { short: "n" }),
  width: flag("width", whole(SIDES), { short: "W" }),
  height: flag("height", whole(SIDES), { short: "H" }),
  gametype: flag("gametype", ruleset, { short: "g" }),
  map: flag("map", oneOf("NAME", MAPS), { short: "m" }),
  timeout: flag("timeout", milliseconds, { short: "t" }),
  sequential: flag("sequential", undefined, { short: "s" }),
  seed: flag("seed", seed, { short: "r" }),
  output: flag("output", file, { short: "o" }),
  viewmap: flag("viewmap", undefined, { short: "v", clashes: ["json", ...SHOWING] }),
  color: flag("color", undefined, { short: "c" }),
  delay: flag("delay", milliseconds, { short: "d" }),
  duration: flag("duration", milliseconds, { short: "D" }),
  foodSpawnChance: flag("foodSpawnChance", whole([0, 100])),
  minimumFood: flag("minimumFood", whole([0, SIDES[1] ** 2])),
  hazardDamagePerTurn: flag("hazardDamagePerTurn", whole([-1000, 1000])),
  shrinkEveryNTurns: flag("shrinkEveryNTurns", whole([1, 1_000_000])),
  rival: flag("rival", oneOf("NAME", DIFFICULTIES)),
  human: flag("human"),
  games: flag("games", whole([1, 1_000_000]), { clashes: SHOWING }),
  parallel: flag("parallel", whole([1, 64]), { clashes: SHOWING }),
  "keep-losses": flag("keepLosses", { ...file, name: "FOLDER" }, { clashes: SHOWING }),
  "losses-of": flag("lossesOf", words("NAME", MAX_NAME_LENGTH), { clashes: SHOWING }),
  json: { ...JSON_FLAG, clashes: SHOWING },
  window: flag("window", undefined, { clashes: ["browser", "terminal", "ascii"] }),
  terminal: PLAYER_FLAGS.terminal,
  ascii: PLAYER_FLAGS.ascii,
  ...SCREEN_FLAGS,
} satisfies Flags;
