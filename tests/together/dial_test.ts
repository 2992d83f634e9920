import assert from "node:assert/strict";
import { dial } from "../../engine/room/client/dial.ts";
import { PlainHome } from "../../engine/room/client/plain_home.ts";
import { Folder } from "../../engine/store/folder.ts";
import { deviceKeyFor } from "../../ui/desktop/net/room_connections.ts";
import { TestClock, TestDisk } from "../services.ts";

/** A guest's line on a test clock, whose sockets do only what the test makes them do. */
function line(isAsleep = () => false) {
  const clock = new TestClock();
  const sockets: {
    name: string;
    onopen(): void;
    onclose(): void;
    onmessage(event: object): void;
  }[] = [];
  const { client } = dial({
    home: new PlainHome("en", {}),
    role: "browser",
    link: "http://127.0.0.1:7625/kqz-mtv-bxr",
    people: 1,
    isAsleep,
    read: () => ({ type: "ping", nonce: 0, delay: null }),
    saveReplay: () => Promise.resolve(null),
    openSocket(address) {
      const socket = { name: address.split("/").at(-1), close() {} };
      sockets.push(socket as never);
      return socket as never;
    },
  }, clock);
  /** The latest socket works for so long, or with null never opens. Gives the next one's name. */
  const breakAfter = (seconds: number | null) => {
    const socket = sockets.at(-1)!;
    if (seconds !== null) socket.onopen();
    for (let second = 0; second < (seconds ?? 0); second++) {
      socket.onmessage({});
      clock.pass(1000);
    }
    socket.onclose();
    clock.pass(500);
    return sockets.at(-1)!.name;
  };
  return { clock, client, breakAfter };
}

Deno.test("two compressed sockets that break young are followed by a plain one", () => {
  assert.deepEqual([0, 2, 60].map(line().breakAfter), ["socket", "plain_socket", "plain_socket"]);
  assert.deepEqual(new Set([60, null, null, 60, 60].map(line().breakAfter)), new Set(["socket"]));
});

Deno.test("a locked phone does not give its host up", async () => {
  let isAsleep = true;
  const { clock, client } = line(() => isAsleep);
  clock.pass(600_000);
  assert.equal(clock.timers.size, 1);
  isAsleep = false;
  clock.pass(20_000);
  assert.deepEqual([await client.opened.promise, clock.timers.size], ["gone", 0]);
});

Deno.test("a Snake has the same key in each run, and another for each room", () => {
  const keyIn = (disk: TestDisk, secret: string) =>
    deviceKeyFor(secret, new Folder("/home", disk, (problem) => assert.fail(problem.code)));
  const disk = new TestDisk();
  const key = keyIn(disk, "kqzmtvbxr");
  assert.equal(keyIn(disk, "kqzmtvbxr"), key);
  assert.notEqual(keyIn(disk, "bbbbbbbbb"), key);
  assert.notEqual(keyIn(new TestDisk(), "kqzmtvbxr"), key);

  const stored = { format: "snake-guest", version: 1, key: "0".repeat(32) };
  disk.write("/home/guest.json", JSON.stringify(stored));
  assert.equal(keyIn(disk, "kqzmtvbxr"), "8ba7c90d0266d85dfb75cde70cde7343");
});
