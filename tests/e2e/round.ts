/** One whole game in the real window, for every way in which Snake can be started. */
import assert from "node:assert/strict";
import type { GameOptions } from "../../scripts/rig/game.ts";
import type { Screenshot } from "../../scripts/rig/picture.ts";
import { assertEnded, output, sleep, SNAKE } from "../../scripts/rig/program.ts";
import { GameWindow } from "../../scripts/rig/window.ts";

export const SLOW_MS = 2000;
/** Flags for a snake that leaves a test all the time it needs. */
export const SLOW = ["--speed", `${SLOW_MS}`, "--seed", "1", "--theme", "retro"];
const STEP_MS = 300;

export function headOf(picture: Screenshot): [number, number] | undefined {
  return picture.find("@")[0];
}

/** A lone head in the middle of the default board. */
export function isWaiting(picture: Screenshot): boolean {
  return String(picture.find("@")) === "11,11" && picture.find("o").length === 0;
}

/** A popup hides more cells than the hint to press a key does, and never the head. */
export function showsPopup(picture: Screenshot): boolean {
  return picture.find("?").length > 35 && headOf(picture) !== undefined;
}

/** Starts, eats, pauses, resumes, dies, plays again and closes, checking each on the screen. */
export async function playOneGame(options: GameOptions): Promise<void> {
  const flags = [
    "--theme",
    "retro",
    "--speed",
    `${STEP_MS}`,
    "--seed",
    `${await seedWithFoodAhead()}`,
  ];
  await using app = await GameWindow.open(flags, options);
  const first = await app.until("a waiting snake", isWaiting);
  assert.deepEqual([first.width, first.height], [800, 580]);
  assert.equal(first.cells()[11], "#..........@*........#");

  await app.press("Right", "space");
  const paused = await app.until("the pause popup", showsPopup);
  assert.ok(headOf(paused)![0] >= 12, "the first key moves the snake at once");
  await sleep(2 * STEP_MS);
  assert.deepEqual(headOf(await app.picture()), headOf(paused));

  await app.press("Return");
  const over = await app.until("the crash", (p) => showsPopup(p) && p.cells()[11][21] !== "#");
  assert.match(over.cells()[11], /oo@.$/, "the snake is whole, and longer by what it ate");

  await app.press("Return");
  await app.until("another game", isWaiting);

  const children = app.game.descendants();
  assert.equal(await app.close(), 0);
  assert.equal(app.game.stdout + app.game.stderr, "");
  await assertEnded(children);
}

/** A seed whose first food lies just right of the head. */
async function seedWithFoodAhead(): Promise<number> {
  const lines = await output([
    ...SNAKE,
    "simulate",
    "--seed",
    "1",
    "--games",
    "3000",
    "--ticks",
    "0",
  ]);
  const games = lines.trim().split("\n").map((line) => JSON.parse(line));
  return games.find(({ map }) => map[11][12] === "3").seed;
}
