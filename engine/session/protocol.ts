import * as v from "valibot";
import { HEADINGS } from "../grid/cells.ts";
import type { Frame } from "../match/match.ts";
import { type Choices, type Options, wholeNumber } from "../match/options.ts";

export type Language = "en" | "zh-Hans" | "zh-Hant";

/** How the program was started. */
export interface Launch {
  readonly language: Language;
  readonly choices: Choices;
}

const CommandSchema = v.variant("type", [
  v.object({
    type: v.literal("steer"),
    player: wholeNumber([0, 3]),
    heading: v.picklist(HEADINGS),
  }),
  v.object({
    type: v.picklist([
      /** The pause key: pauses, resumes, or starts another game after the end. */
      "toggle",
      /** The player has looked away: stops a running game. */
      "leave",
      /** The obvious next thing: resumes, or starts another game. */
      "confirm",
      "restart",
      "quit",
    ]),
  }),
]);

/** What a front end asks of the session. */
export type Command = v.InferOutput<typeof CommandSchema>;

/** All that a front end shows, other than the game's picture. */
export interface Status {
  readonly language: Language;
  readonly options: Options;
  /** The score to beat. */
  readonly best: number;
}

/** What the session tells a front end. */
export type Update =
  | { readonly type: "status"; readonly status: Status }
  | { readonly type: "frame"; readonly frame: Frame };

export const MAX_COMMAND_BYTES = 256 * 1024;

/** The command in a message, or null if it holds none. */
export function parseCommand(text: string): Command | null {
  if (text.length > MAX_COMMAND_BYTES) return null;
  try {
    return v.parse(CommandSchema, JSON.parse(text));
  } catch {
    return null;
  }
}
