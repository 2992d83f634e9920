/**
 * The files of an unfinished game, which has a folder of its own. `game.json` is written every few
 * seconds, so it is kept small: a long game's earlier moves go into parts that are written once.
 */
import * as v from "valibot";
import type { Recording, Snapshot } from "../../match/game.ts";
import type { Purpose } from "../../match/purpose.ts";
import { ChoicesSchema, wholeNumber } from "../../options/options.ts";
import { checked, checkFields, type Format, withCheck } from "../format.ts";
import { RecordingSchema, refuseNewerRules } from "../replay_file.ts";

export const SAVES = "saves";
export const SAVE_ID = /^[0-9a-f-]{8,36}$/;

/** `moves` holds only what came after the last of its `parts`. */
export interface SaveHead extends Recording {
  readonly parts: number;
  /** Whether its score is one to enter in a table. */
  readonly counts: boolean;
  /** Its player's name, and when it was saved, in ISO 8601. */
  readonly name: string;
  readonly date: string;
  /** A game that was played later has a higher one, whatever has been done to the clock. */
  readonly order: number;
  /** A ghost that it races has a file of its own. Saves of the second release have no purpose. */
  readonly purpose?: Omit<Purpose, "raced">;
}

export const DateSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((date) => !isNaN(Date.parse(date))),
);

export const MarkSchema = v.object({
  score: wholeNumber([0, Number.MAX_SAFE_INTEGER]),
  seconds: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
});

export const PurposeSchema = v.object({
  choices: ChoicesSchema,
  day: v.pipe(v.string(), v.isoDate()),
  toBeat: v.optional(MarkSchema),
  rules: v.optional(RecordingSchema.entries.rules),
  isGuest: v.optional(v.boolean()),
});

const HeadSchema = v.object({
  ...RecordingSchema.entries,
  parts: wholeNumber([0, 10_000]),
  counts: v.boolean(),
  name: v.string(),
  date: DateSchema,
  order: v.optional(wholeNumber([0, Number.MAX_SAFE_INTEGER]), 0),
  purpose: v.optional(PurposeSchema),
});

export const HEAD_FORMAT: Format<SaveHead> = {
  kind: "snake-save",
  version: 1,
  megabytes: 32,
  write: withCheck,
  read(fields) {
    refuseNewerRules(fields.rules);
    return checkFields(HeadSchema, checked(fields));
  },
};

export const PART_FORMAT: Format<string> = {
  kind: "snake-moves",
  version: 1,
  megabytes: 32,
  write: (moves) => withCheck({ moves }),
  read: (fields) => checkFields(v.object({ moves: v.string() }), checked(fields)).moves,
};

/** Raise it with any change to what a world keeps. An older snapshot is then passed over. */
const SNAPSHOT_VERSION = 2;

/** Only a shortcut: without it, the game is played again from its moves. */
export const SNAPSHOT_FORMAT: Format<Snapshot | undefined> = {
  kind: "snake-snapshot",
  version: SNAPSHOT_VERSION,
  megabytes: 32,
  // As text within the file, it is gone through once, and not spread over a line for each number.
  write: (snapshot) => withCheck({ state: JSON.stringify(snapshot) }),
  read: (fields) =>
    fields.version === SNAPSHOT_VERSION ? JSON.parse(String(checked(fields).state)) : undefined,
};

export function headFile(id: string): string {
  return `${SAVES}/${id}/game.json`;
}

/** Parts count from 1. */
export function partFile(id: string, part: number): string {
  return `${SAVES}/${id}/moves-${part}.json`;
}

export function snapshotFile(id: string): string {
  return `${SAVES}/${id}/snapshot.json`;
}

export function ghostFile(id: string): string {
  return `${SAVES}/${id}/ghost.replay`;
}
