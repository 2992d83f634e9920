import { Game } from "../../engine/match/game.ts";
import { resolveOptions } from "../../engine/match/modes.ts";
import { Refusal } from "../../engine/refusal.ts";
import { describe, type Language, languageOf, printable, textFor } from "../text/mod.ts";
import { hasDisplay } from "../window/display.ts";
import { helpText, VERSION } from "./help.ts";
import { print } from "./io.ts";
import { type Call, languageAsked, parseCall } from "./parse.ts";

/** Runs a command line, and gives the exit status. `entry` is the address of the main module. */
export async function run(args: string[], entry: string): Promise<number> {
  const language = languageOf(languageAsked(args) ?? "") ?? localeLanguage();
  const text = textFor(language);
  try {
    const call = parseCall(args, text);
    if (call.help) print(helpText(text));
    else if (call.version) print(`snake ${VERSION}`);
    else if (call.command === "simulate") (await import("./simulate.ts")).simulate(call, text);
    else return await play(call, language, entry);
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

async function play(
  { choices, browser = false }: Call,
  language: Language,
  entry: string,
): Promise<number> {
  // Options that cannot be played are refused here, before any window opens.
  new Game(resolveOptions(choices, 0));
  if (!browser && !hasDisplay()) {
    console.error(textFor(language).cli.noDisplay);
    return 1;
  }
  const { openGame } = await import("../window/open.ts");
  return await openGame({ launch: { language, choices }, browser, entry });
}

/** The language of the user's locale, in the order in which gettext looks for it. */
function localeLanguage(): Language {
  const locale =
    ["LC_ALL", "LC_MESSAGES", "LANG"].map((name) => Deno.env.get(name)).find(Boolean) ??
      new Intl.DateTimeFormat().resolvedOptions().locale;
  const wishes = [...Deno.env.get("LANGUAGE")?.split(":") ?? [], locale];
  return wishes.map(languageOf).find(Boolean) ?? "en";
}
