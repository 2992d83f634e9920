import type { HostRequest } from "../../engine/session/room_status.ts";
import { systemServices } from "../desktop/services.ts";
import { OpenRoom } from "../net/room/open_room.ts";
import { platformOf } from "../platform/mod.ts";
import { attempt } from "../platform/platform.ts";
import { pageScripts } from "../window/assets.ts";
import type { Context } from "./call.ts";
import { print } from "./io.ts";

/** `snake host --serve`: keeps a room open until a signal comes. It reads and writes no file. */
export async function serve(request: HostRequest, { text }: Context): Promise<number> {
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
