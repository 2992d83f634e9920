import { type ApiSnake, type ApiTurn, moveRequest } from "../../../engine/battle/api.ts";
import type { BattleSnake } from "../../../engine/battle/messages.ts";
import { STANDARD_TIMEOUT_MS } from "../../../engine/battle/settings.ts";
import { HttpBot } from "./bot.ts";

/** A bot that is asked again may be stopped in a debugger, so it gets longer than in a game. */
const PATIENCE_MS = 60 * STANDARD_TIMEOUT_MS;

/** Asking bots again about a turn. It calls only URLs that the player gave in this run. */
export class Inquiries {
  readonly #urls: string[];
  readonly #latest = new Map<number, { turn: number; asked: BattleSnake["asked"] }>();

  constructor(urls: readonly string[], private readonly onChange: () => void) {
    this.#urls = [...urls];
  }

  about(snake: number, turn: number): Pick<BattleSnake, "url" | "asked"> {
    const latest = this.#latest.get(snake);
    return { url: this.#urls[snake] ?? "", asked: latest?.turn === turn ? latest.asked : null };
  }

  /** The answers were about another game. */
  forget(): void {
    this.#latest.clear();
  }

  /** Refuses a URL that is none. */
  ask(snake: number, url: string, turn: ApiTurn, you: ApiSnake): void {
    const bot = new HttpBot(url, PATIENCE_MS);
    const inquiry = { turn: turn.turn, asked: "waiting" as BattleSnake["asked"] };
    this.#urls[snake] = url;
    this.#latest.set(snake, inquiry);
    this.onChange();
    bot.move(JSON.stringify(moveRequest(turn, you))).then((answer) => {
      inquiry.asked = answer;
      this.onChange();
    });
  }
}
