import type { Clock } from "../../match/clock.ts";
import { runInSlices, type Task } from "../../match/task.ts";
import type { View } from "../../match/world.ts";
import { utcDate } from "../../options/daily.ts";
import { Refusal } from "../../refusal.ts";
import type { PlayerRecord } from "../../store/record/record.ts";
import type { Save } from "../../store/saves/saves.ts";
import type { Store } from "../../store/store.ts";
import type { Library, UnfinishedGame } from "../protocol.ts";
import type { Unfinished } from "../unfinished.ts";

/** Reads what the menu lists. What is quick to read is sent at once, and the rest follows. */
export class LibraryReader {
  /** By a save's id and date. */
  readonly #thumbnails = new Map<string, View | null>();
  #cancel = (): void => {};

  constructor(
    private readonly store: Store,
    private readonly record: PlayerRecord,
    private readonly unfinished: Unfinished,
    private readonly clock: Clock,
  ) {}

  /** `current` names the unfinished game that is in the foreground. */
  browse(scores: boolean, current: string | undefined, send: (library: Library) => void): void {
    this.stop();
    const saves = this.store.saves.list();
    const listed = (): UnfinishedGame[] =>
      saves.map((save) => ({
        ...this.unfinished.describe(save),
        current: save.id === current,
        thumbnail: this.#thumbnails.get(keyOf(save)) ?? null,
      }));
    let library: Library = {
      progress: this.store.progress(),
      hasLastGame: this.store.hasLastGame(),
      unfinished: listed(),
      givenUp: this.unfinished.givenUp,
      tables: [],
      loading: true,
    };
    let sent: Library | null = null;
    const flush = (): void => {
      if (sent !== library) send(sent = library);
    };
    const add = (more: Partial<Library>): void => {
      library = { ...library, unfinished: listed(), ...more };
      if (!library.loading) flush();
    };
    this.#cancel = runInSlices(this.#readRest(scores, saves, add), this.clock, flush);
  }

  /** Nothing more is read, so that a game has the machine to itself. */
  stop(): void {
    this.#cancel();
  }

  *#readRest(scores: boolean, saves: readonly Save[], add: (more: Partial<Library>) => void): Task {
    if (scores) add({ tables: yield* this.store.scores.listing() });
    const keys = saves.map(keyOf);
    for (const key of this.#thumbnails.keys()) {
      if (!keys.includes(key)) this.#thumbnails.delete(key);
    }
    for (const save of saves.filter((save) => !this.#thumbnails.has(keyOf(save)))) {
      this.#thumbnails.set(keyOf(save), yield* this.#thumbnailOf(save));
    }
    add({});
    add({ record: yield* this.record.open(utcDate(this.clock.date())), loading: false });
  }

  /** A damaged game has none. Trying to continue it says why. */
  *#thumbnailOf(save: Save): Task<View | null> {
    try {
      const game = yield* this.store.saves.game(save);
      return game.world.viewer([0]).view(true);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }
}

function keyOf({ id, date }: Save): string {
  return `${id} ${date}`;
}
