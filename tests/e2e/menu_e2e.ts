import assert from "node:assert/strict";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import {
  button,
  closeMenu,
  openMenu,
  plugInGamepad,
  scoreSome,
  setUp,
  shows,
  statusOf,
} from "./player.ts";
import { scratchFolder, until } from "../../scripts/rig/program.ts";

async function startedWith(tab: GameTab, wanted: object) {
  const has = (options: object) =>
    Object.entries(wanted).every(([name, value]) => options[name as never] === value);
  await until(JSON.stringify(wanted), () => has(statusOf(tab).options));
  await tab.page.locator(".menu").waitFor({ state: "detached" });
}

e2e("the menu", BROWSER, async (t) => {
  await using folder = await scratchFolder();
  await using tab = await GameTab.open([], { home: folder.path });
  const { page } = tab;

  await t.step("keys that are typed before it is drawn are not lost", async () => {
    await shows(tab, "waiting");
    await page.evaluate((keys) => {
      for (const key of keys) {
        const press = { key, code: key, bubbles: true, cancelable: true };
        document.activeElement!.dispatchEvent(new KeyboardEvent("keydown", press));
      }
    }, ["Escape", "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "Enter"]);
    await startedWith(tab, { mode: "wrap" });
  });

  await t.step("by keyboard", async () => {
    await openMenu(tab);
    await tab.press("Enter", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft");
    await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
    // From Players down to Rivals, which brings Difficulty, and on to Speed.
    await tab.press("ArrowDown", "Digit2", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowRight");
    await tab.press("Enter");
    await startedWith(tab, { mode: "classic", rivals: 2, difficulty: "hard", speed: 80 });
  });

  await t.step("Down from the last option leads to Start, not to Defaults", async () => {
    await openMenu(tab, /^Classic/, "More options");
    await page.getByRole("switch").last().focus();
    await tab.press("ArrowDown", "Enter");
    await startedWith(tab, { rivals: 2 });
  });

  await t.step("a result's code, pasted in its sentence, gives the same game", async () => {
    const score = await scoreSome(tab);
    const { options } = statusOf(tab);
    await button(tab, "Challenge a friend").click();
    await button(tab, "Copied").waitFor();
    await setUp(tab, { mode: "wrap" });
    await openMenu(tab, "More", "Challenge");
    await page.locator(".page input:focus").waitFor();
    await tab.press("Control+v", "Enter");
    await page.locator("#toBeat", { hasText: `${score}` }).waitFor();
    assert.deepEqual(statusOf(tab).options, options);
  });

  await t.step("by mouse", async () => {
    await button(tab, /^(Menu|More games)/).click();
    await button(tab, "With friends").click();
    await button(tab, "Players: More").click();
    await page.getByRole("option", { name: "Slow" }).click();
    await button(tab, "More options").click();
    await page.getByRole("switch", { name: "Walls" }).click();
    await button(tab, "Food: More").hover();
    await page.mouse.down();
    await page.getByRole("spinbutton", { name: "Food" }).getByText(/\d\d/).waitFor();
    await page.mouse.up();
    await button(tab, "Start").click();
    await startedWith(tab, { mode: "versus", players: 3, speed: 180, walls: false });
    await button(tab, /^Menu/).click();
    await button(tab, "Back to the game").click();
    await page.locator(".menu").waitFor({ state: "detached" });
  });

  await t.step("by gamepad, which then plays", async () => {
    const pad = await plugInGamepad(tab);
    await pad("back");
    await page.locator(".menu").waitFor();
    await button(tab, "Settings").focus();
    await pad("a", ...Array(6).fill("down"), "right");
    await until("the dark theme", () => statusOf(tab).settings.theme === "dark");
    await pad("b", "b", "back");
    await page.locator('[data-id="versus"]:focus').waitFor();
    await button(tab, /^Classic/).focus();
    await pad("a", "up", "up", "up", "right", "a");
    await startedWith(tab, { mode: "wrap" });
    await pad("up", "start");
    await shows(tab, "paused");
    assert.equal(await page.locator(".head.U").count(), 1);
    await pad("a");
    await shows(tab, "playing");
  });

  await t.step("a key is rebound, and a clash is refused", async () => {
    await openMenu(tab, "Settings");
    await button(tab, "Keys").click();
    await button(tab, "Pause: Space").click();
    await tab.press("KeyW");
    await page.getByText("W is already the key for Player 1 · Up").waitFor();
    assert.deepEqual(statusOf(tab).settings.keys, {});
    await tab.press("KeyP");
    await button(tab, "Pause: P").waitFor();
    await closeMenu(tab);
    await setUp(tab, { speed: 2000 });
    await tab.press("ArrowUp", "Space", "KeyM");
    await until("all three keys", () => statusOf(tab).settings.muted);
    assert.equal(tab.frame!.phase, "playing");
    await tab.press("KeyP");
    await shows(tab, "paused");
  });

  await t.step("a name stays text, and typing it commands nothing", async () => {
    const score = await scoreSome(tab);
    await tab.press("KeyN");
    await page.locator(".signature input:focus").waitFor();
    await page.keyboard.type("<b>x</b> r v");
    await tab.press("Enter");
    await page.locator(".popup .primary:focus").waitFor();
    await openMenu(tab, "More", "Scores");
    await button(tab, /^Classic/).click();
    await button(tab, `2. <b>x</b> r v ${score}`).waitFor();
    assert.equal(await page.locator(".list bdi b").count(), 0);
    assert.equal(tab.frame!.phase, "over");
    assert.deepEqual(tab.errors, []);
  });

  await t.step("Quit ends the game, and the next run remembers", async () => {
    await tab.press("Escape", "Escape", "Escape");
    await button(tab, "Quit").click();
    assert.equal(await tab.game.exit(), 0);
    await using next = await GameTab.open(["--mode", "versus"], { home: folder.path });
    const { options, settings: { theme, keys, name } } = statusOf(next);
    assert.deepEqual([theme, keys, name], ["dark", { pause: "KeyP" }, "<b>x</b> r v"]);
    assert.deepEqual([options.players, options.walls], [3, false]);
  });
});

e2e("a language is fetched when it is chosen, and spoken after a reload", BROWSER, async () => {
  await using tab = await GameTab.open();
  const { page } = tab;
  await openMenu(tab, "Settings");
  await page.locator('[data-id="language"]').press("ArrowLeft");
  await page.locator('html[lang="zh-Hant"] [data-id="language"][aria-label="語言"]').waitFor();
  await page.reload();
  await page.locator('html[lang="zh-Hant"] .panel').getByText("最高分").waitFor();
  assert.deepEqual(tab.errors, []);
});
