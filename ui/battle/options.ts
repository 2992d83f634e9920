import { type BattleRules, wraps } from "../../engine/battle/settings.ts";
import { defaultsOf } from "../../engine/options/modes.ts";
import type { Options } from "../../engine/options/options.ts";

/** The milliseconds of a turn on the screen: for watching, and for a person on so small a board. */
export const WATCHING_MS = 150;
export const STEERING_MS = 300;

/** What the match and the screen need to know of a battle. Its grid is laid out apart from them. */
export function battleOptions(
  { width, height, ruleset }: BattleRules,
  company: Pick<Options, "players" | "rivals">,
  seed = 0,
  speed = WATCHING_MS,
): Options {
  const walls = !wraps(ruleset);
  return { ...defaultsOf("battle"), width, height, walls, ...company, seed, speed };
}

/** Our seeds have 32 bits, into which Battlesnake's 64 are folded. Small ones stay as they are. */
export function foldSeed(seed: bigint): number {
  const high = Number(BigInt.asUintN(32, seed >> 32n));
  return (Number(BigInt.asUintN(32, seed)) ^ Math.imul(high, 0x9e3779b1)) >>> 0;
}
