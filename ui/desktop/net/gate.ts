import {
  GUESSES_IN_ALL,
  GUESSES_PER_ADDRESS,
  MAX_CONNECTIONS,
  MAX_CONNECTIONS_PER_ADDRESS,
  REQUESTS_PER_ADDRESS,
  TokenBucket,
} from "../../../engine/room/limits.ts";
import { secretIn } from "../../../engine/room/link.ts";

/**
 * The name that a request asks for under the game's `address`, or null if it is not our page's.
 * The token in the path keeps out other users of this machine, `Origin` other sites in the same
 * browser, and `Host` a site whose name has been pointed at the loopback address.
 */
export function admit(request: Request, address: URL): string | null {
  const { headers, method } = request;
  if (method !== "GET" || headers.get("host") !== address.host) return null;
  const origin = headers.get("origin");
  if ((origin !== null || headers.has("upgrade")) && origin !== address.origin) return null;
  const { pathname } = new URL(request.url);
  const { length } = address.pathname;
  return sameSecret(pathname.slice(0, length), address.pathname) ? pathname.slice(length) : null;
}

/** Takes as long for a near miss as for a wild guess. */
function sameSecret(given: string, secret: string): boolean {
  let difference = given.length ^ secret.length;
  for (let i = 0; i < secret.length; i++) difference |= given.charCodeAt(i) ^ secret.charCodeAt(i);
  return difference === 0;
}

/** Callers that have nothing against them are forgotten once there are this many. */
const MAX_CALLERS = 1024;
/** A WebSocket costs the host as much as so many requests for a file. */
const UPGRADE_COST = 10;

export interface Knock {
  /** The caller's address. */
  readonly from: string;
  readonly method?: string;
  readonly path?: string;
  readonly host?: string;
  readonly origin?: string;
  readonly isUpgrade: boolean;
}

/** The name that is asked for under the room's link, or the HTTP status that refuses. */
export type Verdict = { readonly name: string | undefined } | 403 | 404 | 429;

interface Caller {
  connections: number;
  /** It has come in before, so the guessing of others does not shut it out. */
  hasSecret: boolean;
  readonly requests: TokenBucket;
  readonly guesses: TokenBucket;
}

/** Decides who gets through to a room, and holds each address to its limits. */
export class Gate {
  readonly #callers = new Map<string, Caller>();
  readonly #guesses: TokenBucket;
  #connections = 0;

  constructor(private readonly secret: string, private readonly now: () => number) {
    this.#guesses = new TokenBucket(GUESSES_IN_ALL, now);
  }

  /** Counts a new connection. The result counts it off again; null refuses it. */
  connect(from: string): (() => void) | null {
    const caller = this.#callerAt(from);
    const isCrowded = this.#connections >= MAX_CONNECTIONS ||
      caller.connections >= MAX_CONNECTIONS_PER_ADDRESS;
    if (isCrowded || !caller.requests.spend()) return null;
    this.#connections++;
    caller.connections++;
    return () => {
      this.#connections--;
      caller.connections--;
    };
  }

  admit({ from, method, path = "", host = "", origin, isUpgrade }: Knock): Verdict {
    const caller = this.#callerAt(from);
    if (!caller.requests.spend(isUpgrade ? UPGRADE_COST : 1)) return 429;
    // `Host` may be any name for this machine. `Origin` keeps out other sites in a guest's browser.
    const isForeign = origin !== undefined && origin !== `http://${host}`;
    if (method !== "GET" || !/^[\w.:[\]-]+$/.test(host) || isForeign) return 403;
    const [, word = "", name] = path.match(/^\/([^/?]*)(?:\/([^?]*))?/) ?? [];
    const guess = secretIn(word);
    if (guess === null) return 404;
    const isRight = sameSecret(guess, this.secret);
    const mayGuess = caller.guesses.left >= 1 && this.#guesses.left >= 1;
    // Past the limit a stranger's right secret is refused too, or the answer would give it away.
    if (isRight && (mayGuess || caller.hasSecret)) {
      caller.hasSecret = true;
      return { name };
    }
    if (!mayGuess) return 429;
    caller.guesses.spend();
    this.#guesses.spend();
    return 404;
  }

  #callerAt(address: string): Caller {
    const known = this.#callers.get(address);
    if (known) return known;
    if (this.#callers.size >= MAX_CALLERS) this.#forgetIdleCallers();
    const caller = {
      connections: 0,
      hasSecret: false,
      requests: new TokenBucket(REQUESTS_PER_ADDRESS, this.now),
      guesses: new TokenBucket(GUESSES_PER_ADDRESS, this.now),
    };
    this.#callers.set(address, caller);
    return caller;
  }

  #forgetIdleCallers(): void {
    for (const [address, { connections, guesses, hasSecret }] of this.#callers) {
      if (connections === 0 && guesses.isFull && !hasSecret) this.#callers.delete(address);
    }
  }
}
