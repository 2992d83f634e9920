import { type Customizations, MOVE_WORDS } from "../../../engine/battle/api.ts";
import type { BotAnswer } from "../../../engine/battle/messages.ts";
import type { BattleProblem } from "../../../engine/battle/problems.ts";
import { MAX_NAME_LENGTH, MAX_SHOUT_LENGTH, parseBotUrl } from "../../../engine/battle/settings.ts";
import { refuse } from "../../../engine/refusal.ts";
import { exchange } from "./http.ts";

/** A bot that has just been started may be slow to answer its first request. */
const MIN_GREETING_MS = 3000;

type Route = "start" | "move" | "end";

/** A program that plays Battlesnake at a URL. */
export class HttpBot {
  /** Its URL in short, for a bot that was given no name. */
  readonly label: string;
  readonly #root: string;
  readonly #routes: Record<Route, string>;

  /** Refuses a URL that is not HTTP. */
  constructor(readonly url: string, readonly timeout: number) {
    const root = parseBotUrl(url);
    const path = root.pathname.replace(/\/+$/, "");
    const at = (route: Route): string => {
      const address = new URL(root);
      address.pathname = `${path}/${route}`;
      return address.href;
    };
    this.label = (root.host + path).slice(0, MAX_NAME_LENGTH);
    this.#root = root.href;
    this.#routes = { start: at("start"), move: at("move"), end: at("end") };
  }

  /** Asks what it looks like. Refuses a bot that is down. As in Battlesnake's tool, any JSON will do. */
  async greet(): Promise<Customizations> {
    const reply = await exchange(this.#root, null, Math.max(this.timeout, MIN_GREETING_MS));
    if (!reply.fields) {
      refuse<BattleProblem>({ code: "botDown", url: this.url, fault: reply.fault! });
    }
    const { color, head, tail } = reply.fields;
    return {
      color: wordsOf(color, MAX_NAME_LENGTH),
      head: wordsOf(head, MAX_NAME_LENGTH),
      tail: wordsOf(tail, MAX_NAME_LENGTH),
    };
  }

  /** What it answers does not matter. */
  async tell(route: "start" | "end", request: string): Promise<void> {
    await exchange(this.#routes[route], request, this.timeout);
  }

  async move(request: string): Promise<BotAnswer> {
    const began = performance.now();
    const reply = await exchange(this.#routes.move, request, this.timeout);
    const took = reply.fault?.kind === "timeout" ? Infinity : performance.now() - began;
    const ms = Math.min(this.timeout, Math.round(took));
    if (reply.fault) return { move: null, shout: "", ms, fault: reply.fault };
    const move = MOVE_WORDS.find((word) => word === reply.fields.move);
    if (!move) return { move: null, shout: "", ms, fault: { kind: "noMove", found: reply.quote } };
    return { move, shout: wordsOf(reply.fields.shout, MAX_SHOUT_LENGTH), ms, fault: null };
  }
}

function wordsOf(value: unknown, maxLength: number): string {
  return typeof value === "string" ? value.slice(0, maxLength) : "";
}
