/** One page that is fed recorded updates in place of a live session, and measured. */
import axe from "axe-core";
import { type CDPSession, chromium, type Page } from "playwright-core";
import type { Update } from "../../../engine/session/protocol.ts";
import { which } from "../../../scripts/rig/needs.ts";
import { pageScripts } from "../../../ui/desktop/window/assets.ts";
import { pageFile } from "../../../ui/page/shell.ts";
import { audit } from "./audit.ts";

/** One moment of a case. */
export interface Shot {
  readonly name: string;
  readonly updates: readonly Update[];
  /** Selectors that are clicked in turn, once the menu is open. Without them it stays shut. */
  readonly clicks?: readonly string[];
  /** Whether the snakes are moving or about to, so that the controls must be where they were. */
  readonly isInPlay?: boolean;
  readonly needsKeyboard?: boolean;
}

export interface Size {
  readonly width: number;
  readonly height: number;
  readonly isTouch?: boolean;
}

const HOST = "127.0.0.1:1";

export class Theatre implements AsyncDisposable {
  readonly errors: string[] = [];

  private constructor(readonly page: Page, private readonly devtools: CDPSession) {
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  /** Every request is answered here, so nothing goes on the network. */
  static async open(first: readonly Update[]): Promise<Theatre> {
    const [scripts, browser] = await Promise.all([
      pageScripts(),
      chromium.launch({ executablePath: which("chromium")! }),
    ]);
    const page = await browser.newPage({ reducedMotion: "reduce" });
    const theatre = new Theatre(page, await page.context().newCDPSession(page));
    await page.route("**/*", (route) => {
      const name = new URL(route.request().url()).pathname.slice(1);
      const file = pageFile(name, { host: HOST, language: "en", scripts, first: () => first });
      return route.fulfill(file ?? { status: 404 });
    });
    await page.addInitScript(`globalThis.audit = ${audit}; (${backstage})()`);
    await page.goto(`http://${HOST}/`);
    await page.locator(".app").waitFor();
    await page.evaluate(async (names) => {
      await Promise.all(names.map((name) => import(`/${name}`)));
      await document.fonts.ready;
    }, [...scripts.keys()]);
    return theatre;
  }

  async resize({ width, height, isTouch = false }: Size): Promise<void> {
    await this.devtools.send("Emulation.setTouchEmulationEnabled", { enabled: isTouch });
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
  }

  /** Drawings take most of the time, and none of the room. */
  async leaveOutPictures(): Promise<void> {
    await this.setStyle(
      "html { clip-path: inset(100%) } .cells, .grounds { display: none }",
      "pictures",
    );
    await this.page.evaluate(() => {
      SVGElement.prototype.appendChild = (node) => node;
      SVGPathElement.prototype.setAttribute = () => {};
    });
  }

  /** Adds a style sheet, in place of the last of that name. */
  async setStyle(source: string, name: string): Promise<void> {
    await this.page.evaluate(`setStyle(${JSON.stringify(source)}, "${name}")`);
  }

  /** What axe-core has against the screen. */
  async violations(): Promise<string[]> {
    if (await this.page.evaluate("typeof axe") === "undefined") {
      await this.page.evaluate(axe.source);
    }
    const { violations } = await this.page.evaluate<axe.AxeResults>(
      'axe.run({ exclude: [".row", ".thumbnail"] }, { resultTypes: ["violations"] })',
    );
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  /** Shows the shots of one case in each language, and gives all that is wrong with them. */
  play(shots: readonly Shot[], languages: readonly string[]): Promise<string[]> {
    return this.page.evaluate(`play(${JSON.stringify(shots)}, ${JSON.stringify(languages)})`);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.page.context().browser()!.close();
  }
}

/** Runs in the page before its scripts. It stands in for the socket, and defines `play` and `setStyle`. */
function backstage(): void {
  let socket: { onmessage?(event: { data: string }): void };
  /** Each case counts its games from here, so that none is taken for one of the last case. */
  let firstActivity = 0;
  const connect = function () {
    return socket = { readyState: 1, send() {} } as typeof socket;
  };
  Object.assign(globalThis, { WebSocket: Object.assign(connect, { OPEN: 1 }), play, setStyle });

  const sheets: Record<string, CSSStyleSheet> = {};
  function setStyle(source: string, name: string): void {
    if (!sheets[name]) document.adoptedStyleSheets.push(sheets[name] = new CSSStyleSheet());
    sheets[name].replaceSync(source);
  }

  /** Lets the page finish what it has queued. To wait for a picture would take many times as long. */
  async function settle(): Promise<void> {
    for (let turn = 0; turn < 10; turn++) await null;
  }

  const isStatus = ({ type }: Update) => type === "status";
  const picture = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  async function found(selector: string): Promise<HTMLElement> {
    for (const end = Date.now() + 20_000; Date.now() < end; await picture()) {
      const element = document.querySelector<HTMLElement>(selector);
      if (element) return element;
    }
    throw new Error(`There is no ${selector} in: ${document.body.innerText.slice(0, 300)}`);
  }

  async function escape(): Promise<void> {
    const press = { key: "Escape", code: "Escape", bubbles: true, cancelable: true };
    document.activeElement!.dispatchEvent(new KeyboardEvent("keydown", press));
    await settle();
  }

  async function feed(updates: readonly Update[], language: string): Promise<void> {
    for (const update of updates) {
      const status = update.type === "status" &&
        { ...update.status, language, activityId: firstActivity + update.status.activityId };
      socket.onmessage!({ data: JSON.stringify(status ? { ...update, status } : update) });
    }
    await settle();
    await found(`html[lang="${language}"]`);
  }

  async function show({ updates, clicks }: Shot, language: string): Promise<void> {
    const isCovered = () => document.querySelector(".menu, .app[hidden]") !== null;
    // The frame that sets a game off is painted late, unless a status follows it.
    await feed([...updates, ...updates.filter(isStatus)], language);
    // Esc leads back to the menu's first page, and from there to the game.
    const isThere = () => clicks ? document.querySelector('[data-page="home"]') : !isCovered();
    for (let page = 0; page < 9 && !isThere() && (clicks || isCovered()); page++) {
      await escape();
      if (clicks && !isCovered()) await found(".menu");
    }
    for (const selector of clicks ?? []) {
      (await found(selector)).click();
      await settle();
    }
    // Some pages lay themselves out by what they have measured.
    if (clicks) await found(".menu .page > *, .editor").then(picture);
  }

  async function play(all: Shot[], languages: string[]): Promise<string[]> {
    const shots = all.filter((shot) =>
      !shot.needsKeyboard || !matchMedia("(pointer: coarse)").matches
    );
    // A game is played through in one language. A page of the menu stays open for all of them.
    const turns = shots[0]?.clicks
      ? shots.flatMap((shot) => languages.map((language) => ({ shot, language })))
      : languages.flatMap((language) => shots.map((shot) => ({ shot, language })));
    const faults: string[] = [];
    const placesIn: Record<string, Record<string, string>> = {};
    firstActivity += 100;
    for (const [at, { shot, language }] of turns.entries()) {
      if (shot !== turns[at - 1]?.shot) await show(shot, language);
      else await feed(shot.updates.filter(isStatus), language);
      const { faults: seen, places } = audit();
      const before = shot.isInPlay ? placesIn[language] ??= {} : {};
      const moved = Object.keys(places).filter((name) =>
        (before[name] ??= places[name]) !== places[name]
      );
      const found = [...seen, ...moved.map((name) => `"${name}" has moved`)];
      faults.push(...found.map((fault) => `${shot.name}, ${language}: ${fault}`));
    }
    return faults;
  }
}
