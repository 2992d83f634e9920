import assert from "node:assert/strict";
import { get } from "node:http";
import { addressOf, GameTab } from "../../scripts/rig/browser.ts";
import { startGame } from "../../scripts/rig/game.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { until } from "../../scripts/rig/program.ts";
import { MAX_COMMAND_BYTES } from "../../ui/desktop/net/page_server.ts";
import { SLOW } from "./round.ts";

e2e("a game in the browser", BROWSER, async (t) => {
  await using tab = await GameTab.open(SLOW);
  const { page } = tab;
  const board = (of = page) =>
    of.locator(".cell").evaluateAll((cells) => cells.map(({ className }) => className));

  await t.step("keys steer and pause, and the page does not scroll", async () => {
    await page.setViewportSize({ width: 300, height: 200 });
    await tab.press("ArrowDown");
    await tab.phase("playing");
    await tab.press("Space");
    await page.getByRole("dialog").waitFor();
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.setViewportSize({ width: 800, height: 580 });
  });

  await t.step("reloading finds the same game, paused", async () => {
    await tab.press("Space");
    await tab.phase("playing");
    await page.reload();
    await page.getByRole("dialog").waitFor();
    await tab.phase("paused");
    assert.ok(await page.locator(".cell.body").count() > 0);
    assert.equal(await page.locator(".cell.head.D").count(), 1);
  });

  await t.step("a dropped socket pauses the game, and the page connects again", async () => {
    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (data) {
        WebSocket.prototype.send = send;
        send.call(this, data);
        setTimeout(() => this.close(), 1000);
      };
    });
    await Promise.all([page.waitForEvent("websocket"), tab.press("Space")]);
    await page.getByRole("dialog").getByRole("button", { name: "Resume" }).waitFor();
    assert.equal(tab.frame?.phase, "paused");
  });

  await t.step("a newer tab takes the game over, and the older one says so", async () => {
    const [cells, words] = [await board(), await page.getByRole("dialog").innerText()];
    const newer = await tab.context.newPage();
    await newer.goto(tab.address);
    await newer.getByRole("dialog").waitFor();
    assert.deepEqual(await board(newer), cells);
    await until("the older tab", async () => await page.getByRole("dialog").innerText() !== words);
  });

  await t.step("Ctrl+C ends it, and nothing went wrong on the way", async () => {
    Deno.kill(tab.game.pid, "SIGINT");
    assert.equal(await tab.game.exit(), 0);
    assert.equal(tab.game.stdout, `${tab.address}\n`);
    assert.deepEqual(tab.errors, []);
  });
});

function statusOf(url: string | URL, headers = {}): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    get(url, { headers, agent: false }, (response) => resolve(response.resume().statusCode))
      .on("error", reject);
  });
}

Deno.test("only the game's own page can command it", async (t) => {
  await using stack = new AsyncDisposableStack();
  const { game } = await startGame(stack, ["--browser", ...SLOW], {});
  const address = new URL(await addressOf(game));
  const socketAddress = new URL("socket", address);

  await t.step("a request needs the token, our host and our origin", async () => {
    const upgrade = { connection: "upgrade", upgrade: "websocket" };
    assert.equal(await statusOf(address), 200);
    assert.equal(await statusOf(address.origin), 403);
    assert.equal(await statusOf(address, { host: `other.test:${address.port}` }), 403);
    assert.equal(await statusOf(socketAddress, { ...upgrade, origin: "http://other.test" }), 403);
    assert.equal(await statusOf(socketAddress), 400);
    assert.equal(await statusOf(new URL("deno.json", address)), 404);
  });

  await t.step("messages that are no commands are ignored", async () => {
    const headers = { origin: address.origin };
    const socket = new WebSocket(socketAddress, { headers } as never);
    const phases: string[] = [];
    socket.onmessage = ({ data }) => phases.push(JSON.parse(data).frame?.phase);
    const closed = new Promise<CloseEvent>((resolve) => socket.onclose = resolve);
    await until("the first frame", () => phases.includes("waiting"));

    const quit = JSON.stringify({ type: "quit" });
    const tooLong = quit.padEnd(MAX_COMMAND_BYTES + 1);
    for (
      const junk of ["", "{", "null", '{"type":"steer"}', tooLong, new TextEncoder().encode(quit)]
    ) {
      socket.send(junk);
    }
    socket.send(JSON.stringify({ type: "toggle" }));
    await until("a real command to be obeyed", () => phases.includes("paused"));

    socket.send(quit);
    assert.equal((await closed).code, 4001);
    assert.equal(await game.exit(), 0);
  });
});
