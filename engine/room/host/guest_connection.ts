import type { Clock } from "../../match/clock.ts";
import type { Dismissal } from "../../session/room_status.ts";
import {
  DEAD_MS,
  GUEST_MESSAGES,
  MAX_UNSENT_BYTES,
  PING_MS,
  SILENT_MS,
  TokenBucket,
} from "../limits.ts";
import { type GuestMessage, type HostMessage, parseGuestMessage } from "../messages.ts";
import type { Channel, Member } from "./member.ts";
import type { Room } from "./room.ts";

/** An open socket to a guest. */
export interface GuestSocket {
  send(text: string): void;
  /** How many bytes wait to be sent. */
  unsent(): number;
  /** After what has been sent. */
  close(): void;
  /** At once, dropping what waits in either direction. */
  cut(): void;
}

/** A message counts as one for each so many characters. */
const CHARACTERS_A_COST = 256;
/** What makes the host work counts as more messages. What a held key or a drag repeats does not. */
const USUAL_COST = 10;
const COSTS: Partial<Record<GuestMessage["type"], number>> = {
  steer: 0,
  aim: 0,
  pong: 0,
  seek: 0,
  step: 0,
  pace: 0,
  refresh: 50,
  watch: 50,
  saveReplay: 200,
};
/** The delay that is shown is the median of so many round trips. */
const TRIPS = 7;

/** The host's end of one guest's socket. It holds the guest to the limits, and notices silence. */
export class GuestConnection implements Channel {
  readonly #bucket: TokenBucket;
  #member: Member | null = null;
  #ping: { readonly nonce: number; readonly sentAt: number } | null = null;
  /** Counted, not timed: while this process stalls, no guest can be heard. */
  #unansweredBeats = 0;
  #trips: number[] = [];
  #cancelBeat: () => void;
  #isOpen = true;

  constructor(
    private readonly room: Room,
    private readonly socket: GuestSocket,
    private readonly clock: Clock,
  ) {
    this.#bucket = new TokenBucket(GUEST_MESSAGES, clock.now);
    this.#cancelBeat = clock.after(PING_MS, () => this.#beat());
  }

  receive(text: string): void {
    if (!this.#isOpen) return;
    if (!this.#bucket.spend(Math.ceil(text.length / CHARACTERS_A_COST) || 1)) return this.#cut();
    const message = parseGuestMessage(text);
    if (message === "otherVersion") return this.dismiss("version");
    if (message && !this.#bucket.spend(COSTS[message.type] ?? USUAL_COST)) return this.#cut();
    const member = this.#member;
    if (!member) return message?.type === "hello" ? this.#enter(message) : this.#cut();
    if (message?.type === "pong") this.#takePong(member, message.nonce);
    // A turn that was held up for so long was meant for another place.
    else if (message && !(member.isAway && message.type === "steer")) {
      this.room.handle(member, message);
    }
  }

  send(message: HostMessage): void {
    if (this.#isOpen) this.socket.send(JSON.stringify(message));
  }

  dismiss(cause: Dismissal | null): void {
    if (cause) this.send({ type: "dismissal", cause });
    this.closed();
    this.socket.close();
  }

  /** The socket has closed, for whatever reason. */
  closed(): void {
    this.#isOpen = false;
    this.#cancelBeat();
    const member = this.#member;
    if (member?.channel !== this) return;
    member.channel = null;
    this.room.lose(member);
  }

  #enter(hello: GuestMessage & { type: "hello" }): void {
    this.#unansweredBeats = 0;
    this.#member = this.room.enter(hello, this);
  }

  #cut(): void {
    this.closed();
    this.socket.cut();
  }

  #beat(): void {
    this.#cancelBeat = this.clock.after(PING_MS, () => this.#beat());
    if (this.socket.unsent() > MAX_UNSENT_BYTES) return this.#cut();
    if (this.#member && !this.#ping) return this.#sendPing();
    const silence = ++this.#unansweredBeats * PING_MS;
    if (silence >= DEAD_MS) this.#cut();
    else if (silence >= SILENT_MS && this.#member) this.room.lose(this.#member);
  }

  /** It waits behind the frames, and cannot be guessed, so only a guest that reads can answer. */
  #sendPing(): void {
    const [nonce] = crypto.getRandomValues(new Uint32Array(1));
    this.#ping = { nonce, sentAt: this.clock.now() };
    const sorted = [...this.#trips].sort((a, b) => a - b);
    this.send({ type: "ping", nonce, delay: sorted[(sorted.length - 1) >> 1] ?? null });
  }

  #takePong(member: Member, nonce: number): void {
    if (nonce !== this.#ping?.nonce) return;
    const trip = Math.round(this.clock.now() - this.#ping.sentAt);
    this.#trips = [...this.#trips, trip].slice(-TRIPS);
    this.#ping = null;
    this.#unansweredBeats = 0;
    if (member.isAway) this.room.regain(member);
  }
}
