import { type BrowserContext, chromium, type Page } from "playwright-core";
import type { Update } from "../../engine/session/protocol.ts";
import { type GameOptions, startGame } from "./game.ts";
import { which } from "./needs.ts";
import { type Program, until } from "./program.ts";

type Frame = Extract<Update, { type: "frame" }>["frame"];

/** Waits for the address that a game in browser mode prints. */
export async function addressOf(game: Program): Promise<string> {
  const [address] = await until("an address", () => game.stdout.match(/http:\S+(?=\n)/))
    .catch(({ message }) => Promise.reject(new Error(`${message}: ${game.stderr}`)));
  return address;
}

/**
 * The game under `--browser`, in a tab of a headless Chromium.
 *
 * ```ts
 * await using tab = await GameTab.open(["--seed", "1"]);
 * await tab.press("ArrowRight", "Space");
 * await tab.phase("paused");
 * await tab.page.getByRole("dialog").waitFor();
 * ```
 */
export class GameTab implements AsyncDisposable {
  /** Every update that `page` has been sent. */
  readonly updates: Update[] = [];
  /** The page's uncaught errors and console errors, breaches of its security policy among them. */
  readonly errors: string[] = [];

  private constructor(
    readonly page: Page,
    /** For opening more tabs. */
    readonly context: BrowserContext,
    readonly game: Program,
    /** The game's data folder. */
    readonly home: string,
    readonly address: string,
    private readonly parts: AsyncDisposable,
  ) {
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => this.updates.push(JSON.parse(String(payload))));
    });
  }

  /** Starts the game and the browser, and waits until the page is connected and hears keys. */
  static async open(args: string[] = [], options: GameOptions = {}): Promise<GameTab> {
    await using parts = new AsyncDisposableStack();
    const { game, home } = await startGame(parts, ["--browser", ...args], options);
    const browser = await chromium.launch({ executablePath: which("chromium")! });
    parts.defer(() => browser.close());
    const context = await browser.newContext({ viewport: { width: 800, height: 580 } });
    context.setDefaultTimeout(60_000);
    const address = await addressOf(game);
    const page = await context.newPage();
    const whole = new AsyncDisposableStack();
    const tab = new GameTab(page, context, game, home, address, whole);
    await page.goto(address);
    await until("the page to connect", () => tab.frame);
    // The socket opens first. A key that came before the page is drawn would be heard by nobody.
    await page.locator(".app").waitFor({ state: "attached" });
    whole.use(parts.move());
    return tab;
  }

  /** The latest frame. */
  get frame(): Frame | undefined {
    return this.updates.findLast((update) => update.type === "frame")?.frame;
  }

  /** Presses keys by Playwright's names: `ArrowUp`, `Space`, `Enter`, `KeyR`. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until the game is in `phase`, and gives that frame. */
  phase(phase: Frame["phase"]): Promise<Frame> {
    return until(`the game to be ${phase}`, () => this.frame?.phase === phase ? this.frame : null);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.parts[Symbol.asyncDispose]();
  }
}
