import { utcDate } from "../../options/daily.ts";
import { resolveForRoom } from "../../options/modes.ts";
import type { Choices } from "../../options/options.ts";
import { MAX_AT_KEYBOARD } from "../../options/table.ts";
import { type Problem, Refusal } from "../../refusal.ts";
import { MOVING_ON, Notices } from "../../session/notices.ts";
import type { Command, Endpoint, Line, Status, Update } from "../../session/protocol.ts";
import { publicStatus } from "../../session/public_status.ts";
import type {
  DisconnectReason,
  Person,
  RoomProblem,
  RoomStatus,
  RoomView,
} from "../../session/room_status.ts";
import type { Credit } from "../../session/scorekeeper.ts";
import type { RoomPlayed } from "../../store/played.ts";
import type { StageBest } from "../../store/progress.ts";
import { playerNames } from "../../store/settings.ts";
import { invitationTo, newKey } from "../link.ts";
import {
  type GameFacts,
  type GuestMessage,
  type Hello,
  type HostMessage,
  type Part,
  PROTOCOL_VERSION,
} from "../messages.ts";
import { peopleOf } from "../people.ts";
import { Screens } from "./screens.ts";

type Types = readonly Command["type"][];

/** What concerns the player's own settings and files never leaves their machine. */
const FOR_HOME: Types = ["set", "browse", "levelFiles", "quit"];
const FOR_LEADER: Types = ["startMatch", "endMatch", "lockRoom", "removeGuest"];
const FOR_ROOM: Types = [...FOR_LEADER, "steer", "aim", "ready", "toggle", "watch", "stopWatching"];
const FOR_REPLAY: Types = ["confirm", "leave", "restart", "seek", "step", "pace"];
/** The delay that is shown follows the measured one only in steps, so that it can be read. */
const DELAY_STEP_MS = 8;

const CLEARED_IN_ROOM: StageBest = { score: 0, ticks: 0, flawless: false, par: false };

/** A front end knows a new game by a new number. These are below 0, so that none is also the number of a game at home. */
let lastActivityId = 0;

export interface RoomClientOptions {
  /** What has this player's settings and files: their own session, or the browser's storage. */
  readonly home: Endpoint;
  readonly role: RoomStatus["role"];
  readonly link: string;
  readonly people: number;
  readonly gridOnly?: boolean;
  /** Who this screen was before a reload or a restart. */
  readonly keys?: Pick<Hello, "key" | "device">;
  /** Hands a match to the tables and the record at home. A browser has none. */
  keep?(played: RoomPlayed, hasEnded: boolean): Credit | null;
  /** Sends to the host. */
  tell(message: GuestMessage): void;
  /** Keeps the text of a replay file. Gives a notice, if there is something to say. */
  saveReplay(text: string): Promise<Problem | null>;
}

/**
 * One screen's stay in a room. To a front end it is a session: the game comes from the host, and
 * language, theme and keys from home. The host's own screen joins its room in just this way.
 */
export class RoomClient implements Endpoint {
  /** Gives null with the first picture, or else the reason why there will be none. */
  readonly opened = Promise.withResolvers<DisconnectReason | null>();
  readonly #screens = new Screens();
  readonly #notices = new Notices();
  readonly #keys: Pick<Hello, "key" | "device">;
  readonly #homeLine: Line;
  #atHome!: Status;
  #told: { readonly room: RoomView; readonly game: GameFacts } | null = null;
  #own: Omit<RoomStatus, keyof RoomView>;
  #headCount: number;
  #activityId = 0;
  #toldPeople = "";
  #isWatching = false;
  #awaitsReplay = false;
  /** This screen's part in a match that is still running. */
  #held: RoomPlayed | null = null;
  #keptId = "";
  #credit: Credit | null = null;

  constructor(private readonly options: RoomClientOptions) {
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
    const keepsScores = this.options.keep !== undefined;
    this.#toldPeople = JSON.stringify(people);
    return {
      type: "hello",
      version: PROTOCOL_VERSION,
      ...this.#keys,
      people,
      gridOnly,
      keepsScores,
    };
  }

