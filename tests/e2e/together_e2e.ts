import assert from "node:assert/strict";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { WebSocket as Socket } from "ws";
import { FOOD } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";
import type { Frame } from "../../engine/match/frame.ts";
import { Replay } from "../../engine/match/replay.ts";
import { decodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { BROWSER, e2e, which, WINDOW } from "../../scripts/rig/needs.ts";
import { ON_LOOPBACK, ScriptedGuest, serveRoom } from "../../scripts/rig/network_guest.ts";
import { Pane, quoted } from "../../scripts/rig/pane.ts";
import { output, sleep, SNAKE, until } from "../../scripts/rig/program.ts";
import { GameWindow } from "../../scripts/rig/window.ts";

/** With no walls a snake lives until it is steered into itself, however slow the test is. */
const GAME = "--size 22x22 --walls off --length 5 --lives 2 --food 12 --speed 90";
const ENDLESS = ["--mode", "wrap", "--lives", "99"];
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const PHONE_NAME = "<i>Cy</i>";

/** A phone's browser. It reaches loopback by a name, so that the page is no secure context. */
async function openPhone(stack: AsyncDisposableStack, link: string) {
  const args = ["--host-resolver-rules=MAP snake.test 127.0.0.1"];
  const browser = await chromium.launch({ executablePath: which("chromium")!, args });
  stack.defer(() => browser.close());
  const context = await browser.newContext(PHONE);
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  const phone = {
    page,
    errors: [] as string[],
    frame: null as (Frame & { view: GridView }) | null,
    map: [] as number[],
    ownSeat: -1,
    /** One stroke through these points. */
    async swipe(...points: [number, number][]) {
      // One by one, since Chromium merges the moves that come within a frame.
      for (const [at, [x, y]] of points.entries()) {
        const type = at ? "touchMove" : "touchStart";
        await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
  };
  page.on("pageerror", (error) => phone.errors.push(String(error)));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const { frame, game } = JSON.parse(String(payload));
      const cells = frame?.view.cells ?? [];
      for (let at = 0; at < cells.length; at += 3) phone.map[cells[at]] = cells[at + 1];
      phone.frame = frame ?? phone.frame;
      phone.ownSeat = game?.seats.findIndex(({ own }) => own) ?? phone.ownSeat;
    }));
  await page.goto(link.replace("127.0.0.1", "snake.test"));
  return phone;
}

/** What a camera reads off the terminal's backgrounds and half blocks. */
async function scanTerminal(coloured: string, folder: string) {
  const pen = { ink: 0, paper: 0 };
  const rows = coloured.split("\n").map((line) =>
    line.split("\x1b").flatMap((part) => {
      const [, colour = "", text] = part.match(/^(?:\[([\d;]*)m)?(.*)/)!;
      const isBlack = Number(/^(30|40|[34]8;5;16|[34]8;2;0;0;0)$/.test(colour));
      if (/^(4|10)/.test(colour)) pen.paper = isBlack;
      else if (/^[39]/.test(colour)) pen.ink = isBlack;
      return Array.from(text, (sign) => [pen.paper, sign === "▄" ? pen.ink : pen.paper]);
    })
  );
  const pixels = rows.flatMap((row) =>
    [0, 1].map((half) => Array.from({ length: 40 }, (_, x) => row[x]?.[half] ?? 0).join(" "))
  );
  await Deno.writeTextFile(`${folder}/code.pbm`, `P1 40 ${pixels.length}\n${pixels.join("\n")}\n`);
  await output(["convert", `${folder}/code.pbm`, "-scale", "600%", `${folder}/code.png`]);
  return scan(`${folder}/code.png`);
}

async function scan(picture: string) {
  return (await output(["zbarimg", "--quiet", "--raw", "--nodbus", picture])).trim();
}

const replayIn = (file: string) => decodeFile(REPLAY_FORMAT, Deno.readFileSync(file));

e2e("a terminal, the window and a phone play a match", [
  ...WINDOW,
  ...BROWSER,
  "tmux",
  "zbar-tools",
], async () => {
  await using stack = new AsyncDisposableStack();
  const pane = stack.use(await Pane.open());
  const scratch = pane.folder.path;
  await pane.run(`${quoted([...SNAKE, "host", ...ON_LOOPBACK])} --terminal --name Ann ${GAME}`);
  const lobby = await pane.shows(/> Start[^]*╰/);
  const [link] = lobby.match(/http:\S+/)!;
  assert.equal(await scanTerminal(await pane.tmux("capture-pane", "-pe"), scratch), link);

  const app = stack.use(await GameWindow.open(["join", link, "--name", "Bob", "--theme", "retro"]));
  await until("the window's QR code", async () => {
    await app.screenshot(`${scratch}/window.png`);
    return await scan(`${scratch}/window.png`).catch(() => "") === link;
  });
  await app.press("Return");
  const phone = await openPhone(stack, link);
  const { page } = phone;
  await page.getByLabel("Name").fill(PHONE_NAME);
  await page.getByRole("button", { name: "I'm ready" }).tap();
  await pane.shows(/Bob +Ready[^]*<i>Cy<\/i> +Ready/);
  assert.equal(await page.evaluate(() => isSecureContext), false);

  await pane.press("Enter");
  await until("the first tick", () => phone.frame!.view.tick > 0);
  const steersUp = [
    () => pane.press("Up"),
    () => app.press("Up"),
    () => phone.swipe([180, 300], [180, 200]),
  ];
  for (const [seat, steerUp] of steersUp.entries()) {
    await until(`snake ${seat} to go up`, async () => {
      await steerUp();
      return phone.frame!.view.snakes[seat].heading === 0;
    });
  }
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport!.scale]), [0, 1]);

  phone.ownSeat = -1;
  await page.reload();
  await page.getByText(/^Delay \d+ ms$/).waitFor();
  assert.equal(phone.ownSeat, 2);

  await pane.press("Space");
  await until("the pause", () => phone.frame!.phase === "paused");
  const pausedAt = phone.frame!.view.tick;
  const pausedMap = [...phone.map];
  await app.until("the food where the phone has it", (picture) => {
    const food = picture.find("*");
    return food.length > 5 && food.every(([x, y]) => pausedMap[y * 22 + x] === FOOD);
  });
  await pane.press("Space");

  await until("everybody to run into themselves", async () => {
    // Three turns to the left, from wherever a snake is heading, end on its own body.
    const loopOf = (seat: number) =>
      [3, 2, 1].map((turn) => (phone.frame!.view.snakes[seat].heading! + turn) % 4);
    const keysOf = (seat: number) =>
      loopOf(seat).map((way) => ["Up", "Right", "Down", "Left"][way]);
    const stroke: [number, number][] = [[180, 220]];
    for (const way of loopOf(2)) {
      const [x, y] = stroke.at(-1)!;
      stroke.push([x + [0, 80, 0, -80][way], y + [-80, 0, 80, 0][way]]);
    }
    await Promise.all([pane.press(...keysOf(0)), app.press(...keysOf(1)), phone.swipe(...stroke)]);
    await sleep(400);
    return phone.frame!.phase === "over";
  });
  const standings = await pane.shows(/Standings[^]*Rematch/);

  const replay = new Replay(replayIn(`${scratch}/home/last.replay`));
  replay.seek(pausedAt);
  const { cells } = replay.world.viewer().view(true) as GridView;
  assert.deepEqual(pausedMap, cells.filter((_, at) => at % 3 === 1));
  replay.seek(Infinity);
  assert.deepEqual(
    phone.frame!.view.snakes,
    JSON.parse(JSON.stringify(replay.world.viewer().view(true))).snakes,
  );
  for (const [seat, name] of ["Ann", "Bob", PHONE_NAME].entries()) {
    // While the phone reloads, a pilot may eat for it.
    const score = `${replay.world.scores()[seat]}${seat === 2 ? "( \\(pilot\\))?" : ""}`;
    assert.match(standings, new RegExp(`${name}.* ${score} │`));
    assert.match(
      await page.locator(".company li", { hasText: name }).locator(".result").innerText(),
      new RegExp(`^${score}$`),
    );
  }

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save replay" }).tap();
  assert.deepEqual(replayIn(await (await download).path()), replay.recording);

  await pane.press("C-c");
  await page.getByText("The host has closed the room.").waitFor();
  assert.deepEqual(phone.errors, []);
  assert.equal(await app.close(), 0);
});

