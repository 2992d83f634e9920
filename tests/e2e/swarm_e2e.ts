import assert from "node:assert/strict";
import { HALF, QUARTER, turnBetween } from "../../engine/arena/geometry.ts";
import type { ArenaSnakeView, ArenaView } from "../../engine/arena/view.ts";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { until } from "../../scripts/rig/program.ts";

const TWO = "--mode swarm --rivals 0 --seed 1 --players 2".split(" ");

const viewsOf = (tab: GameTab) =>
  tab.updates.flatMap((update) => update.type === "frame" ? [update.frame.view as ArenaView] : []);

/** Waits until a snake has been as `test` wants, in any frame from now on. */
function comes(tab: GameTab, what: string, id: number, test: (snake: ArenaSnakeView) => boolean) {
  const seen = viewsOf(tab).length;
  const isSo = ({ snakes }: ArenaView) => snakes.some((snake) => snake.id === id && test(snake));
  return until(what, () => viewsOf(tab).slice(seen).some(isSo));
}

const heads = (angle: number) => ({ heading }: ArenaSnakeView) =>
  Math.abs(turnBetween(heading, angle)) < 4;

e2e("on a phone's screen, fingers steer and boost", BROWSER, async () => {
  await using tab = await GameTab.open("--mode arena --rivals 0 --seed 1".split(" "));
  const { page } = tab;
  await page.setViewportSize({ width: 360, height: 640 });
  const field = (await page.locator(".arena.following").boundingBox())!;
  assert(field.width > 330 && field.height > 330 && field.y + field.height <= 640);

  const screen = await tab.context.newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...places: number[][]) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: places.map(([x, y], id) => ({ x, y, id })),
    });

  await touch("touchStart", [100, 250]);
  await touch("touchMove", [100, 170]);
  await touch("touchEnd");
  await comes(tab, "a swipe upwards to be followed", 0, heads(3 * QUARTER));

  const below = [field.x + field.width / 2, field.y + field.height - 20];
  await touch("touchStart", below);
  await comes(tab, "a turn towards the finger", 0, heads(QUARTER));

  const button = (await page.getByRole("img", { name: "Boost" }).boundingBox())!;
  await touch("touchStart", below, [button.x + 30, button.y + 30]);
  await comes(tab, "a boost", 0, ({ boosting }) => boosting);
  await touch("touchEnd");
  await comes(tab, "no boost", 0, ({ boosting }) => !boosting);
  assert.deepEqual(tab.errors, []);
});

e2e(
  "two at one keyboard have a camera and keys each, and one plays on alone",
  BROWSER,
  async () => {
    await using tab = await GameTab.open(TWO);
    const { page } = tab;
    await page.locator(".arena-field").nth(1).waitFor();
    assert.deepEqual(await page.locator(".ranking .mine .name").allTextContents(), [
      "Player 1",
      "Player 2",
    ]);

    // The first circles, and so stays alive; the second goes straight on, into the border.
    await page.keyboard.down("KeyA");
    await comes(tab, "a turn by the first", 0, ({ heading }) => heading < HALF - 20);
    await comes(tab, "the second's end", 1, ({ dead, heading }) => dead && heading === 0);
    await until("both cameras on the first", () => viewsOf(tab).at(-1)!.followed.join() === "0,0");
    assert.equal(tab.frame!.phase, "playing");
    assert.deepEqual(tab.errors, []);
  },
);
