/** The page as a guest's browser gets it from a host, over plain HTTP. */
import * as v from "valibot";
import { newKey, readLink, writeLink } from "../../../engine/room/link.ts";
import { type Hello, parseJson } from "../../../engine/room/messages.ts";
import { PlainHome } from "../../../engine/room/plain_home.ts";
import { SettingsPatchSchema } from "../../../engine/store/settings.ts";
import { dial } from "../../net/room/dial.ts";
import { loadText } from "../../text/mod.ts";
import { Link } from "../link.ts";
import { addStyles } from "../styles.ts";
import { recall, remember } from "./storage.ts";
import styles from "./guest.css" with { type: "text" };

/** Joins the room that served this page. If it is turned away, says why, and gives null. */
export async function joinAsGuest(): Promise<Link | null> {
  const language = document.documentElement.lang;
  addStyles(styles);
  const { visit, leave } = dial({
    home: homeInBrowser(language),
    role: "browser",
    link: writeLink(readLink(location.host + location.pathname)),
    people: Number(recall("sessionStorage", "people") ?? 1),
    keys: keysOfThisTab(),
    openSocket: (address) => new WebSocket(address),
    // The page itself came from the host, so there is nothing to gain by doubting its messages.
    read: (data) => JSON.parse(String(data)),
    saveReplay: download,
  });
  const parting = await visit.opened.promise;
  if (parting) {
    const message = document.body.appendChild(document.createElement("main"));
    message.className = "turned-away";
    message.textContent = (await loadText(language)).together.partings[parting];
    return null;
  }
  return new Link([], (receive) => {
    const line = visit.connect(receive);
    return (command) => {
      if (command.type === "people") remember("sessionStorage", "people", String(command.count));
      if (command.type === "leaveRoom") leave();
      else if (command.type === "joinRoom") location.reload();
      else line.send(command);
    };
  });
}

function homeInBrowser(language: string): PlainHome {
  const stored = v.safeParse(
    SettingsPatchSchema,
    parseJson(recall("localStorage", "settings") ?? ""),
  );
  return new PlainHome(language, stored.success ? stored.output : {}, (settings) => {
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

function download(text: string): Promise<null> {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  anchor.download = "snake.replay";
  anchor.click();
  return Promise.resolve(null);
}
