import type { Task } from "../match/task.ts";
import type { Folder } from "./folder.ts";
import type { Format } from "./format.ts";

/**
 * A folder of files that are never changed, and that a reader adds up. News gets a new file. Merging
 * writes a new file first and removes the old ones after. So neither a kill nor a second copy of
 * the game can lose anything, and no lock is needed.
 */
export class MergedFiles<T> {
  /** By file name. What is in a file never changes, so each is read once. */
  readonly #contents = new Map<string, T>();

  constructor(
    private readonly folder: Folder,
    private readonly name: string,
    private readonly format: Format<T>,
  ) {}

  /** What each file holds, by its name. */
  *read(): Task<ReadonlyMap<string, T>> {
    const present = new Set(this.#list());
    for (const file of this.#contents.keys()) {
      if (!present.has(file)) this.#contents.delete(file);
    }
    // Another copy may merge files between the listing and the reading; then there are new names.
    const tried = new Set(this.#contents.keys());
    const unread = (): string[] => this.#list().filter((file) => !tried.has(file));
    for (let fresh = unread(); fresh.length > 0; fresh = unread()) {
      for (const file of fresh) {
        tried.add(file);
        const content = this.folder.read(file, this.format);
        if (content) this.#contents.set(file, content);
        yield 0;
      }
    }
    return new Map(this.#contents);
  }

  /** Writes a new file, and then removes those that it `replaces`. False if it cannot. */
  add(content: T, replaces: Iterable<string> = []): boolean {
    const file = `${this.name}/${crypto.randomUUID()}.json`;
    if (!this.folder.write(file, this.format, content)) return false;
    this.#contents.set(file, content);
    for (const old of replaces) this.folder.remove(old);
    return true;
  }

  #list(): string[] {
    return this.folder.list(this.name).filter((file) => file.endsWith(".json"))
      .map((file) => `${this.name}/${file}`);
  }
}
