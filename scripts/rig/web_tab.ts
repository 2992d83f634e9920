import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";
import type { Frame } from "../../engine/match/frame.ts";
import type { Command, Library, Status } from "../../engine/session/protocol.ts";
import { which } from "./needs.ts";
import { until } from "./program.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Playwright starts it with background networking, updates and metrics off. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: which("chromium")! });
}

/** The latest of each kind of update. */
interface Heard {
  status?: Status;
  frame?: Frame;
  library?: Library;
}

/** Runs in the page before its own scripts, and listens in on its worker. */
export const LISTEN_IN = `{
  globalThis.heard = {};
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      globalThis.worker = this;
      this.addEventListener("message", ({ data }) => {
        if (data.type === "update") Object.assign(heard, JSON.parse(data.json));
      });
    }
  };
}`;

/** The web game in a tab of Chromium. */
export class WebTab {
  /** The page's uncaught errors and console errors, breaches of its security policy among them. */
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  /** Waits until the session has answered. */
  static async open(profile: BrowserContext, address: string): Promise<WebTab> {
    const tab = new WebTab(await profile.newPage());
    await tab.page.addInitScript(LISTEN_IN);
    await tab.page.goto(address);
    await tab.wait("the first frame", ({ frame }) => frame);
    await tab.page.locator(".app").waitFor();
    return tab;
  }

  /** Waits until `find` finds something in what the session has said last. */
  wait<T>(what: string, find: (heard: Heard) => T): Promise<NonNullable<T>> {
    return until(what, async () => find(await this.page.evaluate("heard")));
  }

  phase(phase: Frame["phase"]): Promise<Frame> {
    return this.wait(
      `the game to be ${phase}`,
      ({ frame }) => frame?.phase === phase ? frame : null,
    );
  }

  /** Gives the session a command, as the page would. */
  async send(command: Command): Promise<void> {
    const message = JSON.stringify({ type: "command", json: JSON.stringify(command) });
    await this.page.evaluate(`worker.postMessage(${message})`);
  }

  /** Presses keys by Playwright's names. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}
