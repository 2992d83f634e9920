import { deepEqual, equal } from "node:assert/strict";
import { Buffer } from "node:buffer";
import axe from "axe-core";
import { cellAt } from "../../engine/grid/cells.ts";
import { parseLevel } from "../../engine/levels/formats/level_file.ts";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { scratchFolder, until } from "../../scripts/rig/program.ts";
import { systemDisk } from "../../ui/desktop/disk/files.ts";
import { SAMPLES } from "../levels/samples.ts";

/** The size of a new level. Its start is at (4,3), heading right. */
const SIZE = { width: 30, height: 20 };

const click = (tab: GameTab, name: string) =>
  tab.page.getByRole("button", { name, exact: true }).click();
const button = (tab: GameTab, name: RegExp) => tab.page.getByRole("button", { name });
const sees = (tab: GameTab, text: string) => tab.page.getByText(text).first().waitFor();

async function openEditor(tab: GameTab) {
  await tab.press("Escape");
  await click(tab, "More");
  await click(tab, "Editor");
  await tab.page.getByRole("application").waitFor();
}

/** Drags the mouse through cells. */
async function drag({ page }: GameTab, ...cells: [number, number][]) {
  const box = (await page.locator(".drawing-board .level-floor").boundingBox())!;
  const side = box.width / SIZE.width;
  for (const [index, [x, y]] of cells.entries()) {
    await page.mouse.move(box.x + (x + 0.5) * side, box.y + (y + 0.5) * side);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function assertAccessible({ page }: GameTab) {
  await page.evaluate(axe.source);
  deepEqual(await page.evaluate("axe.run().then((r) => r.violations.map((v) => v.id))"), []);
}

/** The snake goes right into the warp, out of its other end, and into the wall drawn there. */
async function assertPlays(tab: GameTab) {
  await until("the level", () => tab.frame?.phase === "waiting" && tab.frame.view.kind === "grid");
  await tab.press("ArrowRight");
  const crash = () => {
    const views = tab.updates.flatMap((update) => update.type === "frame" ? update.frame.view : []);
    return views.flatMap((view) => view.kind === "grid" && view.snakes[0].wreck || []).at(0);
  };
  equal((await until("a crash", crash)).hit, cellAt(SIZE, 14, 10));
  tab.updates.length = 0;
}

e2e("a level is drawn, tried, saved, opened again and played", BROWSER, async () => {
  await using tab = await GameTab.open();
  await openEditor(tab);
  await tab.page.getByLabel("Name").fill("<b>Vault</b>");
  await click(tab, "Box");
  await drag(tab, [8, 8], [14, 12]);
  await sees(tab, "The room at (9, 9) is sealed");
  await tab.press("Digit7");
  await drag(tab, [10, 10]);
  await sees(tab, "The warp at (10, 10) needs its other end");
  await assertAccessible(tab);
  await tab.press(...Array(7).fill("ArrowUp"), "ArrowLeft", "ArrowLeft", "Space");
  await sees(tab, "Ready to play");

  await tab.press("Digit1");
  await drag(tab, [6, 2], [6, 4]);
  await sees(tab, "The start at (4, 3) is blocked");
  await tab.press("Control+z");
  await sees(tab, "Ready to play");

  tab.updates.length = 0;
  await tab.press("KeyT");
  await assertPlays(tab);
  await tab.press("Escape");
  await click(tab, "Redo");
  await sees(tab, "is blocked");
  await click(tab, "Undo");
  // Space draws, and does not press the button that was clicked.
  await tab.press("Space");
  await tab.page.getByRole("button", { name: "Redo", disabled: true }).waitFor();
  await click(tab, "Undo");

  await tab.press("Control+s");
  await sees(tab, `Saved as b-vault-b.level in ${tab.home}/levels`);
  const { name, board } = parseLevel(Deno.readTextFileSync(`${tab.home}/levels/b-vault-b.level`));
  deepEqual([name, board.warps.length], ["<b>Vault</b>", 2]);

  await click(tab, "New");
  equal(await tab.page.getByLabel("Name").inputValue(), "My level");
  await click(tab, "Open");
  await sees(tab, "b-vault-b.level");
  await tab.press("ArrowDown", "Enter");
  await sees(tab, `Saved as b-vault-b.level in ${tab.home}/levels`);

  await click(tab, "Close");
  await button(tab, /^Campaign/).click();
  await click(tab, "More levels");
  tab.updates.length = 0;
  await button(tab, /^<b>Vault/).click();
  await assertPlays(tab);
  deepEqual(tab.errors, []);
});

e2e("unsaved work outlives the program, and is not dropped unasked", BROWSER, async () => {
  await using folder = await scratchFolder();
  const home = folder.path;
  {
    await using tab = await GameTab.open([], { home });
    await openEditor(tab);
    await tab.press("Digit7", "Space");
    await until("a draft", () => systemDisk.stamp(`${home}/draft.level`));
  }
  await using tab = await GameTab.open([], { home });
  await openEditor(tab);
  await click(tab, "New");
  await sees(tab, "is not saved");
  await tab.press("Escape");
  await sees(tab, "The warp at (2, 2) needs its other end");
  deepEqual(tab.errors, []);
});

e2e(
  "a level is pasted, given rules, copied and tried by two, while the game waits",
  BROWSER,
  async () => {
    await using tab = await GameTab.open(["--mode", "wrap", "--seed", "1"]);
    const { page } = tab;
    const status = () => tab.updates.findLast((update) => update.type === "status")!.status;
    await tab.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.locator(".board").waitFor();
    await tab.press("ArrowUp");
    await until("a game to leave", () => tab.frame?.phase !== "waiting");
    await openEditor(tab);

    await page.evaluate((text) => navigator.clipboard.writeText(text), SAMPLES["cellar.nsnake"]);
    await tab.press("Control+v");
    await sees(tab, "is sealed");
    await page.getByLabel("Width").fill("200");
    await tab.press("Enter");
    await sees(tab, "Width takes a whole number from 4 to 128");
    equal(await page.getByLabel("Width").inputValue(), "12");

    await click(tab, "Open");
    const choose = (text: string) =>
      page.locator("[type=file]").setInputFiles({
        name: "a.txt",
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      });
    await choose(SAMPLES["moat.level"].replace("?", "%"));
    await sees(tab, "Cannot open a.txt: line 12, column 12");
    await click(tab, "Open");
    await choose(SAMPLES["moat.level"]);
    await click(tab, "Leave it");
    await click(tab, "Rules");
    await page.getByLabel("Goal").selectOption("survive");
    await button(tab, /^Twists/).click();
    await button(tab, /^Magnet/).click();
    equal(await button(tab, /^Shy/).isDisabled(), true);
    await assertAccessible(tab);
    await click(tab, "Done");
    await tab.press("Control+c");
    await sees(tab, "is copied");
    const copied = parseLevel(await page.evaluate(() => navigator.clipboard.readText()));
    deepEqual([copied.goal, copied.seconds, copied.twists], ["survive", 60, ["magnet"]]);

    await tab.press("Shift+T");
    await until("a trial for two", () => status().trial && status().options.players === 2);
    await tab.press("Escape");
    await click(tab, "Close");
    await until("the game of before", () => status().options.mode === "wrap");
    await tab.phase("paused");
    deepEqual(tab.errors, []);
  },
);

e2e(
  "nothing in the editor is lost unasked, and an earlier version can be opened",
  BROWSER,
  async () => {
    await using tab = await GameTab.open();
    const { page } = tab;
    const box = page.getByRole("textbox", { name: "Text" });
    const question = page.getByRole("dialog", { name: /Leave it behind/ });
    const decline = async () => {
      await question.waitFor();
      await tab.press("Escape");
      await question.waitFor({ state: "detached" });
    };
    await tab.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openEditor(tab);
    await click(tab, "Save");
    await sees(tab, "Saved as my-level.level");

    await click(tab, "Text");
    await tab.press("Control+End");
    await page.keyboard.type("quota: ");
    await tab.press("Escape");
    await decline();
    await page.keyboard.type("7");
    await click(tab, "Use this text");
    await sees(tab, "Not saved yet");
    await click(tab, "Save");
    await sees(tab, "Saved as my-level.level");

    await drag(tab, [8, 8], [14, 8]);
    const namesake = SAMPLES["moat.level"].replace(/name:.*/, "name: My level");
    await page.evaluate((text) => navigator.clipboard.writeText(text), namesake);
    await click(tab, "Text");
    await tab.press("Control+v");
    await click(tab, "Use this text");
    await decline();
    equal(await box.inputValue(), namesake);
    await click(tab, "Use this text");
    await click(tab, "Leave it");
    await click(tab, "New");
    await decline();
    await click(tab, "Save");
    await sees(tab, "Saved as my-level-2.level");

    await click(tab, "Open");
    await click(tab, "Earlier versions");
    await button(tab, /^My level.*my-level\.1\.level/).click();
    await click(tab, "Text");
    equal(parseLevel(await box.inputValue()).quota, undefined);
    deepEqual(tab.errors, []);
  },
);

e2e("the map is steered with the arrows, and plays only what is open", BROWSER, async () => {
  await using tab = await GameTab.open();
  const status = () => tab.updates.findLast((update) => update.type === "status")!.status;
  await tab.press("Escape");
  await button(tab, /^Campaign/).click();
  await tab.page.locator('[data-id="stage1"]:focus').waitFor();
  await assertAccessible(tab);
  await tab.press("ArrowRight", "ArrowRight", "Enter");
  await sees(tab, "Clear level 1-1 or 1-2 first");
  await tab.press("ArrowLeft");
  await sees(tab, "Eat 8, then reach the exit");
  await tab.press("Enter");
  await until("level 1a", () => status().options.stage === 33);
  deepEqual(tab.errors, []);
});
