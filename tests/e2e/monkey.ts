/** Random keys and clicks at the real front ends. The seed fixes the input, but not its timing. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { levelLink } from "../../engine/options/invitation.ts";
import { below, createRandom } from "../../engine/random.ts";
import { buildSite, bundleSite } from "../../scripts/release/site.ts";
import { GameTab } from "../../scripts/rig/browser.ts";
import { Pane, quoted } from "../../scripts/rig/pane.ts";
import { ROOT, scratchFolder, sleep, SNAKE, until } from "../../scripts/rig/program.ts";
import { StaticHost } from "../../scripts/rig/site.ts";
import { launchChromium, WebTab } from "../../scripts/rig/web_tab.ts";
import { GameWindow } from "../../scripts/rig/window.ts";
import { CODES, LEVEL } from "../fuzz_samples.ts";

/** The menu can host a room and call a bot. Whatever the monkey types must not leave loopback. */
const PERMISSIONS = ["read", "write", "env", "run", "ffi", "sys", "net=127.0.0.1"];
const CONFINED = [
  "--no-prompt",
  `--preload=${ROOT}scripts/rig/loopback_only.ts`,
  ...PERMISSIONS.map((name) => `--allow-${name}`),
];
const command = SNAKE.flatMap((word) => word === "--allow-all" ? CONFINED : word);

const BURST = 50;
/** Longer than a tick of any mode, so that a running game cannot look still. */
const STILL_MS = 350;

/** Each key by its name in X, in Playwright and in tmux. Those that do most come most often. */
const KEYS = [
  ...["Up", "Down", "Left", "Right"].flatMap((way) => Array(4).fill([way, `Arrow${way}`, way])),
  ...Array(4).fill(["Return", "Enter", "Enter"]),
  ...Array(2).fill(["Escape", "Escape", "Escape"]),
  ["space", "Space", "Space"],
  ["Tab", "Tab", "Tab"],
  ["BackSpace", "Backspace", "BSpace"],
  ["minus", "Minus", "-"],
  ["equal", "Equal", "="],
  ...[..."wasrotvgmn123"].map((letter) => [letter, letter, letter]),
];

/** A key, or a press at a place in the window, which is a swipe if it is let go elsewhere. */
type Input = { key: string[] } | { x: number; y: number; toX: number; toY: number };

interface Front extends AsyncDisposable {
  send(inputs: Input[]): Promise<unknown>;
  /** Takes the focus away, and gives it back. */
  lookAway(): Promise<unknown>;
  /** Something that changes when the picture does. */
  picture(): Promise<string>;
  /** Whether the monkey has found the way out. Throws if the game ended in any other way. */
  hasQuit(): Promise<boolean>;
}

export const FRONTS = {
  window: openWindow,
  browser: openBrowser,
  web: openWeb,
  terminal: openTerminal,
};

/** After each burst the game must stand still when left alone, and then answer Esc. */
export async function runMonkeyAt(name: keyof typeof FRONTS, seed: number, inputs: number) {
  const random = createRandom(seed);
  const upTo = (bound: number) => below(random, bound);
  const input = (): Input => {
    if (name === "terminal" || upTo(6) > 0) return { key: KEYS[upTo(KEYS.length)] };
    const [x, y] = [upTo(800), upTo(580)];
    return upTo(3) > 0 ? { x, y, toX: x, toY: y } : { x, y, toX: upTo(800), toY: upTo(580) };
  };
  await using home = await scratchFolder();
  let sent = 0;
  while (sent < inputs) {
    await using front = await FRONTS[name](home.path);
    for (; sent < inputs && !await front.hasQuit(); sent += BURST) {
      await front.send(Array.from({ length: BURST }, input));
      await assertLively(front);
    }
  }
}

async function assertLively(front: Front) {
  let still = "";
  let tries = 0;
  await until("the game to stand still", async () => {
    await front.lookAway();
    // A text cursor blinks in step with the focus, so each try looks at another moment.
    await sleep(STILL_MS + 100 * tries++);
    still = await front.picture();
    await sleep(STILL_MS);
    return await front.hasQuit() || still === await front.picture();
  });
  // Esc alone does nothing in the lobby of a room.
  await front.send([{ key: ["Escape", "Escape", "Escape"] }, {
    key: ["Down", "ArrowDown", "Down"],
  }]);
  await until(
    "an answer to Esc",
    async () => await front.hasQuit() || still !== await front.picture(),
  );
}

function assertWayOut(status: number, said: string) {
  assert.equal(status, 0, said);
}

