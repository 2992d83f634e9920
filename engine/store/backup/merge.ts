import type { Recording } from "../../match/game.ts";
import { MoveLog, MoveReader } from "../../match/move_log.ts";
import type { Task } from "../../match/task.ts";
import { isSame } from "../../options/options.ts";
import { Refusal } from "../../refusal.ts";
import { fingerprint } from "../format.ts";
import { mergeProgress } from "../progress.ts";
import { Journal } from "../record/journal.ts";
import { REPLAY_FORMAT } from "../replay_file.ts";
import { ghostFile, HEAD_FORMAT, headFile } from "../saves/save_files.ts";
import type { Save } from "../saves/saves.ts";
import { replayFile, SCORE_FORMAT, SCORE_ID, scoreFile, tableName } from "../scores.ts";
import { DEFAULT_SETTINGS, patched, type Settings, type SettingsPatch } from "../settings.ts";
import type { Store } from "../store.ts";
import type { Gains } from "./backup_file.ts";
import { mergeLevels } from "./merge_levels.ts";

/** So many games of the record go into one file, which keeps it far below its limit. */
const BATCH_SIZE = 1000;

/** Adds to one store what another has. It takes nothing away, and doing it twice adds no more. */
export class Merge {
  readonly gains: Gains = { scores: 0, games: 0, unfinished: 0, levels: 0, stages: 0, settings: 0 };
  /** The settings that it has filled in. */
  settings: SettingsPatch = {};
  /** False if something could not be written. */
  isWhole = true;

  constructor(private readonly from: Store, private readonly into: Store) {}

  *run(): Task {
    this.#settings();
    // Before the scores and the record, which would make it seem that these games had ended here.
    yield* this.#unfinished();
    yield* this.#scores();
    yield* this.#record();
    yield* this.#progress();
    yield* mergeLevels(this.from.folder, this.into.folder, (isWritten) => {
      this.#count("levels", isWritten);
    });
    const last = !this.into.hasLastGame() && this.from.lastGame();
    if (last) this.into.keepLastGame(last);
  }

  #count(gain: keyof Gains, isWritten: boolean, count = 1): void {
    if (isWritten) this.gains[gain] += count;
    else this.isWhole = false;
  }

  /** A setting that has been changed here stays. One that still has its default takes theirs. */
  #settings(): void {
    const [theirs, ours] = [this.from.settings(), this.into.settings()];
    const modes = { ...theirs.modes, ...ours.modes };
    // The window's size belongs to the screen that it was on.
    const filled: Settings = { ...theirs, modes, window: ours.window };
    const names = (Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]).filter((name) =>
      (name === "modes" || isSame(ours[name], DEFAULT_SETTINGS[name])) &&
      fingerprint(ours[name]) !== fingerprint(filled[name])
    );
    if (names.length === 0) return;
    this.settings = Object.fromEntries(names.map((name) => [name, filled[name]]));
    const isWritten = this.into.changeSettings((stored) => patched(stored, this.settings));
    this.#count("settings", isWritten, names.length);
  }

  /** None is removed, even where a table now has more than it shows. */
  *#scores(): Task {
    const { from, into } = this;
    for (const { scores } of yield* from.scores.listing()) {
      for (const { id } of scores.filter(({ id }) => SCORE_ID.test(id))) {
        const score = from.folder.read(scoreFile(id), SCORE_FORMAT);
        if (!score) continue;
        const here = `${tableName(score.options)}/${id.split("/")[1]}`;
        if (into.folder.has(scoreFile(here))) continue;
        // The replay goes first, so that a merge which is broken off and done again misses none.
        const replay = from.scores.replay(id);
        const hasReplay = !replay || into.folder.write(replayFile(here), REPLAY_FORMAT, replay);
        this.#count("scores", hasReplay && into.folder.write(scoreFile(here), SCORE_FORMAT, score));
        yield 0;
      }
    }
  }

  *#record(): Task {
    const journal = new Journal(this.into.folder);
    const known = new Map((yield* journal.read()).games.map(({ id, seconds }) => [id, seconds]));
    const { games } = yield* new Journal(this.from.folder).read();
    const news = games.filter(({ id, seconds }) => seconds > (known.get(id) ?? -1));
    while (news.length > 0) {
      const batch = news.splice(0, BATCH_SIZE);
      this.#count("games", journal.add({ games: batch, imported: false }), batch.length);
      yield 0;
    }
  }

  *#progress(): Task {
    const before = this.into.progress();
    const merged = mergeProgress(before, this.from.progress());
    const better = Object.keys(merged).filter((stage) => !isSame(before[stage], merged[stage]));
    if (better.length > 0) this.#count("stages", this.into.addProgress(merged), better.length);
    yield 0;
  }

  *#unfinished(): Task {
    const { from, into } = this;
    const ended = new Set((yield* new Journal(into.folder).read()).games.map(({ id }) => id));
    for (const save of from.saves.list().filter(({ id }) => !ended.has(id))) {
      const recording = yield* recordingOf(from, save);
      if (!recording || (yield* hasPlayed(into, recording))) continue;
      const { id: wanted, ...head } = save;
      const id = into.saves.ids().includes(wanted) ? crypto.randomUUID() : wanted;
      const { raced } = from.saves.purpose(save);
      const hasGhost = !raced || into.folder.write(ghostFile(id), REPLAY_FORMAT, raced);
      const whole = { ...head, ...recording, parts: 0 };
      this.#count("unfinished", hasGhost && into.folder.write(headFile(id), HEAD_FORMAT, whole));
    }
  }
}

/** Null if its moves are damaged. It could not be continued then. */
function* recordingOf({ saves }: Store, save: Save): Task<Recording | null> {
  try {
    return yield* saves.recording(save);
  } catch (error) {
    if (error instanceof Refusal && !("why" in error.problem)) return null;
    throw error;
  }
}

/** Whether a store has this game, or has played on from it. Its id is no help: Continue changes that. */
function* hasPlayed(store: Store, start: Recording): Task<boolean> {
  const { seed } = start.options;
  const scores = store.scores.of(start.options).filter((score) => score.seed === seed);
  const games = [store.lastGame(), ...scores.map(({ id }) => store.scores.replay(id))];
  for (const save of store.saves.list()) {
    if (save.options.seed === seed) games.push(yield* recordingOf(store, save));
  }
  return games.some((game) => game && goesOnFrom(game, start));
}

function goesOnFrom(game: Recording, start: Recording): boolean {
  if (game.ticks < start.ticks || !game.moves.startsWith(start.moves)) return false;
  const [reader, log] = [new MoveReader(game), new MoveLog()];
  while (log.ticks < start.ticks) log.add(reader.next());
  return log.text() === start.moves && fingerprint(game.options) === fingerprint(start.options);
}
