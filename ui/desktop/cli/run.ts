import { join } from "node:path";
import { Refusal } from "../../../engine/refusal.ts";
import {
  describe,
  type Language,
  languageOf,
  loadText,
  printable,
  spokenFor,
} from "../../text/mod.ts";
import { readBytes } from "../disk/files.ts";
import { dataFolder } from "../disk/folders.ts";
import { platformOf } from "../platform/mod.ts";
import { attempt, type Platform } from "../platform/platform.ts";
import { type Call, type Context, has } from "./call.ts";
import { COMMANDS, DEFAULT_COMMAND } from "./command_table.ts";
import { AUTOPILOT_FLAG, COMMON_FLAGS, GAME_FLAGS } from "./flags.ts";
import { helpText, VERSION } from "./help.ts";
import { print } from "./io.ts";
import { languageAsked, parseCall } from "./parse.ts";

/** Runs a command line, and gives the exit status. `entry` is the address of the main module. */
export async function run(args: string[], entry: string): Promise<number> {
  const asked = languageOf(languageAsked(args) ?? "");
  const language = asked ?? localeLanguage((name) => Deno.env.get(name), platformOf());
  const stored = asked ?? await storedLanguage();
  // A front end falls back on `language` when the player takes the setting back.
  const [text] = await Promise.all([loadText(stored ?? language), loadText(language)]);
  keepLoopbackFromProxies();
  try {
    const call = parseCall(args, text);
    if (has(call, COMMON_FLAGS.help)) print(helpText(text, call.command));
    else if (has(call, COMMON_FLAGS.version)) print(`snake ${VERSION}`);
    else return await runCommand(call, { language, text, entry });
    return 0;
  } catch (error) {
    // `snake simulate | head` is no failure.
    if (error instanceof Deno.errors.BrokenPipe) return 0;
    if (error instanceof Refusal) {
      console.error(describe(text, error.problem));
      return 2;
    }
    console.error(
      text.cli.failed(printable(error instanceof Error ? error.message : String(error))),
    );
    return 1;
  }
}

/** A plain start has nothing to check, and so opens its window before any rule is loaded. */
async function runCommand(call: Call, context: Context): Promise<number> {
  const asksForGame = has(call, AUTOPILOT_FLAG) ||
    call.given.some(({ name }) => name in GAME_FLAGS);
  if (call.command === DEFAULT_COMMAND && !asksForGame) {
    const { openFrontEnd } = await import("./front_end.ts");
    return await openFrontEnd(call, context, { choices: {} });
  }
  const { load, playsNothing } = COMMANDS[call.command];
  const { run } = await load();
  if (!playsNothing) await (await import("../../../engine/match/worlds/mod.ts")).loadRuns();
  return await run(call, context);
}

/**
 * Deno would send even a request for a bot on this machine to the proxy that the environment names.
 * It reads the variables at the first request, and any command may seat a bot from the menu.
 */
function keepLoopbackFromProxies(): void {
  const spared = Deno.env.get("NO_PROXY") ?? Deno.env.get("no_proxy");
  Deno.env.set("NO_PROXY", [spared, "localhost,127.0.0.0/8,0.0.0.0,::1"].filter(Boolean).join(","));
}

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
async function storedLanguage(): Promise<Language | undefined> {
  const bytes = attempt(() => readBytes(join(dataFolder(), "settings.json"), 1), new Uint8Array());
  // Most name none, and loading the file's reader would delay the window. UTF-16 adds zero bytes.
  const roughly = new TextDecoder().decode(bytes.filter(Boolean));
  if (!/"\s*language\s*"(?!\s*:\s*"")/i.test(roughly)) return undefined;
  const [{ decodeFile }, { SETTINGS_FORMAT }] = await Promise.all([
    import("../../../engine/store/format.ts"),
    import("../../../engine/store/settings_file.ts"),
  ]);
  const tag = attempt(() => decodeFile(SETTINGS_FORMAT, bytes).language, "");
  return tag ? spokenFor(tag) : undefined;
}
