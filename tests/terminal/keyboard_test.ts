import assert from "node:assert/strict";
import { BLUR } from "../../ui/terminal/input/key.ts";
import { ESCAPE_WAIT_MS, Keyboard } from "../../ui/terminal/input/keyboard.ts";
import { TestClock } from "../services.ts";

/** The keys in these reads, over a network. A number is a wait. */
function keysOf(...reads: (string | number)[]) {
  const keys: string[] = [], clock = new TestClock();
  const keyboard = new Keyboard(
    clock,
    ({ code }) => code && keys.push(code),
    ESCAPE_WAIT_MS.remote,
  );
  for (const read of reads) typeof read === "number" ? clock.pass(read) : keyboard.feed(read);
  return keys;
}

Deno.test("letters are the same keys in either case and in the Russian layout", () => {
  for (const typed of ["wasd", "WASD", "цфыв", "ЦФЫВ"]) {
    assert.deepEqual(keysOf(typed), ["KeyW", "KeyA", "KeyS", "KeyD"]);
  }
});

Deno.test("arrows come in both forms, cut at any place", () => {
  const sent = "\x1b[A\x1bOB \x1b[1;2C\x1bODq";
  const keys = ["ArrowUp", "ArrowDown", "Space", "ArrowRight", "ArrowLeft", "KeyQ"];
  for (let cut = 0; cut <= sent.length; cut++) {
    assert.deepEqual(keysOf(sent.slice(0, cut), 100, sent.slice(cut)), keys);
  }
  assert.deepEqual(keysOf(...sent), keys);
});

Deno.test("Esc is a key once nothing has followed it", () => {
  assert.deepEqual(keysOf("\x1b", ESCAPE_WAIT_MS.remote - 1), []);
  assert.deepEqual(keysOf("\x1b", ESCAPE_WAIT_MS.remote, "q"), ["Escape", "KeyQ"]);
  assert.deepEqual(keysOf("\x1b\x1b[A"), ["Escape", "ArrowUp"]);
});

Deno.test("chords and reports send no key, nor do their letters", () => {
  const sent = [
    "\x1bq",
    "\x11",
    "\x1b[1;5A",
    "\x1b[<0;10;5M",
    "\x1b[M qr",
    "\x1b]11;rgb:0/0/0\x07",
    "\x1b[3;7R",
    "蛇🐍",
  ];
  for (const text of sent) assert.deepEqual(keysOf(text, "w"), ["KeyW"], JSON.stringify(text));
});

Deno.test("a sequence that never ends swallows no later key", () => {
  assert.deepEqual(keysOf("\x1b[1", 1000, "a"), ["KeyA"]);
  assert.deepEqual(keysOf("\x1b[", "\x1b[B"), ["ArrowDown"]);
});

Deno.test("losing the focus is reported, and gaining it is not", () => {
  assert.deepEqual(keysOf("\x1b[O\x1b[I"), [BLUR]);
});

Deno.test("a key goes by its character, whatever key or Shift typed it", () => {
  const typed = [
    "+",
    "=",
    "-",
    "_",
    "8",
    "Ｒ",
    "к",
    "б",
    "\x1bOQ",
    "\x1b[15~",
    "\x1b[[A",
    "\x1b[5~",
  ];
  const keys = "Equal Equal Minus Minus Digit8 KeyR KeyR Comma F2 F5 F1 PageUp";
  assert.deepEqual(keysOf(...typed), keys.split(" "));
});

Deno.test("a marked paste is one piece of text, cut at any place", () => {
  const sent = "w\x1b[200~q\r \x1b[A\x1b[201~d";
  for (let cut = 0; cut <= sent.length; cut++) {
    assert.deepEqual(
      keysOf(sent.slice(0, cut), sent.slice(cut)),
      ["KeyW", "Paste", "KeyD"],
      `${cut}`,
    );
  }
});

Deno.test("an unmarked paste is known by its speed, to its last few characters", () => {
  assert.deepEqual(keysOf("word"), ["Paste"]);
  assert.deepEqual(keysOf("\x1b[31mred\x1b[0m\n"), ["Paste"]);
  assert.deepEqual(keysOf("x".repeat(4096), "r", 200, "r"), ["Paste", "Paste", "KeyR"]);
  assert.deepEqual(keysOf("dddw "), ["KeyD", "KeyD", "KeyD", "KeyW", "Space"]);
});

Deno.test("a paste that never ends takes neither Ctrl+C nor later keys", () => {
  assert.deepEqual(keysOf("\x1b[200~abc", "\x03"), ["Ctrl+C"]);
  assert.deepEqual(keysOf("\x1b[200~abc", 1000, "w"), ["KeyW"]);
});

Deno.test("mouse reports send no key, cut at any place", () => {
  const sent = "\x1b[M qr\x1b[M#qr\x1b[<0;81;82M\x1b[<0;81;82m\x1b[32;81;82M";
  for (let cut = 0; cut <= sent.length; cut++) {
    assert.deepEqual(keysOf(sent.slice(0, cut), sent.slice(cut), "w"), ["KeyW"], `${cut}`);
  }
});
