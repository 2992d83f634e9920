/** The web game, as built, served on loopback under a sub-path, in Chromium. */
import assert from "node:assert/strict";
import type { Frame } from "../../engine/match/frame.ts";
import { Game } from "../../engine/match/game.ts";
import { challengeCode } from "../../engine/options/challenge.ts";
import { levelLink } from "../../engine/options/invitation.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { decodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { filesForBoard, kilobytes } from "../../scripts/bench/web.ts";
import { buildSite, bundleSite } from "../../scripts/release/site.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { output, scratchFolder, SNAKE, until } from "../../scripts/rig/program.ts";
import { StaticHost } from "../../scripts/rig/site.ts";
import { launchChromium, PHONE, WebTab } from "../../scripts/rig/web_tab.ts";
import moat from "../fixtures/levels/moat.level" with { type: "text" };
import { REPLAYS } from "../store/samples.ts";
import { FEAST } from "./player.ts";

/** Nobody dies on this board, so a game lasts until the test ends it. */
const ENDLESS = { mode: "classic", walls: false, speed: 60, width: 40 } as const;

const WITHOUT_NEW_FUNCTIONS = "delete URL.canParse; delete Promise.withResolvers";
/** Takes from Chromium what the oldest browsers lack, and notes the style sheets that it is given. */
const AT_THE_FLOOR = `{
  ${WITHOUT_NEW_FUNCTIONS};
  FontFace.prototype.load = () => Promise.reject(new Error("Lockdown Mode"));
  const { supports } = CSS;
  CSS.supports = (...words) => !/round\\(|:has\\(/.test(words) && supports(...words);
  globalThis.sheets = [];
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (css) {
    sheets.push(css);
    replaceSync.call(this, css);
  };
}`;

async function scoreSome(tab: WebTab, seed = 1): Promise<number> {
  await tab.send({ type: "play", choices: { ...FEAST, seed } });
  await tab.phase("waiting");
  await tab.press("ArrowRight");
  return (await tab.wait("a result", ({ status }) => status?.result)).seats[0].score;
}

/** Plays for some ticks, and gives a tick that has been seen. The game runs on. */
async function playSome(tab: WebTab, ticks = 5): Promise<number> {
  await tab.send({ type: "play", choices: ENDLESS });
  await tab.wait("the board", ({ frame }) => frame?.view.width === ENDLESS.width || null);
  await tab.press("ArrowRight");
  return await tab.wait(
    "ticks",
    ({ frame }) => frame!.view.tick >= ticks ? frame!.view.tick : null,
  );
}

async function scoresIn(tab: WebTab): Promise<number[]> {
  await tab.page.evaluate("delete heard.library");
  await tab.send({ type: "browse", scores: true });
  const { tables } = await tab.wait("lists", ({ library }) => library?.record && library);
  return tables.flatMap(({ scores }) => scores.map(({ score }) => score));
}

async function reload(tab: WebTab): Promise<void> {
  await tab.page.reload();
  await tab.wait("the new page", ({ frame }) => frame);
  await tab.page.locator(".app").waitFor();
}

/** Takes up the game that is on offer, and gives the tick at which it stood. */
async function takeUp(tab: WebTab): Promise<number> {
  await tab.page.getByRole("dialog").waitFor();
  // This phase is soon over, and a poll could miss it.
  await tab.page.evaluate(`worker.addEventListener("message", () => {
    if (heard.frame.phase === "resuming") globalThis.resumed ??= heard.frame;
  })`);
  await tab.press("Enter");
  const resumed = () => tab.page.evaluate<Frame | undefined>("globalThis.resumed");
  return (await until("the game to be resuming", resumed)).view.tick;
}

function isKeptOffline(tab: WebTab) {
  return until("the service worker", () => tab.page.evaluate("navigator.serviceWorker.controller"));
}

async function openBackupPage({ page }: WebTab): Promise<void> {
  await page.keyboard.press("Escape");
  for (const name of ["more", "backup"]) await page.locator(`.menu [data-id="${name}"]`).click();
}

