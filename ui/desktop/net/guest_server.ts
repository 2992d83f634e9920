import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { WebSocket, WebSocketServer } from "ws";
import { systemClock } from "../../../engine/match/clock.ts";
import { GuestConnection } from "../../../engine/room/host/guest_connection.ts";
import type { Room } from "../../../engine/room/host/room.ts";
import { MAX_GUEST_MESSAGE_BYTES, MAX_REQUEST_MS } from "../../../engine/room/limits.ts";
import { pageFile, type PageScripts } from "../../page/shell.ts";
import { describe, type Language, languageOf, loadText } from "../../text/mod.ts";
import { Gate, type Verdict } from "./gate.ts";

/** So long a closing socket has to take its last message. */
const GOODBYE_MS = 500;

export interface GuestServerOptions {
  readonly room: Room;
  readonly secret: string;
  scripts(): Promise<PageScripts>;
}

/** Serves the page to guests, and joins their sockets to the room. */
export class GuestServer {
  readonly #gate: Gate;
  /** Each open connection, with the timer that ends it unless it becomes a WebSocket. */
  readonly #connections = new Map<Socket, ReturnType<typeof setTimeout>>();
  #listener: Server | null = null;
  /** Bundled when the first browser asks. */
  #scripts: Promise<PageScripts> | null = null;

  private constructor(
    private readonly options: GuestServerOptions,
    /** By the name that a guest asks for. */
    private readonly sockets: ReadonlyMap<string | undefined, WebSocketServer>,
  ) {
    this.#gate = new Gate(options.secret, systemClock.now);
  }

  static async create(options: GuestServerOptions): Promise<GuestServer> {
    // Imported only now, since a bundle would load a static import of `node:http` at every start.
    const { WebSocketServer } = await import("ws");
    const plain = { noServer: true, maxPayload: MAX_GUEST_MESSAGE_BYTES };
    // A frame is much like the one before it, so even a small one shrinks to a fraction.
    const perMessageDeflate = { threshold: 0, zlibDeflateOptions: { level: 4 } };
    const sockets = new Map([
      ["socket", new WebSocketServer({ ...plain, perMessageDeflate })],
      ["plain_socket", new WebSocketServer(plain)],
    ]);
    return new GuestServer(options, sockets);
  }

  /** Listens there, and no longer where it did before. Gives the port. */
  async listen(address: string, port: number): Promise<number> {
    const { createServer } = await import("node:http");
    const listener = createServer((request, response) => this.#answer(request, response));
    listener.on("connection", (socket) => this.#count(socket));
    listener.on(
      "upgrade",
      (request, socket, head) => this.#upgrade(request, socket as Socket, head),
    );
    await new Promise<void>((resolve, reject) => {
      listener.on("error", reject);
      listener.listen(port, address, resolve);
    });
    this.#listener?.close();
    this.#listener = listener;
    return (listener.address() as AddressInfo).port;
  }

  /** Stops listening at once, and waits for the sockets, which the room has dismissed. */
  async close(): Promise<void> {
    this.#listener?.close();
    const closings = [...this.sockets.values()].flatMap(({ clients }) => [...clients]).map((
      socket,
    ) => new Promise((resolve) => socket.once("close", resolve)));
    await Promise.all(closings);
    for (const socket of this.#connections.keys()) socket.destroy();
  }

  #count(socket: Socket): void {
    const countOff = this.#gate.connect(socket.remoteAddress ?? "");
    if (!countOff) return void socket.destroy();
    this.#connections.set(socket, setTimeout(() => socket.destroy(), MAX_REQUEST_MS));
    socket.on("error", () => socket.destroy());
    socket.once("close", () => {
      clearTimeout(this.#connections.get(socket));
      this.#connections.delete(socket);
      countOff();
    });
  }

  #judge({ socket, method, url, headers }: IncomingMessage, isUpgrade: boolean): Verdict {
    const { host, origin } = headers;
    const from = socket.remoteAddress ?? "";
    return this.#gate.admit({ from, method, path: url, host, origin, isUpgrade });
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const verdict = this.#judge(request, false);
    const scripts = (): Promise<PageScripts> => this.#scripts ??= this.options.scripts();
    const { status, headers, body } = await answerFor(verdict, request, scripts);
    // One request a connection: a caller cannot pile up answers that it never reads.
    response.writeHead(status, { ...headers, connection: "close" }).end(body);
  }

  #upgrade(request: IncomingMessage, socket: Socket, head: Uint8Array): void {
    const verdict = this.#judge(request, true);
    const sockets = typeof verdict !== "number" && this.sockets.get(verdict.name);
    if (!sockets) {
      const status = typeof verdict === "number" ? verdict : 404;
      return void socket.end(`HTTP/1.1 ${status} Refused\r\nconnection: close\r\n\r\n`);
    }
    sockets.handleUpgrade(request, socket, head as never, (opened) => {
      clearTimeout(this.#connections.get(socket));
      this.#seat(opened);
    });
  }

  #seat(socket: WebSocket): void {
    const connection = new GuestConnection(this.options.room, {
      send: (text) => socket.send(text),
      unsent: () => socket.bufferedAmount,
      cut: () => socket.terminate(),
      close(): void {
        const timer = setTimeout(() => socket.terminate(), GOODBYE_MS);
        socket.once("close", () => clearTimeout(timer));
        socket.close();
      },
    }, systemClock);
    socket.on("message", (data) => connection.receive(String(data)));
    // The protocol's own pings would be answered without any limit.
    socket.on("ping", () => connection.receive(""));
    socket.on("pong", () => connection.receive(""));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => connection.closed());
  }
}

export interface Answer {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body?: string;
}

/** What a guest's browser gets: the page, one of its scripts, or a sentence that says why not. */
async function answerFor(
  verdict: Verdict,
  { url = "", headers: { host = "", "accept-language": wishes = "" } }: IncomingMessage,
  scripts: () => Promise<PageScripts>,
): Promise<Answer> {
  const language = languageWished(wishes);
  if (typeof verdict === "number") return refusal(verdict, language);
  const { name } = verdict;
  // The link is written without its last slash, which the page's own addresses need.
  if (name === undefined) return { status: 302, headers: { location: `${url.split("?")[0]}/` } };
  const file = pageFile(name, { host, language, scripts: await scripts(), first: () => [] });
  return file ? { status: 200, ...file } : refusal(404, language);
}

async function refusal(status: number, language: Language): Promise<Answer> {
  const sentence = describe(await loadText(language), {
    code: status === 429 ? "tooManyTries" : "wrongSecret",
  });
  return {
    status,
    headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" },
    body: `<!doctype html><html lang="${language}"><meta name="viewport" ` +
      `content="width=device-width"><title>Snake</title><p>${sentence}</p></html>`,
  };
}

function languageWished(header: string): Language {
  const tags = header.split(",").map((wish) => wish.split(";")[0].trim());
  return tags.map(languageOf).find(Boolean) ?? "en";
}
