import type { Clock } from "../../match/clock.ts";
import { type Problem, Refusal } from "../../refusal.ts";
import type { Folder } from "../folder.ts";
import { Draft } from "./draft.ts";
import { isUnread, Listing } from "./listing.ts";
import { earlierFolder, isSaved, ownFolder, saveLevel } from "./own_levels.ts";
import {
  type GameFolders,
  type LevelDraft,
  type LevelFilesRequest,
  type LevelFilesView,
  type LevelPage,
  PAGE_SIZE,
  type Source,
} from "./protocol.ts";

/** What the level files need of the world outside. */
export interface LevelFilesServices {
  readonly clock: Clock;
  readonly gameFolders: () => GameFolders;
}

/** Lists the levels on disk a page at a time, and keeps the editor's work. Trouble is in its view. */
export class LevelFiles {
  readonly #listing: Listing;
  readonly #draft: Draft;
  #view: LevelFilesView;
  #stopReading = (): void => {};

  constructor(
    private readonly folder: Folder,
    private readonly services: LevelFilesServices,
    private readonly send: (view: LevelFilesView) => void,
  ) {
    this.#listing = new Listing(folder.disk);
    this.#draft = new Draft(folder);
    this.#view = { folder: ownFolder(folder) };
  }

  handle(request: LevelFilesRequest): void {
    switch (request.type) {
      case "list":
        return this.#list(request.source, request.page);
      case "readDraft":
        return this.#readDraft();
      case "keepDraft":
        return this.#keepDraft(request);
      case "save":
        return this.#save(request);
    }
  }

  close(): void {
    this.#stopReading();
  }

  #list(source: Source, wanted: number): void {
    const { nibbles, nsnake } = this.services.gameFolders();
    const files = {
      own: this.#listing.files([this.#view.folder]),
      // Backwards, so that the newest version of each level comes first.
      earlier: this.#listing.files([earlierFolder(this.folder)]).reverse(),
      nibbles: this.#listing.files(nibbles),
      nsnake: this.#listing.files(nsnake),
    };
    const counts = {
      own: files.own.length,
      earlier: files.earlier.length,
      nibbles: files.nibbles.length,
      nsnake: files.nsnake.length,
    };
    const pages = Math.max(1, Math.ceil(counts[source] / PAGE_SIZE));
    const page = Math.min(wanted, pages - 1);
    const shown = files[source].slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const levels = shown.map((file) => this.#listing.glance(file));
    this.#showPage({ source, page, pages, levels, counts });
  }

  /** Shows a page as far as it is known, and reads one more file after the keys have had a turn. */
  #showPage(list: LevelPage): void {
    this.#stopReading();
    this.#show({ list });
    const next = list.levels.find(isUnread);
    if (!next) return;
    this.#stopReading = this.services.clock.after(0, () => {
      const read = this.#listing.read(next.file);
      this.#showPage({ ...list, levels: list.levels.map((one) => one === next ? read : one) });
    });
  }

  #readDraft(): void {
    const work = this.#draft.read();
    const draft = work && { ...work, isSaved: isSaved(this.folder.disk, work) };
    this.#show({ draft, draftProblem: this.#draft.problem });
  }

  /** This comes with every stroke, so only news is answered. */
  #keepDraft(work: LevelDraft): void {
    const draftProblem = problemIn(() => this.#draft.keep(work));
    if (draftProblem?.code !== this.#view.draftProblem?.code) this.#show({ draftProblem });
  }

  #save({ text, file }: LevelDraft): void {
    // A second press of Save can come before the editor has heard where the first one went.
    if (this.#view.saved?.text === text) file ??= this.#view.saved.file;
    const problem = problemIn(() => file = saveLevel(this.folder, { text, file }));
    this.#show({ saved: { text, file, problem } });
  }

  #show(news: Partial<LevelFilesView>): void {
    this.#view = { ...this.#view, ...news };
    this.send(this.#view);
  }
}

function problemIn(action: () => unknown): Problem | undefined {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}
