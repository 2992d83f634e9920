import { readLink } from "../../../../engine/room/link.ts";
import { type Call, type Context, valueOf } from "../call.ts";
import { KEYBOARD_FLAGS } from "../flags.ts";
import { openFrontEnd } from "../front_end.ts";

/** `snake join LINK`. */
export function run(call: Call, context: Context): Promise<number> {
  const link = call.argument;
  // A mistyped link is refused here, before any window opens.
  readLink(link);
  const people = valueOf(call, KEYBOARD_FLAGS.players);
  return openFrontEnd(call, context, { choices: {}, room: { kind: "join", link, people } });
}
