import type { Cell } from "../grid/cells.ts";
import { Game, type Recording } from "./game.ts";
import { MoveReader } from "./move_log.ts";
import type { Seat } from "./seats.ts";
import { newTally } from "./tally.ts";
import { finish, type Task } from "./task.ts";
import type { World } from "./world.ts";
import { GridWorld } from "./worlds/grid_world.ts";

/** A recording has at most so many places to wind forward from, at least so many ticks apart. */
const BOOKMARKS = 100;
const BOOKMARK_TICKS = 200;

/** Going backwards, so many ticks are played forwards and kept at a time. */
const STRETCH = 50;

/** A recording at one tick. */
export interface Place {
  readonly world: World;
  readonly reader: MoveReader;
}

/** A recording that can be wound to any tick. It calls no pilot: every move is in the log. */
export class Replay {
  #place: Place;
  #ticks: number;
  readonly #bookmarks: Place[] = [];
  readonly #spacing: number;

  constructor(readonly recording: Recording) {
    this.#place = {
      world: new Game(recording.options, recording).world,
      reader: new MoveReader(recording),
    };
    this.#ticks = recording.ticks;
    this.#spacing = Math.max(BOOKMARK_TICKS, Math.ceil(recording.ticks / BOOKMARKS));
  }

  get world(): World {
    return this.#place.world;
  }

  get tick(): number {
    return this.#place.reader.tick;
  }

  /** Its length. A file may claim more ticks than its game lasts; that shows at the game's end. */
  get ticks(): number {
    return this.#ticks;
  }

  get done(): boolean {
    return this.tick >= this.#ticks;
  }

  /** Plays one tick, unless the recording has run out. */
  step(): void {
    const { world, reader } = this.#place;
    if (this.done) return;
    if (reader.tick === this.#bookmarks.length * this.#spacing) {
      this.#bookmarks.push(fork(this.#place));
    }
    world.step(reader.next());
    if (world.pulse() === "over") this.#ticks = reader.tick;
  }

  seek(tick: number): void {
    finish(this.seeking(tick));
  }

  /** The same in small steps. If they are broken off, the replay stays where it has got to. */
  *seeking(wanted: number): Task {
    const tick = Math.max(0, Math.min(wanted, this.#ticks));
    const bookmark = this.#bookmarks.findLast(({ reader }) => reader.tick <= tick);
    if (bookmark && (tick < this.tick || bookmark.reader.tick > this.tick)) {
      this.#place = fork(bookmark);
    }
    const first = this.tick;
    while (this.tick < tick && !this.done) {
      this.step();
      yield (this.tick - first) / (tick - first);
    }
  }

  /** A copy of each place from one tick back to another. A null only marks a step of the winding. */
  *backwards(last: number, first: number): Generator<Place | null> {
    for (let end = last; end >= first; end -= STRETCH) {
      for (const _ of this.seeking(Math.max(first, end - STRETCH + 1))) yield null;
      const places = [fork(this.#place)];
      while (this.tick < end && !this.done) {
        this.step();
        places.push(fork(this.#place));
        yield null;
      }
      yield* places.reverse();
    }
  }

  /** The game as it stands here, to be played on by these seats. */
  resumed(seats: readonly Seat[]): Game {
    const { options, rules, moves } = this.recording;
    const { world, reader: { place } } = this.#place;
    const tallies = seats.slice(0, options.players).map(newTally);
    const from = { moves, place, tallies, world: world.snapshot() };
    return new Game(options, { rules, seats, from });
  }
}

function fork({ world, reader }: Place): Place {
  return { world: world.fork(), reader: reader.fork() };
}

/** An earlier game on the same seed, kept in step with the present one. */
export class Ghost {
  readonly score: number;
  readonly #replay: Replay;

  constructor(recording: Recording) {
    this.score = recording.score;
    this.#replay = new Replay(recording);
  }

  /** Where its first snake lay at a tick, head first. Nowhere once it is dead or its game is over. */
  cellsAt(tick: number): Cell[] {
    this.#replay.seek(tick);
    const { world, recording } = this.#replay;
    if (tick > recording.ticks || !(world instanceof GridWorld)) return [];
    const [{ crash, body }] = world.grid.snakes;
    return crash ? [] : body.cells();
  }
}
