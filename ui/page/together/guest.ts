/** The page as a guest's browser gets it from a host, over plain HTTP. */
import * as v from "valibot";
import { dial, type RoomConnection } from "../../../engine/room/client/dial.ts";
import { PlainHome } from "../../../engine/room/client/plain_home.ts";
import { newKey, readLink, writeLink } from "../../../engine/room/link.ts";
import { type Hello, parseJson } from "../../../engine/room/messages.ts";
import { type SettingsPatch, SettingsPatchSchema } from "../../../engine/store/settings.ts";
import { download } from "../download.ts";
import { Link } from "../link.ts";
import { Door } from "./door.tsx";

/** Joins the room that served this page. While it is turned away it says why, and tries again. */
export async function joinAsGuest(): Promise<Link> {
  const language = document.documentElement.lang;
  const home = homeInBrowser(language);
  const keys = keysOfThisTab();
  const door = new Door(storedSettings().language || language);
  while (true) {
    const connection = dial({
      home,
      role: "browser",
      link: writeLink(readLink(location.host + location.pathname)),
      people: Number(recall("sessionStorage", "people") ?? 1),
      keys,
      openSocket: (address) => new WebSocket(address),
      isAsleep: () => document.hidden,
      // The page itself came from the host, so there is nothing to gain by doubting its messages.
      read: (data) => JSON.parse(String(data)),
      saveReplay(text) {
        download("snake.replay", text);
        return Promise.resolve(null);
      },
    });
    const disconnected = await connection.client.opened.promise;
    if (disconnected === null) {
      door.remove();
      return linkTo(connection);
    }
    await door.wait(disconnected);
  }
}

function linkTo({ client, leave }: RoomConnection): Link {
  return new Link([], (receive) => {
    const line = client.connect(receive);
    return (command) => {
      if (command.type === "people") remember("sessionStorage", "people", String(command.count));
      if (command.type === "leaveRoom") leave();
      else if (command.type === "joinRoom") location.reload();
      else line.send(command);
    };
  });
}

function storedSettings(): SettingsPatch {
  const stored = parseJson(recall("localStorage", "settings") ?? "");
  const result = v.safeParse(SettingsPatchSchema, stored);
  return result.success ? result.output : {};
}

function homeInBrowser(language: string): PlainHome {
  return new PlainHome(language, storedSettings(), (settings) => {
    remember("localStorage", "settings", JSON.stringify(settings));
  });
}

/** A tab keeps its key over a reload, and the browser its own for all tabs. */
function keysOfThisTab(): Pick<Hello, "key" | "device"> {
  const key = recall("sessionStorage", "key") ?? newKey();
  const device = recall("localStorage", "key") ?? newKey();
  remember("sessionStorage", "key", key);
  remember("localStorage", "key", device);
  return { key, device };
}

/** A browser that blocks cookies throws at any use of its storage. The guest then plays without. */
type Keeping = "localStorage" | "sessionStorage";

function recall(keeping: Keeping, name: string): string | undefined {
  try {
    return globalThis[keeping].getItem(`snake-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

function remember(keeping: Keeping, name: string, value: string): void {
  try {
    globalThis[keeping].setItem(`snake-${name}`, value);
  } catch {
    // It then lasts until the page is loaded again.
  }
}
