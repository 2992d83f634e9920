/** What the menu's cards say of the run and the daily. */
import type { Mode } from "../../../engine/options/options.ts";
import type { Text } from "../../text/mod.ts";
import type { Action } from "../menu/items.ts";

/** How a mode's card differs in a room. */
export function inRoom(mode: Mode, { run: words }: Text): Partial<Action> {
  if (mode === "daily") return { note: words.dailyInRoom };
  return mode === "run" ? { refusal: words.alone } : {};
}
