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
  readonly files = new Files();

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
    const names = this.files.pathsIn(folder).map((path) =>
      path.slice(folder.length + 1).split("/")[0]
    );
    return [...new Set(names)].sort();
  }

  remove(path: string): void {
    if (this.files.delete(path)) this.onChange(path);
  }

  rename(from: string, to: string): void {
    const moved = this.files.has(from) ? [from] : this.files.pathsIn(from);
    if (moved.length === 0) refuse<FileProblem>({ code: "fileMissing" });
    for (const path of moved) {
      this.write(to + path.slice(from.length), this.files.get(path)!.bytes);
      this.remove(path);
    }
  }
}

/** Knows what lies in each folder, so that listing thousands of them is no search of all files. */
class Files extends Map<string, MemoryFile> {
  readonly #below = new Map<string, Set<string>>();

  override set(path: string, file: MemoryFile): this {
    for (const folder of foldersOf(path)) {
      this.#below.set(folder, (this.#below.get(folder) ?? new Set<string>()).add(path));
    }
    return super.set(path, file);
  }

  override delete(path: string): boolean {
    for (const folder of foldersOf(path)) {
      const paths = this.#below.get(folder);
      if (paths?.delete(path) && paths.size === 0) this.#below.delete(folder);
    }
    return super.delete(path);
  }

  /** At any depth. */
  pathsIn(folder: string): string[] {
    return [...this.#below.get(folder) ?? []];
  }
}

function foldersOf(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
}