async function openWindow(home: string): Promise<Front> {
  const app = await GameWindow.open([], { home, command });
  const { desktop, game, id } = app;
  const moveTo = (x: number, y: number) => ["mousemove", "--window", id, x, y, "sleep", 0.01];
  // These fail once the window has closed, which `hasQuit` then judges.
  const xdotool = (...words: (string | number)[]) => desktop.run("xdotool", ...words).catch(String);
  return {
    send: (inputs) =>
      xdotool(
        ...inputs.flatMap((input) =>
          "key" in input ? ["key", input.key[0]] : [
            ...moveTo(input.x, input.y),
            "mousedown",
            1,
            ...moveTo(input.toX, input.toY),
            "mouseup",
            1,
          ]
        ),
      ),
    async lookAway() {
      // GTK's file chooser would take the keys.
      await desktop.run("wmctrl", "-c", "Select File").catch(String);
      await xdotool("windowminimize", id, "sleep", 0.2, "windowactivate", id, "sleep", 0.5);
    },
    picture: () => desktop.run("sh", "-c", "import -silent -window root ppm:- | cksum"),
    async hasQuit() {
      if (game.ended) assertWayOut(await game.status, game.stderr);
      return game.ended;
    },
    [Symbol.asyncDispose]: () => app[Symbol.asyncDispose](),
  };
}

function inPage(page: Page): Pick<Front, "send" | "lookAway" | "picture"> {
  page.on("filechooser", () => {});
  return {
    async send(inputs) {
      for (const input of inputs) {
        if ("key" in input) await page.keyboard.press(input.key[1]);
        else {
          await page.mouse.move(input.x, input.y);
          await page.mouse.down();
          await page.mouse.move(input.toX, input.toY);
          await page.mouse.up();
        }
      }
    },
    lookAway: () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    picture: async () => (await page.screenshot()).toString("base64"),
  };
}

/** The window's page again, where its uncaught errors can be seen. */
async function openBrowser(home: string): Promise<Front> {
  const tab = await GameTab.open([], { home, command });
  const { page, game } = tab;
  return {
    ...inPage(page),
    async hasQuit() {
      // A page whose game has quit may fail to fetch one of its parts.
      if (game.ended) assertWayOut(await game.status, game.stderr);
      else assert.deepEqual(tab.errors.filter((error) => !/fetch|load/.test(error)), []);
      return game.ended;
    },
    [Symbol.asyncDispose]: () => tab[Symbol.asyncDispose](),
  };
}

/** Before a burst the web game follows one of these, and is loaded anew after the last. */
const LINKS = [
  ...CODES.map((code) => `#challenge=${code}`),
  `#challenge=${CODES[0].slice(1)}`,
  "#daily",
  levelLink("", LEVEL),
];

async function openWeb(home: string): Promise<Front> {
  await using parts = new AsyncDisposableStack();
  await buildSite(home, await bundleSite());
  const { address } = parts.use(new StaticHost(home));
  const profile = await parts.use(await launchChromium()).newContext({
    viewport: { width: 800, height: 580 },
  });
  const { page, errors } = await WebTab.open(profile, address);
  const front = inPage(page);
  const whole = parts.move();
  let bursts = 0;
  return {
    ...front,
    async send(inputs) {
      if (inputs.length === BURST) {
        const link = LINKS[bursts++ % (LINKS.length + 1)];
        await (link ? page.goto(address + link) : page.reload());
        await page.locator(".app").waitFor({ state: "attached" });
      }
      await front.send(inputs);
    },
    hasQuit() {
      assert.deepEqual(errors, []);
      return Promise.resolve(false);
    },
    [Symbol.asyncDispose]: () => whole.disposeAsync(),
  };
}

async function openTerminal(home: string): Promise<Front> {
  const game = quoted(["env", `SNAKE_HOME=${home}`, ...command, "--terminal"]);
  // No shell is left to take the keys that come after the end.
  const pane = await Pane.open(`sh -c "${game}; echo status \\$?; exec sleep 600"`);
  await pane.shows(/Esc|Enter/);
  return {
    async send(inputs) {
      for (const input of inputs) if ("key" in input) await pane.press(input.key[2]);
    },
    lookAway: () => pane.tmux("send-keys", "-l", "\x1b[O"),
    picture: () => pane.tmux("capture-pane", "-p", "-e"),
    async hasQuit() {
      const screen = await pane.screen();
      const [, status] = screen.match(/status (\d+)/) ?? [];
      if (status) assertWayOut(Number(status), screen);
      return status !== undefined;
    },
    [Symbol.asyncDispose]: () => pane[Symbol.asyncDispose](),
  };
}
