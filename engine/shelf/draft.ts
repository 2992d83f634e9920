import { basename, join } from "node:path";
import { decodeText } from "../decode.ts";
import { LEVEL_EXTENSION, parseSketch } from "../levels/level_file.ts";
import { MAX_LEVEL_MEGABYTES } from "../levels/read_level.ts";
import { type Problem, Refusal } from "../refusal.ts";
import type { Disk } from "../store/disk.ts";
import type { FolderProblem } from "../store/folder.ts";
import { keepEarlier, ownFolder } from "./own_levels.ts";
import type { Work } from "./protocol.ts";

/** The comment at the end of a draft that names the file that it is a version of. */
const ORIGIN = /^; opened from (.+)\n?/m;

/** The editor's unsaved work, which need not be fit to play. */
export class Draft {
  /** Why the draft of last time could not be taken up. */
  problem?: FolderProblem;
  readonly #file: string;
  /** The stamp of the file as this copy of the game last saw it. */
  #seen: string | null = null;

  constructor(private readonly disk: Disk, private readonly home: string) {
    this.#file = join(home, `draft${LEVEL_EXTENSION}`);
  }

  /** A draft that is damaged, or from a newer release, is set aside. */
  read(): Work | null {
    const stamp = this.disk.stamp(this.#file);
    if (stamp === null) return null;
    try {
      const text = decodeText(this.disk.read(this.#file, MAX_LEVEL_MEGABYTES));
      parseSketch(text);
      this.#seen = stamp;
      const origin = text.match(ORIGIN)?.[1];
      const file = origin ? join(ownFolder(this.home), basename(origin)) : null;
      return { text: text.replace(ORIGIN, ""), file };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = this.#setAside(error.problem);
      return null;
    }
  }

  /** Throws a `Refusal` if it cannot. */
  keep({ text, file }: Work): void {
    const stamp = this.disk.stamp(this.#file);
    if (stamp !== null && stamp !== this.#seen) {
      // Another copy of the game has been drawing too.
      const bytes = this.disk.read(this.#file, MAX_LEVEL_MEGABYTES);
      keepEarlier(this.disk, this.home, this.#file, bytes);
      this.#seen = stamp;
    }
    this.disk.write(this.#file, file ? `${text}; opened from ${basename(file)}\n` : text);
    this.#seen = this.disk.stamp(this.#file);
  }

  #setAside(why: Problem): FolderProblem {
    const file = this.#file;
    const as = `${file}.damaged-${crypto.randomUUID().slice(0, 8)}`;
    try {
      this.disk.rename(file, as);
      return { code: "setAside", file, as, why };
    } catch {
      return { code: "leftAlone", file, why };
    }
  }
}
