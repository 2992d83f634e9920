/** A room on a test clock, and guests who reach it through every layer but the socket. */
import assert from "node:assert/strict";
import { headingOfLetter } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";
import type { Frame } from "../../engine/match/frame.ts";
import type { Choices } from "../../engine/options/options.ts";
import { HostChecker } from "../../engine/room/client/host_checker.ts";
import { RoomClient, type RoomClientOptions } from "../../engine/room/client/room_client.ts";
import { GuestConnection } from "../../engine/room/host/guest_connection.ts";
import { Room } from "../../engine/room/host/room.ts";
import type { Command, Line, Status } from "../../engine/session/protocol.ts";
import type { LevelFilesView } from "../../engine/store/levels/protocol.ts";
import type { RoomPlayed } from "../../engine/store/played.ts";
import type { SettingsPatch } from "../../engine/store/settings.ts";
import { bindingsOf } from "../../ui/model/input/keys.ts";
import type { State } from "../../ui/model/state.ts";
import { textFor } from "../../ui/text/mod.ts";
import { TestClock, type TestDisk } from "../services.ts";
import { followMap, Table } from "../session/table.ts";
import "../all_languages.ts";

export class Party {
  clock = new TestClock();
  room: Room;
  /** By its id, each match that a guest has been given to keep, once it had ended. */
  kept = new Map<string, RoomPlayed>();
  #inFlight: (() => void)[] = [];

  constructor(choices: Choices = {}) {
    let seed = 7000;
    const { clock } = this;
    this.room = new Room(choices, {
      clock,
      newSeed: () => seed++,
    });
  }

  join(name = "", options: GuestOptions = {}) {
    return new Guest(this, { ...options, settings: { name, ...options.settings } }).connect();
  }

  /** Messages arrive in order, and each only after the one before it has been dealt with. */
  post(deliver: () => void) {
    if (this.#inFlight.push(deliver) > 1) return;
    for (; this.#inFlight.length > 0; this.#inFlight.shift()) this.#inFlight[0]();
  }

  wait(ms: number) {
    this.clock.pass(ms);
  }

  until(what: string, holds: () => unknown) {
    for (let waited = 0; !holds(); waited += 20) {
      assert.ok(waited < 300_000, `gave up waiting for ${what}`);
      this.wait(20);
    }
  }

  /** The leader starts a match, and it gets under way. */
  start(leader: Guest) {
    leader.send("startMatch");
    this.until("the first tick", () => leader.frame.view.tick > 0);
  }
}

type GuestOptions =
  & Partial<Pick<RoomClientOptions, "people" | "gridOnly" | "keys" | "role" | "keep">>
  & {
    settings?: SettingsPatch;
    disk?: TestDisk;
  };

export class Guest {
  /** This guest's own Snake. */
  home: Table;
  client: RoomClient;
  connection!: GuestConnection;
  status!: Status;
  frame!: Frame & { view: GridView };
  map: number[] = [];
  levelFiles?: LevelFilesView;
  /** All that the host has sent, and when each new tick came. */
  heard: string[] = [];
  beats: number[] = [];
  saved: string[] = [];
  dismissal: string | null = null;
  isCut = false;
  /** While it does not read, what it is sent waits here. */
  unread: string[] | null = null;
  #checker: HostChecker;
  #line: Line;
  #isHost: boolean;

  constructor(private party: Party, { settings, disk, ...options }: GuestOptions) {
    this.home = new Table({}, { settings, disk });
    this.#isHost = options.role === "host";
    this.#checker = new HostChecker(options.gridOnly ?? false, party.clock.now);
    this.client = new RoomClient({
      home: this.home.session,
      role: "guest",
      link: "http://192.168.1.20:7625/kqz-mtv-bxr",
      people: 1,
      keep: (played, hasEnded) => {
        if (played.recording) party.kept.set(played.id, played);
        return this.home.session.keep(played, hasEnded);
      },
      ...options,
      tell: (message) => this.say(JSON.stringify(message)),
      saveReplay: (text) => {
        this.saved.push(text);
        return Promise.resolve(null);
      },
    });
    this.#line = this.client.connect((update) => {
      const isNewTick = update.type === "frame" && update.frame.view.tick > this.frame?.view.tick;
      if (update.type === "frame") followMap(this.map, update.frame.view);
      if (isNewTick) this.beats.push(party.clock.time);
      Object.assign(this, update);
    });
  }

  /** Opens a new connection, as after a reload. */
  connect() {
    const { party } = this;
    this.isCut = false;
    this.unread = null;
    this.connection = new GuestConnection(party.room, {
      send: (text) => this.unread ? this.unread.push(text) : party.post(() => this.#hear(text)),
      unsent: () => this.unread?.join("").length ?? 0,
      close: () => {},
      cut: () => this.isCut = true,
    }, party.clock);
    Object.assign(this.connection, { isLocal: this.#isHost });
    this.say(JSON.stringify(this.client.hello()));
    return this;
  }

  drop() {
    this.party.post(() => this.connection.closed());
  }

  readAgain() {
    const unread = this.unread!;
    this.unread = null;
    this.party.post(() => unread.forEach((text) => this.#hear(text)));
  }

  get room() {
    return this.status.room!;
  }

  get names() {
    return this.room.members.flatMap(({ people }) => people.map(({ name }) => name));
  }

  get snakes() {
    return this.status.seats.flatMap(({ own, snakes }) => own ? snakes : []);
  }

  get snake() {
    return this.frame.view.snakes[this.snakes[0]];
  }

  get state(): State {
    const { status, frame } = this;
    const device = { kind: "desktop", keyLabel: (code: string) => code } as const;
    return { status, frame, device, text: textFor(status.language), bindings: bindingsOf({}) };
  }

  /** Fails unless every tick has come exactly on time. */
  assertSteady() {
    const gaps = this.beats.slice(1).map((time, at) => Math.round(time - this.beats[at]));
    assert.deepEqual(new Set(gaps), new Set([this.status.options.speed]));
  }

  /** As its front end would. */
  send(type: Command["type"], fields = {}) {
    this.#line.send({ type, ...fields } as Command);
  }

  steer(letters: string, player = 0) {
    for (const letter of letters) this.send("steer", { player, heading: headingOfLetter(letter) });
  }

  /** Straight onto the wire, past its own program's manners. */
  say(message: string | object) {
    const { connection } = this;
    const text = typeof message === "string" ? message : JSON.stringify(message);
    this.party.post(() => connection?.receive(text));
  }

  #hear(text: string) {
    this.heard.push(text);
    const message = this.#checker.read(text);
    if (!message) assert.fail(`taken for nonsense: ${text.replace(/"cells":\[.*?]/, "")}`);
    // A field that the check does not know would be dropped unnoticed.
    if (JSON.stringify(message).length !== text.length) assert.deepEqual(message, JSON.parse(text));
    if (message.type !== "dismissal") return this.client.receive(message);
    this.dismissal = message.cause;
    this.client.part(message.cause);
  }
}
