/** The look of the board: in the real window by its pixels, and in a browser by what moves. */
import assert from "node:assert/strict";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e, WINDOW } from "../../scripts/rig/needs.ts";
import type { Screenshot } from "../../scripts/rig/picture.ts";
import { until } from "../../scripts/rig/program.ts";
import { GameWindow } from "../../scripts/rig/window.ts";
import { rgbOf } from "../../ui/art/colour.ts";
import { themeFor } from "../../ui/art/themes/themes.ts";
import { command, openMenu, setUp, statusOf } from "./player.ts";

const THEME = themeFor("mode", "classic");

e2e("the window shows the meadow, and a head that glides", WINDOW, async () => {
  await using app = await GameWindow.open(["--seed", "1", "--speed", "2000"]);
  const [{ head }] = THEME.snakes;
  await app.until(
    "floor, wall, fruit and head",
    (picture) =>
      [THEME.empty, THEME.checker, THEME.wall, THEME.food, head]
        .every((colour) => picture.count(colour.slice(1)) > 30),
  );
  await app.press("Right");
  const noses = new Set<number>();
  const noseOf = (picture: Screenshot) => picture.row(15 + 11.5 * 25).lastIndexOf(head.slice(1));
  // A head that jumped would always be at the same place within a cell.
  await app.until("the head at five places in a cell", (picture) => {
    return noses.add(noseOf(picture) % 25).size >= 5;
  });
});

/** Runs in the page, and counts the pictures that it asks for. */
const COUNT_PICTURES = `{
  globalThis.pictures = 0;
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) => (pictures++, request(draw));
}`;

e2e("the board in a browser", BROWSER, async (t) => {
  await using tab = await GameTab.open(["--seed", "1"]);
  const { page } = tab;
  await page.evaluate(COUNT_PICTURES);
  const pictures = () => page.evaluate<number>("pictures");
  const ticks = (count: number) => {
    const goal = tab.frame!.view.tick + count;
    return until("some ticks", () => tab.frame!.view.tick >= goal);
  };

  await t.step("it glides in play, and nothing animates once it is paused", async () => {
    await setUp(tab, { walls: false, seed: 1 });
    await tab.press("ArrowRight");
    await until("gliding", async () => await pictures() > 10);
    await tab.press("Space");
    await tab.phase("paused");
    const isStill = `new Promise((done) => {
      const before = pictures;
      setTimeout(() => done(pictures === before && document.getAnimations().length === 0), 300);
    })`;
    await until("stillness", () => page.evaluate(isStill));
  });

  await t.step("with reduced motion it jumps", async () => {
    await command(tab, { type: "set", settings: { calm: true } });
    await page.locator(".app.calm").waitFor();
    await tab.press("Space");
    await ticks(1);
    const before = await pictures();
    await ticks(3);
    assert.equal(await pictures(), before);
    await command(tab, { type: "set", settings: { calm: false } });
  });

  await t.step("a round starts on 3, 2, 1", async () => {
    await setUp(tab, { mode: "versus", seed: 1 });
    await page.evaluate(`{
      globalThis.counts = new Set();
      const note = () => counts.add(document.querySelector(".countdown")?.textContent);
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }`);
    await tab.press("Enter");
    await page.locator('.app[data-phase="playing"]').waitFor();
    await page.locator(".countdown").waitFor({ state: "detached" });
    assert.equal(await page.evaluate("[...counts].filter(Boolean).join()"), "3,2,1");
  });

  await t.step("on a fine board the view follows the head, with a minimap", async () => {
    await setUp(tab, { width: 90, height: 90, walls: false, speed: 60, seed: 1 });
    await page.locator(".minimap").waitFor();
    await tab.press("ArrowUp");
    await ticks(20);
    await tab.press("Space");
    await tab.phase("paused");
    await until("the head in view", async () => {
      const head = (await page.locator(".cell.head:visible").boundingBox())!;
      const playfield = (await page.locator(".playfield").boundingBox())!;
      return head.width >= 10 && head.y >= playfield.y &&
        head.y + head.height <= playfield.y + playfield.height + 1;
    });
    // Few rows are in the page, yet they fill the view, each in its own place and fully painted.
    const board = (await page.locator(".board").boundingBox())!;
    const view = (await page.locator(".viewport").boundingBox())!;
    const rows = await page.locator(".row").evaluateAll((all: HTMLElement[]) =>
      all.flatMap((row, y) => {
        const { top, bottom } = row.getBoundingClientRect();
        return row.hidden ? [] : [{ y, top, bottom, cells: row.querySelectorAll(".cell").length }];
      })
    );
    assert.ok(
      rows.length < 45 && rows[0].top <= view.y && rows.at(-1)!.bottom >= view.y + view.height,
    );
    for (const { y, top, cells } of rows) {
      assert.deepEqual([top - board.y, cells], [y * board.height / 90, 90]);
    }
  });

  await t.step("My snake changes the preview, the settings and the game", async () => {
    await setUp(tab, { seed: 1 });
    const pink = themeFor("mode", "classic", { looks: [{ colour: "pink" }] }).snakes[0].head;
    const previewIsPink = () =>
      page.locator(".look-preview canvas").evaluate((canvas: HTMLCanvasElement, rgb) => {
        const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
        return data.some((_, at) => at % 4 === 0 && rgb.every((one, i) => data[at + i] === one));
      }, rgbOf(pink));
    await openMenu(tab, "My snake");
    assert.equal(await previewIsPink(), false);
    await page.getByRole("button", { name: "Pink" }).click();
    await until("a pink preview", previewIsPink);
    await page.getByRole("button", { name: "Banana" }).click();
    await until("the look", () => statusOf(tab).settings.snakes[0].fruit === "banana");
    assert.equal(statusOf(tab).settings.snakes[0].colour, "pink");
    await page.locator(`.gliders path[fill="${pink}"]`).waitFor({ state: "attached" });
    assert.deepEqual(tab.errors, []);
  });
});
