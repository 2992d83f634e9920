import type { Task } from "../match/task.ts";
import type { Folder } from "../store/folder.ts";
import { type Batch, BATCH_FORMAT, type Entry } from "./entry.ts";

const FOLDER = "record";
/** So many small files are merged into one, until that holds `FULL_BATCH` games. */
const MERGE_AT = 20;
const FULL_BATCH = 1000;

/**
 * Every finished game, in files that are never changed. A game gets a new file. Merging writes a
 * new file first and removes the old ones after, and a game that is found twice counts once. So
 * neither a kill nor a second copy of the game can lose one, and no lock is needed.
 */
export class Journal {
  /** By file name. What is in a file never changes, so each is read once. */
  readonly #batches = new Map<string, Batch>();
  /** Games that could not be written count for this run. */
  readonly #unwritten = new Map<string, Entry>();

  constructor(private readonly folder: Folder) {}

  /** False if it could not be written. */
  add(batch: Batch): boolean {
    if (this.#write(batch)) return true;
    for (const game of batch.games) this.#unwritten.set(game.id, game);
    return false;
  }

  /** All games, the oldest first. */
  *read(): Task<Batch> {
    const present = new Set(this.folder.list(FOLDER));
    for (const name of this.#batches.keys()) {
      if (!present.has(name)) this.#batches.delete(name);
    }
    // Another copy may merge files between the listing and the reading; then there are new names.
    const tried = new Set(this.#batches.keys());
    for (let fresh = this.#unread(tried); fresh.length > 0; fresh = this.#unread(tried)) {
      for (const name of fresh) {
        tried.add(name);
        const batch = this.folder.read(`${FOLDER}/${name}`, BATCH_FORMAT);
        if (batch) this.#batches.set(name, batch);
        yield 0;
      }
    }
    this.#merge();
    return joined([...this.#batches.values(), {
      games: [...this.#unwritten.values()],
      imported: false,
    }]);
  }

  #unread(tried: Set<string>): string[] {
    return this.folder.list(FOLDER).filter((name) => name.endsWith(".json") && !tried.has(name));
  }

  #write(batch: Batch): boolean {
    const name = `${crypto.randomUUID()}.json`;
    const written = this.folder.write(`${FOLDER}/${name}`, BATCH_FORMAT, batch);
    if (written) this.#batches.set(name, batch);
    return written;
  }

  #merge(): void {
    const present = new Set(this.folder.list(FOLDER));
    const small = [...this.#batches]
      .filter(([name, { games }]) => present.has(name) && games.length < FULL_BATCH)
      .slice(0, MERGE_AT);
    if (small.length < MERGE_AT || !this.#write(joined(small.map(([, batch]) => batch)))) return;
    for (const [name] of small) {
      this.folder.remove(`${FOLDER}/${name}`);
      this.#batches.delete(name);
    }
  }
}

function joined(batches: readonly Batch[]): Batch {
  const games = new Map<string, Entry>();
  for (const batch of batches) {
    for (const game of batch.games) {
      // One copy of the game may give up what another plays on. The longer play is the whole game.
      if (game.seconds >= (games.get(game.id)?.seconds ?? 0)) games.set(game.id, game);
    }
  }
  return {
    games: [...games.values()].sort((a, b) => a.at - b.at),
    imported: batches.some(({ imported }) => imported),
  };
}
