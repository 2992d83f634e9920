import type { Problem } from "../../engine/refusal.ts";
import type { Launch } from "../../engine/session/protocol.ts";
import { systemServices } from "../desktop/services.ts";
import { Together } from "../net/room/together.ts";
import type { PageScripts } from "../net/shell.ts";
import { describe, textFor } from "../text/mod.ts";
import { runTerminal } from "./run.ts";

export interface TerminalRequest {
  readonly launch: Launch;
  readonly ascii: boolean;
  /** The page, for guests who come with a browser. */
  scripts(): Promise<PageScripts>;
}

/** Plays in the terminal until the player leaves, and gives the exit status. The game is saved. */
export async function playInTerminal(
  { launch, ascii, scripts }: TerminalRequest,
): Promise<number> {
  const { promise: over, resolve: end } = Promise.withResolvers<number>();
  const notices: Problem[] = [];
  const onNotice = (notice: Problem): void => void notices.push(notice);
  const together = new Together(launch, () => end(0), { ...systemServices(), onNotice }, scripts);
  try {
    await together.start();
    return await runTerminal(together, over, ascii);
  } finally {
    await together.close();
    // The screen that showed them is gone, and the last save may have failed just now.
    const text = textFor(launch.language);
    for (const line of new Set(notices.map((notice) => describe(text, notice)))) {
      console.error(line);
    }
  }
}
