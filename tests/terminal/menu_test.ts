import assert from "node:assert/strict";
import { LATE_MENU } from "../../ui/terminal/menu/slot.ts";
import { TestDisk } from "../services.ts";
import { type Setting, sit } from "./seat.ts";

/** So much food that any move scores. */
const FEAST = { width: 8, height: 8, food: 99 };

function crash(setting: Setting) {
  const seat = sit(setting);
  seat.press("ArrowRight");
  seat.clock.pass(10_000);
  return seat;
}

Deno.test("twists are ticked in the menu, and each has a line in the panel", async () => {
  const seat = sit({ choices: { twists: ["timed"] } });
  seat.press("Escape");
  await seat.choose("Classic");
  await seat.choose("Twists");
  await seat.choose("[ ] Ice");
  await seat.choose("[ ] Sprint");
  assert.match(await seat.text(), /\[x\] Timed[^]*> \[ \] Sprint +x[^]*clock/);
  await seat.choose("Start");
  assert.match(await seat.text(), /Steer to start[^]*Ice[^]*Timed/);
});

Deno.test("six twists all stay in the panel of an 80×24 terminal", async () => {
  const twists = ["poison", "winged", "masonry", "ice", "hunger", "timed"] as const;
  const text = await sit({ choices: { twists } }).text();
  assert.match(text, /Time +60[^]*Toadstools[^]*flying[^]*wall[^]*ice[^]*Health[^]*time runs out/);
});

Deno.test("a number is typed; a refused start keeps the menu open and marks the cause", async () => {
  const seat = sit({ choices: { width: 4, height: 4 } });
  seat.feed("\x1b", 1000, "\r");
  await seat.choose("More options");
  await seat.goTo("Rivals");
  seat.feed("1", "2", "\r");
  assert.match(await seat.text(), /> ! Rivals +< 12 >[^]*13 snakes do not fit/);
});

Deno.test("a theme chosen in the settings shows at once, and is kept", async () => {
  const disk = new TestDisk();
  const seat = sit({ disk, depth: "true" });
  const floorOf = async (each: typeof seat) => (await each.screen()).cells[2][40].paper;
  const before = await floorOf(seat);
  seat.press("Escape");
  await seat.choose("Settings");
  await seat.goTo("Theme");
  seat.press("ArrowRight", "Escape", "Escape");
  assert.notEqual(await floorOf(seat), before);
  assert.equal(await floorOf(sit({ disk, depth: "true" })), await floorOf(seat));
});

Deno.test("N takes a name at the end, whose letters are no commands", async () => {
  const seat = crash({ choices: FEAST });
  seat.feed(..."nMarq rr\x7f\x7f\x7f\x7fk\r");
  assert.match(await seat.text(), /Game Over[^]*Name: Mark [^]*Play again/);
  assert.ok(!seat.hasQuit);
  seat.press("Escape");
  await seat.choose("More");
  await seat.choose("Scores");
  await seat.choose("Classic");
  assert.match(await seat.text(), /1\. Mark/);
});

Deno.test("a result's code, pasted in another's menu, starts that game with its score to beat", async () => {
  const [, code] = (await crash({ choices: FEAST }).text()).match(/\b(S[0-9A-Z]{8,})\b/)!;
  const seat = sit();
  seat.press("Escape");
  await seat.choose("More");
  await seat.choose("Challenge");
  seat.feed(`\x1b[200~${code.slice(0, 4)}\n${code.slice(4).toLowerCase()}\n\x1b[201~`, 500, "\r");
  assert.match(await seat.text(), /To beat +3\b/);
  assert.match(await seat.text(), /##f{16}##/);
});

Deno.test("unfinished games are listed, and one is continued or given up from there", async () => {
  const disk = new TestDisk();
  sit({ disk, choices: FEAST }).press("ArrowUp", "Space");
  sit({ disk, choices: { ...FEAST, mode: "wrap" } }).press("ArrowUp", "Space");
  const seat = sit({ disk, choices: { mode: "rivals" } });
  seat.press("Escape");
  await seat.choose("Unfinished games");
  await seat.goTo("Wrap");
  seat.press("ArrowRight");
  assert.match(await seat.text(), /\[Give up\][^]*Enter Give up/);
  seat.press("Enter");
  assert.doesNotMatch(await seat.text(), /Wrap/);
  await seat.choose("Classic");
  assert.match(await seat.text(), /Score +1\b/);
  assert.doesNotMatch(await seat.text(), /Back/);
});

Deno.test("keys pressed while the menu's code loads reach it in order", async () => {
  LATE_MENU.module = null;
  const seat = sit();
  seat.press("Escape", "Enter", "ArrowDown");
  await LATE_MENU.load();
  assert.match(await seat.text(), /Classic[^]*Start[^]*> Twists/);
});

Deno.test("a mode's page shows its whole family, and the twists that Start will bring", async () => {
  const seat = sit({ choices: { mode: "wrap", twists: ["ice", "dark"] } });
  seat.press("Escape", "Enter");
  assert.match(await seat.text(), /Classic \[Wrap\] Garden[^]*> Start[^]*Twists +Ice \+ Dark/);
});
