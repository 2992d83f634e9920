import { finish } from "../../../../engine/match/task.ts";
import { makeBackup } from "../../../../engine/store/backup/backup.ts";
import type { BackupProblem } from "../../../../engine/store/backup/backup_file.ts";
import { describe } from "../../../text/mod.ts";
import type { Call, Context } from "../call.ts";
import { outputFile, print } from "../io.ts";
import { openStore } from "../store.ts";

/** `snake backup FILE`: writes all of the player's data as one file. */
export function run({ argument }: Call, { text }: Context): number {
  // Whoever types this for `restore` on a new machine must not lose their only backup.
  const output = outputFile(argument, [], true);
  const backup = finish(makeBackup(openStore(text).store, new Date()));
  const file = output.finish(new TextEncoder().encode(backup.text));
  const news: BackupProblem = { code: "backupSaved", file, leftOut: backup.leftOut };
  print(describe(text, news));
  return 0;
}