e2e("the web game", BROWSER, async (t) => {
  await using folder = await scratchFolder();
  const site = `${folder.path}/site`;
  const scripts = await bundleSite();
  await buildSite(site, scripts);
  await using host = new StaticHost(site);
  await using browser = await launchChromium();

  await t.step("the first board needs under 200 kB", async () => {
    const files = await filesForBoard(browser, host, "");
    assert.ok(kilobytes(files.map(({ bytes }) => bytes)) < 200);
  });

  await t.step("a reload, a closed tab and a second tab lose nothing", async () => {
    await using profile = await browser.newContext();
    const asked: string[] = [];
    profile.on("request", (request) => asked.push(request.url()));
    const first = await WebTab.open(profile, host.address);
    const seen = await playSome(first);
    await reload(first);
    assert.ok(await takeUp(first) >= seen);

    const second = await WebTab.open(profile, host.address);
    const scores = [await scoreSome(first, 1), await scoreSome(second, 2)].sort((a, b) => b - a);
    await until("both scores", async () => (await scoresIn(first)).length === 2 || null);
    const later = await playSome(second, 10);
    await Promise.all([first.page.close(), second.page.close()]);
    const third = await WebTab.open(profile, host.address);
    assert.ok(await takeUp(third) >= later);
    assert.deepEqual(await scoresIn(third), scores);
    assert.deepEqual([...first.errors, ...second.errors, ...third.errors, ...host.missed], []);
    assert.deepEqual(asked.filter((url) => !url.startsWith(host.address)), []);
  });

  await t.step(
    "a link opens straight into its game in a fresh profile, or says why not",
    async () => {
      await using profile = await browser.newContext(PHONE);
      const options = resolveOptions(FEAST, { seed: 0, today: "" });
      const link = `${host.address}#challenge=${challengeCode({ options, score: 1 })}`;
      const tab = await WebTab.open(profile, link);
      const status = await tab.wait("the status", ({ status }) => status);
      assert.deepEqual([status.options, status.toBeat], [options, { score: 1 }]);
      await tab.press("ArrowRight");
      const credit = await tab.wait("the end", ({ status }) => status?.credit);
      assert.deepEqual([credit.verdict, tab.page.url()], ["beaten", host.address]);
      await tab.page.evaluate(`addEventListener("copy", ({ clipboardData }) => {
      globalThis.copied = clipboardData.getData("text/plain");
    })`);
      await tab.page.locator(".share button").click();
      const copied = String(await tab.page.evaluate("copied"));
      assert.ok(copied.includes(`${host.address}#challenge=${credit.challenge}`), copied);

      await tab.page.goto(levelLink(host.address, moat.replace(/^name.*/m, "name: <b>Moat</b>")));
      await tab.page.getByText("<b>Moat</b>").first().waitFor();
      await tab.page.goto(link.slice(0, -1));
      await tab.page.getByText("mistyped or cut short").waitFor();
      assert.deepEqual(tab.errors, []);
    },
  );

  await t.step("a backup goes to the desktop and back, and a game ends as in Deno", async () => {
    await using profile = await browser.newContext();
    const tab = await WebTab.open(profile, host.address);
    const score = await scoreSome(tab);
    await tab.send({ type: "play", choices: {} });
    await tab.phase("waiting");
    await openBackupPage(tab);
    const downloading = tab.page.waitForEvent("download");
    await tab.page.getByRole("button", { name: "Save a backup" }).click();
    await (await downloading).saveAs(`${folder.path}/web.backup`);

    const home = `${folder.path}/home`;
    const snake = (...args: string[]) =>
      output([...SNAKE, ...args], { env: { SNAKE_HOME: home, LANGUAGE: "en" }, cwd: folder.path });
    assert.match(await snake("restore", "web.backup"), /1 high score, 1 finished game/);
    const [row] = JSON.parse(await snake("scores", "--json"));
    const game = Game.from(decodeFile(REPLAY_FORMAT, Deno.readFileSync(row.replay)));
    assert.deepEqual([game.result().outcome, game.score], ["over", score]);

    Deno.mkdirSync(`${home}/levels`);
    Deno.writeTextFileSync(`${home}/levels/moat.level`, moat);
    assert.match(await snake("backup", "web.backup"), /web-2\.backup/);
    const choosing = tab.page.waitForEvent("filechooser");
    await tab.page.getByRole("button", { name: "Take in a backup" }).click();
    await (await choosing).setFiles(`${folder.path}/web-2.backup`);
    await tab.page.getByText("Taken in: 1 level file.").waitFor();

    for (const text of [REPLAYS.arena, REPLAYS.rivals]) {
      const recording = decodeFile(REPLAY_FORMAT, new TextEncoder().encode(text));
      await tab.send({ type: "watch", text });
      await tab.send({ type: "seek", tick: recording.ticks });
      const { view } = await tab.wait(
        "the replay's end",
        ({ frame }) => frame?.view.tick === recording.ticks ? frame : null,
      );
      const scores = view.kind === "grid" ? view.snakes.map(({ score }) => score) : view.ranking;
      const inDeno = Game.from(recording).world.viewer([0]).view(true);
      assert.deepEqual(
        scores,
        inDeno.kind === "grid" ? inDeno.snakes.map(({ score }) => score) : inDeno.ranking,
      );
    }
    assert.deepEqual(tab.errors, []);
  });

  await t.step("a full storage is told once, keeps what it had, and catches up", async () => {
    await using profile = await browser.newContext(PHONE);
    const tab = await WebTab.open(profile, host.address);
    const [worker] = tab.page.workers();
    await worker.evaluate(`{
      const { commit } = IDBTransaction.prototype;
      globalThis.isFull = true;
      IDBTransaction.prototype.commit = function () {
        isFull ? this.abort() : commit.call(this);
      };
    }`);
    const scores = [await scoreSome(tab, 1)];
    // The result must not cover it.
    await tab.page.getByRole("dialog").waitFor();
    await tab.page.getByText("storage is full").click({ trial: true });
    scores.push(await scoreSome(tab, 2));
    assert.deepEqual(await tab.wait("the notices", ({ status }) => status?.notices), []);
    await worker.evaluate("isFull = false");
    scores.push(await scoreSome(tab, 3));
    await reload(tab);
    assert.deepEqual(await scoresIn(tab), scores.sort((a, b) => b - a));
  });

  await t.step("where storage is forbidden, the player is told, and plays on", async () => {
    await using profile = await browser.newContext({ serviceWorkers: "block" });
    await profile.route("**/worker.js", (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: `indexedDB.open = () => { throw new Error() };${scripts.page.get("worker.js")}`,
      }));
    const tab = await WebTab.open(profile, host.address);
    await tab.page.getByText("lets Snake store nothing").waitFor();
    assert.deepEqual([await scoreSome(tab)], await scoresIn(tab));
  });

  await t.step("a browser at the floor plays, even if it refuses our font", async () => {
    await using profile = await browser.newContext();
    await profile.addInitScript(AT_THE_FLOOR);
    await profile.route("**/worker.js", (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: `${WITHOUT_NEW_FUNCTIONS};${scripts.page.get("worker.js")}`,
      }));
    const tab = await WebTab.open(profile, host.address);
    assert.ok(await scoreSome(tab) > 0);
    const { width } = (await tab.page.locator(".row > div").first().boundingBox())!;
    assert.ok(width > 30, `a cell is ${width} pixels wide`);
    const found = await tab.page.evaluate(`({
      functions: [typeof URL.canParse, typeof Promise.withResolvers],
      tooNew: sheets.join().match(/(?<![\\w-])round\\(|:has\\(/),
      nested: document.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules])
        .filter((rule) => rule instanceof CSSStyleRule && rule.cssRules.length > 0).length,
    })`);
    assert.deepEqual(found, { functions: ["function", "function"], tooNew: null, nested: 0 });
    assert.deepEqual(tab.errors, []);
  });

  await t.step("a browser below the floor gets a sentence", async () => {
    await using profile = await browser.newContext();
    await profile.addInitScript("delete Array.prototype.toSorted");
    const page = await profile.newPage();
    await page.goto(host.address);
    await page.getByText("This browser is too old for Snake").waitFor();
  });

  await t.step("a new version leaves a running game alone, and it plays offline", async () => {
    await using profile = await browser.newContext();
    const old = await WebTab.open(profile, host.address);
    await isKeptOffline(old);
    const seen = await playSome(old);
    const main = `globalThis.isNew = true;${scripts.page.get("main.js")}`;
    await buildSite(site, { ...scripts, page: new Map([...scripts.page, ["main.js", main]]) });
    await old.page.evaluate(
      "navigator.serviceWorker.oncontrollerchange = () => self.isUpdated = true",
    );
    const update =
      "navigator.serviceWorker.ready.then((it) => it.update()).then(() => self.isUpdated)";
    await until("the new version", () => old.page.evaluate(update));
    await old.wait("the game to go on", ({ frame }) => frame!.view.tick > seen || null);
    // The menu's script had not been asked for, and is no longer on the server.
    await old.press("Escape");
    await old.page.locator(".menu").waitFor();

    await host[Symbol.asyncDispose]();
    await (await profile.newCDPSession(old.page)).send("Network.clearBrowserCache");
    await reload(old);
    assert.equal(await old.page.evaluate("globalThis.isNew"), true);
    assert.ok(await takeUp(old) > seen);
    assert.ok(await scoreSome(old) > 0);
    const caches = "caches.keys().then(({ length }) => length === 1 || null)";
    await until("the old version to go", () => old.page.evaluate(caches));
    assert.deepEqual(old.errors, []);
  });
});
