import { Refusal } from "../../engine/refusal.ts";
import { describe, type Language, languageOf, printable, textFor } from "../text/mod.ts";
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
    else return await carryOut(call, language, entry);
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

/** Each command loads only its own code. */
async function carryOut(call: Call, language: Language, entry: string): Promise<number> {
  const text = textFor(language), { file, json = false } = call;
  switch (call.command) {
    case "play":
      return (await import("./play.ts")).play(call, { language, entry });
    case "replay": {
      const { loadReplay, replayUnseen } = await import("./replay.ts");
      const replay = loadReplay(file, text);
      if (!call.check && !call.gif) {
        return (await import("./play.ts")).play(call, { language, entry, replay });
      }
      await replayUnseen(call, replay);
      return 0;
    }
    case "simulate":
      (await import("./simulate.ts")).simulate(call, text);
      return 0;
    case "level":
      (await import("./level.ts")).showLevel(file, json, text);
      return 0;
    case "scores":
      (await import("./scores.ts")).showScores(json, text);
      return 0;
  }
}

/** The language of the user's locale, in the order in which gettext looks for it. */
function localeLanguage(): Language {
  const locale =
    ["LC_ALL", "LC_MESSAGES", "LANG"].map((name) => Deno.env.get(name)).find(Boolean) ??
      new Intl.DateTimeFormat().resolvedOptions().locale;
  const wishes = [...Deno.env.get("LANGUAGE")?.split(":") ?? [], locale];
  return wishes.map(languageOf).find(Boolean) ?? "en";
}
