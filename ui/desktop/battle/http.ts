import type { BotFault } from "../../../engine/battle/problems.ts";

const MAX_ANSWER_KILOBYTES = 64;
/** A fault quotes no more of a wrong answer than this. */
const MAX_QUOTED = 60;
const MAX_REDIRECTS = 10;

export type Reply =
  /** `fields` has each key in lower case too, since Battlesnake reads them in any. */
  | { readonly fault: null; readonly fields: Record<string, unknown>; readonly quote: string }
  /** An answer with the wrong status has `fields` too, if it is JSON. */
  | { readonly fault: BotFault; readonly fields?: Record<string, unknown> };

/** One request: a POST of `json`, or else a GET. It never throws, and never outlasts `timeout`. */
export async function exchange(url: string, json: string | null, timeout: number): Promise<Reply> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeout);
  try {
    return await read(await request(url, json, deadline.signal));
  } catch (error) {
    return { fault: deadline.signal.aborted ? { kind: "timeout", ms: timeout } : faultOf(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** Follows redirects as Battlesnake's tool does, but never to another origin than the user gave. */
async function request(url: string, body: string | null, signal: AbortSignal): Promise<Response> {
  for (let redirects = 0;; redirects++) {
    const response = await fetch(url, {
      method: body === null ? "GET" : "POST",
      headers: body === null ? {} : { "content-type": "application/json" },
      body,
      redirect: "manual",
      signal,
    });
    const location = isRedirect(response) ? response.headers.get("location") : null;
    const next = location !== null && URL.canParse(location, url) ? new URL(location, url) : null;
    if (!next || next.origin !== new URL(url).origin || redirects === MAX_REDIRECTS) {
      return response;
    }
    await response.body?.cancel();
    url = next.href;
    // Only 307 and 308 ask for the same request again.
    if (response.status < 307) body = null;
  }
}

function isRedirect({ status }: Response): boolean {
  return Math.floor(status / 100) === 3;
}

async function read(response: Response): Promise<Reply> {
  if (isRedirect(response)) {
    await response.body?.cancel();
    return { fault: { kind: "redirect" } };
  }
  const { status } = response;
  const reply = await readJson(response);
  return status === 200 ? reply : { fault: { kind: "status", status }, fields: reply.fields };
}

async function readJson(response: Response): Promise<Reply> {
  const text = await textOf(response, MAX_ANSWER_KILOBYTES * 1024);
  if (text === null) return { fault: { kind: "tooLong", kilobytes: MAX_ANSWER_KILOBYTES } };
  const quote = text.trim().slice(0, MAX_QUOTED);
  try {
    const fields: Record<string, unknown> = JSON.parse(text);
    if (typeof fields !== "object" || !fields) return { fault: null, fields: {}, quote };
    for (const key in fields) fields[key.toLowerCase()] = fields[key];
    return { fault: null, fields, quote };
  } catch {
    return { fault: { kind: "notJson", found: quote } };
  }
}

/** Null as soon as the body proves longer than `maxBytes`. */
async function textOf(response: Response, maxBytes: number): Promise<string | null> {
  // Most bots state the length, and a whole body is read much faster than a stream.
  const stated = Number(response.headers.get("content-length") ?? Infinity);
  const isChunked = response.headers.has("transfer-encoding");
  if (stated <= maxBytes && !isChunked) return await response.text();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes) return null;
    chunks.push(chunk);
  }
  return await new Blob(chunks).text();
}

/** The runtime wraps the system's few words in a long chain of causes. */
function faultOf(error: unknown): BotFault {
  const { message, cause } = error as Error;
  const chain = cause instanceof Error ? cause.message : message;
  if (/refused/i.test(chain)) return { kind: "refused" };
  return { kind: "unreachable", reason: chain.split(": ").at(-1)!.replace(/ \(os error.*/, "") };
}
