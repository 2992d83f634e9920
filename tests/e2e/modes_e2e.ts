import assert from "node:assert/strict";
import { TOO_LATE_MS } from "../../engine/session/live_game.ts";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { boardOf, button, FEAST, gridOf, setUp, shows, statusOf } from "./player.ts";
import { scratchFolder, sleep, until } from "../../scripts/rig/program.ts";

const SIZES = [[800, 580], [480, 360], [500, 900], [1600, 500]];

async function popupSays(tab: GameTab, words: string | RegExp) {
  await tab.page.locator(".popup", { hasText: words }).waitFor();
}

/** The popup lies within the window and over no crash, and the window has nothing to scroll. */
async function assertCrashInView({ page }: GameTab) {
  const faults = await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const popup = document.querySelector(".popup")!.getBoundingClientRect();
    const hits = [...document.querySelectorAll(".hit")].map((hit) => hit.getBoundingClientRect());
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      noCrash: hits.length === 0,
      hidden: hits.some(({ left, right, top, bottom }) =>
        left < popup.right && popup.left < right && top < popup.bottom && popup.top < bottom
      ),
      clipped: popup.left < 0 || popup.top < 0 || popup.right > innerWidth ||
        popup.bottom > innerHeight,
      scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight || scrollX + scrollY > 0,
    };
  });
  assert.deepEqual(faults, { noCrash: false, hidden: false, clipped: false, scrolls: false });
}

e2e("each grid mode is played to its end", BROWSER, async (t) => {
  await using tab = await GameTab.open(["--mode", "daily"]);
  const { page } = tab;

  await t.step("daily: a strip to share, and the same board again", async () => {
    const board = await boardOf(tab);
    await until("the last life", async () => {
      // A machine that stalls pauses the game.
      await tab.press(tab.frame!.phase === "paused" ? "Space" : "ArrowDown");
      return tab.frame!.phase === "over";
    });
    await page.locator(".run-end", { hasText: `Daily ${statusOf(tab).options.date}` }).waitFor();
    await button(tab, "Copy").waitFor();
    await button(tab, "Play again").click();
    await shows(tab, "waiting");
    assert.deepEqual(await boardOf(tab), board);
  });

  await t.step("classic: lost at the wall, where a late turn dismisses nothing", async () => {
    await setUp(tab, FEAST);
    await tab.press("KeyD");
    await popupSays(tab, /You hit the wall\.Score 4a new best!/);
    await tab.press("ArrowUp", "KeyM");
    await until("both keys", () => statusOf(tab).settings.muted);
    await tab.press("KeyM");
    assert.equal(tab.frame!.phase, "over");
    assert.equal(await page.locator("#best").innerText(), "4");
  });

  await t.step("wrap: out one side, in at the other, and into its own tail", async () => {
    await setUp(tab, { ...FEAST, mode: "wrap" });
    await tab.press("ArrowLeft");
    await popupSays(tab, "You ran into yourself.");
    const [{ score }] = gridOf(tab).snakes;
    assert.ok(gridOf(tab).tick > FEAST.width / 2);
    assert.equal(await page.locator("#score").innerText(), `${score}`);
  });

  await t.step("garden: any key starts it, and starts it again", async () => {
    await setUp(tab, { mode: "garden", speed: 10, seed: 1 });
    await page.getByText("Press any key to start").waitFor();
    await tab.press("KeyX");
    await popupSays(tab, "Q quits. Steer to play again.");
    await sleep(TOO_LATE_MS);
    const before = tab.updates.length;
    await tab.press("Enter");
    await until(
      "a second game",
      () =>
        tab.updates.slice(before).some((update) =>
          update.type === "frame" && update.frame.phase === "playing"
        ),
    );
  });

  await t.step("versus: the first to three rounds wins", async () => {
    await setUp(tab, { mode: "versus", speed: 50, seed: 1 });
    for (const round of [1, 2, 3]) {
      await until("the round", () => gridOf(tab).rounds!.number === round);
      // The second player bites their own body, long before the first gets to the far wall.
      await tab.press("ArrowUp", "ArrowRight", "ArrowDown");
      await popupSays(tab, round < 3 ? `takes the round` : "wins!");
    }
    assert.deepEqual(gridOf(tab).rounds!.wins, [3, 0]);
    await popupSays(tab, /Player 1 wins!.*3 : 0/);
  });

  await t.step("rivals: played, and watched with no player", async () => {
    await setUp(tab, { mode: "rivals", rivals: 12, speed: 10, seed: 1 });
    assert.equal(await page.locator(".standings li").count(), 13);
    await tab.press("ArrowUp");
    await popupSays(tab, "Game Over");
    await setUp(tab, { ...FEAST, mode: "rivals", players: 0, rivals: 2, speed: 10 });
    await popupSays(tab, /wins!|Game Over/);
    assert.ok(gridOf(tab).snakes.some(({ death }) => death));
  });

  await t.step("campaign: four lives, each waited for", async () => {
    await setUp(tab, { mode: "campaign", speed: 10, seed: 1 });
    for (const lives of [4, 3, 2, 1]) {
      await page.locator('[data-phase="waiting"] #lives', { hasText: `${lives}` }).waitFor();
      await tab.press("ArrowUp");
    }
    await popupSays(tab, "Game Over");
  });

  await t.step("the autopilot is taken over from, and fills a board for no record", async () => {
    await setUp(tab, { width: 6, height: 6, speed: 400, seed: 1 });
    await tab.press("KeyO");
    await page.getByText("this game sets no record").waitFor();
    await tab.press("KeyT");
    await page.locator(".cell.plan").first().waitFor();
    await tab.press("ArrowUp", "Space");
    await until("a person to steer", () => tab.frame!.plan === null);
    await tab.press("KeyR");
    await shows(tab, "waiting");
    await tab.press("KeyO", ...Array(6).fill("Equal"));
    await popupSays(tab, /You win!.*with the autopilot/);
    assert.equal(statusOf(tab).credit, null);
  });

  await t.step("no popup hides a crash, on any board in any window", async () => {
    for (const [width, height] of [[20, 20], [60, 4], [4, 40]]) {
      for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft"]) {
        await setUp(tab, { ...FEAST, width, height, speed: 10 });
        await tab.press(key);
        await popupSays(tab, "Game Over");
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          await assertCrashInView(tab);
        }
      }
    }
    assert.deepEqual(tab.errors, []);
  });
});

