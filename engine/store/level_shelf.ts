import { basename, join } from "node:path";
import { decodeText } from "../decode.ts";
import { LEVEL_EXTENSION, parseLevel, writeLevel } from "../levels/level_file.ts";
import { MAX_LEVEL_MEGABYTES, readLevel } from "../levels/read_level.ts";
import { Refusal } from "../refusal.ts";
import { type FileProblem, readBytes, reasonOf, writeAtomically } from "./files.ts";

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
 * Saves a level under its name, and returns the file. No other file is written over: where the name
 * is taken by something else, a number is added. The exception is `replacing`, a file of the
 * player's own that this level is a new version of, as long as the level has kept its name.
 */
export function saveLevel(home: string, text: string, replacing?: string | null): string {
  const level = parseLevel(text), clean = writeLevel(level), folder = ownFolder(home);
  const earlier = filesIn(folder).find((file) => file === replacing);
  if (earlier?.endsWith(LEVEL_EXTENSION) && nameOf(earlier) === level.name) {
    writeAtomically(earlier, clean);
    return earlier;
  }
  // Letter case is ignored, as the file systems of Windows and macOS do.
  const taken = new Set(namesIn(folder).map((name) => name.normalize().toLowerCase()));
  for (let copy = 1;; copy++) {
    const file = join(folder, `${stemFor(level.name)}${copy > 1 ? `-${copy}` : ""}.level`);
    if (!taken.has(basename(file))) writeAtomically(file, clean);
    else if (unlessRefused(() => textOf(file)) !== clean) continue;
    return file;
  }
}

/** The editor's unsaved work, if there is any. */
export function readDraft(home: string): string | null {
  return unlessRefused(() => textOf(draftFile(home))) ?? null;
}

/** Keeps the editor's work, which need not be a valid level; null forgets it. */
export function writeDraft(home: string, text: string | null): void {
  if (text !== null) return writeAtomically(draftFile(home), text);
  try {
    Deno.removeSync(draftFile(home));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return;
    throw new Refusal<FileProblem>({ code: "fileUnreadable", reason: reasonOf(error) });
  }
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

function textOf(file: string): string {
  return decodeText(readBytes(file, MAX_LEVEL_MEGABYTES));
}

function nameOf(file: string): string | undefined {
  return unlessRefused(() => parseLevel(textOf(file)).name);
}

/** A file name that every system takes, in any script. */
function stemFor(name: string): string {
  const words = name.normalize().toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  const stem = [...words.join("-")].slice(0, 40).join("");
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-level` : stem;
}

/** A folder that is missing or closed to us has nothing in it. */
function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
  } catch {
    return [];
  }
}

/** Plain files only: reading a pipe would wait for ever. */
function filesIn(folder: string): string[] {
  const names = namesIn(folder).filter((name) => !name.startsWith("."));
  return names.map((name) => join(folder, name)).filter((file) => {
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
