import assert from "node:assert/strict";
import axe from "axe-core";
import { distance, type Point, QUARTER } from "../../engine/arena/geometry.ts";
import type { ArenaView } from "../../engine/arena/view.ts";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e, WINDOW } from "../../scripts/rig/needs.ts";
import type { Screenshot } from "../../scripts/rig/picture.ts";
import { sleep, until } from "../../scripts/rig/program.ts";
import { GameWindow } from "../../scripts/rig/window.ts";
import { open, pelletsOf } from "../arena/poses.ts";

const SEED = 1;
const ALONE = `--mode arena --rivals 0 --seed ${SEED}`.split(" ");
/** Where the field lies in the default window, and the ring round a crash. */
const LEFT = 15, TOP = 42, SCALE = 0.55, CRASH = "ffd24a";
const MIDDLE = onScreen({ x: 500, y: 450 });

function onScreen({ x, y }: Point): Point {
  return { x: Math.round(LEFT + x * SCALE), y: Math.round(TOP + y * SCALE) };
}

/** The red pixels clear of the border: bright ones are the person's body, dim ones its glow. */
function reds(picture: Screenshot, kind: "body" | "glow"): Point[] {
  const found = [];
  for (let y = TOP + 14; y < TOP + 900 * SCALE - 14; y++) {
    for (let x = LEFT + 14; x < LEFT + 1000 * SCALE - 14; x++) {
      const [red, green, blue] = Uint8Array.fromHex(picture.colour(x, y));
      const isRed = red > 1.6 * green && red > 1.6 * blue;
      if (isRed && (kind === "body" ? red > 150 : red > 15 && red < 90)) found.push({ x, y });
    }
  }
  return found;
}

function isAt(picture: Screenshot, place: Point, within: number): boolean {
  const body = reds(picture, "body");
  return body.length > 0 && body.every((pixel) => distance(pixel, place) < within);
}

e2e("the arena in the window: steer by mouse, boost, eat, die, start again", WINDOW, async () => {
  await using app = await GameWindow.open([...ALONE, "--theme", "retro"]);
  const waiting = await app.until("a snake in the middle", (p) => isAt(p, MIDDLE, 20));
  const startingSize = reds(waiting, "body").length;

  // A head that gets to the mouse circles it, so the snake is safe however slow this test is.
  const corner = onScreen({ x: 300, y: 300 });
  await app.click(corner.x, corner.y);
  await app.until("the snake at the mouse", (p) => isAt(p, corner, 45));

  await app.desktop.run("xdotool", "mousedown", 1);
  await app.until("a glow", (p) => reds(p, "glow").length > 150);
  await app.desktop.run("xdotool", "mouseup", 1);
  await app.until("no glow", (p) => reds(p, "glow").length < 100);

  const pellets = pelletsOf(open({ players: 1, rivals: 0, seed: SEED }).arena).map(onScreen);
  const [nearest] = pellets.sort((a, b) => distance(a, MIDDLE) - distance(b, MIDDLE));
  await app.point(nearest.x, nearest.y);
  await app.until("a longer snake", (p) => reds(p, "body").length > 1.4 * startingSize);

  await app.point(799, 290);
  await app.until("a crash", (p) => p.count(CRASH) > 5);
  await app.press("Return");
  await app.until("a fresh arena", (p) => p.count(CRASH) === 0 && isAt(p, MIDDLE, 20));
});

const viewOf = (tab: GameTab) => tab.frame!.view as ArenaView;
const meets = (tab: GameTab, what: string, test: (me: ArenaView["snakes"][0]) => boolean) =>
  until(what, () => test(viewOf(tab).snakes[0]));

