import { type Call, type Context, has } from "../call.ts";
import { challengeOf, choicesOf, gameOf } from "../choices.ts";
import { AUTOPILOT_FLAG } from "../flags.ts";
import { openFrontEnd } from "../front_end.ts";

/** `snake` with no command: plays the game that the flags ask for. */
export function run(call: Call, context: Context): Promise<number> {
  const choices = choicesOf(call, context.text);
  // What cannot be played is refused here, before any window opens.
  gameOf(call, choices, 0);
  const autopilot = has(call, AUTOPILOT_FLAG);
  return openFrontEnd(call, context, { ...challengeOf(call), choices, autopilot });
}
