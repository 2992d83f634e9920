import type { Recording } from "../match/game.ts";
import type { Folder } from "./folder.ts";
import { type Progress, ProgressFiles, type StageBest } from "./progress.ts";
import { REPLAY_FORMAT } from "./replay_file.ts";
import { Saves } from "./saves/saves.ts";
import { Scores } from "./scores.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import { SETTINGS_FORMAT } from "./settings_file.ts";

const LAST_GAME = "last.replay";

/** All that the game keeps between runs. Each change reads the file anew, as another copy may run. */
export class Store {
  readonly scores: Scores;
  readonly saves: Saves;
  readonly #progress: ProgressFiles;

  constructor(readonly folder: Folder) {
    this.scores = new Scores(folder);
    this.saves = new Saves(folder);
    this.#progress = new ProgressFiles(folder);
  }

  settings(): Settings {
    return this.folder.read("settings.json", SETTINGS_FORMAT) ?? DEFAULT_SETTINGS;
  }

  changeSettings(change: (settings: Settings) => Settings): boolean {
    return this.folder.update(
      "settings.json",
      SETTINGS_FORMAT,
      (old) => change(old ?? DEFAULT_SETTINGS),
    );
  }

  progress(): Progress {
    return this.#progress.read();
  }

  clearStage(stage: number, best: StageBest): boolean {
    return this.#progress.add(stage, best);
  }

  addProgress(more: Progress): boolean {
    return this.#progress.addAll(more);
  }

  hasLastGame(): boolean {
    return this.folder.has(LAST_GAME);
  }

  lastGame(): Recording | null {
    return this.folder.read(LAST_GAME, REPLAY_FORMAT);
  }

  keepLastGame(recording: Recording): void {
    this.folder.update(LAST_GAME, REPLAY_FORMAT, () => recording);
  }
}
