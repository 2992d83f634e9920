import assert from "node:assert/strict";
import { platformOf } from "../../ui/desktop/platform/mod.ts";
import { Tty } from "../../ui/desktop/terminal/tty.ts";
import { TestClock } from "../services.ts";

/** A terminal whose reads give these, and then nothing more. Null is the end of input. */
async function open(os: string, reads: (string | null)[]) {
  const events: string[] = [];
  const signals = new Map<string, () => void>();
  const size = { columns: 80, rows: 24 };
  const clock = new TestClock();
  const { promise: drained, resolve } = Promise.withResolvers<void>();
  const read = (buffer: Uint8Array): Promise<number | null> => {
    const text = reads.shift();
    if (text === undefined) return new Promise(() => resolve());
    return Promise.resolve(
      text === null ? null : new TextEncoder().encodeInto(text, buffer).written,
    );
  };
  const listener = {
    input: (text: string) => events.push(text),
    disturbed: () => events.push("disturbed"),
    suspending: () => events.push("paused"),
    ended(status: number) {
      events.push(`ended ${status}`);
      resolve();
    },
  };
  new Tty(listener, platformOf(os), clock, {
    stdin: { read, setRaw() {} },
    stdout: { writeSync: (bytes) => bytes.length },
    consoleSize: () => size,
    addSignalListener(signal, listener) {
      signals.set(signal, listener);
    },
  }).open();
  await drained;
  return { events, signals, size, clock };
}

Deno.test("the end of input is a hang-up, but on Windows it is Ctrl+Z, which pauses", async () => {
  assert.deepEqual((await open("linux", ["w", null, "d"])).events, ["w", "ended 129"]);
  assert.deepEqual((await open("windows", ["w", null, "d"])).events, ["w", "paused", "d"]);
  assert.equal((await open("windows", Array(2000).fill(null))).events.at(-1), "ended 129");
});

Deno.test("closing a Windows console ends the game in order", async () => {
  const { events, signals } = await open("windows", []);
  assert.ok(!signals.has("SIGTSTP"));
  signals.get("SIGHUP")!();
  assert.deepEqual(events, ["ended 129"]);
});

Deno.test("on Windows a resize is found by looking", async () => {
  const { events, size, clock } = await open("windows", []);
  clock.pass(1000);
  size.columns = 100;
  clock.pass(1000);
  assert.deepEqual(events, ["disturbed"]);
});
