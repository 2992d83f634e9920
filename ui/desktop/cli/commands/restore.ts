import { finish } from "../../../../engine/match/task.ts";
import { openBackup, takeIn } from "../../../../engine/store/backup/backup.ts";
import { MAX_BACKUP_MEGABYTES } from "../../../../engine/store/backup/backup_file.ts";
import { describe } from "../../../text/mod.ts";
import { readBytes } from "../../disk/files.ts";
import type { Call, Context } from "../call.ts";
import { inFile, print, userPath } from "../io.ts";
import { openStore } from "../store.ts";

/** `snake restore FILE`: adds what a backup holds to the player's data. */
export function run({ argument: file }: Call, { text }: Context): number {
  const backup = inFile(
    text,
    { file },
    () => finish(openBackup(readBytes(userPath(file), MAX_BACKUP_MEGABYTES))),
  );
  const { news, merge } = finish(takeIn(backup, openStore(text).store));
  (merge.isWhole ? print : console.error)(describe(text, news));
  return merge.isWhole ? 0 : 1;
}
