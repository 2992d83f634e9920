import type { Clock } from "../match/clock.ts";
import type { FrameState } from "../match/frame.ts";
import type { Game } from "../match/game.ts";
import { Match } from "../match/match.ts";
import type { Ghost } from "../match/replay.ts";
import type { Result } from "../match/result.ts";
import { type Handback, routeLeft } from "../match/rewind.ts";
import type { Seat } from "../match/seats.ts";
import type { Input, World } from "../match/world.ts";
import { abilitiesOf, MODES } from "../options/modes.ts";
import type { Options } from "../options/options.ts";
import type { Settings } from "../store/settings.ts";
import type { Command } from "./protocol.ts";
import type { Credit } from "./scorekeeper.ts";
import type { Activity } from "./services.ts";

/** For so long after the end, a key that was meant for the game starts no new one. */
export const TOO_LATE_MS = 500;

/** What a live game needs of its session. */
export interface Surroundings {
  readonly clock: Clock;
  settings(): Settings;
  onChange(): void;
  /** The player asks for the same game `again`, or for the `next` one. */
  onWanted(wanted: "again" | "next"): void;
}

/** One game from its first picture to its last, and what each command means in it. */
export class LiveGame implements Activity {
  readonly options: Options;
  readonly world: World;
  readonly seats: readonly Seat[];
  readonly match: Match;
  /** Set by whoever files the finished game. */
  result: Result | null = null;
  credit: Credit | null = null;
  #endedAt = Infinity;

  constructor(
    readonly game: Game,
    private readonly around: Surroundings,
    private readonly ghost?: Ghost,
    /** Given in practice. */
    private readonly handback?: Handback,
  ) {
    this.options = game.options;
    this.world = game.world;
    this.seats = game.seats;
    this.match = new Match(game, around.clock, () => {
      if (this.match.phase === "over") this.#endedAt = Math.min(this.#endedAt, around.clock.now());
      around.onChange();
    }, handback?.tick);
  }

  get state(): FrameState {
    const settings = this.around.settings();
    const state = this.match.state(settings.path);
    if (this.handback) return { ...state, ...this.#practice(this.handback) };
    const ghost = settings.ghost && this.ghost?.cellsAt(this.game.log.ticks);
    return ghost ? { ...state, ghost } : state;
  }

  get startsItself(): boolean {
    return this.match.phase === "waiting" && this.game.runsItself;
  }

  start(): void {
    this.match.start();
  }

  handle(command: Command, own: readonly Seat[]): void {
    const { match, around } = this;
    const { phase } = match;
    const settled = around.clock.now() - this.#endedAt >= TOO_LATE_MS;
    switch (command.type) {
      case "steer":
      case "aim":
        return this.#steer(command, own[command.player ?? 0]);
      case "pick":
        return this.#steer(command, own[0]);
      case "leave":
        return phase === "waiting" && !this.game.runsItself ? undefined : match.pause();
      case "toggle":
        if (phase === "over") return settled ? around.onWanted("next") : undefined;
        return phase === "paused" ? match.resume() : match.pause();
      case "confirm":
        if (phase === "over") return around.onWanted("next");
        return phase === "paused" ? match.resume() : this.#startUnsteered();
      case "anyKey":
        return settled ? around.onWanted("next") : this.leaveTitle();
      case "restart": {
        // Where people play against each other, the one who is losing must not wipe the round.
        const contested = MODES[this.options.mode].roundsToWin && phase !== "paused" &&
          phase !== "over" && !this.handback;
        return contested ? undefined : around.onWanted("again");
      }
      case "finish":
        return match.finish();
      case "autopilot":
        return match.toggleAutopilot();
      case "pace":
        return match.changePace(command.by);
    }
  }

  stop(): void {
    this.match.stop();
  }

  /** An arcade mode's title screen hides the board, so the first move waits a moment. */
  leaveTitle(): void {
    if (this.handback) return;
    if (MODES[this.options.mode].arcade && this.game.log.ticks === 0) this.match.start(false);
  }

  #practice(
    { tick, snake, route, moves, reason }: Handback,
  ): Pick<FrameState, "practice" | "route"> {
    const made = this.game.log.ticks - tick;
    return {
      practice: made === 0 ? { rewound: { moves, reason } } : {},
      route: routeLeft(route, made, this.world, snake),
    };
  }

  #steer(input: Input, seat: Seat | undefined): void {
    if (!seat) return;
    this.leaveTitle();
    for (const snake of seat.snakes) this.match.input(input, snake);
  }

  /** Enter starts a waiting game only where no first turn has to be chosen. It also takes a card. */
  #startUnsteered(): void {
    const { options, runsItself } = this.game;
    if (runsItself || abilitiesOf(options).steering === "aim") this.match.start(true);
    else if (options.players > 1) this.match.start(false);
    else this.#steer({ type: "pick" }, this.seats[0]);
  }
}
