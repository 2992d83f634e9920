import { join } from "node:path";
import { decodeText } from "../decode.ts";
import { LEVEL_EXTENSION, parseLevel, writeLevel } from "../levels/level_file.ts";
import { MAX_LEVEL_MEGABYTES, readLevel } from "../levels/read_level.ts";
import { Refusal } from "../refusal.ts";
import { listFolder, readBytes, removeFile, writeAtomically } from "./files.ts";

/** A level that the picker and the editor can offer. */
export interface ShelvedLevel {
  readonly source: "own" | "nibbles" | "nsnake";
  /** The file's whole path. */
  readonly file: string;
  /** The level in our format, whatever the file's. */
  readonly text: string;
}

/** Where other games keep their levels, below a folder of shared data. */
const GAME_FOLDERS = {
  nibbles: ["gnome-nibbles/levels"],
  nsnake: ["games/nsnake/levels", "nsnake/levels"],
};

const USUAL_DATA_FOLDERS = ["/usr/local/share", "/usr/share", "/opt/homebrew/share"];

/** The player's own levels, then those of installed games. A file that is no level is passed over. */
export function listLevels(home: string): ShelvedLevel[] {
  const named = Deno.env.get("XDG_DATA_DIRS")?.split(":").filter(Boolean) ?? [];
  const shared = named.length > 0 ? named : USUAL_DATA_FOLDERS;
  const installed = (["nibbles", "nsnake"] as const).flatMap((source) => {
    const folders = shared.flatMap((data) => GAME_FOLDERS[source].map((own) => join(data, own)));
    return levelsIn(folders.find((folder) => filesIn(folder).length > 0), source);
  });
  return [...levelsIn(ownFolder(home), "own"), ...installed];
}

/**
 * Saves a level under its name, and returns the file. It takes the place of an own level of that
 * name, whose file is kept in the folder `earlier`. Nothing else is ever written over.
 */
export function saveLevel(home: string, text: string): string {
  const level = parseLevel(text), clean = writeLevel(level), folder = ownFolder(home);
  const namesake = levelsIn(folder, "own").find((own) =>
    own.file.toLowerCase().endsWith(LEVEL_EXTENSION) && parseLevel(own.text).name === level.name
  );
  if (namesake?.text === clean) return namesake.file;
  if (namesake) {
    const bytes = readBytes(namesake.file, MAX_LEVEL_MEGABYTES);
    writeAtomically(newFile(join(folder, "earlier"), level.name), bytes);
  }
  const file = namesake?.file ?? newFile(folder, level.name);
  writeAtomically(file, clean);
  return file;
}

/** The editor's unsaved work, if there is any. */
export function readDraft(home: string): string | null {
  return unlessRefused(() => decodeText(readBytes(draftFile(home), MAX_LEVEL_MEGABYTES))) ?? null;
}

/** Keeps the editor's work, which need not be a valid level; null forgets it. */
export function writeDraft(home: string, text: string | null): void {
  if (text === null) removeFile(draftFile(home));
  else writeAtomically(draftFile(home), text);
}

function ownFolder(home: string): string {
  return join(home, "levels");
}

function draftFile(home: string): string {
  return join(home, `draft${LEVEL_EXTENSION}`);
}

function levelsIn(folder: string | undefined, source: ShelvedLevel["source"]): ShelvedLevel[] {
  return (folder ? filesIn(folder) : []).flatMap((file) => {
    const level = unlessRefused(() => readLevel(readBytes(file, MAX_LEVEL_MEGABYTES), file));
    return level ? [{ source, file, text: writeLevel(level) }] : [];
  });
}

/** A path for a level that nothing in the folder has, even where letter case counts for nothing. */
function newFile(folder: string, name: string): string {
  const taken = new Set(listFolder(folder).map((file) => file.normalize().toLowerCase()));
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

/** Plain files only: reading a pipe would wait for ever. */
function filesIn(folder: string): string[] {
  return listFolder(folder).map((name) => join(folder, name)).filter((file) => {
    try {
      return Deno.statSync(file).isFile;
    } catch {
      return false;
    }
  });
}

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
