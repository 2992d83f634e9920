import { isAbsolute, join } from "node:path";
import { PACKAGE_NAME } from "../../art/identity.ts";

/** The user's own folder for what can be made again, if the environment names one. */
export function cacheFolder(): string | null {
  const under = (variable: string, ...rest: string[]): string | null => {
    const base = Deno.env.get(variable);
    return base && isAbsolute(base) ? join(base, ...rest, PACKAGE_NAME) : null;
  };
  if (Deno.build.os === "windows") return under("LOCALAPPDATA");
  const usual = Deno.build.os === "darwin" ? "Library/Caches" : ".cache";
  return under("XDG_CACHE_HOME") ?? under("HOME", usual);
}

/**
 * Puts a file where no other user can change it, and gives its path, or null if nowhere can be
 * written. `name` should follow from the content, so that two versions of Snake do not fight.
 */
export function unpack(name: string, content: Uint8Array): string | null {
  for (const folderOf of [cacheFolder, folderForThisRun]) {
    try {
      const folder = folderOf();
      if (folder === null) continue;
      const path = join(folder, name);
      if (holds(path, content)) return path;
      Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
      // Renaming is atomic, so a copy of Snake that starts meanwhile never loads half a file.
      const draft = `${path}.${crypto.randomUUID()}`;
      Deno.writeFileSync(draft, content, { createNew: true, mode: 0o700 });
      Deno.renameSync(draft, path);
      return path;
    } catch {
      // A read-only or full disk: try the next folder.
    }
  }
  return null;
}

/** A private folder with a random name, which is removed when the program ends. */
function folderForThisRun(): string {
  const folder = Deno.makeTempDirSync({ prefix: `${PACKAGE_NAME}-` });
  // WebKitGTK would complain of the same cache folder, many times over.
  Deno.env.set("XDG_CACHE_HOME", folder);
  addEventListener("unload", () => {
    try {
      Deno.removeSync(folder, { recursive: true });
    } catch {
      // Windows does not let go of a loaded library.
    }
  });
  return folder;
}

function holds(path: string, content: Uint8Array): boolean {
  try {
    const found = Deno.readFileSync(path);
    return found.length === content.length && found.every((byte, at) => byte === content[at]);
  } catch {
    return false;
  }
}
