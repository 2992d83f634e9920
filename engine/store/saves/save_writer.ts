import type { Game } from "../../match/game.ts";
import type { Purpose } from "../../match/purpose.ts";
import { abilitiesOf } from "../../options/modes.ts";
import type { Folder } from "../folder.ts";
import { REPLAY_FORMAT } from "../replay_file.ts";
import {
  ghostFile,
  HEAD_FORMAT,
  headFile,
  PART_FORMAT,
  partFile,
  type SaveHead,
  SNAPSHOT_FORMAT,
  snapshotFile,
} from "./save_files.ts";

/** Once the head holds so many characters of moves, they become a part. */
const PART_LENGTH = 128 * 1024;
/** A crowded arena's snapshot takes much of a step, so in play it is rare. */
const SNAPSHOT_TICKS_IN_PLAY = 1800;

/** Who plays, and when. */
export type Signature = Pick<SaveHead, "name" | "date">;

/** Keeps one running game's folder up to date. */
export class SaveWriter {
  readonly id: string;
  /** The parts on the disk, and the characters of moves that they hold. */
  #parts = 0;
  #partsLength = 0;
  #isWritingPart = false;
  #snapshotTick = 0;
  /** Writes are numbered, so that a slow one cannot land on top of a later one. */
  #begun = 0;
  #landed = 0;

  /** `saved` is the head that a continued game was read from. */
  constructor(
    private readonly folder: Folder,
    private readonly game: Game,
    private readonly purpose: Purpose,
    private readonly order: number,
    saved?: SaveHead & { readonly id: string },
  ) {
    this.id = saved?.id ?? crypto.randomUUID();
    if (!saved) return;
    this.#parts = saved.parts;
    this.#partsLength = game.log.place.at - saved.moves.length;
  }

  /** The game is on the disk when this returns, unless it gives false. */
  write(signature: Signature): boolean {
    this.abandon();
    const written = this.folder.write(headFile(this.id), HEAD_FORMAT, this.#head(signature));
    if (written && this.#isSnapshotDue(1)) {
      this.folder.write(snapshotFile(this.id), SNAPSHOT_FORMAT, this.game.snapshot());
    }
    return written;
  }

  /** The same in the background, so that no tick waits for the disk. */
  writeSoon(signature: Signature): void {
    const head = this.#head(signature);
    const number = ++this.#begun;
    const isWanted = (): boolean => number >= this.#landed;
    const writing = this.folder.writeSoon(headFile(this.id), HEAD_FORMAT, head, () => {
      this.#landed = Math.max(this.#landed, number);
      return isWanted();
    });
    if (head.moves.length >= PART_LENGTH) this.#writePart(head.moves, isWanted);
    if (this.#isSnapshotDue(SNAPSHOT_TICKS_IN_PLAY)) {
      // It is taken now and encoded later, so that no one step waits for both.
      const snapshot = structuredClone(this.game.snapshot());
      writing.then((written) =>
        written && isWanted() &&
        this.folder.writeSoon(snapshotFile(this.id), SNAPSHOT_FORMAT, snapshot, isWanted)
      );
    }
  }

  /** What is still on its way to the disk will not land. */
  abandon(): void {
    this.#landed = ++this.#begun;
  }

  #head(signature: Signature): SaveHead {
    // Another copy may have taken the folder, to continue the game there.
    if (this.#parts > 0 && !this.folder.has(partFile(this.id, 1))) {
      this.#parts = 0;
      this.#partsLength = 0;
    }
    const { options, rules, score, assisted, log, counts } = this.game;
    const { raced, ...purpose } = this.purpose;
    const ghost = ghostFile(this.id);
    if (raced && !this.folder.has(ghost)) this.folder.write(ghost, REPLAY_FORMAT, raced);
    const moves = log.text(this.#partsLength);
    const game = { options, rules, score, assisted, ticks: log.ticks, moves };
    return { ...game, parts: this.#parts, counts, order: this.order, purpose, ...signature };
  }

  /** No head names a part before that is safely on the disk. */
  async #writePart(moves: string, isWanted: () => boolean): Promise<void> {
    if (this.#isWritingPart) return;
    this.#isWritingPart = true;
    const parts = this.#parts;
    const file = partFile(this.id, parts + 1);
    const written = await this.folder.writeSoon(file, PART_FORMAT, moves, isWanted);
    this.#isWritingPart = false;
    if (!written || !isWanted() || parts !== this.#parts) return;
    this.#parts++;
    this.#partsLength += moves.length;
  }

  #isSnapshotDue(leastTicks: number): boolean {
    const { options, seats, log } = this.game;
    const ticks = log.ticks - this.#snapshotTick;
    const work = abilitiesOf(options).quickSteps;
    if (ticks < leastTicks || ticks * seats.length < work) return false;
    this.#snapshotTick = log.ticks;
    return true;
  }
}
