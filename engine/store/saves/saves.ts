import { Game, type Recording } from "../../match/game.ts";
import type { Purpose } from "../../match/purpose.ts";
import type { Task } from "../../match/task.ts";
import { utcDate } from "../../options/daily.ts";
import { choicesLike } from "../../options/modes.ts";
import { refuse } from "../../refusal.ts";
import type { Folder } from "../folder.ts";
import { fingerprint, type FormatProblem } from "../format.ts";
import { playable, REPLAY_FORMAT } from "../replay_file.ts";
import {
  ghostFile,
  HEAD_FORMAT,
  headFile,
  PART_FORMAT,
  partFile,
  SAVE_ID,
  type SaveHead,
  SAVES,
  SNAPSHOT_FORMAT,
  snapshotFile,
} from "./save_files.ts";

/** Where the first release kept its one unfinished game. */
const ONLY_SAVE = "saved.replay";

export interface Save extends SaveHead {
  readonly id: string;
}

/** What puts a game in its place in the list. */
export type SaveRank = Pick<Save, "id" | "order" | "date">;

/** The unfinished games. Each has a folder of its own, so no game and no copy can touch another's. */
export class Saves {
  /** Of each game that has been read. Its `order` is the same for as long as its id is. */
  readonly #ranks = new Map<string, SaveRank>();

  constructor(private readonly folder: Folder) {}

  /** The latest first. */
  list(): Save[] {
    return this.ids().flatMap((id) => this.find(id) ?? []).sort(latestFirst);
  }

  /** The same order, quickly enough for a game in play: no head is read a second time. */
  ranks(): SaveRank[] {
    return this.ids().filter((id) => this.folder.has(headFile(id)))
      .flatMap((id) => this.#ranks.get(id) ?? this.find(id) ?? []).sort(latestFirst);
  }

  ids(): string[] {
    return this.folder.list(SAVES).filter((id) => SAVE_ID.test(id));
  }

  find(id: string): Save | null {
    const head = this.folder.read(headFile(id), HEAD_FORMAT);
    if (head) this.#ranks.set(id, { id, order: head.order, date: head.date });
    return head && { ...head, id };
  }

  /** Throws a `Refusal` if a part of it is missing or damaged. */
  *recording({ id, parts, options, rules, score, assisted, ticks, moves }: Save): Task<Recording> {
    let earlier = "";
    for (let part = 1; part <= parts; part++) {
      earlier += this.folder.read(partFile(id, part), PART_FORMAT) ??
        refuse<FormatProblem>({ code: "fileCut" });
      yield 0;
    }
    return playable({ options, rules, score, assisted, ticks, moves: earlier + moves });
  }

  /** A save from before there were purposes was a plain game, of the day on which it was saved. */
  purpose({ id, options, date, purpose }: Save): Purpose {
    const raced = this.folder.read(ghostFile(id), REPLAY_FORMAT) ?? undefined;
    return {
      ...purpose ?? { choices: choicesLike(options), day: utcDate(Date.parse(date)) },
      raced,
    };
  }

  *game(save: Save): Task<Game> {
    const recording = yield* this.recording(save);
    const snapshot = this.folder.read(snapshotFile(save.id), SNAPSHOT_FORMAT);
    // A kill can come between the writing of the two, which leaves the snapshot ahead of the moves.
    const fits = snapshot && snapshot.place.tick <= recording.ticks;
    if (snapshot && !fits) this.folder.remove(snapshotFile(save.id));
    yield 0;
    try {
      if (fits) return yield* Game.restore(recording, snapshot);
    } catch {
      // The moves are the truth. If the fault is theirs, it shows again below.
    }
    return yield* Game.restore(recording);
  }

  /**
   * Gives a game a new id, or null if it could not be moved. Another copy that is still playing it
   * keeps the old id, so neither can end the other's game.
   */
  claim(id: string): string | null {
    const claimed = crypto.randomUUID();
    return this.folder.rename(`${SAVES}/${id}`, `${SAVES}/${claimed}`) ? claimed : null;
  }

  /** The head goes first, so that a kill leaves no game with half of its moves. */
  remove(id: string): void {
    this.folder.remove(headFile(id));
    for (const name of this.folder.list(`${SAVES}/${id}`)) {
      if (!name.includes(".damaged-")) this.folder.remove(`${SAVES}/${id}/${name}`);
    }
    this.folder.remove(`${SAVES}/${id}`);
  }

  /** Moves the first release's saved game into the list. */
  migrate(name: string, date: Date): void {
    const recording = this.folder.read(ONLY_SAVE, REPLAY_FORMAT);
    if (!recording) return;
    const { moves, options, ticks, assisted } = recording;
    // Two copies that start together make one game of it.
    const id = fingerprint([options, ticks]);
    const head = { ...recording, moves: "", parts: 1, counts: !assisted, name, order: 0 };
    const moved = this.folder.write(partFile(id, 1), PART_FORMAT, moves) &&
      this.folder.write(headFile(id), HEAD_FORMAT, { ...head, date: date.toISOString() });
    if (moved) this.folder.remove(ONLY_SAVE);
  }
}

function latestFirst(a: SaveRank, b: SaveRank): number {
  return b.order - a.order || Date.parse(b.date) - Date.parse(a.date);
}