  connect(send: (update: Update) => void): Line {
    this.#screens.add(send);
    this.options.tell({ type: "refresh" });
    return { send: (command) => this.#handle(command), close: () => this.#screens.remove(send) };
  }

  receive(message: Exclude<HostMessage, { type: "dismissal" }>): void {
    switch (message.type) {
      case "room":
        if (message.game.activityId !== this.#told?.game.activityId) {
          this.#activityId = --lastActivityId;
          this.#notices.clear();
        }
        if (!message.room.result) this.#credit = null;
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
      case "part":
        return this.#keep(message.part);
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
  part(cause: DisconnectReason): void {
    this.opened.resolve(cause);
    this.#fileHeld();
    this.change({ line: cause, delay: null });
  }

  refuse(error: unknown): void {
    this.#notices.addRefusal(error);
    this.#sendStatus();
  }

  #notify(problem: Problem): void {
    this.#notices.add(problem);
    this.#sendStatus();
  }

  close(): void {
    this.#fileHeld();
    this.#homeLine.close();
  }

  #handle(command: Command): void {
    const { type } = command;
    const notices = this.#notices.list;
    if (MOVING_ON.includes(type)) this.#notices.dropRefusal();
    if (this.#notices.list !== notices) this.#sendStatus();
    if (FOR_HOME.includes(type)) return this.#homeLine.send(command);
    if (command.type === "play") return this.#choose(command, command.choices);
    if (command.type === "rivals") {
      return this.#choose(command, { ...this.#told?.room.choices, rivals: command.count });
    }
    if (FOR_ROOM.includes(type)) return this.options.tell(command);
    if (FOR_REPLAY.includes(type) && this.#isWatching) return this.options.tell(command);
    if (type === "rewind") return this.refuse(new Refusal<RoomProblem>({ code: "noRewindInRoom" }));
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

  /** Choices that the room would turn down are refused here, where the reason can be shown. */
  #choose(command: Command, { players: _players, ...choices }: Choices): void {
    try {
      resolveForRoom(choices, { seed: 0, today: utcDate(0) });
      this.options.tell(command);
    } catch (error) {
      this.refuse(error);
    }
  }

  #keep({ id, hasEnded, result, own, options, recording }: Part): void {
    if (!this.#told || id === this.#keptId) return;
    const names = playerNames(this.#atHome.settings, MAX_AT_KEYBOARD);
    const known = options ?? this.#told.game.options;
    const isGuest = this.options.role !== "host";
    const played = {
      id,
      options: known,
      partial: options === null,
      isGuest,
      result,
      own: own.map(({ player, seat }) => ({ seat, name: names[player] })),
      recording,
    };
    if (id !== this.#held?.id) this.#fileHeld();
    this.#held = hasEnded ? null : played;
    this.#credit = this.options.keep?.(played, hasEnded) ?? null;
    if (hasEnded) this.#keptId = id;
  }

  /** The end of the match will not be heard here, so it counts as it last stood. */
  #fileHeld(): void {
    if (this.#held) this.options.keep?.(this.#held, true);
    this.#held = null;
  }

  #hearHome(update: Update): void {
    if (update.type === "levelFiles") this.#screens.send(update);
    if (update.type === "library") {
      // What the room has cleared is open to whoever leads it, though it may not be on their map.
      const cleared = this.#told?.room.cleared.map((stage) => [stage, CLEARED_IN_ROOM]) ?? [];
      const progress = { ...Object.fromEntries(cleared), ...update.library.progress };
      this.#screens.send({ type: "library", library: { ...update.library, progress } });
    }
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
    if (notice) this.#notify(notice);
  }

  #sendStatus(): void {
    if (!this.#told) return;
    const { room, game } = this.#told;
    const { language, settings, silent, notices } = this.#atHome;
    const status: Status = {
      ...publicStatus({ ...game, language, arcade: false }),
      ...game,
      activityId: this.#activityId,
      settings,
      silent,
      choices: room.choices,
      result: room.result,
      credit: room.result && this.#credit && { ...this.#credit, challenge: null },
      notices: [...notices, ...this.#notices.list],
      room: { ...room, ...this.#own },
    };
    this.#screens.send({ type: "status", status });
  }
}
