/** What tests do again and again with a game in a tab. */
import assert from "node:assert/strict";
import type { Choices } from "../../engine/options/options.ts";
import type { Command } from "../../engine/session/protocol.ts";
import type { GameTab } from "../../scripts/rig/browser.ts";
import { until } from "../../scripts/rig/program.ts";

/** A quick game on a board so full of food that a straight run scores. */
export const FEAST = { width: 10, height: 10, food: 99, speed: 20, seed: 1 };

export function statusOf(tab: GameTab) {
  return tab.updates.findLast((update) => update.type === "status")!.status;
}

export function gridOf(tab: GameTab) {
  const { view } = tab.frame!;
  assert.equal(view.kind, "grid");
  return view;
}

/** Sets a test up by sending a command as the page does, over the page's own socket. */
export async function command(tab: GameTab, message: Command): Promise<void> {
  await tab.page.evaluate((text) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function () {
      WebSocket.prototype.send = send;
      send.call(this, text);
    };
    // The page answers a loss of focus with a message, which is exchanged for ours.
    dispatchEvent(new Event("blur"));
    WebSocket.prototype.send = send;
  }, JSON.stringify(message));
}

/** Puts a new game on the stage, and waits until the page shows it. */
export async function setUp(tab: GameTab, choices: Choices): Promise<void> {
  const { activityId } = statusOf(tab);
  await command(tab, { type: "play", choices });
  await tab.page.locator(`.app[data-activity="${activityId + 1}"]`).waitFor();
  // A game with no player starts by itself.
  if (choices.players !== 0) await shows(tab, "waiting");
}

/** Waits until the page itself has come to `phase`. */
export async function shows(tab: GameTab, phase: string): Promise<void> {
  await tab.page.locator(`.app[data-phase="${phase}"]`).waitFor();
}

/** Plays a game of `FEAST` into the wall, and gives its score. */
export async function scoreSome(tab: GameTab): Promise<number> {
  await setUp(tab, FEAST);
  await tab.press("ArrowRight");
  await tab.page.locator(".signature").waitFor();
  return gridOf(tab).snakes[0].score;
}

export function button(tab: GameTab, name: string | RegExp) {
  return tab.page.getByRole("button", { name, exact: true });
}

/** The classes of all cells: the picture of the board. */
export function boardOf({ page }: GameTab): Promise<string[]> {
  return page.locator(".row > div").evaluateAll((cells) => cells.map(({ className }) => className));
}

/** Opens the menu with Esc, and presses the buttons that have these names. */
export async function openMenu(tab: GameTab, ...names: (string | RegExp)[]): Promise<void> {
  await tab.press("Escape");
  await tab.page.locator(".menu").waitFor();
  for (const name of names) await button(tab, name).click();
}

/** Goes back with Esc, page by page. */
export async function closeMenu(tab: GameTab): Promise<void> {
  while (await tab.page.locator('.page:not([data-page="home"])').count()) await tab.press("Escape");
  await tab.press("Escape");
  await tab.page.locator(".menu").waitFor({ state: "detached" });
}

const PAD = { a: 0, b: 1, shoulder: 4, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in a pad of the standard mapping. The result presses its buttons, each for one poll. */
export async function plugInGamepad({ page }: GameTab) {
  const pending = await page.evaluateHandle(() => {
    const pending: (number | null)[] = [];
    navigator.getGamepads = () => {
      const held = pending.shift();
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held }));
      return [null, { index: 1, mapping: "standard", buttons, axes: [0, 0] } as unknown as Gamepad];
    };
    dispatchEvent(new Event("gamepadconnected"));
    return pending;
  });
  return async (...names: (keyof typeof PAD)[]) => {
    const polls = names.flatMap((name) => [PAD[name], null]);
    await pending.evaluate((pending, polls) => pending.push(...polls), polls);
    await until("the pad to be read", () => pending.evaluate(({ length }) => length === 0));
  };
}
