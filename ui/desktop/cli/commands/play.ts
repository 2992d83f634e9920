import { type Call, type Context, has } from "../call.ts";
import { AUTOPILOT_FLAG, GAME_FLAGS } from "../flags.ts";
import { openFrontEnd } from "../front_end.ts";

/** `snake` with no command: plays. */
export async function run(call: Call, context: Context): Promise<number> {
  const autopilot = has(call, AUTOPILOT_FLAG);
  // A plain start has nothing to check, and so opens its window before any rule is loaded.
  if (!autopilot && !call.given.some(({ name }) => name in GAME_FLAGS)) {
    return await openFrontEnd(call, context, { choices: {} });
  }
  const { challengeOf, choicesOf, gameOf } = await import("../choices.ts");
  const choices = choicesOf(call, context.text);
  const { isLoaded, loadRuns } = await import("../../../../engine/match/worlds/mod.ts");
  if (!isLoaded(choices)) await loadRuns();
  // What cannot be played is refused here, before any window opens.
  gameOf(call, choices, 0);
  return await openFrontEnd(call, context, { ...challengeOf(call), choices, autopilot });
}
