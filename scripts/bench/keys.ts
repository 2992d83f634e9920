/** From a real key to the first change on the screen: in the window, the web game and a terminal. */
import { chromium } from "playwright-core";
import { challengeCode } from "../../engine/options/challenge.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { buildSite } from "../release/site.ts";
import { Desktop } from "../rig/desktop.ts";
import { startGame } from "../rig/game.ts";
import { which } from "../rig/needs.ts";
import { scratchFolder, sleep } from "../rig/program.ts";
import { StaticHost } from "../rig/site.ts";
import { EXECUTABLE } from "./executables.ts";
import { median } from "./median.ts";
import { type Area, Screen } from "./x11.ts";

const ROUNDS = 5;
const START_MS = 3000;
/** A terminal holds back a key that comes again sooner, in case it is held down. */
const REST_MS = 800;
const GAMES: Record<string, Choices> = {
  "22×22": {},
  "128×128": { width: 128, height: 128, food: 99 },
};
/** Each is pressed while the picture stands still. One with no name is not timed. */
const KEYS = [
  ["Escape", "menu"],
  ["Escape", "back"],
  ["Escape", "menu again"],
  ["Escape"],
  ["Up", "first turn"],
  ["space"],
  ["r", "restart"],
];
/** Rows of pixels across the middle of the desktop, where every window opens. */
const MIDDLE: Area = { x: 240, y: 420, width: 800, height: 60 };
/** Too slow to read for timing, but it has the terminal's pause, which lies outside those rows. */
const DESKTOP: Area = { x: 0, y: 0, width: 1280, height: 900 };

/** Opens a challenge, which `parts` closes again. */
type Opener = (parts: AsyncDisposableStack, code: string) => Promise<unknown>;

export async function benchKeys(): Promise<object[]> {
  await using desktop = await Desktop.start();
  using screen = new Screen(desktop.env.DISPLAY);
  await using site = await scratchFolder();
  await buildSite(site.path);
  await using host = new StaticHost(site.path);
  const { env } = desktop;
  const start = (...command: string[]): Opener => (parts, code) =>
    startGame(parts, ["--challenge", code], { command, env });
  const openers: Record<string, Opener> = {
    window: start(EXECUTABLE),
    async web(parts, code) {
      // As an app it has no address bar, which would take the keys.
      const app = `--app=${host.address}#challenge=${code}`;
      parts.use(
        await chromium.launchPersistentContext("", {
          executablePath: which("chromium")!,
          headless: false,
          viewport: null,
          args: [app, "--window-position=240,160", "--window-size=800,580"],
          env,
        }),
      );
    },
    terminal: start("xterm", "-geometry", "160x66", "-e", EXECUTABLE, "--terminal"),
  };
  const rows: object[] = [];
  for (const [game, choices] of Object.entries(GAMES)) {
    const options = resolveOptions(choices, { seed: 5, today: "" });
    for (const [where, open] of Object.entries(openers)) {
      const times: Record<string, number[]> = {};
      for (let round = 0; round < ROUNDS; round++) {
        await using parts = new AsyncDisposableStack();
        await open(parts, challengeCode({ options, score: 1 }));
        await sleep(START_MS);
        for (const [key, name] of KEYS) {
          const [ms] = await screen.changesAfter(key, name ? MIDDLE : DESKTOP, 1, 5000);
          if (ms === undefined) throw new Error(`${key} changed nothing: ${game}, ${where}`);
          if (name) (times[`${name}, ms`] ??= []).push(Math.round(ms));
          await sleep(REST_MS);
        }
      }
      const medians = Object.entries(times).map(([name, all]) => [name, median(all)]);
      rows.push({ game, where, ...Object.fromEntries(medians) });
    }
  }
  return rows;
}
