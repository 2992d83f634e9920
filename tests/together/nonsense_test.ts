import assert from "node:assert/strict";
import { HostChecker } from "../../engine/room/client/host_checker.ts";
import { HOST_MESSAGES, MAX_HOST_MESSAGE_BYTES } from "../../engine/room/limits.ts";
import { fuzzHost, honestMessages, playInTerminal } from "./fuzz_host.ts";

Deno.test("damaged messages from a host are refused, or drawn as harmless text", () => {
  fuzzHost(60, 1);
});

Deno.test("what is no message, comes out of turn, or is too large or too fast, is nonsense", () => {
  const [room, frame] = honestMessages({ width: 8, height: 8 });
  const passes = (...texts: unknown[]) => {
    const checker = new HostChecker(true, () => 0);
    return texts.every((text) => checker.read(text) !== null);
  };
  assert.ok(passes(room, frame));
  for (const text of ["", "null", "{", '{"type":"library"}', new Uint8Array(2), frame]) {
    assert.ok(!passes(text));
  }
  assert.ok(!passes(room, frame.replace('"whole":true', '"whole":false')));
  assert.ok(!passes(room, frame, frame.replace('"width":10', '"width":11')));
  assert.ok(!passes(room.replaceAll('"classic"', '"arena"')));
  assert.ok(!passes(room + " ".repeat(MAX_HOST_MESSAGE_BYTES)));
  assert.ok(
    !passes(...Array(HOST_MESSAGES.burst + 1).fill('{"type":"ping","nonce":1,"delay":null}')),
  );
});

Deno.test("a replay that nobody asked for is not saved", () => {
  const messages = honestMessages({ width: 8, height: 8 });
  assert.equal(playInTerminal([...messages, '{"type":"replay","text":"{}"}']).hasLeft, false);
});
