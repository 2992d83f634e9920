import type { Problem } from "../refusal.ts";
import { Notices } from "../session/notices.ts";
import type { Command, Endpoint, Line, Status, Update } from "../session/protocol.ts";
import { publicStatus } from "../session/public_status.ts";
import type { Parting, Person, RoomProblem, RoomStatus, RoomView } from "../session/room_status.ts";
import { invitationTo, newKey } from "./link.ts";
import {
  type GameFacts,
  type GuestMessage,
  type Hello,
  type HostMessage,
  PROTOCOL_VERSION,
} from "./messages.ts";
import { peopleOf } from "./people.ts";
import { Screens } from "./screens.ts";

type Types = readonly Command["type"][];

/** What concerns the player's own settings and files never leaves their machine. */
const FOR_HOME: Types = ["set", "browse", "shelf", "quit"];
const FOR_LEADER: Types = ["play", "rivals", "startMatch", "endMatch", "lockRoom", "removeGuest"];
const FOR_ROOM: Types = [...FOR_LEADER, "steer", "aim", "ready", "toggle", "watch", "stopWatching"];
const FOR_REPLAY: Types = ["confirm", "leave", "restart", "seek", "step", "pace"];
/** The delay that is shown follows the measured one only in steps, so that it can be read. */
const DELAY_STEP_MS = 8;

/** A front end knows a new game by a new number. The session counts up, so visits count down. */
let lastStaged = 0;

export interface VisitOptions {
  /** What has this player's settings and files: their own session, or the browser's storage. */
  readonly home: Endpoint;
  readonly role: RoomStatus["role"];
  readonly link: string;
  readonly people: number;
  readonly gridOnly?: boolean;
  /** Who this screen was before a reload or a restart. */
  readonly keys?: Pick<Hello, "key" | "device">;
  /** Sends to the host. */
  tell(message: GuestMessage): void;
  /** Keeps the text of a replay file. Gives a notice, if there is something to say. */
  saveReplay(text: string): Promise<Problem | null>;
}

/**
 * One screen's stay in a room. To a front end it is a session: the game comes from the host, and
 * language, theme and keys from home. The host's own screen visits its room in just this way.
 */
export class Visit implements Endpoint {
  /** Gives null with the first picture, or else the reason why there will be none. */
  readonly opened = Promise.withResolvers<Parting | null>();
  readonly #screens = new Screens();
  readonly #notices = new Notices();
  readonly #keys: Pick<Hello, "key" | "device">;
  readonly #homeLine: Line;
  #atHome!: Status;
  #told: { readonly room: RoomView; readonly game: GameFacts } | null = null;
  #own: Omit<RoomStatus, keyof RoomView>;
  #headCount: number;
  #staged = 0;
  #toldPeople = "";
  #isWatching = false;
  #awaitsReplay = false;

  constructor(private readonly options: VisitOptions) {
    const { role, link, people, keys, home } = options;
    this.#keys = keys ?? { key: newKey() };
    this.#own = { role, ...invitationTo(link), addresses: [], line: "open", delay: null };
    this.#headCount = people;
    this.#homeLine = home.connect((update) => this.#hearHome(update));
    this.#homeLine.send({ type: "leave" });
  }

  /** The first message on each new connection. */
  hello(): Hello {
    const people = this.#people();
    const gridOnly = this.options.gridOnly ?? false;
    this.#toldPeople = JSON.stringify(people);
    return { type: "hello", version: PROTOCOL_VERSION, ...this.#keys, people, gridOnly };
  }

  connect(send: (update: Update) => void): Line {
    this.#screens.add(send);
    this.options.tell({ type: "refresh" });
    return { send: (command) => this.#handle(command), close: () => this.#screens.remove(send) };
  }

  receive(message: Exclude<HostMessage, { type: "farewell" }>): void {
    switch (message.type) {
      case "room":
        if (message.game.staged !== this.#told?.game.staged) {
          this.#staged = --lastStaged;
          this.#notices.clear();
        }
        this.#told = message;
        return this.change({ line: "open" });
      case "frame":
        this.#isWatching = message.frame.replay !== undefined;
        this.#screens.send(message);
        return this.opened.resolve(null);
      case "ping": {
        const { nonce, delay } = message;
        this.options.tell({ type: "pong", nonce });
        const shown = this.#own.delay ?? -Infinity;
        return delay !== null && Math.abs(delay - shown) >= DELAY_STEP_MS
          ? this.change({ delay })
          : undefined;
      }
      case "replay":
        return void this.#saveReplay(message.text);
    }
  }

  /** Changes what only this end knows. */
  change(own: Partial<Omit<RoomStatus, keyof RoomView>>): void {
    this.#own = { ...this.#own, ...own };
    this.#sendStatus();
  }

  /** The last picture stays, with the reason over it. */
  part(cause: Parting): void {
    this.opened.resolve(cause);
    this.change({ line: cause, delay: null });
  }

  notify(problem: Problem): void {
    this.#notices.add(problem);
    this.#sendStatus();
  }

  close(): void {
    this.#homeLine.close();
  }

  #handle(command: Command): void {
    const { type } = command;
    if (FOR_HOME.includes(type)) return this.#homeLine.send(command);
    if (FOR_ROOM.includes(type)) return this.options.tell(command);
    if (FOR_REPLAY.includes(type) && this.#isWatching) return this.options.tell(command);
    if (type === "saveReplay") {
      this.#awaitsReplay = true;
      this.options.tell(command);
    } else if (type === "people") {
      this.#headCount = command.count;
      this.#tellPeople();
    } else if (type === "dismiss") {
      this.#notices.clear();
      this.#homeLine.send(command);
      this.#sendStatus();
    }
  }

  #hearHome(update: Update): void {
    if (update.type === "library" || update.type === "shelf") this.#screens.send(update);
    if (update.type !== "status") return;
    this.#atHome = update.status;
    if (this.#told) this.#tellPeople();
    this.#sendStatus();
  }

  #people(): Person[] {
    return peopleOf(this.#atHome.settings, this.#headCount);
  }

  #tellPeople(): void {
    const people = this.#people();
    if (JSON.stringify(people) === this.#toldPeople) return;
    this.#toldPeople = JSON.stringify(people);
    this.options.tell({ type: "profile", people });
  }

  /** A host cannot put files on this machine unasked. */
  async #saveReplay(text: string | null): Promise<void> {
    if (!this.#awaitsReplay) return;
    this.#awaitsReplay = false;
    const tooLong: RoomProblem = { code: "replayTooLong" };
    const notice = text === null ? tooLong : await this.options.saveReplay(text);
    if (notice) this.notify(notice);
  }

  #sendStatus(): void {
    if (!this.#told) return;
    const { room, game } = this.#told;
    const { language, settings, silent, notices } = this.#atHome;
    const status: Status = {
      ...publicStatus({ ...game, language, arcade: false }),
      ...game,
      staged: this.#staged,
      rights: "guest",
      settings,
      silent,
      choices: room.choices,
      notices: [...notices, ...this.#notices.list],
      room: { ...room, ...this.#own },
    };
    this.#screens.send({ type: "status", status });
  }
}
