import { Folder } from "../store/folder.ts";
import { PlayerRecord } from "../store/record/record.ts";
import { Store } from "../store/store.ts";
import { Notices } from "./notices.ts";
import { Preferences } from "./preferences.ts";
import type { Launch } from "./protocol.ts";
import { Scorekeeper } from "./scorekeeper.ts";
import type { Services } from "./services.ts";
import { Setups } from "./setups.ts";
import { Unfinished } from "./unfinished.ts";

/** What a session has before any game is set up: the world outside, and the player's data. */
export interface SessionParts {
  readonly launch: Launch;
  readonly services: Services;
  readonly clock: Services["clock"];
  readonly notices: Notices;
  readonly store: Store;
  readonly preferences: Preferences;
  readonly record: PlayerRecord;
  readonly scorekeeper: Scorekeeper;
  readonly unfinished: Unfinished;
  readonly setups: Setups;
}

export function openParts(launch: Launch, services: Services): SessionParts {
  const { home, disk, clock } = services;
  const notices = new Notices(services.onNotice);
  const store = new Store(new Folder(home, disk, (problem) => notices.add(problem)));
  const preferences = new Preferences(store, launch);
  const record = new PlayerRecord(store);
  const scorekeeper = new Scorekeeper(store, record, clock);
  const unfinished = new Unfinished(store, scorekeeper, launch, clock, () => preferences.settings);
  const setups = new Setups(launch, preferences, store.scores, services);
  const data = { store, preferences, record, scorekeeper, unfinished, setups };
  return { launch, services, clock, notices, ...data };
}
