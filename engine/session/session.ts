import { type Clock, systemClock } from "../match/clock.ts";
import { Game } from "../match/game.ts";
import { type Frame, Match } from "../match/match.ts";
import { resolveOptions } from "../match/modes.ts";
import type { Command, Launch, Update } from "./protocol.ts";

/** For so long after the end, a key that was meant for the game starts no new one. */
const TOO_LATE_MS = 500;

/** One run of the program: game after game, for whichever front end is attached. */
export class Session {
  #match: Match;
  #send: (update: Update) => void = () => {};
  #best = 0;
  #endedAt = 0;

  constructor(
    private readonly launch: Launch,
    private readonly onQuit: () => void,
    private readonly clock: Clock = systemClock,
  ) {
    this.#match = this.#newMatch();
  }

  /** Sends everything there is to show at once, and from then on what changes. */
  attach(send: (update: Update) => void): void {
    this.#send = send;
    this.#sendAll();
  }

  /** Nobody is watching any more, so the game must not go on. */
  detach(): void {
    this.#send = () => {};
    this.handle({ type: "leave" });
  }

  handle(command: Command): void {
    const match = this.#match, { phase } = match;
    switch (command.type) {
      case "steer":
        return match.input(command);
      case "leave":
        return phase === "waiting" ? undefined : match.pause();
      case "toggle":
        if (phase === "over" && this.clock.now() - this.#endedAt > TOO_LATE_MS) this.#restart();
        else if (phase === "paused") match.resume();
        else match.pause();
        return;
      case "confirm":
        return phase === "over" ? this.#restart() : match.resume();
      case "restart":
        return this.#restart();
      case "quit":
        return this.onQuit();
    }
  }

  close(): void {
    this.#match.stop();
  }

  #newMatch(): Match {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const game = new Game(resolveOptions(this.launch.choices, seed));
    return new Match(game, this.clock, (frame) => this.#onFrame(frame));
  }

  #restart(): void {
    this.#match.stop();
    this.#best = Math.max(this.#best, this.#match.game.world.scores()[0]);
    this.#match = this.#newMatch();
    this.#sendAll();
  }

  #onFrame(frame: Frame): void {
    if (frame.phase === "over") this.#endedAt = this.clock.now();
    this.#send({ type: "frame", frame });
  }

  #sendAll(): void {
    const { language } = this.launch, { options } = this.#match.game;
    this.#send({ type: "status", status: { language, options, best: this.#best } });
    this.#send({ type: "frame", frame: this.#match.wholeFrame() });
  }
}
