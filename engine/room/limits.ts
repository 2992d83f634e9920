/** Every limit of a room. docs/together.md states them. */

/** Screens in a room, the host's and the watchers' among them. */
export const MAX_MEMBERS = 24;
export const MAX_CONNECTIONS = 256;
export const MAX_CONNECTIONS_PER_ADDRESS = 64;
/** A connection that has not become a WebSocket by then is closed. */
export const MAX_REQUEST_MS = 20_000;

/** Enough for the text of the largest level, which a leading guest may pick. */
export const MAX_GUEST_MESSAGE_BYTES = 64 * 1024;
export const MAX_HOST_MESSAGE_BYTES = 4 * 1024 * 1024;
/** The moves of a replay that still fits into one message. */
export const MAX_REPLAY_BYTES = 3 * 1024 * 1024;
/** A guest for whom this much waits to be sent is cut off. */
export const MAX_UNSENT_BYTES = 2 * MAX_HOST_MESSAGE_BYTES;

/** So many things at once, and then so many a second. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A mouse in the arena sends one message a picture, and some screens draw 240 a second. */
export const GUEST_MESSAGES: Rate = { burst: 1000, perSecond: 300 };
/** The fastest game has 100 frames a second, and a slow line delivers them in bunches. */
export const HOST_MESSAGES: Rate = { burst: 3000, perSecond: 500 };
export const REQUESTS_PER_ADDRESS: Rate = { burst: 600, perSecond: 60 };
export const GUESSES_PER_ADDRESS: Rate = { burst: 10, perSecond: 1 };
export const GUESSES_IN_ALL: Rate = { burst: 100, perSecond: 50 };

/** The host asks this often whether a guest is there, which also measures the delay. */
export const PING_MS = 250;
/** A guest who has not answered for this long is sent no more frames, and a pilot takes over. */
export const SILENT_MS = 1000;
/** After this long the host closes the connection. */
export const DEAD_MS = 10_000;
/** An absent member stays in the room this long, and in any case to the end of their match. */
export const AWAY_MS = 15_000;
/** After that, their number and their place in the list are kept for this long. */
export const PLACE_KEPT_MS = 30 * 60_000;

/** A token bucket: what is spent comes back at a steady rate. */
export class TokenBucket {
  #left: number;
  #countedAt: number;

  constructor(private readonly rate: Rate, private readonly now: () => number) {
    this.#left = rate.burst;
    this.#countedAt = now();
  }

  get left(): number {
    const { burst, perSecond } = this.rate;
    const now = this.now();
    this.#left = Math.min(burst, this.#left + (now - this.#countedAt) * perSecond / 1000);
    this.#countedAt = now;
    return this.#left;
  }

  get isFull(): boolean {
    return this.left === this.rate.burst;
  }

  /** False, and nothing is spent, if there is too little left. */
  spend(cost = 1): boolean {
    if (this.left < cost) return false;
    this.#left -= cost;
    return true;
  }
}
