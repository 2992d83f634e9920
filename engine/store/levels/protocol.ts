import * as v from "valibot";
import type { Problem } from "../../refusal.ts";

/** Whose levels are listed: the player's, what they were before, and installed games'. */
export const SOURCES = ["own", "earlier", "nibbles", "nsnake"] as const;
export type Source = typeof SOURCES[number];

/** The folders in which other games may keep their levels, the player's own first. */
export type GameFolders = Readonly<Record<"nibbles" | "nsnake", readonly string[]>>;

export const PAGE_SIZE = 12;

const work = { text: v.string(), file: v.nullable(v.string()) };

export const LevelFilesCommandSchema = v.object({
  type: v.literal("levelFiles"),
  request: v.variant("type", [
    v.object({
      type: v.literal("list"),
      source: v.picklist(SOURCES),
      page: v.pipe(v.number(), v.integer(), v.minValue(0)),
    }),
    v.object({ type: v.literal("readDraft") }),
    v.object({ type: v.literal("keepDraft"), ...work }),
    v.object({ type: v.literal("save"), ...work }),
  ]),
});

/** What a front end asks about level files. Each answer is a `LevelFilesView`. */
export type LevelFilesRequest = v.InferOutput<typeof LevelFilesCommandSchema>["request"];

/** A level from the editor. */
export interface LevelDraft {
  readonly text: string;
  /** The player's own file that it was opened from or last saved to. */
  readonly file: string | null;
}

/** A level file in a list. Until it has been read, it has neither `text` nor `problem`. */
export interface ListedLevel {
  /** The whole path. */
  readonly file: string;
  /** The level's name once that is known, and else the file's. */
  readonly name: string;
  /** The level in our format, whatever the file's. */
  readonly text?: string;
  /** Why it is no level. */
  readonly problem?: Problem;
}

export interface LevelPage {
  readonly source: Source;
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly levels: readonly ListedLevel[];
  /** How many files each source has. */
  readonly counts: Readonly<Record<Source, number>>;
}

export interface LevelFilesView {
  /** Where the player's own levels are. */
  readonly folder: string;
  /** The page that was last asked for. */
  readonly list?: LevelPage;
  /** The editor's work of last time, once it has been asked for. Null if there is none. */
  readonly draft?: (LevelDraft & { readonly isSaved: boolean }) | null;
  /** Why the draft could not be read or kept. */
  readonly draftProblem?: Problem;
  /** What came of the last save. */
  readonly saved?: LevelDraft & { readonly problem?: Problem };
}