function viewsOf({ updates }: GameTab) {
  return updates.flatMap((update) =>
    update.type === "frame" && update.frame.view.kind === "grid" ? update.frame.view : []
  );
}

/** What each cell holds, once these views have been drawn one over the other. */
function mapAfter(views: ReturnType<typeof viewsOf>) {
  const map: number[] = [];
  for (const { cells } of views) {
    for (let at = 0; at < cells.length; at += 3) map[cells[at]] = cells[at + 1];
  }
  return map;
}

e2e("a game that is closed half way goes on exactly there", BROWSER, async () => {
  await using folder = await scratchFolder();
  const options = { home: folder.path };
  let map;
  let view;
  {
    await using tab = await GameTab.open(["--speed", "1000", "--food", "99"], options);
    await tab.press("ArrowRight", "ArrowUp");
    await until("two steps", () => gridOf(tab).tick >= 2);
    Deno.kill(tab.game.pid, "SIGTERM");
    await tab.game.exit();
    await tab.page.getByText("The game has ended").waitFor();
    [map, view] = [mapAfter(viewsOf(tab)), gridOf(tab)];
  }
  await using tab = await GameTab.open([], options);
  await button(tab, "Continue").waitFor();
  await tab.press("Enter");
  const first = await until("the game", () => viewsOf(tab).find(({ tick }) => tick > 0));
  assert.deepEqual(first.snakes, view.snakes);
  assert.deepEqual(mapAfter([first]), map);
  await tab.page.locator(".popup", { hasText: "Continue" }).waitFor({ state: "detached" });
  assert.equal(statusOf(tab).options.speed, 1000);
});
