/** A guest's line to a host, in a browser or in `snake join`. */
import { systemClock } from "../../match/clock.ts";
import type { DisconnectReason } from "../../session/room_status.ts";
import type { GuestMessage, HostMessage } from "../messages.ts";
import { RoomClient, type RoomClientOptions } from "./room_client.ts";

/** Silence is counted in such beats, and not timed, as a sleeping phone hears nothing. */
const BEAT_MS = 500;
/** The host pings four times a second, so a socket that is quiet for this long is given up. */
const QUIET_MS = 2500;
/** After this long without a word the host counts as gone. */
const GIVE_UP_MS = 20_000;
/** Some browsers drop a compressed WebSocket. After so many that broke young, we ask for a plain one. */
const EARLY_CLOSES = 2;
const EARLY_MS = 10_000;

export interface DialOptions extends Omit<RoomClientOptions, "tell"> {
  openSocket(address: string): WebSocket;
  /** Whether nobody can see the screen, as on a locked phone. The host is not given up then. */
  isAsleep?(): boolean;
  /** The message in what the host has sent. Null if it is nonsense. */
  read(data: unknown): HostMessage | null;
}

export interface RoomConnection {
  readonly client: RoomClient;
  /** Gives up the seat, and closes the line. */
  leave(): void | Promise<void>;
}

/** Joins the room at `options.link`, and joins it again whenever the line is cut. */
export function dial(options: DialOptions, clock = systemClock): RoomConnection {
  let socket: WebSocket | null = null;
  let silence = 0;
  let silenceOnSocket = 0;
  /** How long the socket has been open. Null until it opens. */
  let age: number | null = null;
  let earlyCloses = 0;
  const client = new RoomClient({ ...options, tell });
  let cancelBeat = clock.after(BEAT_MS, beat);

  /** Nothing is kept for later: by then a turn would be for another place. */
  function tell(message: GuestMessage): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function connect(): void {
    const name = earlyCloses < EARLY_CLOSES ? "socket" : "plain_socket";
    const opened = options.openSocket(`${options.link.replace("http", "ws")}/${name}`);
    socket = opened;
    silenceOnSocket = 0;
    age = null;
    opened.onopen = () => {
      if (opened !== socket) return;
      age = 0;
      tell(client.hello());
    };
    opened.onmessage = ({ data }) => opened === socket && hear(options.read(data));
    opened.onclose = () => opened === socket && lose();
    // A close follows every error. `ws` marks those that are the host's fault, such as a huge message.
    opened.onerror = (event) => {
      const isBreach = String((event as ErrorEvent).error?.code).startsWith("WS_ERR");
      if (isBreach && opened === socket) part("nonsense");
    };
  }

  function hear(message: HostMessage | null): void {
    silence = 0;
    silenceOnSocket = 0;
    if (message === null) part("nonsense");
    else if (message.type === "dismissal") part(message.cause);
    else client.receive(message);
  }

  function beat(): void {
    cancelBeat = clock.after(BEAT_MS, beat);
    silence = options.isAsleep?.() ? 0 : silence + BEAT_MS;
    if (age !== null) age += BEAT_MS;
    silenceOnSocket += BEAT_MS;
    if (silence >= GIVE_UP_MS) return part("gone");
    if (socket && silenceOnSocket >= QUIET_MS) lose();
    if (!socket) connect();
  }

  function hangUp(): void {
    const old = socket;
    socket = null;
    old?.close();
  }

  function lose(): void {
    if (age !== null && age < EARLY_MS) earlyCloses++;
    hangUp();
    client.change({ line: "lost", delay: null });
  }

  function part(cause: DisconnectReason): void {
    cancelBeat();
    hangUp();
    client.part(cause);
  }

  connect();
  return {
    client,
    leave(): void {
      tell({ type: "leaveRoom" });
      part("left");
    },
  };
}
