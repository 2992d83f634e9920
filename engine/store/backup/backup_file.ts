/** One file that holds a whole data folder: the text of each of its files, by name. */
import * as v from "valibot";
import { type Problem, Refusal, refuse } from "../../refusal.ts";
import { checked, checkFields, type Format, withCheck } from "../format.ts";

export const MAX_BACKUP_MEGABYTES = 128;
export const BACKUP_EXTENSION = "backup";
/** Years of play make a few thousand. */
const MAX_FILES = 20_000;

/** What a backup has brought that was not here yet. */
export interface Gains {
  scores: number;
  /** Finished games, for the record. */
  games: number;
  unfinished: number;
  levels: number;
  /** Levels of the campaign with a better result. */
  stages: number;
  settings: number;
}

export type BackupProblem =
  | { code: "backupRefused"; why: Problem }
  | { code: "backupName"; name: string }
  | { code: "backupPart"; name: string; why: Problem }
  | { code: "backupCrowded"; most: number }
  | { code: "backupSaved"; file: string; leftOut: number }
  | { code: "backupMerged"; gains: Gains }
  | { code: "backupHalfMerged" };

export const BACKUP_FORMAT: Format<Record<string, string>> = {
  kind: "snake-backup",
  version: 1,
  megabytes: MAX_BACKUP_MEGABYTES,
  write: (files) => withCheck({ files }),
  read(fields) {
    const schema = v.object({ files: v.record(v.string(), v.string()) });
    const { files } = checkFields(schema, checked(fields));
    const names = Object.keys(files);
    if (names.length > MAX_FILES) refuse<BackupProblem>({ code: "backupCrowded", most: MAX_FILES });
    const name = names.find((name) => !staysInside(name));
    if (name !== undefined) refuse<BackupProblem>({ code: "backupName", name: name.slice(0, 80) });
    return files;
  },
};

/** What to tell a player whose backup met this error. Any but a `Refusal` is thrown on. */
export function backupRefused(error: unknown): BackupProblem {
  if (!(error instanceof Refusal)) throw error;
  return { code: "backupRefused", why: error.problem };
}

/** Whether a name leads only downwards from its folder, on every system. */
function staysInside(name: string): boolean {
  return name.length <= 250 &&
    name.split("/").every((part) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part));
}
