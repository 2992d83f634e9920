import { utcDate } from "../../../../engine/options/daily.ts";
import { choicesInRoom } from "../../../../engine/options/modes.ts";
import type { HostRequest } from "../../../../engine/session/room_status.ts";
import { OpenRoom } from "../../net/open_room.ts";
import { platformOf } from "../../platform/mod.ts";
import { attempt } from "../../platform/platform.ts";
import { systemServices } from "../../services.ts";
import { pageScripts } from "../../window/assets.ts";
import { type Call, type Context, has, valueOf } from "../call.ts";
import { challengeOf, choicesOf, gameOf } from "../choices.ts";
import { HOST_FLAGS, KEYBOARD_FLAGS } from "../flags.ts";
import { openFrontEnd } from "../front_end.ts";
import { print } from "../io.ts";

/** `snake host`: opens a room, and plays in it unless it is only served. */
export function run(call: Call, context: Context): Promise<number> {
  const choices = choicesOf(call, context.text);
  // What cannot be played is refused here, before anything listens.
  gameOf(call, choicesInRoom(choices, utcDate(Date.now())), 0);
  const request: HostRequest = {
    kind: "host",
    choices,
    rules: challengeOf(call)?.rules,
    bind: valueOf(call, HOST_FLAGS.bind),
    port: valueOf(call, HOST_FLAGS.port),
  };
  if (has(call, HOST_FLAGS.serve)) {
    return serve(request, context);
  }
  const people = valueOf(call, KEYBOARD_FLAGS.players);
  return openFrontEnd(call, context, { choices: {}, room: { ...request, people } });
}

/** `snake host --serve`: keeps a room open until a signal comes. It reads and writes no file. */
async function serve(request: HostRequest, { text }: Context): Promise<number> {
  const platform = platformOf();
  const signalled = new Promise<void>((resolve) => {
    for (const signal of Object.keys(platform.endings) as Deno.Signal[]) {
      attempt(() => Deno.addSignalListener(signal, resolve), undefined);
    }
  });
  const { newSeed, clock } = systemServices();
  const room = await OpenRoom.open({ request, clock, newSeed, scripts: pageScripts });
  print(room.link);
  console.error(text.together.serving);
  const others = room.addresses.slice(1);
  if (others.length > 0) console.error(text.together.otherLinks, others.join(", "));
  await signalled;
  await room.close();
  return 0;
}
