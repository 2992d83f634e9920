import { withRules } from "../match/worlds/mod.ts";
import { utcDate } from "../options/daily.ts";
import { type Choices, MODE_NAMES } from "../options/options.ts";
import type { Problem } from "../refusal.ts";
import type { RoomPlayed } from "../store/played.ts";
import type { Client } from "./clients.ts";
import { Commands } from "./commands/commands.ts";
import { Foreground } from "./foreground.ts";
import { openParts, type SessionParts } from "./parts.ts";
import type { Command, Endpoint, Launch, Line, Update } from "./protocol.ts";
import type { Credit } from "./scorekeeper.ts";
import type { Services } from "./services.ts";
import { statusOf } from "./status.ts";

const ANY_GAME = MODE_NAMES.map((mode) => ({ mode }));

/** One run of the program, from its opening to its close, and the front ends that connect to it. */
export class Session implements Endpoint {
  readonly #foreground: Foreground;
  readonly #commands: Commands;
  /** What front ends have done while rules are being fetched, in its order. */
  readonly #held: (() => void)[] = [];

  /** Fetches the rules of the first game, if need be. */
  static async open(launch: Launch, onQuit: () => void, services: Services): Promise<Session> {
    const parts = openParts(launch, services);
    const games = [parts.preferences.opening(), launch.replay?.options ?? {}];
    return await withRules(games, () => new Session(parts, onQuit));
  }

  /** For a program that has those rules already. */
  constructor(private readonly parts: SessionParts, onQuit: () => void) {
    this.#foreground = new Foreground(
      parts,
      () => statusOf(this.#foreground, parts, this.#commands.gif.task.progress),
    );
    this.#commands = new Commands(this.#foreground, parts, onQuit);
    this.#commands.launch();
  }

  connect(send: (update: Update) => void): Line {
    const client: Client = { send };
    this.#foreground.clients.add(client);
    return {
      send: (command) => this.#receive(command, client),
      close: () => this.#inTurn([], () => this.#disconnect(client)),
    };
  }

  /** Keeps this machine's part in a room's match. While that runs, it is only held against a kill. */
  keep({ isGuest, ...match }: RoomPlayed, hasEnded: boolean): Credit | null {
    const { clock, scorekeeper, store } = this.parts;
    const now = clock.date();
    const day = utcDate(now - (match.result.seats[0].tally?.milliseconds ?? 0));
    const purpose = { choices: {}, day, isGuest };
    const played = { ...match, purpose, date: new Date(now).toISOString() };
    if (!hasEnded) scorekeeper.hold(played);
    else if (played.recording) store.keepLastGame(played.recording);
    return hasEnded ? scorekeeper.file(played) : null;
  }

  /** Shows why something outside the session could not be done. */
  refuse(error: unknown): void {
    this.parts.notices.addRefusal(error);
    this.#foreground.clients.sendStatus();
  }

  /** Shows trouble from outside the session, which no refusal takes the place of. */
  warn(problem: Problem): void {
    this.parts.notices.add(problem);
    this.#foreground.clients.sendStatus();
  }

  /** Stops the clock, and saves an unfinished game. The result waits for a file in the making. */
  close(): Promise<void> {
    this.#foreground.close();
    const filesSaved = this.#commands.close();
    this.parts.unfinished.close();
    this.parts.scorekeeper.close();
    return filesSaved;
  }

  /** With nobody watching, a game must not go on. One that has yet to start does so for the next. */
  #disconnect(client: Client): void {
    const { clients, activity } = this.#foreground;
    clients.remove(client);
    if (!clients.isEmpty) return;
    this.#commands.breakOff();
    if (!activity.startsItself) activity.handle({ type: "leave" }, []);
  }

  /** Any command but those that steer or stop the present game may lead to one of any kind. */
  #receive(command: Command, from: Client): void {
    const pauses = command.type === "toggle" && !this.#foreground.offer;
    const isPlain = pauses || ["steer", "aim", "leave"].includes(command.type);
    this.#inTurn(isPlain ? [] : ANY_GAME, () => this.#commands.handle(command, from));
  }

  /** Does something once the rules of these games are there, and after all that came before it. */
  #inTurn(games: readonly Choices[], action: () => void): void {
    if (this.#held.push(action) > 1) return;
    withRules(games, () => this.#held.splice(0).forEach((held) => held()));
  }
}
