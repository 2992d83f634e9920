import type { Clock } from "../match/clock.ts";
import type { Game } from "../match/game.ts";
import type { Purpose } from "../match/purpose.ts";
import { finish, runInSlices, type Task } from "../match/task.ts";
import { withRules } from "../match/worlds/mod.ts";
import { abilitiesOf } from "../options/modes.ts";
import { type Choices, isSame, type Options } from "../options/options.ts";
import { Refusal, refuse } from "../refusal.ts";
import type { Played } from "../store/played.ts";
import { SaveWriter, type Signature } from "../store/saves/save_writer.ts";
import type { Save, SaveRank } from "../store/saves/saves.ts";
import { playerNames, type Settings } from "../store/settings.ts";
import type { Store } from "../store/store.ts";
import type { Launch, UnfinishedGame } from "./protocol.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

export type UnfinishedProblem = { code: "noSavedGame" | "gaveUp" };

/** With more than this, the one that was played longest ago is given up. */
export const MAX_UNFINISHED = 20;

/** The games that have been begun and have not ended. None leaves without its score being entered. */
export class Unfinished {
  /** The new id of each game that was continued here, by its old one. */
  readonly #claimed = new Map<string, string>();
  /** The game that was given up last, which can be brought back until another is filed. */
  #givenUp: { game: UnfinishedGame; filed: number; undo(): void } | null = null;
  #cancelTrim = (): void => {};

  constructor(
    private readonly store: Store,
    private readonly scorekeeper: Scorekeeper,
    private readonly launch: Launch,
    private readonly clock: Clock,
    private readonly settings: () => Settings,
  ) {
    store.saves.migrate(settings().name, new Date(clock.date()));
  }

  get signature(): Signature {
    return { name: this.settings().name, date: new Date(this.clock.date()).toISOString() };
  }

  get givenUp(): UnfinishedGame | null {
    return this.#givenUp?.filed === this.scorekeeper.filed ? this.#givenUp.game : null;
  }

  describe({ id, options, score, date, purpose }: Save): UnfinishedGame {
    const playable = !this.launch.gridOnly || abilitiesOf(options).cells;
    const game = { id, options, score, toBeat: purpose?.toBeat, savedAt: date };
    return { ...game, playable, current: false, thumbnail: null };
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

  /** Makes room for it in the background. The list then keeps its limit even if a kill follows. */
  add(game: Game, purpose: Purpose): SaveWriter {
    const { saves } = this.store;
    const ranks = saves.ranks();
    this.#trim(ranks.slice(MAX_UNFINISHED - 1).flatMap(({ id }) => saves.find(id) ?? []));
    return new SaveWriter(this.store.folder, game, purpose, orderAfter(ranks));
  }

  remove(writer: SaveWriter): void {
    writer.abandon();
    this.store.saves.remove(writer.id);
  }

  /** The game as it was left, and what goes on saving it. Throws a `Refusal`. */
  *resume(id: string): Task<{ game: Game; purpose: Purpose; writer: SaveWriter }> {
    const { saves, folder } = this.store;
    const save = saves.find(id);
    if (!save || !this.describe(save).playable) {
      refuse<UnfinishedProblem>({ code: "noSavedGame" });
    }
    const purpose = saves.purpose(save);
    const game = yield* saves.game(save);
    // If another copy has saved it or taken it meanwhile, this one goes on in a folder of its own.
    const claimed = saves.find(id)?.ticks === save.ticks ? saves.claim(id) : null;
    if (claimed) this.#claimed.set(id, claimed);
    const saved = claimed ? { ...save, id: claimed } : undefined;
    const writer = new SaveWriter(folder, game, purpose, orderAfter(saves.ranks()), saved);
    return { game, purpose, writer };
  }

  giveUp(id: string): void {
    const save = this.store.saves.find(id);
    if (save) this.undoably(id, () => finish(this.#filing([save])));
  }

  /** Runs `file`, which ends the saved game `id`, in a way that can be undone. */
  undoably(id: string | undefined, file: () => void): void {
    const save = id ? this.store.saves.find(id) : null;
    const undo = this.store.folder.undoable(file);
    if (save) this.#givenUp = { game: this.describe(save), filed: this.scorekeeper.filed, undo };
  }

  /** Puts the game that was given up back in the list, and takes it out of table and record. */
  undoGiveUp(): void {
    if (this.givenUp) this.#givenUp!.undo();
    this.#givenUp = null;
  }

  /** A game at this keyboard, ready to be filed. */
  played(game: Game, purpose: Purpose, id: string, { name, date } = this.signature): Played {
    const { options } = game;
    const names = playerNames({ ...this.settings(), name }, options.players);
    const own = names.map((name, seat) => ({ seat, name }));
    return { id, date, options, purpose, own, result: game.result(), recording: game.recording() };
  }

  close(): void {
    this.#cancelTrim();
  }

  #trim(extra: readonly Save[]): void {
    let isWanted = true;
    this.#cancelTrim();
    this.#cancelTrim = () => isWanted = false;
    withRules(extra.map(({ options }) => options), () => {
      if (isWanted) this.#cancelTrim = runInSlices(this.#filing(extra), this.clock);
    });
  }

  /** Each stays in the list until its score has been written. */
  *#filing(games: readonly Save[]): Task {
    const { saves, scores } = this.store;
    for (const save of games) {
      const remove = (): void => saves.remove(save.id);
      try {
        const game = yield* saves.game(save);
        this.scorekeeper.file(this.played(game, saves.purpose(save), save.id, save), remove);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // A game whose moves are damaged still has its score.
        const { name, score, date, options, counts } = save;
        if (!counts || scores.add({ name, score, date, options }, null, save.id) !== false) {
          remove();
        }
      }
    }
  }
}

function orderAfter([latest]: readonly SaveRank[]): number {
  return (latest?.order ?? 0) + 1;
}

export const AUTOSAVE_MS = 3000;

/** Decides when a game in play is saved. */
export class Autosave {
  #savedAt: number;
  #savedTicks = -1;
  #savedScore = false;

  /** A new game has no `writer` until it is first saved. */
  constructor(
    private readonly game: Game,
    private readonly purpose: Purpose,
    private readonly unfinished: Unfinished,
    private readonly clock: Clock,
    private writer?: SaveWriter,
  ) {
    this.#savedAt = clock.now();
  }

  /** The game's name in the list of unfinished ones, once it is there. */
  get id(): string | undefined {
    return this.writer?.id;
  }

  /** Saves in the background: every few seconds, and as soon as there is a score to lose. */
  afterTick(): void {
    const isDue = this.clock.now() - this.#savedAt >= AUTOSAVE_MS;
    if (!isDue && (this.#savedScore || !this.game.counts)) return;
    this.#savedScore = this.game.counts;
    this.#savedAt = this.clock.now();
    this.#open()?.writeSoon(this.unfinished.signature);
  }

  /** Saves before it returns, as the game stands still and the program may end. */
  now(): void {
    if (this.game.log.ticks === this.#savedTicks) return;
    if (this.#open()?.write(this.unfinished.signature)) this.#savedTicks = this.game.log.ticks;
  }

  /** Takes the game off the list, once its score has been entered. */
  remove(): void {
    if (this.writer) this.unfinished.remove(this.writer);
    this.writer = undefined;
  }

  #open(): SaveWriter | undefined {
    const { log, options } = this.game;
    if (log.ticks > 0 && options.players > 0) {
      this.writer ??= this.unfinished.add(this.game, this.purpose);
    }
    return this.writer;
  }
}
