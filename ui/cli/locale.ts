import { join } from "node:path";
import { readBytes } from "../../engine/store/files.ts";
import { dataFolder } from "../desktop/disk/folders.ts";
import { attempt, type Platform } from "../platform/platform.ts";
import { type Language, languageOf, spokenFor } from "../text/mod.ts";

/**
 * The user's language. The environment comes first, in the order in which gettext reads it. macOS
 * and Windows set none for a program that is started by a click, so then the system is asked.
 */
export function localeLanguage(
  environment: (name: string) => string | undefined,
  platform: Pick<Platform, "displayLanguages">,
): Language {
  const locale = ["LC_ALL", "LC_MESSAGES", "LANG"].map(environment).find(Boolean);
  const wishes = [
    ...environment("LANGUAGE")?.split(":") ?? [],
    ...locale ? [locale] : platform.displayLanguages(),
  ];
  return wishes.map(languageOf).find(Boolean) ?? "en";
}

/** The language that the settings name, if any. A damaged file is left for the game to report. */
export async function storedLanguage(): Promise<Language | undefined> {
  const bytes = attempt(() => readBytes(join(dataFolder(), "settings.json"), 1), new Uint8Array());
  // Most name none, and loading the file's reader would delay the window. UTF-16 adds zero bytes.
  const roughly = new TextDecoder().decode(bytes.filter(Boolean));
  if (!/"\s*language\s*"(?!\s*:\s*"")/i.test(roughly)) return undefined;
  const [{ decodeFile }, { SETTINGS_FORMAT }] = await Promise.all([
    import("../../engine/store/format.ts"),
    import("../../engine/store/settings_file.ts"),
  ]);
  const tag = attempt(() => decodeFile(SETTINGS_FORMAT, bytes).language, "");
  return tag ? spokenFor(tag) : undefined;
}
