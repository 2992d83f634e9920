import type { Size } from "../grid/cells.ts";
import { refuse } from "../refusal.ts";
import type { BattleProblem } from "./problems.ts";

export const RULESETS = [
  "standard",
  "solo",
  "wrapped",
  "constrictor",
  "royale",
  "wrapped_constrictor",
] as const;
export type Ruleset = typeof RULESETS[number];

/** Battlesnake's players call a standard game of two a duel, and its tool plays one under that name. */
export function rulesetNamed(name: string): Ruleset | undefined {
  return /^duels?$/.test(name) ? "standard" : RULESETS.find((known) => known === name);
}

export function wraps(ruleset: Ruleset): boolean {
  return ruleset === "wrapped" || ruleset === "wrapped_constrictor";
}

export function constricts(ruleset: Ruleset): boolean {
  return ruleset === "constrictor" || ruleset === "wrapped_constrictor";
}

export const MAPS = ["standard", "empty", "royale"] as const;
export type MapName = typeof MAPS[number];

/** The rules of one Battlesnake game. The names are those of its own flags and requests. */
export interface BattleRules extends Size {
  readonly ruleset: Ruleset;
  readonly map: MapName;
  /** In percent, each turn. */
  readonly foodSpawnChance: number;
  readonly minimumFood: number;
  /** Below 0, a hazard heals. */
  readonly hazardDamagePerTurn: number;
  readonly shrinkEveryNTurns: number;
}

export const STANDARD_RULES: BattleRules = {
  width: 11,
  height: 11,
  ruleset: "standard",
  map: "standard",
  foodSpawnChance: 15,
  minimumFood: 1,
  hazardDamagePerTurn: 14,
  shrinkEveryNTurns: 25,
};

export const STANDARD_TIMEOUT_MS = 500;
export const START_LENGTH = 3;
export const MAX_SNAKES = 16;
export const MAX_NAME_LENGTH = 64;
export const MAX_SHOUT_LENGTH = 256;
export const MAX_URL_LENGTH = 2000;
export const SIDES = [3, 128] as const;

/**
 * Where a bot runs, by what the player typed. Refuses what is no HTTP address. The scheme may be left
 * out where a port, a dot or the name `localhost` shows that an address is meant.
 */
export function parseBotUrl(typed: string): URL {
  const words = typed.trim();
  const isBare = !words.includes("://");
  const whole = isBare ? `http://${words}` : words;
  // Some browsers take a space in a host's name.
  const [host = ""] = whole.split("/").slice(2);
  const isMeant = !/\s/.test(host) && (!isBare || /^localhost$|[.:]/i.test(host));
  const url = isMeant && URL.canParse(whole) ? new URL(whole) : null;
  if (url && /^https?:$/.test(url.protocol)) return url;
  refuse<BattleProblem>({ code: "botUrl", url: typed });
}
