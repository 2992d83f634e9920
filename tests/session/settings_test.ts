import assert from "node:assert/strict";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import type { Choices } from "../../engine/options/options.ts";
import { TestDisk } from "../services.ts";
import { Table } from "./table.ts";

const FILE = "home/settings.json";
const stored = (disk: TestDisk) => new Table({}, { disk }).status.settings;
const codes = (table: Table) => table.status.notices.map(({ code }) => code);

function openWith(text: string) {
  const disk = new TestDisk();
  disk.write(FILE, text);
  return new Table({}, { disk });
}

Deno.test("a plain start opens the mode last chosen in the menu, with its choices", () => {
  const { disk } = new Table().send("play", { choices: { mode: "wrap", food: 7 }, remember: true });
  const opened = (choices: Choices, launch = {}) =>
    new Table(choices, { disk, ...launch }).status.options;
  assert.deepEqual([opened({}).mode, opened({}).food], ["wrap", 7]);
  assert.equal(opened({ width: 9 }).mode, "classic");
  new Table({}, { disk }).send("play", { choices: { mode: "arena" }, remember: true });
  assert.deepEqual([opened({}).mode, opened({}, { gridOnly: true }).mode], ["arena", "classic"]);
});

Deno.test("a flag, or a front end's default, shows in the menu but is not stored from there", () => {
  const launch = { settings: { theme: "dark" as const }, defaults: { lives: 4 } };
  const table = new Table({ mode: "wrap", speed: 50 }, launch);
  const shown = table.status.settings.modes.wrap;
  assert.deepEqual(shown, { lives: 4, speed: 50 });
  table.send("play", { choices: { ...shown, mode: "wrap", food: 7 }, remember: true });
  const { modes, theme } = stored(table.disk);
  assert.deepEqual([modes, theme], [{ wrap: { food: 7 } }, "mode"]);
});

Deno.test("nothing but the menu's Start stores a choice", () => {
  const level = { mode: "campaign", level: CAMPAIGN[9], speed: 33, food: 99, lives: 1 } as const;
  const { disk } = new Table(level).steer("R").until("over").send("race").steer("R").send("toggle");
  const table = new Table({}, { disk }).send("confirm");
  table.send("play", { choices: { ...table.status.choices, food: 5 } });
  assert.deepEqual([table.status.settings.modes, stored(disk).modes], [{}, {}]);
  assert.equal(stored(disk).mode, "classic");
});

Deno.test("remembered choices that do not fit with the flags give way", () => {
  const { disk } = new Table().send("play", { choices: { length: 100 }, remember: true });
  assert.equal(new Table({ width: 4, height: 4 }, { disk }).snake.length, 2);
});

Deno.test("choices that cannot be played are refused with the cause, and the game stays", () => {
  const table = new Table().steer("R");
  const { activityId } = table.status;
  table.send("play", { choices: { width: 4, height: 4, length: 99 }, remember: true });
  assert.deepEqual([table.status.notices[0].code, table.status.activityId], [
    "tooLong",
    activityId,
  ]);
  assert.deepEqual([table.phase, stored(table.disk).modes], ["playing", {}]);
  assert.deepEqual(table.send("restart").status.notices, []);
});

Deno.test("keys are stored one by one: another copy's stay, and a flag's are not stored", () => {
  const disk = new TestDisk();
  const flagged = new Table({}, { disk, settings: { keys: { mute: "KeyX" } } });
  new Table({}, { disk }).send("set", { settings: { keys: { restart: "KeyN" } } });
  flagged.send("set", { settings: { keys: { pause: "KeyP" } } });
  assert.deepEqual(stored(disk).keys, { restart: "KeyN", pause: "KeyP" });
  flagged.send("set", { settings: { keys: {} } });
  assert.deepEqual([stored(disk).keys, flagged.status.settings.keys], [{}, {}]);
});

const EDITED = `// My settings
{
  "Theme": "Dark", /* at night */
  "volume": 101,
  "colour": "red",
  "keys": { "Pause": "KeyP", "mute": 5 },
  "modes": { "Wrap": { "Food": 3, "lives": 0 }, "pacman": {} },
}`;

Deno.test("in edited settings, only what is wrong is passed over, and it is named", () => {
  const { settings, notices } = openWith(EDITED).status;
  assert.deepEqual(
    [settings.theme, settings.volume, settings.keys, settings.modes],
    ["dark", 60, { pause: "KeyP" }, { wrap: { food: 3 } }],
  );
  assert.deepEqual(notices.map((notice) => Object(notice).fields), [
    ["volume", "colour", "keys.mute", "modes.wrap.lives", "modes.pacman"],
  ]);
});

Deno.test("a change in the menu leaves the rest of an edited file as it was written", () => {
  const { disk } = openWith(EDITED).send("set", { settings: { theme: "contrast", muted: true } });
  for (const kept of ["// My settings", "/* at night */", '"volume": 101', '"mute": 5']) {
    assert.ok(disk.text(FILE).includes(kept), kept);
  }
  assert.deepEqual([stored(disk).theme, stored(disk).muted], ["contrast", true]);
});

Deno.test("settings with a slip, or from a newer version, are left alone with the cause", () => {
  const files = [
    ['{\n"volume": 5\n"muted": true}', { code: "settingsSyntax", line: 3 }],
    ['{"format": "snake-settings", "version": 99, "volume": "loud"}', { code: "fileNewer" }],
  ] as const;
  for (const [text, why] of files) {
    const table = openWith(text).send("set", { settings: { volume: 30 } });
    assert.deepEqual([codes(table), Object(table.status.notices[0]).why], [["leftAlone"], why]);
    assert.deepEqual([table.status.settings.volume, table.disk.text(FILE)], [30, text]);
  }
});
