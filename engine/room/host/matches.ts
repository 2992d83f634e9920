import { stageAfter } from "../../levels/campaign/route.ts";
import type { Clock } from "../../match/clock.ts";
import { utcDate } from "../../options/daily.ts";
import { type Chance, resolveForRoom } from "../../options/modes.ts";
import type { Choices } from "../../options/options.ts";
import { Refusal } from "../../refusal.ts";
import type { RoomView } from "../../session/room_status.ts";
import type { Member } from "./member.ts";
import { RoomGame } from "./room_game.ts";
import { type Seating, seatMembers } from "./seating.ts";

/** A match's end stays in sight this long, so that late steering keys do not land in the lobby. */
const LAST_LOOK_MS = 2000;

/** What a room needs of the world outside. */
export interface RoomServices {
  readonly clock: Clock;
  newSeed(): number;
}

export interface MatchesListener {
  members(): readonly Member[];
  onFrame(game: RoomGame): void;
  onChange(): void;
}

/** A room's round of lobby, match and standings. */
export class Matches {
  phase: RoomView["phase"] = "lobby";
  /** In the lobby it stands ready, so that everybody sees the board and their place on it. */
  current: RoomGame;
  /** The last that was played to its end, until the next one starts. */
  finished: RoomGame | null = null;
  /** The campaign's levels that have been cleared here. */
  readonly cleared = new Set<number>();
  choices: Choices = {};
  /** An empty board, for a screen that cannot draw the game, or snakes that do not fit theirs. */
  readonly emptyBoard: RoomGame;
  /** That of the game in the lobby, or of the one that did not fit. */
  #lobbySeating: Seating | null = null;
  #rules: number | undefined;
  #cancelLastLook = (): void => {};

  constructor(private readonly services: RoomServices, private readonly listener: MatchesListener) {
    this.emptyBoard = this.#newGame(seatMembers({}, [], this.#chance()));
    this.current = this.emptyBoard;
  }

  get fits(): boolean {
    return this.current !== this.emptyBoard;
  }

  get isRunning(): boolean {
    return this.phase === "playing" && !this.current.isOver;
  }

  /** Goes to the lobby with another game. Throws a `Refusal` if its mode does not take these. */
  choose({ players: _players, ...choices }: Choices, rules?: number): void {
    resolveForRoom(choices, this.#chance());
    this.stop();
    this.choices = choices;
    this.#rules = rules;
    this.toLobby();
  }

  /** Follows a change among the members. A large board is slow to lay out, so it stays if it can. */
  reseat(): void {
    if (this.phase === "lobby" && !this.#lobbySeating?.update(this.listener.members())) {
      this.toLobby();
    }
  }

  /** Seats whoever is in the room now. */
  toLobby(): void {
    this.stop();
    try {
      this.#lobbySeating = seatMembers(this.choices, this.listener.members(), this.#chance());
      this.current = this.#newGame(this.#lobbySeating);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.current = this.emptyBoard;
    }
  }

  start(): void {
    if (this.phase === "standings") this.toLobby();
    if (this.phase !== "lobby" || !this.fits) return;
    this.phase = "playing";
    this.finished = null;
    for (const member of this.listener.members()) {
      const isLeftOut = this.current.seatsOf(member).length < member.people.length;
      member.waited = isLeftOut ? member.waited + 1 : 0;
      member.isReady = false;
      member.stopWatching();
      if (member.isAway) this.current.takeOver(member);
    }
    this.listener.onChange();
    this.current.start();
  }

  /** A match that has begun is judged as it stands. */
  endEarly(): void {
    if (!this.isRunning) return;
    if (this.current.game.log.ticks === 0) this.toLobby();
    else this.current.end();
  }

  stop(): void {
    if (this.isRunning && this.current.game.log.ticks > 0) this.current.end();
    this.#cancelLastLook();
    this.current.stop();
    this.phase = "lobby";
  }

  #newGame(seating: Seating): RoomGame {
    const game: RoomGame = new RoomGame(seating, this.#rules, this.services.clock, {
      onFrame: () => this.listener.onFrame(game),
      onStandIn: () => this.listener.onChange(),
      onOver: () => this.#conclude(game),
    });
    return game;
  }

  #chance(): Chance {
    return { seed: this.services.newSeed(), today: utcDate(this.services.clock.date()) };
  }

  #conclude(finished: RoomGame): void {
    this.finished = finished;
    const { stage } = finished.game.options;
    if (stage !== undefined && finished.result!.outcome === "won") {
      this.cleared.add(stage);
      this.choices = { ...this.choices, stage: stageAfter(stage) ?? stage };
    }
    this.#cancelLastLook = this.services.clock.after(LAST_LOOK_MS, () => {
      this.phase = "standings";
      this.listener.onChange();
    });
    this.listener.onChange();
  }
}
