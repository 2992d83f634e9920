import { parseLevel } from "../levels/formats/level_file.ts";
import { kindOf } from "./modes.ts";
import type { Options } from "./options.ts";

/**
 * The version of the rules. Raise it with any change that makes the same options and moves give
 * another game, and keep the old behaviour for the recordings that name an earlier version.
 */
export const RULES_VERSION = 3;

/** For each version since there have been challenge codes: the games that it changed. */
const CHANGED: Record<number, (options: Options) => boolean> = {
  3: ({ mode, twists, level, rivals, difficulty }) =>
    mode === "swarm" || kindOf({ mode, level }) === "run" ||
    (mode !== "arena" && rivals > 0 && difficulty === "hard") ||
    [...twists, ...level ? parseLevel(level).twists ?? [] : []]
      .some((twist) => twist === "mirror" || twist === "portal"),
};

/** The earliest version that is known to play a game just as `version` does. */
export function earliestRulesFor(options: Options, version: number): number {
  while (CHANGED[version]?.(options) === false) version--;
  return version;
}
