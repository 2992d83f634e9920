import type { Board } from "../grid/board.ts";
import { Refusal } from "../refusal.ts";

/** A board with a name, from a file, the campaign or the editor. */
export interface Level {
  readonly name: string;
  readonly board: Board;
  /** How much food must be eaten to finish it. */
  readonly quota?: number;
  /** Milliseconds a tick. */
  readonly speed?: number;
}

export const MAX_NAME_LENGTH = 80;

/** The least and the most that each of a level's numbers may be. */
export const RANGES = { quota: [1, 9999], speed: [10, 2000] } as const;

/** A place in a file, counted from 1 as editors do. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export type LevelProblem =
  | { code: "levelEmpty" | "levelNoPicture" | "levelNoStart" }
  | { code: "levelSize"; width: number; height: number; least: number; most: number }
  | (Place & { code: "levelHeading" | "levelOrder" })
  | (Place & { code: "levelVersion"; found: string })
  | (Place & { code: "levelKey"; found: string; known: readonly string[] })
  | (Place & { code: "levelTwice" | "levelUnpaired" | "levelWarpCrowd"; found: string })
  | (Place & { code: "levelWarpRoom"; found: string })
  | (Place & { code: "levelLineMissing"; wanted: string })
  | (Place & { code: "levelNumber"; key: string; found: string; least: number; most: number })
  | (Place & { code: "levelNameLong" | "levelStartCount"; most: number })
  | (Place & { code: "levelCharacter"; found: string; allowed: string })
  | (Place & { code: "levelRagged"; width: number; expected: number });

export function refuse(problem: LevelProblem): never {
  throw new Refusal(problem);
}

/** A name on one line, with single spaces, and no longer than a name may be. */
export function tidyName(name: string): string {
  const characters = [...name.replace(/\s+/g, " ").trim().slice(0, 2 * MAX_NAME_LENGTH)];
  return characters.slice(0, MAX_NAME_LENGTH).join("").trimEnd();
}
