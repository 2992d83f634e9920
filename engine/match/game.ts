import type { Heading } from "../grid/cells.ts";
import type { Grid } from "../grid/state.ts";
import type { Options } from "../options/options.ts";
import { RULES_VERSION } from "../options/rules_version.ts";
import { type LogPlace, MoveLog, MoveReader, type Moves } from "./move_log.ts";
import { type Result, resultOf } from "./result.ts";
import { isPerson, type Seat, seatsFor } from "./seats.ts";
import { newTally, type Tally } from "./tally.ts";
import { finish, type Task } from "./task.ts";
import type { Controls, World } from "./world.ts";
import type { Machinery } from "./worlds/machinery.ts";
import { setUpWorld } from "./worlds/mod.ts";

/** All that it takes to play a game again exactly, and two facts to list it by. */
export interface Recording extends Moves {
  readonly options: Options;
  /** The version of the rules that it was played by. */
  readonly rules: number;
  readonly score: number;
  readonly assisted: boolean;
  readonly layOut?: GameSetup["layOut"];
}

/** A game in the middle of its recording, so that it need not be played again from its start. */
export interface Snapshot {
  readonly place: LogPlace;
  readonly world: unknown;
  readonly tallies: readonly Tally[];
}

/** A pilot may steer for an absent person so long, if it scores nothing, and the game stays theirs. */
const STAND_IN_GRACE_MS = 5000;

/** What bots have answered, by snake. One that is missing goes on as it is. */
export type BotMoves = ReadonlyMap<number, number>;

export interface GameSetup {
  /** Where bots have seats: a tick waits for this. */
  readonly askBots?: () => Promise<BotMoves>;
  /** By default, the latest. */
  readonly rules?: number;
  /** By default, the options' people at one keyboard, and pilots for the rivals. */
  readonly seats?: readonly Seat[];
  /** Lays out a battle, which is never stored. */
  readonly layOut?: () => Grid;
  /** By default the game is at its start. `moves` are those that led to the snapshot. */
  readonly from?: Snapshot & { readonly moves: string };
}

/** A game is its options and its moves. Play, replay, `simulate` and tests all advance one. */
export class Game {
  readonly rules: number;
  readonly seats: readonly Seat[];
  readonly world: World;
  readonly controls: Controls;
  readonly log: MoveLog;
  /** One for each seat that is meant for a person. */
  readonly tallies: readonly Tally[];
  readonly askBots: GameSetup["askBots"];
  readonly #count: Machinery["count"];
  /** For each seat that a person took: the time for which a pilot may yet stand in. */
  readonly #graceLeft: (number | null)[];
  /** Whether the autopilot has ever steered in it. */
  assisted = false;

  /** Throws a `Refusal` if the snakes do not fit the board. */
  constructor(
    readonly options: Options,
    { rules = RULES_VERSION, seats, from, layOut, askBots }: GameSetup = {},
  ) {
    this.rules = rules;
    this.seats = seats ?? seatsFor(options);
    this.log = new MoveLog(from?.moves, from?.place);
    const meant = this.seats.slice(0, options.players);
    this.tallies = from?.tallies ?? meant.map(newTally);
    this.#graceLeft = meant.map((seat) => isPerson(seat) ? STAND_IN_GRACE_MS : null);
    this.askBots = askBots;
    const machinery = setUpWorld({
      options,
      rules,
      seats: this.seats,
      snapshot: from?.world,
      layOut,
    });
    ({ world: this.world, controls: this.controls, count: this.#count } = machinery);
  }

  /** The game as it stood at the end of a recording, ready to go on. */
  static from(recording: Recording): Game {
    return finish(Game.restore(recording));
  }

  /** The same in small steps. With a snapshot, only what came after that is played. */
  static *restore(recording: Recording, snapshot?: Snapshot): Task<Game> {
    const { options, rules, moves, ticks, layOut } = recording;
    const game = new Game(options, { rules, layOut, from: snapshot && { ...snapshot, moves } });
    const reader = new MoveReader(recording, snapshot?.place);
    game.assisted = recording.assisted;
    while (!reader.done && game.world.pulse() !== "over") {
      game.advance(reader.next());
      yield reader.tick / ticks;
    }
    return game;
  }

  /** Whether no person steers at present. */
  get runsItself(): boolean {
    const piloted = this.controls.handover?.engaged ? 1 : 0;
    return this.seats.filter(isPerson).length <= piloted;
  }

  /** The best score among the people, or with no people, among all. */
  get score(): number {
    return Math.max(...this.world.scores().slice(0, this.options.players || undefined));
  }

  /** Whether there is a score to lose: a person has eaten, with no autopilot. */
  get counts(): boolean {
    return !this.assisted && this.tallies.some(({ meals }) => meals > 0);
  }

  /** What has come of it. One that has not ended is judged as it stands. */
  result(): Result {
    const sitters = this.#graceLeft.map((left, seat) => ({
      tally: left === null ? null : structuredClone(this.tallies[seat]),
      isPiloted: left === 0 || this.#hasStandIn(seat) || (this.assisted && seat === 0),
    }));
    return resultOf(this.world.judge(), sitters);
  }

  /** The next tick's moves: those of the people and the pilots, and what the bots answered. */
  moves(bots?: BotMoves): readonly number[] {
    const moves = this.controls.moves();
    return bots ? moves.map((move, snake) => bots.get(snake) ?? move) : moves;
  }

  advance(moves: readonly number[] = this.moves()): void {
    if (this.controls.handover?.engaged) this.assisted = true;
    this.log.add(moves);
    const interval = this.world.interval();
    this.world.step(moves);
    this.tallies.forEach((tally, seat) => {
      const { meals } = tally;
      tally.milliseconds += interval;
      this.#count(tally, seat);
      const left = this.#graceLeft[seat];
      if (!left || !this.#hasStandIn(seat)) return;
      this.#graceLeft[seat] = tally.meals > meals ? 0 : Math.max(0, left - interval);
    });
    this.controls.settle?.();
  }

  recording(): Recording {
    const { options, rules, score, assisted, log } = this;
    return { options, rules, score, assisted, ticks: log.ticks, moves: log.text() };
  }

  snapshot(): Snapshot {
    return { place: this.log.place, world: this.world.snapshot(), tallies: this.tallies };
  }

  #hasStandIn(seat: number): boolean {
    return !isPerson(this.seats[seat]) && this.world.isInPlay(seat);
  }
}

export interface Script {
  /** The first snake's moves. The game stops after the last, unless `ticks` asks for more. */
  readonly moves?: readonly Heading[];
  readonly ticks?: number;
}

/** Plays a game with no clock, until it or its first round ends, or it is getting nowhere. */
export function playOut(game: Game, { moves, ticks = moves?.length }: Script = {}): void {
  const { world, controls, log } = game;
  while (world.pulse() !== "over" && world.pulse() !== "between") {
    if (ticks === undefined ? world.isStale() : log.ticks >= ticks) return;
    const chosen = controls.moves();
    const scripted = moves?.[log.ticks];
    game.advance(scripted === undefined ? chosen : [scripted, ...chosen.slice(1)]);
  }
}
