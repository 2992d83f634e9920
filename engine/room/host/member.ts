import type { Viewer, World } from "../../match/world.ts";
import type { Attendee, Dismissal, Person, RoomView } from "../../session/room_status.ts";
import type { Activity } from "../../session/services.ts";
import type { GameFacts, Hello, HostMessage } from "../messages.ts";

/** The way to a member's screen. */
export interface Channel {
  /** The host's own screen, from which nothing need be kept secret. */
  readonly isLocal?: boolean;
  send(message: HostMessage): void;
  /** Says why, and closes. With no cause it only closes, and the guest will try again. */
  dismiss(cause: Dismissal | null): void;
}

/** What a member's frames are made from: the room's game, or a replay. */
export type FrameSource = Pick<Activity, "world" | "state">;

/** No number is used twice, not even for a guest who comes back as a new member. */
let lastActivityId = 0;

/** One screen in a room, with the people at it. It outlasts its connections. */
export class Member {
  key: string;
  readonly device: string;
  /** Its people as it has described them, and as the room knows them. */
  wishes: readonly Person[] = [];
  people: readonly Attendee[] = [];
  gridOnly: boolean;
  readonly keepsScores: boolean;
  channel: Channel | null = null;
  /** Its line is down or silent. */
  isAway = false;
  isReady = false;
  /** How many matches in a row had no seat for all its people. */
  waited = 0;
  /** The replay that it watches by itself, if any. */
  watching: Activity | null = null;
  #source: FrameSource | null = null;
  #own: readonly number[] = [];
  #activityId = 0;
  #seen: { readonly world: World; readonly viewer: Viewer } | null = null;
  #lastTold = "";

  constructor(readonly id: number, { key, device = key, gridOnly, keepsScores = false }: Hello) {
    this.key = key;
    this.device = device;
    this.gridOnly = gridOnly;
    this.keepsScores = keepsScores;
  }

  /** Nothing is sent to an absent member, so that nothing piles up behind a slow line. */
  send(message: HostMessage): void {
    if (!this.isAway) this.channel?.send(message);
  }

  /** Tells it what is new of the room and of the game in `source`, whose frames it gets from now. */
  show(room: RoomView, game: Omit<GameFacts, "activityId">, source: FrameSource): void {
    if (source !== this.#source) {
      this.#source = source;
      this.#own = game.seats.flatMap(({ own, snakes }) => own ? snakes : []);
      this.#activityId = ++lastActivityId;
      this.#seen = null;
    }
    const message: HostMessage = {
      type: "room",
      room,
      game: { ...game, activityId: this.#activityId },
    };
    const told = JSON.stringify(message);
    if (told !== this.#lastTold) this.send(message);
    this.#lastTold = told;
    if (!this.#seen) this.sendFrame(source, true);
  }

  /** Sends nothing unless `source` is the one that it is shown. */
  sendFrame(source = this.#source, whole = true): void {
    if (this.isAway || !source || source !== this.#source) return;
    const { world, state } = source;
    const isNew = this.#seen?.world !== world;
    if (isNew) this.#seen = { world, viewer: world.viewer(this.#own) };
    const view = this.#seen!.viewer.view(whole || isNew);
    this.send({ type: "frame", frame: { ...state, view } });
  }

  /** It has missed messages, so the next `show` sends everything. */
  comeBack(): void {
    this.isAway = false;
    this.#lastTold = "";
    this.#seen = null;
  }

  stopWatching(): void {
    // That breaks off a seek which is under way.
    this.watching?.handle({ type: "leave" }, []);
    this.watching?.stop();
    this.watching = null;
  }
}
