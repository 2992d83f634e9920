/** Where this machine keeps Snake's data, and other games' levels. */
import { join } from "node:path";
import type { GameFolders } from "../../../engine/store/levels/protocol.ts";

const FOLDER = "deno-snake";

/** Where the platform keeps a program's data for a user, unless `SNAKE_HOME` says otherwise. */
export function dataFolder(): string {
  const own = Deno.env.get("SNAKE_HOME");
  const home = Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? ".";
  if (own) return own;
  if (Deno.build.os === "windows") return join(Deno.env.get("APPDATA") ?? home, FOLDER);
  if (Deno.build.os === "darwin") return join(home, "Library", "Application Support", FOLDER);
  return join(Deno.env.get("XDG_DATA_HOME") || join(home, ".local", "share"), FOLDER);
}

const USUAL_DATA_FOLDERS = ["/usr/local/share", "/usr/share", "/opt/homebrew/share"];

export function gameFolders(
  variable: (name: string) => string | undefined = (name) => Deno.env.get(name),
): GameFolders {
  const named = variable("XDG_DATA_DIRS")?.split(":").filter(Boolean) ?? [];
  const shared = named.length > 0 ? named : USUAL_DATA_FOLDERS;
  const below = (...paths: string[]): string[] =>
    shared.flatMap((data) => paths.map((path) => join(data, path)));
  // nSnake builds this path from HOME, whatever XDG_DATA_HOME says.
  const home = variable("HOME");
  const personal = home ? [join(home, ".local", "share", "nsnake", "levels")] : [];
  return {
    nibbles: below("gnome-nibbles/levels"),
    nsnake: [...personal, ...below("games/nsnake/levels", "nsnake/levels")],
  };
}
