import assert from "node:assert/strict";
import { encodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { scratchFolder, until } from "../../scripts/rig/program.ts";
import { runOf } from "../../ui/model/state.ts";
import { pilotedRun } from "../run/runs.ts";
import { plugInGamepad } from "./player.ts";

/** Leaves a run in a data folder, saved at the offer before its first boss. */
function saveRunIn(home: string): void {
  const { game, world } = pilotedRun({ seed: 1 });
  while (!world.run.progress.offer || world.run.progress.board < 2) game.advance();
  const recording = { ...game.recording(), assisted: false };
  Deno.writeTextFileSync(`${home}/saved.replay`, encodeFile(REPLAY_FORMAT, recording));
}

e2e(
  "after a plain start a run is continued, picked in, lost and played again",
  BROWSER,
  async () => {
    await using home = await scratchFolder();
    saveRunIn(home.path);
    await using tab = await GameTab.open([], { home: home.path });
    const { page } = tab;
    await page.getByRole("button", { name: "Continue" }).click();

    await page.locator(".run-card").nth(2).waitFor();
    await tab.press("ArrowLeft");
    await page.locator(".run-card:first-child.chosen").waitFor();
    const { curse } = runOf(tab.frame!)!.offer!.cards[2];
    await page.locator(".run-card").nth(2).click();
    await page.locator(".boss-card", { hasText: "Bramble the Ram" }).waitFor();
    assert.equal(runOf(tab.frame!)!.curses.at(-1), curse);

    await until("the last life", async () => {
      // A machine that stalls pauses the game.
      await tab.press(tab.frame!.phase === "paused" ? "Space" : "ArrowDown");
      return tab.frame!.phase === "over";
    });
    await page.locator(".run-end", { hasText: "You fell on board 4 of 8" }).waitFor();
    await page.locator(".run-end[data-settled] .primary:focus").waitFor();
    await tab.press("Enter");
    await until("a new run", () => runOf(tab.frame!)?.board === 1);
    assert.deepEqual(tab.errors, []);
  },
);

e2e("a gamepad continues a run, and takes a card", BROWSER, async () => {
  await using home = await scratchFolder();
  saveRunIn(home.path);
  await using tab = await GameTab.open([], { home: home.path });
  const pad = await plugInGamepad(tab);
  await tab.page.locator("[data-settled] .primary").waitFor();
  await pad("a");
  await tab.page.locator(".run-card:enabled").nth(2).waitFor();
  await tab.phase("waiting");
  const { curse } = runOf(tab.frame!)!.offer!.cards[0];
  await pad("left", "a");
  await tab.page.locator(".boss-card").waitFor();
  assert.equal(runOf(tab.frame!)!.curses.at(-1), curse);
});

e2e("a start opens on the run, if that was the mode last chosen", BROWSER, async () => {
  await using home = await scratchFolder();
  {
    await using tab = await GameTab.open([], { home: home.path });
    await tab.press("Escape");
    await tab.page.getByRole("button", { name: /^Run/ }).click();
    await tab.page.getByRole("button", { name: "Start", exact: true }).click();
    await until("a run", () => runOf(tab.frame!));
  }
  await using tab = await GameTab.open([], { home: home.path });
  assert.equal(runOf(tab.frame!)?.board, 1);
});
