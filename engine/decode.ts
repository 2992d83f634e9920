import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { refuse } from "./refusal.ts";

export type DecodeProblem = { code: "notUtf8" };

/**
 * The text in a file as people save it: UTF-8, or what its byte-order mark names, with any kind of
 * line ending. The result has no mark, and `\n` alone between its lines.
 */
export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes)(bytes, false).replace(/\r+\n|\r/g, "\n");
}

/** The same line by line, for a file that comes in pieces. A line over `maxLength` is cut there. */
export function* decodeLines(pieces: Iterable<Uint8Array>, maxLength: number): Generator<string> {
  let decode: Decoder | undefined;
  let rest = "";
  for (const piece of pieces) {
    decode ??= decoderFor(piece);
    // A `\r` at the end may be the first half of a line ending.
    const lines = (rest + decode(piece, true)).split(/\r\r?\n|\n|\r(?!\r?$)/);
    rest = lines.pop()!;
    yield* lines;
    if (rest.length > maxLength) return yield rest.slice(0, maxLength);
  }
  yield rest + (decode?.(new Uint8Array(), false) ?? "");
}

type Decoder = (bytes: Uint8Array, hasMore: boolean) => string;

function decoderFor(start: Uint8Array): Decoder {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? "utf-8", { fatal: true });
  return (bytes, stream) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      refuse<DecodeProblem>({ code: "notUtf8" });
    }
  };
}
