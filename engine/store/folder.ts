import { join } from "node:path";
import { type Problem, Refusal } from "../refusal.ts";
import type { Disk } from "./disk.ts";
import { decodeFile, encodeFile, type Format } from "./format.ts";

export type FolderProblem =
  | { code: "setAside"; file: string; as: string; why: Problem }
  | { code: "leftAlone"; file: string; why: Problem };

/** The data folder. Nothing here throws: trouble goes to `notify`, and the game goes on. */
export class Folder {
  readonly #told = new Set<string>();

  constructor(
    readonly home: string,
    private readonly disk: Disk,
    private readonly notify: (problem: Problem) => void,
  ) {}

  /** Null if there is no such file that we can read. */
  read<T>(name: string, format: Format<T>): T | null {
    return this.#inspect(name, format).value;
  }

  /** Replaces a file by what `change` makes of it; null removes it. False if it stays as it was. */
  update<T>(name: string, format: Format<T>, change: (value: T | null) => T | null): boolean {
    const { value, ours } = this.#inspect(name, format), path = join(this.home, name);
    if (!ours) return false;
    const changed = change(value);
    try {
      if (changed === null) this.disk.remove(path);
      else this.disk.write(path, encodeFile(format, changed));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#tell(error.problem.code, error.problem);
      return false;
    }
  }

  list(folder: string): string[] {
    return this.disk.list(join(this.home, folder));
  }

  /** A damaged file is moved out of the way. One that is newer, or cannot be moved, is not `ours`. */
  #inspect<T>(name: string, format: Format<T>): { value: T | null; ours: boolean } {
    const file = join(this.home, name);
    try {
      return { value: decodeFile(format, this.disk.read(file, format.megabytes)), ours: true };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const why: Problem = error.problem;
      if (why.code === "fileMissing") return { value: null, ours: true };
      const as = ["fileNewer", "fileUnreadable"].includes(why.code) ? null : this.#setAside(name);
      const problem: FolderProblem = as
        ? { code: "setAside", file, as, why }
        : { code: "leftAlone", file, why };
      this.#tell(as ?? file, problem);
      return { value: null, ours: as !== null };
    }
  }

  #setAside(name: string): string | null {
    const as = join(this.home, `${name}.damaged-${crypto.randomUUID().slice(0, 8)}`);
    try {
      this.disk.rename(join(this.home, name), as);
      return as;
    } catch {
      return null;
    }
  }

  /** Each trouble is told once in a run. */
  #tell(subject: string, problem: Problem): void {
    if (!this.#told.has(subject)) this.notify(problem);
    this.#told.add(subject);
  }
}
