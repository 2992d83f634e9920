import { deepEqual } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { read, SAMPLES } from "./samples.ts";

const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const utf16 = (text: string) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le");

/** The ways in which people and their editors save a file. */
const WAYS: Record<string, (text: string) => string | Uint8Array> = {
  "a byte-order mark": (text) => `\ufeff${text}`,
  "CRLF": crlf,
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "UTF-16 from Notepad": utf16,
  "UTF-16, big-endian": (text) => utf16(text).swap16(),
  "trailing spaces trimmed": (text) => text.replace(/ +$/gm, ""),
  "trailing spaces added": (text) => text.replaceAll("\n", "   \n"),
  "trailing spaces and tabs on some lines": (text) => text.replace(/\n(.*\n)/g, " \t \n$1"),
  "blank lines around": (text) => `\n \n${text}\n\n  \n`,
  "blank lines around the picture": (text) => text.replace(/^(start|end|)$/gm, "\n$1\n"),
  "no last newline": (text) => text.trimEnd(),
  "every line indented": (text) => text.replace(/^/gm, "    "),
  "Ctrl+Z at the end": (text) => `${text}\x1a`,
  "upper-case keys": (text) =>
    text.replace(/^(\w+ *[:=]|start$|end$|snake level)/gm, (key) => key.toUpperCase()),
};

for (const [file, sample] of Object.entries(SAMPLES)) {
  // The nSnake sample has a short row, which an editor that keeps spaces would have in full.
  const text = sample.replace("#  @\n", "#  @        \n"), clean = read(sample, file);
  for (const [way, save] of Object.entries(WAYS)) {
    Deno.test(`${file} reads the same with ${way}`, () => deepEqual(read(save(text), file), clean));
  }
  Deno.test(`${file} reads the same with an upper-case or a wrong extension`, () => {
    for (const change of [(end: string) => end.toUpperCase(), () => ".txt", () => ""]) {
      deepEqual(read(text, file.replace(/\.\w+$/, change)), clean);
    }
  });
}
