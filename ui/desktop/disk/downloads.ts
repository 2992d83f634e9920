import { extname, join } from "node:path";
import { cannotWrite, removeFile } from "./files.ts";

/** `SNAKE_HOME`, else the user's downloads folder, else, where there is none, their home. */
export function downloadsFolder(env = Deno.env.toObject()): string {
  if (env.SNAKE_HOME) return env.SNAKE_HOME;
  const home = env.USERPROFILE ?? env.HOME ?? ".";
  const config = env.XDG_CONFIG_HOME || join(home, ".config");
  return [namedByDesktop(config, home), join(home, "Downloads")].find(isFolder) ?? home;
}

/** Writes `stem.gif`, say, or if that is taken `stem-2.gif`, and so on. Gives the path. */
export async function writeNewFile(
  folder: string,
  stem: string,
  extension: string,
  bytes: Uint8Array,
): Promise<string> {
  const wanted = join(folder, `${stem}.${extension}`);
  let file: string | undefined;
  try {
    await Deno.mkdir(folder, { recursive: true });
    await Deno.writeFile(file = claimFreeName(wanted), bytes);
    return file;
  } catch (error) {
    if (file) removeFile(file);
    throw cannotWrite(file ?? wanted, error);
  }
}

/** Makes an empty file under the first such name that is free. Two programs never get the same. */
export function claimFreeName(wanted: string): string {
  const extension = extname(wanted);
  const stem = wanted.slice(0, wanted.length - extension.length);
  for (let copy = 1;; copy++) {
    const file = copy > 1 ? `${stem}-${copy}${extension}` : wanted;
    try {
      Deno.openSync(file, { write: true, createNew: true }).close();
      return file;
    } catch (error) {
      if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
    }
  }
}

/** A Linux desktop names the folder in the user's language, and keeps that name in a file. */
function namedByDesktop(config: string, home: string): string {
  try {
    const text = Deno.readTextFileSync(join(config, "user-dirs.dirs"));
    return text.match(/^\s*XDG_DOWNLOAD_DIR="(.+)"/m)?.[1].replace(/^\$HOME/, () => home) ?? "";
  } catch {
    return "";
  }
}

function isFolder(path: string): boolean {
  try {
    return Deno.statSync(path).isDirectory;
  } catch {
    return false;
  }
}
