import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const PATH = "/games/snake/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

/** A static host on loopback, which serves a folder under a sub-path, with gzip. */
export class StaticHost implements AsyncDisposable {
  readonly address: string;
  /** Each file that has been sent, with its compressed size. */
  readonly sent: { name: string; bytes: number }[] = [];
  /** Every request's path that led to no file. */
  readonly missed: string[] = [];
  /** While it is set, a request for such a file waits for the promise. */
  held: { names: RegExp; until: Promise<void> } | null = null;
  readonly #server: Deno.HttpServer<Deno.NetAddr>;
  readonly #stop = new AbortController();
  readonly #packed = new Map<string, Uint8Array<ArrayBuffer>>();

  constructor(private readonly folder: string) {
    const options = { hostname: "127.0.0.1", port: 0, signal: this.#stop.signal, onListen() {} };
    this.#server = Deno.serve(options, (request) => this.#answer(request));
    this.address = `http://127.0.0.1:${this.#server.addr.port}${PATH}`;
  }

  /** From now on, nothing answers at the address. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#stop.abort();
    await this.#server.finished;
  }

  async #answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    const name = pathname.slice(PATH.length) || "index.html";
    const file = join(this.folder, name);
    if (this.held?.names.test(name)) await this.held.until;
    if (!pathname.startsWith(PATH) || !existsSync(file)) {
      this.missed.push(pathname);
      return new Response("Not found", { status: 404 });
    }
    const key = `${name} ${Number(Deno.statSync(file).mtime)}`;
    const body = this.#packed.get(key) ?? new Uint8Array(gzipSync(Deno.readFileSync(file)));
    this.#packed.set(key, body);
    this.sent.push({ name, bytes: body.length });
    const headers = {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "content-encoding": "gzip",
      // As GitHub Pages has it, for the page too.
      "cache-control": "max-age=600",
    };
    return new Response(body, { headers });
  }
}
