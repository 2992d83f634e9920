import type { Board } from "../grid/board.ts";
import type { TwistName } from "../grid/twists/names.ts";

/** How a level is won: by its quota, by its exit, by staying alive, or by its rivals' deaths. */
export const GOALS = ["eat", "exit", "survive", "outlast"] as const;
export type Goal = typeof GOALS[number];

/** What a level says besides its board. */
export interface LevelSettings {
  readonly name: string;
  /** Without one, the goal is to eat the quota. */
  readonly goal?: Goal;
  /** How much food must be eaten to finish it, or to open its exit. */
  readonly quota?: number;
  /** Milliseconds a tick. */
  readonly speed?: number;
  /** The clock: how long to survive, or how long any other goal may take. */
  readonly seconds?: number;
  /** At least so many rivals play. */
  readonly rivals?: number;
  readonly twists?: readonly TwistName[];
  /** What earns the third star: at most so many ticks, or in surviving, at least so many meals. */
  readonly par?: number;
}

/** A board with a name, from a file, the campaign or the editor. */
export interface Level extends LevelSettings {
  readonly board: Board;
}

export const MAX_NAME_LENGTH = 80;

/** The least and the most that each of a level's numbers may be. */
export const RANGES = {
  quota: [1, 9999],
  speed: [10, 2000],
  seconds: [1, 3600],
  rivals: [1, 12],
  par: [1, 99999],
} as const;

/** A place in a file, counted from 1 as editors do. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** How a level's settings and marks can contradict each other. */
export type GoalFault =
  | "noExit"
  | "idleExit"
  | "noSeconds"
  | "noRivals"
  | "idleQuota"
  | "noQuota"
  | "outOfReach";

/** What a setting takes: a range, and the names that stand for numbers in it. */
interface Allowed {
  readonly least: number;
  readonly most: number;
  readonly names: readonly string[];
}

export type LevelProblem =
  | { code: "levelEmpty" | "levelNoPicture" | "levelNoStart" }
  | { code: "levelManyLines"; most: number }
  | { code: "levelSize"; width: number; height: number; least: number; most: number }
  | (Place & { code: "levelHeading" | "levelOrder" | "levelProse" | "levelTab" })
  | (Place & { code: "levelSpaced" | "levelDoubleSpaced" })
  | (Place & { code: "levelGoal"; fault: GoalFault })
  | (Place & { code: "levelClash"; twists: readonly [string, string] })
  | (Place & { code: "levelWord"; key: string; found: string; known: readonly string[] })
  | (Place & { code: "levelVersion" | "levelOldVersion"; found: string })
  | (Place & { code: "levelKey"; found: string; known: readonly string[] })
  | (Place & { code: "levelTwice" | "levelUnpaired" | "levelWarpCrowd"; found: string })
  | (Place & { code: "levelWarpRoom"; found: string })
  | (Place & { code: "levelLineMissing"; wanted: string })
  | (Place & Allowed & { code: "levelNumber"; key: string; found: string })
  | (Place & { code: "levelNameLong" | "levelStartCount"; most: number })
  | (Place & { code: "levelCharacter"; found: string; allowed: string })
  | (Place & { code: "levelRagged"; width: number; expected: number });

/** A name on one line, with single spaces, and no longer than a name may be. */
export function tidyName(name: string): string {
  const characters = [...name.replace(/\s+/g, " ").trim().slice(0, 2 * MAX_NAME_LENGTH)];
  return characters.slice(0, MAX_NAME_LENGTH).join("").trimEnd();
}
