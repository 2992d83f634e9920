import type { HostRequest } from "../../engine/session/room_status.ts";
import { type Call, type Context, has, valueOf } from "./call.ts";
import { challengeOf, choicesOf, gameOf } from "./choices.ts";
import { openFrontEnd } from "./front_end.ts";
import { HOST_FLAGS, KEYBOARD_FLAGS } from "./host_flags.ts";

/** `snake host`: opens a room, and plays in it unless it is only served. */
export async function run(call: Call, context: Context): Promise<number> {
  const choices = choicesOf(call, context.text);
  // What cannot be played is refused here, before anything listens.
  gameOf(call, choices, 0);
  const request: HostRequest = {
    kind: "host",
    choices,
    rules: challengeOf(call)?.rules,
    bind: valueOf(call, HOST_FLAGS.bind),
    port: valueOf(call, HOST_FLAGS.port),
  };
  if (has(call, HOST_FLAGS.serve)) {
    return (await import("./host_serve.ts")).serve(request, context);
  }
  const people = valueOf(call, KEYBOARD_FLAGS.players);
  return openFrontEnd(call, context, { choices: {}, room: { ...request, people } });
}
