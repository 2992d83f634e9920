import assert from "node:assert/strict";
import axe from "axe-core";
import { THEME_NAMES, type ThemeName } from "../../engine/store/looks.ts";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import {
  button,
  closeMenu,
  command,
  openMenu,
  scoreSome,
  setUp,
  shows,
  statusOf,
} from "./player.ts";
import { scratchFolder, until } from "../../scripts/rig/program.ts";

/** Cells and drawings are each one picture to a screen reader, and would take most of the time. */
const SCOPE = { exclude: [".row", ".thumbnail"] };

/** Runs all of axe's rules in the first theme. A theme changes only colours, and so only contrast. */
async function assertAccessible(
  tab: GameTab,
  screen: string,
  themes: readonly ThemeName[] = THEME_NAMES,
) {
  for (const theme of themes) {
    await command(tab, { type: "set", settings: { theme } });
    await tab.page.locator(`.app[data-theme="${theme}"]`).waitFor();
    const rules = theme === "mode" ? {} : { runOnly: ["color-contrast"] };
    const { violations } = await tab.page.evaluate<axe.AxeResults>(
      `axe.run(${JSON.stringify(SCOPE)}, ${
        JSON.stringify({ ...rules, resultTypes: ["violations"] })
      })`,
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(found, [], `${screen}, in the theme "${theme}": ${found.join("\n")}`);
  }
}

/** Nothing in the panel is cut off, in the default window, the smallest, or a phone's. */
async function assertPanelFits({ page }: GameTab) {
  for (const [width, height] of [[480, 360], [360, 640], [800, 580]]) {
    await page.setViewportSize({ width, height });
    const spill = await page.locator(".details").evaluate((details) => {
      const { right, bottom } = details.getBoundingClientRect();
      return [...details.querySelectorAll("li, li *, .figures div")].filter((part) => {
        const box = part.getBoundingClientRect();
        return box.right > right + 1 || box.bottom > bottom + 1;
      }).map(({ textContent }) => textContent);
    });
    assert.deepEqual(spill, [], `at ${width}×${height}: ${spill}`);
  }
}

e2e("axe-core finds nothing on any screen, in any theme", BROWSER, async (t) => {
  await using folder = await scratchFolder();
  await Deno.writeTextFile(`${folder.path}/settings.json`, "{ garbled");
  await using tab = await GameTab.open(["--speed", "2000"], { home: folder.path });
  const { page } = tab;
  await page.evaluate(axe.source);

  await t.step("waiting with a notice, and paused", async () => {
    await page.getByRole("alert").waitFor();
    await assertAccessible(tab, "waiting");
    await button(tab, "Dismiss").click();
    await tab.press("ArrowUp", "Space");
    await shows(tab, "paused");
    await assertAccessible(tab, "paused");
  });

  await t.step("the offer to continue", async () => {
    await using second = await GameTab.open([], { home: folder.path });
    await until("the offer", () => statusOf(second).offer);
    await second.page.evaluate(axe.source);
    await assertAccessible(second, "the offer");
  });

  await t.step("game over, and its replay", async () => {
    await scoreSome(tab);
    await assertAccessible(tab, "game over");
    await button(tab, "Watch again").first().click();
    await page.getByRole("slider").waitFor();
    await assertAccessible(tab, "a replay");
    await tab.press("Escape");
    await button(tab, "Play again").waitFor();
  });

  await t.step("each page of the menu", async () => {
    await openMenu(tab);
    await assertAccessible(tab, "the first page");
    const paths = [
      ["With friends"],
      [/^Classic/, "More options"],
      [/^Classic/, "Twists", "Portal"],
      ["Campaign"],
      ["More", "Scores"],
      ["More", "Scores", /^Classic/],
      ["More", "Challenge"],
      ["My snake"],
      ["Your record"],
      ["With friends", "Play together"],
      ["More", "Bots"],
      ["See all"],
      ["Settings"],
      ["Settings", "Keys"],
    ];
    for (const path of paths) {
      for (const name of path) await button(tab, name).click();
      await page.locator(".page :focus").waitFor();
      // These pages are made of the same parts as the first, and a mode's and the twists' have all.
      await assertAccessible(
        tab,
        String(path),
        String(path) === "With friends" || path[1] === "Twists" ? THEME_NAMES : ["mode"],
      );
      while (await page.locator('[data-page="home"]').count() === 0) await tab.press("Escape");
    }
    await closeMenu(tab);
  });

  await t.step("the other looks, and the fullest panels", async () => {
    const games = [
      { mode: "wrap" },
      { mode: "garden" },
      { mode: "versus", players: 4 },
      { mode: "rivals", rivals: 12 },
      { twists: ["poison", "ice", "dark", "hunger", "timed", "masonry"] },
      { mode: "campaign", fakes: true },
      { mode: "campaign", players: 4, rivals: 12, fakes: true },
    ] as const;
    for (const choices of games) {
      await setUp(tab, choices);
      // Only the first theme changes with the mode.
      await assertAccessible(tab, JSON.stringify(choices), ["mode"]);
      await assertPanelFits(tab);
    }
    assert.deepEqual(tab.errors, []);
  });
});
