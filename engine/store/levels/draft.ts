import { basename, join } from "pathe";
import { decodeText } from "../../decode.ts";
import { LEVEL_EXTENSION, parseSketch } from "../../levels/formats/level_file.ts";
import { MAX_LEVEL_MEGABYTES } from "../../levels/formats/read_level.ts";
import { Refusal } from "../../refusal.ts";
import type { Folder, FolderProblem } from "../folder.ts";
import { keepEarlier, ownFolder } from "./own_levels.ts";
import type { LevelDraft } from "./protocol.ts";

export const DRAFT = `draft${LEVEL_EXTENSION}`;
/** The comment at the end of a draft that names the file that it is a version of. */
const ORIGIN = /^; opened from (.+)\n?/m;

/** The editor's unsaved work, which need not be fit to play. */
export class Draft {
  /** Why the draft of last time could not be taken up. */
  problem?: FolderProblem;
  readonly #file: string;
  /** The stamp of the file as this copy of the game last saw it. */
  #seen: string | null = null;

  constructor(private readonly folder: Folder) {
    this.#file = folder.path(DRAFT);
  }

  /** A draft that is damaged, or from a newer release, is set aside. */
  read(): LevelDraft | null {
    const stamp = this.folder.disk.stamp(this.#file);
    if (stamp === null) return null;
    try {
      const text = decodeText(this.folder.disk.read(this.#file, MAX_LEVEL_MEGABYTES));
      parseSketch(text);
      this.#seen = stamp;
      const origin = text.match(ORIGIN)?.[1];
      const file = origin ? join(ownFolder(this.folder), basename(origin)) : null;
      return { text: text.replace(ORIGIN, ""), file };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = this.folder.setAside(DRAFT, error.problem);
      return null;
    }
  }

  /** Throws a `Refusal` if it cannot. */
  keep({ text, file }: LevelDraft): void {
    const stamp = this.folder.disk.stamp(this.#file);
    if (stamp !== null && stamp !== this.#seen) {
      // Another copy of the game has been drawing too.
      const bytes = this.folder.disk.read(this.#file, MAX_LEVEL_MEGABYTES);
      keepEarlier(this.folder, this.#file, bytes);
      this.#seen = stamp;
    }
    this.folder.disk.write(this.#file, file ? `${text}; opened from ${basename(file)}\n` : text);
    this.#seen = this.folder.disk.stamp(this.#file);
  }
}