e2e("the arena in a browser", BROWSER, async (t) => {
  await using tab = await GameTab.open(ALONE);
  const { page } = tab, { keyboard } = page;
  await page.locator(".arena").waitFor();

  await t.step("a mouse that only moves starts nothing; a key does, and steers", async () => {
    await page.mouse.move(100, 100);
    await sleep(200);
    assert.equal(tab.frame!.phase, "waiting");
    await keyboard.down("ArrowLeft");
    await meets(tab, "a turn to the left", ({ heading }) => heading > 0);
    const turned = tab.updates.find((u) => u.type === "frame" && u.frame.view.tick === 1);
    assert(turned?.type === "frame" && turned.frame.view.kind === "arena");
    assert(turned.frame.view.snakes[0].heading > 3 * QUARTER);
  });

  await t.step("A boosts until B", async () => {
    await tab.press("KeyA");
    await meets(tab, "a boost", ({ boosting }) => boosting);
    await tab.press("KeyB");
    await meets(tab, "no boost", ({ boosting }) => !boosting);
  });

  await t.step("Up boosts while it is held", async () => {
    await keyboard.down("ArrowUp");
    await meets(tab, "a boost", ({ boosting }) => boosting);
    await keyboard.up("ArrowUp");
    await meets(tab, "no boost", ({ boosting }) => !boosting);
  });

  await t.step("while the letters steer, the panel offers no lock", async () => {
    const lock = page.getByText("Boost on / off");
    await tab.press("KeyW");
    await lock.waitFor({ state: "detached" });
    await tab.press("ArrowUp");
    await lock.waitFor({ state: "attached" });
  });

  await t.step("the right button boosts too", async () => {
    await page.mouse.down({ button: "right" });
    await meets(tab, "a boost", ({ boosting }) => boosting);
    await page.mouse.up({ button: "right" });
    await meets(tab, "no boost", ({ boosting }) => !boosting);
  });

  await t.step("nothing is drawn during a pause", async () => {
    await tab.press("Space");
    await tab.phase("paused");
    await until("the drawing to rest", () =>
      page.evaluate(async () => {
        const { requestAnimationFrame: real } = globalThis;
        let requests = 0;
        globalThis.requestAnimationFrame = (draw) => (requests++, real(draw));
        await new Promise((resolve) => setTimeout(resolve, 300));
        globalThis.requestAnimationFrame = real;
        return requests === 0;
      }));
  });

  await t.step("a key that is let go during a pause does not stick", async () => {
    await keyboard.up("ArrowLeft");
    const { tick, snakes: [{ heading }] } = viewOf(tab);
    await tab.press("Space");
    await until("some steps", () => viewOf(tab).tick > tick + 10);
    assert.equal(viewOf(tab).snakes[0].heading, heading);
  });

  await t.step("a gamepad's stick steers, and its trigger boosts", async () => {
    await page.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, button) => ({ pressed: button === 7 }));
      const pad = { index: 0, mapping: "standard", axes: [0, 1], buttons };
      navigator.getGamepads = () => [pad as unknown as Gamepad];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await meets(tab, "a boost downwards", (me) => me.heading === QUARTER && me.boosting);
    await tab.phase("over");
    assert.equal(viewOf(tab).death, "wall");
  });

  await t.step("its replay starts by itself", async () => {
    await page.getByRole("dialog").getByRole("button", { name: "Watch again" }).click();
    await until("the replay to run", () => (tab.frame!.replay?.tick ?? 0) > 10);
  });
  assert.deepEqual(tab.errors, []);
});

e2e("a large arena has a minimap and a top ten, and steers by direction", BROWSER, async () => {
  await using tab = await GameTab.open("--mode arena --rivals 200 --seed 1".split(" "));
  const { page } = tab;
  await page.locator(".arena-map").waitFor();
  assert.equal(await page.locator(".ranking li").count(), 10);
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate("axe.run().then((found) => found.violations)"), []);

  const { x, y, width, height } = (await page.locator(".arena").boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2 - 40);
  await meets(tab, "a heading upwards", ({ heading }) => Math.abs(heading - 3 * QUARTER) < 3);
  assert.deepEqual(tab.errors, []);
});

e2e("two players in the swarm see their keys, and the leaders", BROWSER, async () => {
  await using tab = await GameTab.open(["--mode", "swarm", "--players", "2"]);
  await tab.page.locator(".ranking .rival").nth(2).waitFor();
  const keys = tab.page.locator(".keys .told:visible");
  assert.deepEqual(await keys.locator(".meaning").allInnerTexts(), ["Player 1", "Player 2"]);
  assert.equal(await keys.locator("kbd:visible").count(), 6);
});
