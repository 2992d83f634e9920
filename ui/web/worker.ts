/** The web game's session, in a Worker, so that no tick waits for the page nor the page for it. */
import "../page/floor/stand_ins.ts";
import { loadRuns } from "../../engine/match/worlds/mod.ts";
import { parseCommand } from "../../engine/session/protocol.ts";
import { gifExporter } from "../gif/export.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import { follow, openSession } from "./session.ts";
import { BrowserStorage } from "./storage.ts";

const storage = new BrowserStorage();
const opened = storage.open();
// The run's rules come beside the first game: the network may be gone when they are wanted.
const runs = loadRuns();
Promise.all([opened, runs]).catch(() => tell({ type: "notLoaded" }));
let started: Promise<(message: ToWorker) => void>;

// Messages keep their order while they wait for the session.
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") started = start(data);
  else started.then((handle) => handle(data));
});

async function start(
  { language, seed, link }: Extract<ToWorker, { type: "start" }>,
): Promise<(message: ToWorker) => void> {
  // A link's game is to be the first that the page sees, and may be a run.
  await Promise.all([opened, link && runs]);
  const around = { disk: storage.disk, saveFile, exportGif: gifExporter(saveFile) };
  const session = await openSession(language, around, seed);
  follow(session, link);
  storage.onTrouble = (problem) => session.warn(problem);
  if (storage.trouble) session.warn(storage.trouble);
  const line = session.connect((update) => tell({ type: "update", json: JSON.stringify(update) }));
  return (message) => {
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
