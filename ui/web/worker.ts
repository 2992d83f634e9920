/** The web game's session, in a Worker, so that no tick waits for the page nor the page for it. */
import "../page/floor/stand_ins.ts";
import { loadRuns } from "../../engine/match/worlds/mod.ts";
import { parseCommand } from "../../engine/session/protocol.ts";
import { gifExporter } from "../gif/export.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import { follow, openSession } from "./session.ts";
import { BrowserStorage } from "./storage.ts";

const storage = new BrowserStorage();
// A link, or the mode that was played last, may ask for a run at once.
const opened = Promise.all([storage.open(), loadRuns()]);
opened.catch(() => tell({ type: "notLoaded" }));
let handle: (message: ToWorker) => void = start;

// Messages keep their order while they wait for the storage.
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => opened.then(() => handle(data)));

function start(first: ToWorker): void {
  if (first.type !== "start") return;
  const around = { disk: storage.disk, saveFile, exportGif: gifExporter(saveFile) };
  const session = openSession(first.language, around, first.seed);
  follow(session, first.link);
  storage.onTrouble = (problem) => session.warn(problem);
  if (storage.trouble) session.warn(storage.trouble);
  const line = session.connect((update) => tell({ type: "update", json: JSON.stringify(update) }));
  handle = (message) => {
    if (message.type === "follow") follow(session, message.link);
    if (message.type === "catchUp") storage.catchUp();
    const command = message.type === "command" && parseCommand(message.json);
    if (command) line.send(command);
  };
}

function saveFile(stem: string, extension: string, bytes: Uint8Array): Promise<string> {
  const name = `${stem}.${extension}`;
  tell({ type: "download", name, bytes });
  return Promise.resolve(name);
}

function tell(message: FromWorker): void {
  postMessage(message);
}
