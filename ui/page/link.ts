import type { Frame } from "../../engine/match/match.ts";
import type { Command, Status, Update } from "../../engine/session/protocol.ts";
import { Scene } from "../scene.ts";
import type { Cell } from "../../engine/grid/cells.ts";

/** Why the page no longer shows a live game. */
export type Break = "lost" | "replaced" | "ended";

const FINAL_CLOSES: Record<number, Break> = { 4000: "replaced", 4001: "ended" };
const RETRY_MS = 500;

/** The page's line to the game process, and the latest that came over it. */
export class Link {
  status!: Status;
  frame!: Frame;
  readonly scene = new Scene();
  broken: Break | null = null;
  #socket!: WebSocket;
  /** Keys pressed before the socket first opens are not lost. */
  #early: Command[] | null = [];
  readonly #listeners = new Set<(changed: Iterable<Cell>) => void>();

  /** `first` came with the page, so that its first picture need not wait for the socket. */
  constructor(first: Update[]) {
    for (const update of first) this.#receive(update);
    this.#connect();
  }

  readonly send = (command: Command): void => {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
    else this.#early?.push(command);
  };

  /** Calls `listener` after each update, with the cells it touched. The result stops that. */
  listen(listener: (changed: Iterable<Cell>) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #connect(): void {
    const socket = this.#socket = new WebSocket(
      new URL("socket", location.href).href.replace("http", "ws"),
    );
    socket.onopen = () => {
      this.broken = null;
      this.#early?.forEach(this.send);
      this.#early = null;
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      this.broken = FINAL_CLOSES[code] ?? "lost";
      if (this.broken === "lost") setTimeout(() => this.#connect(), RETRY_MS);
      this.#tell([]);
    };
  }

  #receive(update: Update): void {
    if (update.type === "status") this.status = update.status;
    else this.frame = update.frame;
    this.#tell(update.type === "frame" ? this.scene.apply(update.frame.view) : []);
  }

  #tell(changed: Iterable<Cell>): void {
    for (const listener of this.#listeners) listener(changed);
  }
}
