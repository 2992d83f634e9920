import { Refusal } from "../../engine/refusal.ts";
import { platformOf } from "../platform/mod.ts";
import { describe, languageOf, loadText, printable } from "../text/mod.ts";
import { has } from "./call.ts";
import { COMMANDS } from "./commands.ts";
import { COMMON_FLAGS } from "./flags.ts";
import { helpText, VERSION } from "./help.ts";
import { print } from "./io.ts";
import { localeLanguage, storedLanguage } from "./locale.ts";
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
    else return await (await COMMANDS[call.command].load()).run(call, { language, text, entry });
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

/**
 * Deno would send even a request for a bot on this machine to the proxy that the environment names.
 * It reads the variables at the first request, and any command may seat a bot from the menu.
 */
function keepLoopbackFromProxies(): void {
  const spared = Deno.env.get("NO_PROXY") ?? Deno.env.get("no_proxy");
  Deno.env.set("NO_PROXY", [spared, "localhost,127.0.0.0/8,0.0.0.0,::1"].filter(Boolean).join(","));
}
