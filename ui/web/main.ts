/** The page of the web game: the desktop's own, with a Worker in place of the socket. */
import { startPage } from "../page/start.tsx";
import type { Update } from "../../engine/session/protocol.ts";
import { download } from "../page/download.ts";
import { Link } from "../page/link.ts";
import { languageOf, loadText } from "../text/mod.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import { keepForOffline } from "./offline.ts";

/** In `localStorage`, which can be asked at once: whether this browser may hold a player's data. */
const VISITED = "snake-visited";

/** How long a closing page lingers, while its worker stores a running game. */
const FAREWELL_MS = 250;

const language = navigator.languages.map(languageOf).find(Boolean) ?? "en";

await startPage(connect);
// Over a network the typeface would be a third of the wait, so the system's stands in at first.
import("../page/typeface.ts").catch(() => {});
keepForOffline();

async function connect(): Promise<Link> {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const tell = (message: ToWorker): void => worker.postMessage(message);
  const first = boardOnShow();
  const seed = first.find((update) => update.type === "status")?.status.options.seed;
  tell({ type: "start", language, link: location.hash, seed });
  addEventListener("hashchange", () => tell({ type: "follow", link: location.hash }));
  addEventListener("focus", () => tell({ type: "catchUp" }));

  const link = new Link(first, (receive) => {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "update") receive(JSON.parse(data.json));
      else if (data.type === "download") download(data.name, data.bytes);
      else sayNotLoaded();
    };
    return (command) => tell({ type: "command", json: JSON.stringify(command) });
  });
  link.site = new URL(".", location.href).href;
  // A fault in a running worker is an `ErrorEvent`, and the worker goes on after it.
  worker.onerror = (event) => void (event instanceof ErrorEvent || sayNotLoaded());
  followGame(link);
  addEventListener("pagehide", () => saveAtClose(link));
  await new Promise<void>((resolve) => link.frame ? resolve() : link.listen(resolve));
  return link;
}

/**
 * On a first visit with no link, the board is known beforehand. It came with the page, and is shown
 * while the engine is still on its way. Keys wait for that in the worker's queue.
 */
function boardOnShow(): Update[] {
  try {
    const isNew = localStorage.getItem(VISITED) === null;
    localStorage.setItem(VISITED, "yes");
    if (!isNew || location.hash) return [];
  } catch {
    return [];
  }
  const first: Update[] = JSON.parse(document.getElementById("first")!.textContent);
  return first.map((update) =>
    update.type === "status" ? { ...update, status: { ...update.status, language } } : update
  );
}

function followGame(link: Link): void {
  // Firefox would put the question to the player, in the middle of their first games.
  let hasAsked = navigator.userAgent.includes("Firefox");
  link.listen(() => {
    // Once its game has begun, a reload is to continue that, and not to follow the link anew.
    if (location.hash && link.frame.phase === "playing") history.replaceState(null, "", link.site);
    // With a score to lose, the browser is asked not to clear the storage when it is short of room.
    if (hasAsked || !link.status.credit?.rank) return;
    hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}

/** The worker ends with its page, and a closing page cannot wait for an answer: it can only be slow. */
function saveAtClose(link: Link): void {
  if (link.frame?.phase !== "playing" || link.frame.replay) return;
  link.send({ type: "leave" });
  for (const end = performance.now() + FAREWELL_MS; performance.now() < end;);
}

async function sayNotLoaded(): Promise<void> {
  document.body.textContent = (await loadText(language).catch(() => loadText("en"))).web.notLoaded;
}
