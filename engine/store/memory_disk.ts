import { refuse } from "../refusal.ts";
import type { Disk, FileProblem } from "./folder.ts";

export interface MemoryFile {
  readonly bytes: Uint8Array;
  /** No two writes have the same, in whichever copy of the game. */
  readonly stamp: string;
}

/** A disk in memory: what a backup is unpacked onto, and what a browser's storage is read into. */
export class MemoryDisk implements Disk {
  /** By their paths. There are no folders, other than those that the paths name. */
  readonly files = new Map<string, MemoryFile>();

  /** `onChange` hears of each file that is written or removed. */
  constructor(private readonly onChange: (path: string) => void = () => {}) {}

  read(path: string, megabytes: number): Uint8Array {
    const { bytes } = this.files.get(path) ?? refuse<FileProblem>({ code: "fileMissing" });
    if (bytes.length > megabytes * 2 ** 20) {
      refuse<FileProblem>({ code: "fileTooLarge", megabytes });
    }
    return bytes;
  }

  write(path: string, data: string | Uint8Array): void {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    this.files.set(path, { bytes, stamp: crypto.randomUUID() });
    this.onChange(path);
  }

  writeSoon(path: string, text: string, isWanted: () => boolean): Promise<void> {
    if (isWanted()) this.write(path, text);
    return Promise.resolve();
  }

  stamp(path: string): string | null {
    return this.files.get(path)?.stamp ?? null;
  }

  list(folder: string): string[] {
    const names = this.#pathsIn(folder).map((path) => path.slice(folder.length + 1).split("/")[0]);
    return [...new Set(names)].sort();
  }

  remove(path: string): void {
    if (this.files.delete(path)) this.onChange(path);
  }

  rename(from: string, to: string): void {
    const moved = this.files.has(from) ? [from] : this.#pathsIn(from);
    if (moved.length === 0) refuse<FileProblem>({ code: "fileMissing" });
    for (const path of moved) {
      this.write(to + path.slice(from.length), this.files.get(path)!.bytes);
      this.remove(path);
    }
  }

  #pathsIn(folder: string): string[] {
    const start = `${folder}/`;
    return [...this.files.keys()].filter((path) => path.startsWith(start));
  }
}
