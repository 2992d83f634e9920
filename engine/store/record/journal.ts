import * as v from "valibot";
import type { Task } from "../../match/task.ts";
import type { Folder } from "../folder.ts";
import { checkFields, type Format } from "../format.ts";
import { MergedFiles } from "../merged_files.ts";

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

/** The games as the journal gives them once it has this one too. */
export function withGame(games: Entry[], game: Entry): Entry[] {
  return joined([{ games: [...games, game], imported: false }]).games;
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

const count = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const percent = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99));
/** Names are not checked against today's lists, so that an entry outlives what it names. */
const names = v.optional(v.array(v.string()));

const EntrySchema = v.object({
  /** The same as its score's, so that no game is counted twice. */
  id: v.string(),
  /** When it ended, in milliseconds since 1970. */
  at: v.pipe(count, v.maxValue(8e15)),
  mode: v.string(),
  score: count,
  meals: count,
  seconds: count,
  longest: count,
  deaths: v.array(v.tuple([v.string(), percent, percent])),
  /** The UTC date of a daily game. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  twists: names,
  run: v.optional(v.object({ tier: count, hasWon: v.boolean(), medal: v.optional(count) })),
  /** The achievements that this game earned by itself. */
  feats: names,
  /** How far it came towards those that count something, by their names. */
  tries: v.optional(v.record(v.string(), count)),
});

/** One finished game, as the record keeps it. */
export type Entry = v.InferOutput<typeof EntrySchema>;

const BatchSchema = v.object({
  games: v.array(EntrySchema),
  /** Whether the scores from before there was a record have been taken in. */
  imported: v.optional(v.boolean(), false),
});

export type Batch = v.InferOutput<typeof BatchSchema>;

const BATCH_FORMAT: Format<Batch> = {
  kind: "snake-record",
  version: 1,
  megabytes: 8,
  read: (fields) => checkFields(BatchSchema, fields),
  write: (batch) => batch,
};
