/**
 * Making a backup and taking one in. Both are a merge of two stores, of which one is in memory. So
 * only what the game can read travels, and no name in a backup is ever used as a path on the disk.
 */
import { decodeText } from "../../decode.ts";
import type { Task } from "../../match/task.ts";
import { type Problem, Refusal, refuse } from "../../refusal.ts";
import { Folder, type FolderProblem } from "../folder.ts";
import { decodeFile, encodeFile } from "../format.ts";
import { MemoryDisk } from "../memory_disk.ts";
import { PlayerRecord } from "../record/record.ts";
import { Store } from "../store.ts";
import { BACKUP_FORMAT, type BackupProblem } from "./backup_file.ts";
import { Merge } from "./merge.ts";

const HOME = "backup";
/** The files' bytes, with room left for their names and for what JSON adds to their text. */
const ROOM = 0.7 * BACKUP_FORMAT.megabytes * 1e6;

/** The text of a backup, and how many replays of high scores there was no room for. */
export function* makeBackup(
  store: Store,
  now: Date,
  room = ROOM,
): Task<{ text: string; leftOut: number }> {
  // What earlier releases left is brought up to date first, as a start of the game would do.
  store.saves.migrate(store.settings().name, now);
  yield* new PlayerRecord(store).open(now.toISOString().slice(0, 10));
  const disk = new MemoryDisk();
  yield* new Merge(store, storeOn(disk)).run();
  const leftOut = makeRoom(disk, room);
  const files = [...disk.files].map(([path, { bytes }]) => [nameOf(path), decodeText(bytes)]);
  return { text: encodeFile(BACKUP_FORMAT, Object.fromEntries(files)), leftOut };
}

/** The store in a backup. Throws a `Refusal` unless all of it can be taken in. */
export function* openBackup(bytes: Uint8Array): Task<Store> {
  const packed = new MemoryDisk();
  for (const [name, text] of Object.entries(decodeFile(BACKUP_FORMAT, bytes))) {
    packed.write(`${HOME}/${name}`, text);
  }
  const store = storeOn(new MemoryDisk());
  yield* new Merge(storeOn(packed, refusePart), store).run();
  return store;
}

/** Adds what `backup` has to `store`, and gives the news for the player. */
export function* takeIn(backup: Store, store: Store): Task<{ news: BackupProblem; merge: Merge }> {
  const merge = new Merge(backup, store);
  yield* merge.run();
  const news: BackupProblem = merge.isWhole
    ? { code: "backupMerged", gains: merge.gains }
    : { code: "backupHalfMerged" };
  return { news, merge };
}

function storeOn(disk: MemoryDisk, notify: (problem: Problem) => void = rethrow): Store {
  return new Store(new Folder(HOME, disk, notify));
}

function rethrow(problem: Problem): never {
  throw new Refusal(problem);
}

/** A setting that only a later release knows is no reason to refuse all the rest. */
function refusePart(problem: Problem): void {
  const trouble = problem as FolderProblem;
  if (trouble.code === "passedOver") return;
  refuse<BackupProblem>({ code: "backupPart", name: nameOf(trouble.file), why: trouble.why });
}

function nameOf(path: string): string {
  return path.slice(HOME.length + 1);
}

/** Only the replays of long arena games can fill a backup. The largest go, and their scores stay. */
function makeRoom(disk: MemoryDisk, room: number): number {
  const sizes = [...disk.files].map(([path, { bytes }]) => ({ path, size: bytes.length }));
  const replays = sizes.filter(({ path }) => /^scores\/.*\.replay$/.test(nameOf(path)))
    .sort((a, b) => b.size - a.size);
  let excess = sizes.reduce((sum, { size }) => sum + size, -room);
  let leftOut = 0;
  for (; excess > 0 && leftOut < replays.length; leftOut++) {
    disk.remove(replays[leftOut].path);
    excess -= replays[leftOut].size;
  }
  return leftOut;
}
