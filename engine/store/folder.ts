import { join } from "pathe";
import { decodeText } from "../decode.ts";
import { isSame } from "../options/options.ts";
import { type Problem, Refusal } from "../refusal.ts";
import { decodeFile, encodeFile, type Fields, type Format } from "./format.ts";

export type FolderProblem =
  | { code: "setAside"; file: string; as: string; why: Problem }
  | { code: "leftAlone"; file: string; why: Problem }
  | { code: "passedOver"; file: string; fields: string[] };

/** A file with one of these faults is worth more to its owner where it is. */
const LEFT_ALONE = ["fileNewer", "fileUnreadable", "settingsSyntax", "notUtf8"];

interface Found<T> {
  readonly value: T | null;
  readonly bytes?: Uint8Array;
  /** False for a file that must not be written over. */
  readonly ours: boolean;
}

/** The data folder. Nothing here throws: trouble goes to `notify`, and the game goes on. */
export class Folder {
  readonly #told = new Set<string>();
  /** During `undoable`: what each changed file held before, or null if there was none. */
  #before: Map<string, Uint8Array | null> | null = null;

  constructor(
    readonly home: string,
    /** For level files, which are text, and some of which lie elsewhere. */
    readonly disk: Disk,
    private readonly notify: (problem: Problem) => void,
  ) {}

  /** Null if there is no such file that we can read. */
  read<T>(name: string, format: Format<T>): T | null {
    return this.#inspect(name, format).value;
  }

  /** Replaces a file by what `change` makes of it; null removes it. False if it stays as it was. */
  update<T>(name: string, format: Format<T>, change: (value: T | null) => T | null): boolean {
    const { value, bytes, ours } = this.#inspect(name, format);
    if (!ours) return false;
    const changed = change(value);
    if (changed === null) {
      this.remove(name);
      return true;
    }
    if (!format.syntax || !bytes || value === null) return this.write(name, format, changed);
    const differences = differing(format.write(value), format.write(changed));
    const text = format.syntax.revise(decodeText(bytes), differences);
    return this.#attempt(() => this.disk.write(this.path(name), text));
  }

  /** Writes without a look at what is there, for a file that only this copy of the game writes. */
  write<T>(name: string, format: Format<T>, value: T): boolean {
    this.#noteChange(name);
    return this.#attempt(() => this.disk.write(this.path(name), encodeFile(format, value)));
  }

  /** The same without waiting for the disk. The file is replaced only if `isWanted` says so then. */
  async writeSoon<T>(
    name: string,
    format: Format<T>,
    value: T,
    isWanted: () => boolean,
  ): Promise<boolean> {
    try {
      await this.disk.writeSoon(this.path(name), encodeFile(format, value), isWanted);
      return true;
    } catch (error) {
      this.#tellRefusal(error);
      return false;
    }
  }

  has(name: string): boolean {
    return this.disk.stamp(this.path(name)) !== null;
  }

  list(folder: string): string[] {
    return this.disk.list(this.path(folder));
  }

  /** Removes a file, or a folder that is empty. */
  remove(name: string): void {
    this.#noteChange(name);
    this.disk.remove(this.path(name));
  }

  /** Runs `change`, and gives a function that puts back every file which that wrote or removed. */
  undoable(change: () => void): () => void {
    const before = this.#before = new Map();
    try {
      change();
    } finally {
      this.#before = null;
    }
    return () => {
      for (const [path, bytes] of [...before].reverse()) {
        this.#attempt(() => bytes ? this.disk.write(path, bytes) : this.disk.remove(path));
      }
    };
  }

  /** False if it could not be done, as when another copy of the game was quicker. */
  rename(from: string, to: string): boolean {
    try {
      this.disk.rename(this.path(from), this.path(to));
      return true;
    } catch {
      return false;
    }
  }

  /** Moves a file that cannot be used out of the way, and gives what to tell the player. */
  setAside(name: string, why: Problem): FolderProblem {
    const file = this.path(name);
    const aside = `${name}.damaged-${crypto.randomUUID().slice(0, 8)}`;
    return this.rename(name, aside)
      ? { code: "setAside", file, as: this.path(aside), why }
      : { code: "leftAlone", file, why };
  }

  path(name: string): string {
    return join(this.home, name);
  }

  #noteChange(name: string): void {
    const path = this.path(name);
    if (!this.#before || this.#before.has(path)) return;
    this.#before.set(path, this.has(name) ? this.disk.read(path, Infinity) : null);
  }

  #attempt(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      this.#tellRefusal(error);
      return false;
    }
  }

  /** A damaged file is moved out of the way. */
  #inspect<T>(name: string, format: Format<T>): Found<T> {
    const file = this.path(name);
    try {
      const bytes = this.disk.read(file, format.megabytes);
      const fields: string[] = [];
      const value = decodeFile(format, bytes, (field) => fields.push(field));
      if (fields.length > 0) this.#tell<FolderProblem>(file, { code: "passedOver", file, fields });
      return { value, bytes, ours: true };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const why: Problem = error.problem;
      if (why.code === "fileMissing") return { value: null, ours: true };
      const problem = LEFT_ALONE.includes(why.code)
        ? { code: "leftAlone", file, why } as const
        : this.setAside(name, why);
      this.#tell("as" in problem ? problem.as : file, problem);
      return { value: null, ours: "as" in problem };
    }
  }

  #tellRefusal(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.#tell(error.problem.code, error.problem);
  }

  /** Each trouble is told once in a run. */
  #tell<P extends Problem>(subject: string, problem: P): void {
    if (!this.#told.has(subject)) this.notify(problem);
    this.#told.add(subject);
  }
}

function differing(before: object, after: object): Fields {
  const old = before as Fields;
  return Object.fromEntries(Object.entries(after).filter(([name, now]) => !isSame(old[name], now)));
}

export type FileProblem =
  | { code: "fileMissing" }
  | { code: "fileIsFolder" }
  | { code: "fileUnreadable"; reason: string }
  | { code: "fileTooLarge"; megabytes: number }
  | { code: "outputIsInput" | "outputIsFolder"; file: string }
  | { code: "cannotWrite"; file: string; reason: string };

/** What the store needs of a file system. Tests hand in one that lives in memory. */
export interface Disk {
  /** Throws a `Refusal`. */
  read(path: string, megabytes: number): Uint8Array;
  /** Whole or not at all. Throws a `Refusal`. */
  write(path: string, data: string | Uint8Array): void;
  /** The same in the background. It replaces the file only if `isWanted` says so at the last. */
  writeSoon(path: string, text: string, isWanted: () => boolean): Promise<void>;
  /** Text that changes when a plain file does, or null if there is none. */
  stamp(path: string): string | null;
  list(folder: string): string[];
  remove(path: string): void;
  /** May throw anything. */
  rename(from: string, to: string): void;
}
