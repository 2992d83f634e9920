import type { Task } from "../match/task.ts";
import type { Folder } from "../store/folder.ts";
import { MergedFiles } from "../store/merged_files.ts";
import { type Batch, BATCH_FORMAT, type Entry } from "./entry.ts";

/** So many small files are merged into one, until that holds `FULL_BATCH` games. */
const MERGE_AT = 20;
const FULL_BATCH = 1000;

/** Every finished game. One that is found twice counts once. */
export class Journal {
  readonly #files: MergedFiles<Batch>;
  /** Games that could not be written count for this run. */
  readonly #unwritten = new Map<string, Entry>();

  constructor(folder: Folder) {
    this.#files = new MergedFiles(folder, "record", BATCH_FORMAT);
  }

  /** False if it could not be written. */
  add(batch: Batch): boolean {
    if (this.#files.add(batch)) return true;
    for (const game of batch.games) this.#unwritten.set(game.id, game);
    return false;
  }

  /** All games, the oldest first. */
  *read(): Task<Batch> {
    const batches = yield* this.#files.read();
    const small = new Map(
      [...batches].filter(([, { games }]) => games.length < FULL_BATCH).slice(0, MERGE_AT),
    );
    if (small.size === MERGE_AT) this.#files.add(joined([...small.values()]), small.keys());
    return joined([...batches.values(), { games: [...this.#unwritten.values()], imported: false }]);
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
