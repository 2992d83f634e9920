import { finish, runInSlices, type Task } from "../../match/task.ts";
import { utcDate } from "../../options/daily.ts";
import { refuse } from "../../refusal.ts";
import { makeBackup, openBackup, takeIn } from "../../store/backup/backup.ts";
import {
  BACKUP_EXTENSION,
  type BackupProblem,
  backupRefused,
  MAX_BACKUP_MEGABYTES,
} from "../../store/backup/backup_file.ts";
import type { SettingsPatch } from "../../store/settings.ts";
import type { Store } from "../../store/store.ts";
import type { Notices } from "../notices.ts";
import type { Command } from "../protocol.ts";
import type { Services } from "../services.ts";

/** Saves backups and takes them in, beside whatever else goes on. A notice says what came of it. */
export class Backups {
  /** Settles when no backup is on its way to a file. */
  saved: Promise<void> = Promise.resolve();
  /** The pieces of a backup that have come so far. */
  #text = "";
  #running: Task | null = null;

  constructor(
    private readonly store: Store,
    private readonly services: Services,
    private readonly notices: Notices,
    /** Hears of the end, and of the settings that have been filled in by then. */
    private readonly onDone: (settings?: SettingsPatch) => void,
  ) {}

  save(): void {
    if (!this.#running) this.#run(this.#saving());
  }

  restore({ text, at, isLast }: Extract<Command, { type: "restore" }>): void {
    if (at + text.length > MAX_BACKUP_MEGABYTES * 2 ** 20) return;
    this.#text = this.#text.slice(0, at) + text;
    if (!isLast) return;
    this.finish();
    this.#run(this.#restoring(new TextEncoder().encode(this.#text)));
    this.#text = "";
  }

  /** Does at once what is left to do. */
  finish(): void {
    if (this.#running) finish(this.#running);
  }

  #run(task: Task): void {
    this.#running = this.#reporting(task);
    runInSlices(this.#running, this.services.clock);
  }

  *#reporting(task: Task): Task {
    try {
      yield* task;
    } catch (error) {
      this.#refuse(error);
    } finally {
      this.#running = null;
    }
  }

  *#saving(): Task {
    const { clock, saveFile } = this.services;
    const { text, leftOut } = yield* makeBackup(this.store, new Date(clock.date()));
    const stem = `snake-${utcDate(clock.date())}`;
    const saving = saveFile?.(stem, BACKUP_EXTENSION, new TextEncoder().encode(text));
    this.saved = saving?.then((file) => {
      this.notices.add<BackupProblem>({ code: "backupSaved", file, leftOut });
      this.onDone();
    }, (error) => this.#refuse(error)) ?? this.saved;
  }

  *#restoring(bytes: Uint8Array): Task {
    let backup: Store;
    try {
      backup = yield* openBackup(bytes);
    } catch (error) {
      refuse<BackupProblem>(backupRefused(error));
    }
    const { news, merge } = yield* takeIn(backup, this.store);
    this.notices.add(news);
    this.onDone(merge.settings);
  }

  #refuse(error: unknown): void {
    this.notices.addRefusal(error);
    this.onDone();
  }
}
