import {
  type Endpoint,
  type Line,
  parseCommand,
  type Update,
} from "../../../engine/session/protocol.ts";
import { MAX_REPLAY_MEGABYTES } from "../../../engine/store/replay_file.ts";
import { pageFile, type PageScripts } from "../../page/shell.ts";
import { admit } from "./gate.ts";

/** After these close codes the page does not connect again. */
const TAKEN_OVER = 4000;
const GAME_ENDED = 4001;
const GOODBYE_MS = 300;

/** A command may hold a whole replay, with its quotes escaped. Deno takes no frame over 64 MB. */
export const MAX_COMMAND_BYTES = 1.5 * MAX_REPLAY_MEGABYTES * 2 ** 20;

export interface ServerOptions {
  readonly session: Endpoint;
  readonly language: string;
  readonly scripts: Promise<PageScripts>;
  /** Told when a page connects, and when the last one has gone. */
  readonly onPresence: (present: boolean) => void;
}

/** Serves the page on the loopback address, and joins the newest page to the session. */
export class PageServer {
  readonly address: URL;
  readonly #options: ServerOptions;
  #socket: WebSocket | null = null;
  #line: Line | null = null;
  #closed = false;

  constructor(options: ServerOptions) {
    this.#options = options;
    let port = 0;
    Deno.serve(
      { hostname: "127.0.0.1", port, onListen: (chosen) => port = chosen.port },
      (request) => this.#answer(request),
    );
    this.address = new URL(`http://127.0.0.1:${port}/${crypto.randomUUID()}/`);
  }

  get hasPage(): boolean {
    return this.#socket !== null;
  }

  /** Takes no more commands, and tells the page that the game has ended. */
  async close(): Promise<void> {
    const socket = this.#socket;
    this.#socket = null;
    this.#closed = true;
    if (!socket) return;
    await new Promise((resolve) => {
      socket.onclose = resolve;
      setTimeout(resolve, GOODBYE_MS);
      socket.close(GAME_ENDED);
    });
  }

  async #answer(request: Request): Promise<Response> {
    const name = this.#closed ? null : admit(request, this.address);
    if (name === null) return new Response("Forbidden", { status: 403 });
    if (name === "socket") return this.#upgrade(request);
    const scripts: PageScripts = await this.#options.scripts.catch(() => new Map());
    const { host } = this.address;
    const { language } = this.#options;
    const file = pageFile(name, { host, language, scripts, first: () => this.#state() });
    return file ? new Response(file.body, file) : new Response("Not found", { status: 404 });
  }

  /** The whole state. A page that is connected stays so: this may be only a prefetch. */
  #state(): Update[] {
    const { session } = this.#options;
    const updates: Update[] = [];
    const line = session.connect((update) => updates.push(update));
    line.close();
    return updates;
  }

  #upgrade(request: Request): Response {
    let upgrade: Deno.WebSocketUpgrade;
    try {
      // No pings: on loopback a lost page always closes its socket, and a sleeping one is not lost.
      upgrade = Deno.upgradeWebSocket(request, { idleTimeout: 0 });
    } catch {
      return new Response("Not a WebSocket", { status: 400 });
    }
    const { socket, response } = upgrade;
    socket.onopen = () => this.#welcome(socket);
    socket.onmessage = ({ data }) => socket === this.#socket && this.#receive(data);
    socket.onclose = () => socket === this.#socket && this.#release();
    return response;
  }

  #welcome(socket: WebSocket): void {
    if (this.#closed) return socket.close(GAME_ENDED);
    this.#socket?.close(TAKEN_OVER);
    if (this.#socket) this.#release();
    this.#socket = socket;
    this.#attach(socket);
    this.#options.onPresence(true);
  }

  #attach(socket: WebSocket): void {
    this.#line = this.#options.session.connect((update) => {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(update));
    });
  }

  #release(): void {
    this.#socket = null;
    this.#line?.close();
    this.#options.onPresence(false);
  }

  #receive(data: unknown): void {
    if (typeof data !== "string" || data.length > MAX_COMMAND_BYTES) return;
    const command = parseCommand(data);
    if (command) this.#line?.send(command);
  }
}
