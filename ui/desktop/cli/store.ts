import { systemClock } from "../../../engine/match/clock.ts";
import { Scorekeeper } from "../../../engine/session/scorekeeper.ts";
import { Folder } from "../../../engine/store/folder.ts";
import { PlayerRecord } from "../../../engine/store/record/record.ts";
import { Store } from "../../../engine/store/store.ts";
import { describe, type Text } from "../../text/mod.ts";
import { systemDisk } from "../disk/files.ts";
import { dataFolder } from "../disk/folders.ts";

/** The data folder for a command that lists it, with any match that a kill has left filed first. */
export function openStore(text: Text): { store: Store; record: PlayerRecord } {
  const store = new Store(
    new Folder(dataFolder(), systemDisk, (problem) => console.error(describe(text, problem))),
  );
  const record = new PlayerRecord(store);
  new Scorekeeper(store, record, systemClock).close();
  return { store, record };
}
