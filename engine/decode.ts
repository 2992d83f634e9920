/**
 * The text in a file as people save it: UTF-8 or UTF-16, with or without a byte-order mark, with any
 * kind of line ending. The result has no mark, and `\n` alone between its lines.
 */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r+\n|\r/g, "\n");
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}
