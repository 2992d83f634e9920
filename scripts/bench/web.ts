/** The web game's first board in a fresh profile, at a phone's size: what it needs, and how soon. */
import { loadavg } from "node:os";
import { brotliCompressSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { buildSite } from "../release/site.ts";
import { scratchFolder, sleep, until } from "../rig/program.ts";
import { StaticHost } from "../rig/site.ts";
import { launchChromium, LISTEN_IN, PHONE } from "../rig/web_tab.ts";
import { median } from "./median.ts";

const ROUNDS = 5;
/** Of the page's thread. Chromium cannot slow a worker's. */
const SLOWDOWN = 4;
/** The page is asked nothing for this long, as each question takes some of its time. */
const QUIET_MS = 1500;
const VISITS = { "the plain address": "", "a link to the daily": "#daily" };

/** Notes when the first picture with a board, and the first with a running engine, are on the screen. */
const STOPWATCH = `{
  globalThis.times = {};
  const note = (name) => name in times || (times[name] = 0, setTimeout(() => times[name] = performance.now()));
  requestAnimationFrame(function look() {
    if (document.querySelector(".board")) note("board");
    if (document.querySelector(".board") && heard.frame) note("playable");
    else requestAnimationFrame(look);
  });
}`;

export async function benchWeb(): Promise<object[]> {
  await using folder = await scratchFolder();
  await buildSite(folder.path);
  await using host = new StaticHost(folder.path);
  await using browser = await launchChromium();
  const rows: object[] = [];
  for (const [visit, link] of Object.entries(VISITS)) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      times.push(await time(browser, host.address + link));
    }
    const files = await filesForBoard(browser, host, link);
    rows.push({
      visit,
      gzipKb: kilobytes(files.map(({ bytes }) => bytes)),
      brotliKb: kilobytes(
        files.map(({ name }) =>
          brotliCompressSync(Deno.readFileSync(`${folder.path}/${name}`)).length
        ),
      ),
      boardMs: Math.round(median(times.map(({ board }) => board))),
      playableMs: Math.round(median(times.map(({ playable }) => playable))),
      pageCpuMs: await processorTime(browser, host.address + link),
      load: loadavg()[0].toFixed(1),
    });
  }
  return rows;
}

export function kilobytes(sizes: readonly number[]): number {
  return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1000);
}

async function time(browser: Browser, address: string): Promise<Record<string, number>> {
  await using profile = await browser.newContext(PHONE);
  const page = await profile.newPage();
  await page.addInitScript(LISTEN_IN + STOPWATCH);
  const devtools = await profile.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(address, { waitUntil: "commit" });
  await sleep(QUIET_MS);
  await until("the game", () => page.evaluate("globalThis.times?.playable || null"));
  return await page.evaluate("times");
}

/** What the page's thread spends at full speed until it shows the board. Other work hardly moves it. */
async function processorTime(browser: Browser, address: string): Promise<number> {
  await using profile = await browser.newContext(PHONE);
  const page = await profile.newPage();
  await page.addInitScript(`requestAnimationFrame(function look() {
    if (document.querySelector(".board")) setTimeout(() => performance.mark("board"));
    else requestAnimationFrame(look);
  })`);
  await browser.startTracing(page, { categories: ["blink.user_timing"] });
  await page.goto(address);
  await until("the board", () => page.evaluate("performance.getEntriesByName('board')[0]?.name"));
  const events: { name: string; tts: number }[] =
    JSON.parse(String(await browser.stopTracing())).traceEvents;
  return Math.round(events.find(({ name }) => name === "board")!.tts / 1000);
}

/** What the host has sent when the board is there, while it holds back all that should not matter. */
export async function filesForBoard(
  browser: Browser,
  host: StaticHost,
  link: string,
): Promise<StaticHost["sent"]> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const later = "/(later|on_demand|typeface|mod)-|service_worker";
  host.held = { names: new RegExp(link ? later : `${later}|/worker`), until: promise };
  host.sent.length = 0;
  try {
    await using profile = await browser.newContext(PHONE);
    const page = await profile.newPage();
    await page.goto(host.address + link, { waitUntil: "commit" });
    await page.locator(".board").waitFor();
    return [...host.sent];
  } finally {
    host.held = null;
    resolve();
  }
}
