import { basename, dirname, join } from "pathe";
import { LEVEL_EXTENSION, parseLevel, writeLevel } from "../../levels/formats/level_file.ts";
import { MAX_LEVEL_MEGABYTES, readLevel } from "../../levels/formats/read_level.ts";
import { Refusal } from "../../refusal.ts";
import type { Disk, Folder } from "../folder.ts";
import type { LevelDraft } from "./protocol.ts";

/** Notepad adds `.txt` to a name. */
export const OUR_FILE = /\.level(\.txt)?$/i;

/** So many earlier versions of each file are kept. */
export const MAX_EARLIER = 20;

/** An earlier version is named by its file's stem, and by a number that rises with each. */
const EARLIER_FILE = /^([^.]+)\.(\d+)\.level$/;

export function ownFolder(data: Folder): string {
  return data.path("levels");
}

export function earlierFolder(data: Folder): string {
  return join(ownFolder(data), "earlier");
}

/**
 * Saves a level and returns its file: the one that it was opened from, unless it has been renamed,
 * and else a new one. What that file held is kept in the folder `earlier`.
 */
export function saveLevel(data: Folder, { text, file }: LevelDraft): string {
  const { disk } = data;
  const level = parseLevel(text);
  const clean = writeLevel(level);
  const folder = ownFolder(data);
  const isOwn = file !== null && dirname(file) === folder && OUR_FILE.test(file);
  const old = isOwn ? contentOf(disk, file) : null;
  if (!isOwn || old?.name !== level.name) {
    const fresh = newFile(disk, folder, level.name);
    disk.write(fresh, clean);
    return fresh;
  }
  if (old.text !== clean) {
    keepEarlier(data, file, old.bytes);
    disk.write(file, clean);
  }
  return file;
}

/** Whether the work's file holds it just as it is. */
export function isSaved(disk: Disk, { text, file }: LevelDraft): boolean {
  const saved = file === null ? null : contentOf(disk, file);
  return saved !== null && saved.text === unlessRefused(() => writeLevel(parseLevel(text)));
}

/** Keeps what is about to be written over in a file, and lets the oldest such versions go. */
export function keepEarlier(data: Folder, file: string, bytes: Uint8Array): void {
  const stem = stemFor(basename(file).replace(OUR_FILE, ""));
  const oldest = earlierNumbers(data, stem).slice(MAX_EARLIER - 1);
  data.disk.write(newEarlierFile(data, stem), bytes);
  for (const number of oldest) data.disk.remove(earlierFile(data, stem, number));
}

/** The path for one more earlier version of the file with this name. */
export function newEarlierFile(data: Folder, name: string): string {
  const stem = stemFor(name);
  return earlierFile(data, stem, (earlierNumbers(data, stem)[0] ?? 0) + 1);
}

function earlierFile(data: Folder, stem: string, number: number): string {
  return join(earlierFolder(data), `${stem}.${number}${LEVEL_EXTENSION}`);
}

/** The newest first. */
function earlierNumbers(data: Folder, stem: string): number[] {
  return data.disk.list(earlierFolder(data))
    .flatMap((name) => {
      const [, other, number] = name.normalize().match(EARLIER_FILE) ?? [];
      return other === stem ? [Number(number)] : [];
    })
    .sort((a, b) => b - a);
}

/** Null if the file is gone, or is no longer a level. */
function contentOf(
  disk: Disk,
  file: string,
): { name: string; text: string; bytes: Uint8Array } | null {
  if (disk.stamp(file) === null) return null;
  return unlessRefused(() => {
    const bytes = disk.read(file, MAX_LEVEL_MEGABYTES);
    const level = readLevel(bytes, file);
    return { name: level.name, text: writeLevel(level), bytes };
  });
}

export function unlessRefused<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** A path for a level that nothing in the folder has, even where letter case counts for nothing. */
export function newFile(disk: Disk, folder: string, name: string): string {
  const taken = new Set(disk.list(folder).map((file) => file.normalize().toLowerCase()));
  for (let copy = 1;; copy++) {
    const file = `${stemFor(name)}${copy > 1 ? `-${copy}` : ""}${LEVEL_EXTENSION}`;
    if (!taken.has(file)) return join(folder, file);
  }
}

/** A file name that every system takes, in any script. */
function stemFor(name: string): string {
  const words = name.normalize().toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  const stem = [...words.join("-")].slice(0, 40).join("");
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-level` : stem;
}
