import assert from "node:assert/strict";
import { DOWN, LEFT, RIGHT, UP } from "../../engine/grid/cells.ts";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { until } from "../../scripts/rig/program.ts";
import {
  button,
  closeMenu,
  gridOf,
  openMenu,
  scoreSome,
  setUp,
  shows,
  statusOf,
} from "./player.ts";

/** Steps come only as fast as a test can wait for them, and the wall is far. */
const ROOMY = { width: 60, height: 60, speed: 250, seed: 1 };

const heads = (tab: GameTab, heading: number) =>
  until(`heading ${heading}`, () => gridOf(tab).snakes[0].heading === heading);

e2e("keys, mouse and touch do what the screen says", BROWSER, async (t) => {
  await using tab = await GameTab.open();
  const { page } = tab;
  const device = await tab.context.newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove", x: number, y: number) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  const lift = () => device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await t.step("at the first game's end, late turns are no name, and R restarts", async () => {
    await scoreSome(tab);
    await tab.press("KeyW", "KeyD", "KeyR", "Enter");
    await shows(tab, "waiting");
    assert.equal(statusOf(tab).settings.name, "");
  });

  await t.step("after N, typing is a name at once, and Enter plays again", async () => {
    await scoreSome(tab);
    await tab.press("KeyN");
    const { activityId } = statusOf(tab);
    await page.keyboard.type("Sam r v");
    await tab.press("Enter");
    await until("the name", () => statusOf(tab).settings.name === "Sam r v");
    assert.deepEqual([statusOf(tab).settings.muted, statusOf(tab).activityId], [false, activityId]);
    await tab.press("Enter");
    await shows(tab, "waiting");
  });

  await t.step("the next score has that name, and only Enter changes it", async () => {
    await scoreSome(tab);
    await button(tab, "Sam r v").waitFor();
    await tab.press("KeyN");
    await page.locator(".signature input:focus").waitFor();
    await page.keyboard.type("Bob");
    await tab.press("Escape");
    await button(tab, "Sam r v").waitFor();
    await tab.press("KeyN", "Space", "Enter");
    await page.getByText("A name cannot be blank.").waitFor();
    await page.keyboard.type("Ada");
    await tab.press("Enter");
    await button(tab, "Ada").waitFor();
    await tab.press("KeyR");
    await shows(tab, "waiting");
  });

  await t.step("on Dvorak, R restarts, and the panel shows the true steering keys", async () => {
    const { activityId } = statusOf(tab);
    const isLeftToTheSystem = await page.evaluate(() => {
      const press = (code: string, key: string) =>
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { code, key, bubbles: true, cancelable: true }),
        );
      return [press("KeyO", "r"), press("KeyB", "x")];
    });
    assert.deepEqual(isLeftToTheSystem, [false, false], "macOS would beep");
    await until("a restart", () => statusOf(tab).activityId > activityId);
    await page.locator(".keys", { hasText: ",AOE" }).waitFor();
    assert.equal(tab.frame!.plan, null);
  });

  await t.step("a click points the way, and the panel's keys can be clicked", async () => {
    await setUp(tab, { ...ROOMY, width: 30, height: 30 });
    await page.mouse.click(290, 40);
    await heads(tab, UP);
    await page.mouse.click(30, 200);
    await heads(tab, LEFT);
    await button(tab, "Pause").click();
    await shows(tab, "paused");
  });

  await t.step("a double click on Give up ends one game", async () => {
    for (const seed of [2, 3]) {
      await setUp(tab, { ...ROOMY, seed });
      await tab.press("ArrowUp");
      await until("a step", () => gridOf(tab).tick > 0);
    }
    await setUp(tab, ROOMY);
    await openMenu(tab, "See all");
    const giveUp = button(tab, "Give up");
    await giveUp.nth(2).waitFor();
    const games = await giveUp.count();
    await giveUp.first().hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await until("one game fewer", async () => await giveUp.count() < games);
    }
    await closeMenu(tab);
    await openMenu(tab, "See all");
    assert.equal(await giveUp.count(), games - 1);
    await closeMenu(tab);
  });

  await t.step("on a phone, one stroke turns twice, and nothing scrolls", async () => {
    await device.send("Emulation.setTouchEmulationEnabled", { enabled: true });
    await page.setViewportSize({ width: 360, height: 640 });
    await setUp(tab, ROOMY);
    await page.getByText("Swipe to start").waitFor();
    await touch("touchStart", 100, 380);
    await touch("touchMove", 160, 380);
    await heads(tab, RIGHT);
    await touch("touchMove", 160, 450);
    await heads(tab, DOWN);
    await lift();

    const playfield = (await page.locator(".playfield").boundingBox())!;
    const panel = (await page.locator(".panel").boundingBox())!;
    assert.ok(
      playfield.width > 340 && playfield.height > 340 && panel.y >= playfield.y + playfield.height,
    );
    assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport!.scale]), [0, 1]);
  });

  await t.step("an arrow turns at the touch, and a thumb may roll on it", async () => {
    await page.setViewportSize({ width: 390, height: 720 });
    await setUp(tab, ROOMY);
    const { x, y, height } = (await page.locator(".pad").boundingBox())!;
    await touch("touchStart", x + 40, y + height / 2);
    await heads(tab, LEFT);
    await touch("touchMove", x + 40, y + height / 2 + 20);
    await lift();
    const { tick } = gridOf(tab);
    await until("two more steps", () => gridOf(tab).tick > tick + 1);
    assert.equal(gridOf(tab).snakes[0].heading, LEFT);
  });

  await t.step("no control moves when a bonus appears, on a phone or in a window", async () => {
    const places = () =>
      page.locator(".pad, .keys .tool").evaluateAll((all) =>
        all.slice(0, 3).map((control) => JSON.stringify(control.getBoundingClientRect()))
      );
    for (const [width, height] of [[390, 720], [640, 580]]) {
      await page.setViewportSize({ width, height });
      await setUp(tab, { ...ROOMY, bonuses: true, speed: 100 });
      const before = await places();
      await tab.press("ArrowUp");
      await page.locator(".bonus-room li").first().waitFor();
      assert.deepEqual(await places(), before);
    }
    assert.deepEqual(tab.errors, []);
  });
});

e2e("keys that have shrunk to signs take no room for their words", BROWSER, async () => {
  await using tab = await GameTab.open(["--mode", "rivals", "--rivals", "12", "--twists", "ice"]);
  const panel = tab.page.locator('.panel[data-short~="room"]');
  assert.equal(
    await panel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth),
    0,
  );
});
