import { refuse } from "../../../engine/refusal.ts";
import type { Launch } from "../../../engine/session/protocol.ts";
import type { PageScripts } from "../../page/shell.ts";
import type { CallProblem } from "../../text/wording.ts";
import { platformOf } from "../platform/mod.ts";
import { type Call, type Context, has } from "./call.ts";
import { PLAYER_FLAGS, SCREEN_FLAGS } from "./flags.ts";

const TERMINAL_LIVES = 4;

/** Picks a front end and plays in it until the player leaves. Gives the exit status. */
export async function openFrontEnd(
  call: Call,
  { language, text, entry }: Context,
  opening: Omit<Launch, "language" | "settings">,
): Promise<number> {
  const settings = { ...call.settings };
  const { choices, replay } = opening;
  if (settings.keys) {
    settings.keys = (await import("./keys_flag.ts")).checkedKeys(settings.keys, text);
  }
  const launch: Launch = { ...opening, language, settings };
  const browser = has(call, SCREEN_FLAGS.browser);
  const ascii = has(call, PLAYER_FLAGS.ascii);
  const terminal = ascii || has(call, PLAYER_FLAGS.terminal);

  if (terminal || (!browser && !platformOf().hasDisplay())) {
    const { abilitiesOf } = await import("../../../engine/options/modes.ts");
    const obstacle = !Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()
      ? "noTerminal"
      : !abilitiesOf(replay?.options ?? choices).cells
      ? "noArenaInTerminal"
      : null;
    if (terminal && obstacle) refuse<CallProblem>({ code: obstacle });
    if (obstacle || (replay && !terminal)) {
      console.error(replay ? text.cli.noDisplayForReplay : text.cli.noDisplay);
      return 1;
    }
    if (!terminal) console.error(text.cli.usingTerminal);
    const { playInTerminal } = await import("../terminal/play.ts");
    const own = { defaults: { lives: TERMINAL_LIVES }, gridOnly: true };
    const scripts = async (): Promise<PageScripts> =>
      (await import("../window/assets.ts")).pageScripts();
    return await playInTerminal({ launch: { ...launch, ...own }, ascii, scripts });
  }
  const [{ openGame }, { canPlaySound }] = await Promise.all([
    import("../window/open.ts"),
    import("../window/audio.ts"),
  ]);
  return await openGame({
    launch: { ...launch, silent: !browser && !canPlaySound() },
    browser,
    entry,
    words: text.window,
  });
}
