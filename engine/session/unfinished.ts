import type { Clock } from "../match/clock.ts";
import type { Game } from "../match/game.ts";
import { finish, type Task } from "../match/task.ts";
import { isOnGrid } from "../options/modes.ts";
import { type Choices, isSame, type Options } from "../options/options.ts";
import type { PlayerRecord } from "../record/record.ts";
import { Refusal } from "../refusal.ts";
import { SaveWriter, type Signature } from "../store/save_writer.ts";
import type { Save } from "../store/saves.ts";
import type { Store } from "../store/store.ts";
import type { Launch, UnfinishedGame } from "./protocol.ts";

export type UnfinishedProblem = { code: "noSavedGame" };

/** With more than this, the one that was played longest ago is given up. */
export const MAX_UNFINISHED = 20;

/** The games that have been begun and have not ended. None leaves without its score being entered. */
export class Unfinished {
  /** The new id of each game that was continued here, by its old one. */
  readonly #claimed = new Map<string, string>();

  constructor(
    private readonly store: Store,
    private readonly record: PlayerRecord,
    private readonly launch: Launch,
    private readonly clock: Clock,
    private readonly playerName: () => string,
  ) {
    store.saves.migrate(playerName(), new Date(clock.date()));
  }

  get signature(): Signature {
    return { name: this.playerName(), date: new Date(this.clock.date()).toISOString() };
  }

  describe({ id, options, score, date }: Save): UnfinishedGame {
    const playable = !this.launch.gridOnly || isOnGrid(options);
    return { id, options, score, savedAt: date, playable, current: false, picture: null };
  }

  /** The latest one that can be played here, and that has all the options which were asked for. */
  latest(asked: Choices): UnfinishedGame | null {
    const names = Object.keys(asked) as (keyof Options)[];
    const fits = ({ options, playable }: UnfinishedGame): boolean =>
      playable && names.every((name) => isSame(options[name], asked[name]));
    return this.store.saves.list().map((save) => this.describe(save)).find(fits) ?? null;
  }

  /** A quick player can pick a game from a list that was made before it was last continued. */
  presentId(id: string): string {
    const newer = this.#claimed.get(id);
    return newer ? this.presentId(newer) : id;
  }

  add(game: Game): SaveWriter {
    return new SaveWriter(this.store.folder, game);
  }

  /** Gives up the oldest games past the limit, but not `kept`. That takes a moment. */
  trim(kept: string): void {
    const { saves } = this.store;
    if (saves.ids().length <= MAX_UNFINISHED) return;
    const others = saves.list().filter(({ id }) => id !== kept);
    for (const { id } of others.slice(MAX_UNFINISHED - 1)) this.giveUp(id);
  }

  remove(writer: SaveWriter): void {
    writer.abandon();
    this.store.saves.remove(writer.id);
  }

  /** The game as it was left, and what goes on saving it. Throws a `Refusal`. */
  *resume(id: string): Task<{ game: Game; writer: SaveWriter }> {
    const { saves, folder } = this.store;
    const save = saves.find(id);
    if (!save || !this.describe(save).playable) {
      throw new Refusal<UnfinishedProblem>({ code: "noSavedGame" });
    }
    const game = yield* saves.game(save);
    // If another copy has saved it or taken it meanwhile, this one goes on in a folder of its own.
    const claimed = saves.find(id)?.ticks === save.ticks ? saves.claim(id) : null;
    if (claimed) this.#claimed.set(id, claimed);
    const writer = claimed
      ? new SaveWriter(folder, game, claimed, save)
      : new SaveWriter(folder, game);
    return { game, writer };
  }

  /** Enters its score. It stays in the list if that cannot be written. */
  giveUp(id: string): void {
    const { saves, scores } = this.store;
    const save = saves.find(id);
    if (!save) return;
    const game = this.#gameOf(save);
    const date = new Date(save.date);
    // A game whose moves are damaged still has its score.
    const recording = game?.recording() ?? { ...save, ticks: 0, moves: "" };
    const belongs = save.counts && scores.isGoodEnough(save);
    if (belongs && !scores.add(recording, save.name, date, id)) return;
    if (game) this.record.add(game, id, date);
    saves.remove(id);
  }

  #gameOf(save: Save): Game | null {
    try {
      return finish(this.store.saves.game(save));
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }
}
