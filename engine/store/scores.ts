import * as v from "valibot";
import type { Recording } from "../match/game.ts";
import { finish, type Task } from "../match/task.ts";
import { MODE_NAMES, type Options, OptionsSchema, wholeNumber } from "../options/options.ts";
import { scoreKey } from "../options/score_key.ts";
import type { Folder } from "./folder.ts";
import { checkFields, fingerprint, type Format } from "./format.ts";
import { REPLAY_FORMAT } from "./replay_file.ts";
import { DateSchema } from "./saves/save_files.ts";

export const TABLE_SIZE = 10;

/** A score's place in the data folder, without an ending. */
export const SCORE_ID = /^[a-z]+-[0-9a-f]{8}\/[0-9a-f-]+$/;

const ScoreSchema = v.object({
  name: v.string(),
  score: wholeNumber([0, Number.MAX_SAFE_INTEGER]),
  date: DateSchema,
  options: OptionsSchema,
  splits: v.optional(v.pipe(v.array(v.number()), v.minLength(1), v.readonly())),
  kills: v.optional(wholeNumber([0, Number.MAX_SAFE_INTEGER])),
});

export const SCORE_FORMAT: Format<NewScore> = {
  kind: "snake-score",
  version: 2,
  megabytes: 1,
  read: (fields) => checkFields(ScoreSchema, fields),
  write: (score) => score,
};

export interface Score {
  readonly id: string;
  readonly name: string;
  readonly score: number;
  /** When the game ended, in ISO 8601. */
  readonly date: string;
  readonly seed: number;
  /** Of a finished race against the clock: the seconds at each split, the last at its end. */
  readonly splits?: readonly number[];
  /** In an arena: the snakes that ran into it. */
  readonly kills?: number;
}

/** A score on its way into the table for its `options`. */
export type NewScore = v.InferOutput<typeof ScoreSchema>;

/** What a table ranks by. */
type Standing = Pick<Score, "score" | "splits">;

/** Below 0 if `one` ranks higher. A finished race comes before any score, and the quicker first. */
function compare(one: Standing, other: Standing): number {
  const timeOf = ({ splits }: Standing): number => splits?.at(-1) ?? Number.MAX_SAFE_INTEGER;
  return timeOf(one) - timeOf(other) || other.score - one.score;
}

/** The best scores for one mode and its settings, best first. */
export interface ScoreTable {
  readonly options: Options;
  readonly scores: readonly Score[];
}

/**
 * The high scores. Each is a file of its own, beside its replay, in a folder for its table. So two
 * copies of the game need no lock, and no mishap in saving one score can touch another.
 */
export class Scores {
  constructor(private readonly folder: Folder) {}

  /** The table that a game with these options enters. */
  of(options: Options): readonly Score[] {
    return this.#read(tableName(options))?.scores.slice(0, TABLE_SIZE) ?? [];
  }

  /** Every table, by mode, and within a mode the latest first. */
  all(): ScoreTable[] {
    return finish(this.listing());
  }

  /** The same in small steps. */
  *listing(): Task<ScoreTable[]> {
    const names = this.folder.list("scores");
    const found: { table: ScoreTable; rank: number; latest: number }[] = [];
    for (const [index, name] of names.entries()) {
      const table = this.#read(name);
      yield index / names.length;
      if (!table) continue;
      const scores = table.scores.slice(0, TABLE_SIZE);
      const rank = MODE_NAMES.indexOf(table.options.mode);
      const latest = Math.max(...scores.map(({ date }) => Date.parse(date)));
      found.push({ table: { ...table, scores }, rank, latest });
    }
    return found.sort((a, b) => a.rank - b.rank || b.latest - a.latest).map(({ table }) => table);
  }

  /**
   * Enters a score, if it is good enough, and gives its id. A `game` has one place, for the best
   * that is entered for it. False if it belongs in the table, but could not be written.
   */
  add(
    score: NewScore,
    recording: Recording | null,
    game: string = crypto.randomUUID(),
  ): string | null | false {
    const table = tableName(score.options);
    const id = `${table}/${game}`;
    const scores = this.of(score.options);
    const earlier = scores.find((other) => other.id === id);
    if (earlier && compare(earlier, score) < 0) return id;
    if (!earlier && compare(score, scores[TABLE_SIZE - 1] ?? { score: 0 }) >= 0) return null;
    if (!this.folder.update(scoreFile(id), SCORE_FORMAT, () => score)) return false;
    if (recording) this.folder.write(replayFile(id), REPLAY_FORMAT, recording);
    for (const beaten of this.#read(table)?.scores.slice(TABLE_SIZE) ?? []) {
      this.folder.remove(replayFile(beaten.id));
      this.folder.remove(scoreFile(beaten.id));
    }
    return id;
  }

  rename(id: string, name: string): void {
    this.folder.update(scoreFile(id), SCORE_FORMAT, (entry) => entry && { ...entry, name });
  }

  replay(id: string): Recording | null {
    return this.folder.read(replayFile(id), REPLAY_FORMAT);
  }

  #read(table: string): ScoreTable | null {
    const entries = this.folder.list(`scores/${table}`).filter((file) => file.endsWith(".json"))
      .map((file) => `${table}/${file.slice(0, -".json".length)}`)
      .flatMap((id) => {
        const entry = this.folder.read(scoreFile(id), SCORE_FORMAT);
        return entry ? [{ id, ...entry }] : [];
      })
      .sort((a, b) => compare(a, b) || Date.parse(a.date) - Date.parse(b.date));
    const scores = entries.map(({ options, ...entry }) => ({ ...entry, seed: options.seed }));
    return entries.length > 0 ? { options: entries[0].options, scores } : null;
  }
}

/** Games share a table when they differ in nothing but their seed, or in settings that did not act. */
export function tableName(options: Options): string {
  return `${options.mode}-${fingerprint(scoreKey(options))}`;
}

export function scoreFile(id: string): string {
  return `scores/${id}.json`;
}

/** Where a score's replay lies in the data folder. */
export function replayFile(id: string): string {
  return `scores/${id}.replay`;
}
