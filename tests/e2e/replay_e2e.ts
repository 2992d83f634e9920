import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { boardOf, button, FEAST, gridOf, openMenu, setUp, shows, statusOf } from "./player.ts";
import { ROOT, until } from "../../scripts/rig/program.ts";

e2e("a game is watched again, saved as a GIF and raced", BROWSER, async (t) => {
  await using tab = await GameTab.open();
  const { page } = tab;
  const slider = page.getByRole("slider");
  const at = (tick: number) =>
    page.locator(".count", { hasText: new RegExp(`^${tick}/`) }).waitFor();

  await setUp(tab, { ...FEAST, width: 40, food: 60 });
  const first = await boardOf(tab);
  await tab.press("ArrowRight");
  await page.locator(".signature").waitFor();
  const last = await boardOf(tab);
  const ticks = gridOf(tab).tick;

  await t.step("it plays by itself to the same last picture", async () => {
    await button(tab, "Watch again").first().click();
    await at(ticks);
    assert.deepEqual(await boardOf(tab), last);
  });

  await t.step("the slider seeks both ways", async () => {
    await slider.fill("5");
    await at(5);
    const middle = await boardOf(tab);
    for (const [tick, picture] of [[0, first], [ticks, last], [5, middle]] as const) {
      await slider.fill(`${tick}`);
      await at(tick);
      assert.deepEqual(await boardOf(tab), picture);
    }
  });

  await t.step("keys and buttons step, once each, and change the speed", async () => {
    await tab.press("ArrowLeft", "ArrowLeft", "KeyD");
    await button(tab, "One step back").click();
    await tab.press("ArrowUp");
    await page.locator(".replay-bar").getByLabel("Faster").click();
    await until("four times the speed", () => tab.frame!.pace === 4);
    assert.deepEqual([tab.frame!.phase, tab.frame!.replay!.tick], ["paused", 3]);
    await tab.press("Space");
    await at(ticks);
  });

  await t.step("the GIF is where the notice says", async () => {
    await button(tab, "Save GIF").click();
    const [file] = (await page.getByRole("alert").innerText()).match(/\/.*\.gif/)!;
    assert.ok(file.startsWith(tab.home));
    assert.equal(new TextDecoder().decode((await Deno.readFile(file)).slice(0, 6)), "GIF89a");
    await button(tab, "Dismiss").click();
    await page.getByRole("alert").waitFor({ state: "detached" });
  });

  await t.step(
    "Esc leads back to the end of the game, and the score table plays it too",
    async () => {
      await tab.press("Escape");
      await button(tab, "Play again").waitFor();
      await openMenu(tab, "More", "Scores");
      await button(tab, /^Classic/).click();
      await button(tab, /^1\. Player/).click();
      await at(ticks);
      assert.deepEqual(await boardOf(tab), last);
      await button(tab, /^Close/).click();
    },
  );

  await t.step("the ghost goes where the best game went", async () => {
    await button(tab, "Race ghost").first().click();
    await shows(tab, "waiting");
    assert.deepEqual(await boardOf(tab), first);
    const start = gridOf(tab).snakes[0].head;
    await tab.press("ArrowUp");
    await shows(tab, "over");
    assert.equal(tab.frame!.ghost![0], start + gridOf(tab).tick);
    assert.ok(await page.locator(".cell.ghost").count() > 0);
  });

  await t.step("a friend's file is raced from the menu, and another file is refused", async () => {
    const choose = async (buffer: Uint8Array) => {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        button(tab, "Race it…").click(),
      ]);
      // WebKit tells only an input that is in the document.
      assert.ok(await chooser.element().evaluate(({ isConnected }) => isConnected));
      await chooser.setFiles({ name: "friend.replay", mimeType: "", buffer: Buffer.from(buffer) });
    };
    await openMenu(tab, "More", "Challenge");
    for (
      const junk of [Uint8Array.of(0xff, 0xd8, 0xff), new Uint8Array(33 << 20), Buffer.from("{}")]
    ) {
      const before = await page.getByRole("alert").allInnerTexts();
      await choose(junk);
      await until("a reason", async () => {
        const now = await page.getByRole("alert").allInnerTexts();
        return now.length === 1 && now[0] !== before[0];
      });
    }
    const replay = await Deno.readTextFile(`${ROOT}/tests/fixtures/v1/wrap.replay`);
    await choose(Buffer.from(`\ufeff${replay.replaceAll("\n", "\r\n")}`, "utf16le"));
    await page.getByText("The faint snake is the autopilot's game").waitFor();
    assert.equal(statusOf(tab).options.mode, "wrap");
    assert.deepEqual(tab.errors, []);
  });
});
