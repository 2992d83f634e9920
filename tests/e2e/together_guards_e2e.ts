/** The guards on real sockets. That the ticks keep time meanwhile is in tests/together. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import * as limits from "../../engine/room/limits.ts";
import { startGame } from "../../scripts/rig/game.ts";
import { ON_LOOPBACK, ScriptedGuest, serveRoom } from "../../scripts/rig/network_guest.ts";
import { rawGuest, wrongLink } from "../../scripts/rig/network_pests.ts";
import { until } from "../../scripts/rig/program.ts";

/** Runs Snake, which must refuse in one line. Gives that. */
async function refusal(...args: string[]) {
  await using stack = new AsyncDisposableStack();
  const { game } = await startGame(stack, args, {});
  assert.deepEqual([await game.exit(), game.stdout], [2, ""], game.stderr);
  assert.match(game.stderr, /^.+\n$/);
  return game.stderr;
}

async function statusOf(address: string) {
  const response = await fetch(address, { redirect: "manual" });
  await response.body?.cancel();
  return response.status;
}

Deno.test("a room shrugs off bad guests, and tells the good one when it closes", async (t) => {
  await using stack = new AsyncDisposableStack();
  const game = ["--mode", "wrap", "--speed", "50", "--lives", "99"];
  const { host, link } = await serveRoom(stack, [...ON_LOOPBACK, ...game]);
  const { port } = new URL(link);
  const ann = stack.use(await ScriptedGuest.join(link, "Ann"));
  ann.send({ type: "startMatch" });
  const step = (name: string, trial: () => Promise<unknown>) =>
    t.step(name, async () => {
      await trial();
      const { tick } = ann.frame.view;
      await until("the match to go on", () => ann.frame.view.tick > tick + 1);
      assert.equal(ann.room.phase, "playing");
    });

  await step("a guest that never reads", async () => {
    const { socket } = await rawGuest(link);
    socket.pause();
    await until("it to count as away", () => ann.room.members[1]?.isAway);
    socket.terminate();
  });
  await step("an owner's commands", async () => {
    const { socket, closed } = await rawGuest(link);
    let heard = "";
    socket.on("message", (data) => heard += data);
    for (const type of ["quit", "toggle", "endMatch", "browse", "leaveRoom"]) {
      socket.send(JSON.stringify({ type }));
    }
    await closed;
    assert.doesNotMatch(heard, /paused|"phase":"standings"|library/);
  });
  await step("a flood, and a message that is too large", async () => {
    const floods = [Array(5000).fill('{"type":"steer"}'), [
      " ".repeat(limits.MAX_GUEST_MESSAGE_BYTES + 1),
    ]];
    for (const flood of floods) {
      const { socket, closed } = await rawGuest(link);
      // It answers, so that nothing but the flood can be the reason.
      socket.on(
        "message",
        (data) => socket.send(String(data).replace('"ping"', '"pong"').slice(0, 80)),
      );
      for (const text of flood) socket.send(text);
      await closed;
    }
  });
  await step("more connections than an address may have", async () => {
    const opening = Array.from(
      { length: limits.MAX_CONNECTIONS_PER_ADDRESS + 1 },
      () => Deno.connect({ hostname: "127.0.0.1", port: Number(port) }),
    );
    const connections = await Promise.all(opening);
    let ended = 0;
    const reads = connections.map((each) =>
      each.read(new Uint8Array(1)).catch(() => {}).then(() => ended++)
    );
    await until("one to be refused", () => ended > 0);
    assert.ok(ended < connections.length / 2);
    for (const connection of connections) connection.close();
    await Promise.all(reads);
  });
  await step("a wrong secret, and a port that is taken", async () => {
    const [wrong, taken] = await Promise.all([
      refusal("join", wrongLink(link), "--browser"),
      refusal("host", "--serve", "--bind", "127.0.0.1", "--port", port),
    ]);
    assert.match(wrong, /opens no room/);
    assert.match(taken, /is in use/);
    await assert.rejects(rawGuest(wrongLink(link)), /404/);
    assert.equal(await statusOf(`${link}/deno.json`), 404);
    await until("guessing to be slowed", async () => await statusOf(wrongLink(link)) === 429);
    assert.equal(await statusOf(`${link}/`), 200);
  });

  Deno.kill(host.pid, "SIGINT");
  await until("the guest to be told", () => ann.room.line === "closed");
  assert.equal(await host.exit(), 0);
  assert.match(await refusal("join", link, "--browser"), /^No room answers at 127\.0\.0\.1:/);
});

Deno.test("snake join leaves a host that sends nonsense, and says so", async () => {
  const NONSENSE = {
    "bbb-bbb-bbb": '{"type":"frame"}',
    "ccc-ccc-ccc": " ".repeat(limits.MAX_HOST_MESSAGE_BYTES + 1),
  };
  const server = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  const sockets = new WebSocketServer({ server }).on("connection", (socket, { url }) => {
    socket.on("error", () => {});
    socket.send(NONSENSE[url!.split("/")[1]]);
  });
  await once(server, "listening");
  try {
    const { port } = server.address() as AddressInfo;
    const joins = Object.keys(NONSENSE).map((secret) =>
      refusal("join", `127.0.0.1:${port}/${secret}`, "--browser")
    );
    for (const message of await Promise.all(joins)) assert.match(message, /makes no sense/);
  } finally {
    sockets.close();
    await once(server.close(), "close");
  }
});