e2e(
  "a phone waits at a locked room, and finds its seat after closing two tabs",
  BROWSER,
  async () => {
    await using stack = new AsyncDisposableStack();
    const { link } = await serveRoom(stack, [...ON_LOOPBACK, ...ENDLESS]);
    const ann = stack.use(await ScriptedGuest.join(link, "Ann"));
    ann.send({ type: "lockRoom", isOn: true });
    await until("the lock", () => ann.room.isLocked);
    const { page } = await openPhone(stack, link);
    await page.getByText("The room is locked.").waitFor();
    ann.send({ type: "lockRoom", isOn: false });
    await page.getByRole("button", { name: "My snake" }).tap();
    await page.getByPlaceholder("Player 2").waitFor();

    ann.send({ type: "startMatch" });
    await until("the first tick", () => ann.frame.view.tick > 0);
    const [context, address] = [page.context(), page.url()];
    const second = await context.newPage();
    await second.goto(address);
    await second.getByText("You are watching").waitFor();
    await Promise.all([page.close(), second.close()]);
    await until(
      "both to be away",
      () => ann.room.members.filter(({ isAway }) => isAway).length === 2,
    );
    const third = await context.newPage();
    await third.goto(address);
    await third.locator(".marker.here").waitFor();
    assert.deepEqual([ann.room.members[1].seats, ann.room.members[1].isAway], [[1], false]);
  },
);

e2e(
  "a guest that was killed gets its seat back, and a plain socket is served",
  ["tmux"],
  async () => {
    await using stack = new AsyncDisposableStack();
    const { link } = await serveRoom(stack, [...ON_LOOPBACK, ...ENDLESS]);
    const ann = stack.use(await ScriptedGuest.join(link, "Ann"));
    const pane = stack.use(await Pane.open());
    const pidFile = `${pane.folder.path}/pid`;
    const guest = [...SNAKE, "join", link, "--terminal"];
    const join = quoted(["sh", "-c", 'echo $$ > "$0"; exec "$@"', pidFile, ...guest]);
    await pane.run(`${join}; ${join}`);
    await until("the guest", () => ann.room.members.length === 2);
    ann.send({ type: "startMatch" });
    await until("the first tick", () => ann.frame.view.tick > 0);
    Deno.kill(Number(await Deno.readTextFile(pidFile)), "SIGKILL");
    await until("the guest to be away", () => ann.room.members[1].isAway);
    await until("the guest to be back", () => !ann.room.members[1].isAway);
    assert.deepEqual(ann.room.members.map(({ seats }) => seats), [[0], [1]]);

    const plain = new Socket(`${link.replace("http", "ws")}/plain_socket`);
    await once(plain, "open");
    assert.equal(plain.extensions, "");
    plain.terminate();
  },
);
