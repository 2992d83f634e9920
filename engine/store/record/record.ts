import { Game } from "../../match/game.ts";
import { finish, type Task } from "../../match/task.ts";
import { abilitiesOf } from "../../options/modes.ts";
import type { Options } from "../../options/options.ts";
import { Refusal } from "../../refusal.ts";
import type { Score } from "../scores.ts";
import type { Store } from "../store.ts";
import { featsOf, type Performance, triesOf } from "./achievements.ts";
import { type Entry, Journal } from "./journal.ts";
import { type RecordSummary, summarise } from "./summary.ts";

/** An old arena game of more snake-steps than this would take seconds to play again. */
const MAX_ARENA_WORK = 100_000;
/** Old scores are written in batches of this many, so that work which is broken off is not lost. */
const BATCH_SIZE = 200;

/** The player's record: every game that they have finished, and what it adds up to. */
export class PlayerRecord {
  readonly #journal: Journal;

  constructor(private readonly store: Store) {
    this.#journal = new Journal(store.folder);
  }

  /** False if it could not be written. It then counts for this run. */
  add(entry: Entry): boolean {
    return this.#journal.add({ games: [entry], imported: false });
  }

  /** The oldest first. */
  games(): Entry[] {
    return finish(this.#journal.read()).games;
  }

  /** The record as it stands on a UTC date, without a look at old scores. */
  summary(today: string): RecordSummary {
    return summarise(this.games(), this.store.progress(), today);
  }

  /** The same in small steps. The first time, it takes in the scores from before there was a record. */
  *open(today: string): Task<RecordSummary> {
    const { games, imported } = yield* this.#journal.read();
    if (!imported) yield* this.#addOldScores(new Set(games.map(({ id }) => id)));
    return this.summary(today);
  }

  *#addOldScores(known: Set<string>): Task {
    const tables = yield* this.store.scores.listing();
    const games: Entry[] = [];
    for (const { options, scores } of tables) {
      for (const score of scores) {
        if (known.has(idOf(score))) continue;
        games.push(yield* this.#oldEntry(score, options));
        if (games.length < BATCH_SIZE) continue;
        this.#journal.add({ games: games.splice(0), imported: false });
      }
    }
    if (tables.length > 0) this.#journal.add({ games, imported: true });
  }

  /** A score whose game cannot be played again, or not quickly, still counts as a game. */
  *#oldEntry(score: Score, options: Options): Task<Entry> {
    const recording = this.store.scores.replay(score.id);
    const date = new Date(score.date);
    const work = (recording?.ticks ?? 0) * (options.players + options.rivals);
    yield 0;
    try {
      if (recording && (abilitiesOf(options).cells || work <= MAX_ARENA_WORK)) {
        const result = (yield* Game.restore(recording)).result();
        const people = result.seats.filter(({ tally }) => tally);
        const own = people.map((seat) => ({ options, result, seat, beaten: {} }));
        if (own.length > 0) return { ...entryOf(own, idOf(score), date), daily: options.date };
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const unknown = { meals: 0, seconds: 0, longest: 0, deaths: [] };
    const { mode, date: daily } = options;
    return { id: idOf(score), at: date.getTime(), mode, score: score.score, daily, ...unknown };
  }
}

function idOf({ id }: Score): string {
  return id.split("/")[1];
}

/** One game, with the parts of all the people who played it at this machine. */
export function entryOf(own: readonly Performance[], id: string, date: Date): Entry {
  const [{ options, result: { run, outcome } }] = own;
  const tallies = own.flatMap(({ seat }) => seat.tally ?? []);
  const feats = [...new Set(own.flatMap(featsOf))];
  return {
    id,
    at: Math.max(0, date.getTime()),
    mode: options.mode,
    score: Math.max(...own.map(({ seat }) => seat.score)),
    meals: tallies.reduce((sum, { meals }) => sum + meals, 0),
    seconds: Math.round(tallies[0].milliseconds / 100) / 10,
    longest: Math.max(...tallies.map(({ longest }) => longest)),
    deaths: tallies.flatMap(({ deaths }) => deaths).map((death) => [...death]),
    twists: options.twists.length > 0 ? [...options.twists] : undefined,
    ...run && { run: { tier: run.tier, hasWon: outcome === "won", medal: run.medal ?? undefined } },
    feats: feats.length > 0 ? feats : undefined,
    tries: triesOf(own),
  };
}
