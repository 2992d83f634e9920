/** From the bytes that a terminal sends to what the game does. */
import assert from "node:assert/strict";
import type { RoomStatus } from "../../engine/session/room_status.ts";
import { abilitiesOf } from "../../ui/terminal/draw/colour.ts";
import { Controls } from "../../ui/terminal/input/controls.ts";
import { Screen } from "../model/screen.ts";
import { sit } from "./seat.ts";

const UP = "\x1b[A";

/** A key that is held for a second: a wait, and then quick repeats. */
function held(key: string, firstRepeat = 500) {
  return [key, firstRepeat, ...Array(15).fill([key, 33]).flat(), 200];
}

Deno.test("ZQSD steers, the panel says so, and Q then never quits", async () => {
  const seat = sit();
  for (const [key, nose] of [["z", "@^"], ["q", "<@"], ["s", "@v"], ["D", "@>"]]) {
    seat.feed(key, 250);
    assert.ok((await seat.text()).includes(nose), key);
  }
  assert.match(await seat.text(), /ZQSD Steer[^]*Ctrl\+C Quit/);
  seat.feed("a", 5000, "q", "\x1b", 1000, "q");
  assert.ok(!seat.hasQuit);
});

Deno.test("Q steers wherever it may be meant to, and quits only while the panel says so", async () => {
  const cases = [
    { keys: [], quits: true },
    { keys: [UP], quits: true },
    { keys: ["d", "w"], quits: true },
    { keys: ["s"], quits: false },
    { keys: [], isAzerty: true, quits: false },
    { keys: [UP], choices: { mode: "versus" as const }, quits: false },
  ];
  for (const { keys, quits, ...setting } of cases) {
    const seat = sit({ ...setting, size: [100, 30] });
    seat.feed(...keys);
    assert.equal((await seat.text()).includes("Q Quit"), quits, JSON.stringify(keys));
    seat.feed("q");
    assert.equal(seat.hasQuit, quits, JSON.stringify(keys));
  }
});

Deno.test("a French or Belgian locale is taken for AZERTY", () => {
  const guess = (LANG: string) => abilitiesOf((name) => ({ LANG })[name], "linux", false).isAzerty;
  assert.deepEqual(["fr_FR.UTF-8", "nl_BE", "fr_CA", "de_DE"].map(guess), [
    true,
    true,
    false,
    false,
  ]);
});

Deno.test("the + that the panel shows speeds up", async () => {
  const seat = sit({ autopilot: true });
  seat.feed("+", 200, "+");
  assert.match(await seat.text(), /Speed 4x/);
});

Deno.test("a paste changes nothing in a paused game, however long it is", async () => {
  const seat = sit({ choices: { food: 99 } });
  seat.feed(UP, 400, " ");
  const paused = await seat.text();
  const megabyte = Array(256).fill("quit or \r".repeat(455));
  seat.feed("word", 500, "\x1b[200~r\x1b[201~", ...megabyte, 500);
  seat.feed("\x1b[200~", ...megabyte, "\x1b[201~", 500);
  assert.equal(await seat.text(), paused);
  assert.ok(!seat.hasQuit);
  seat.feed(" ");
  assert.doesNotMatch(await seat.text(), /Paused/);
});

Deno.test("holding Space pauses once, and pressing it twice resumes", async () => {
  for (const firstRepeat of [30, 250, 660]) {
    const seat = sit({ choices: { mode: "wrap" } });
    seat.feed(UP, 300, " ");
    const writes = seat.writes.join("");
    seat.feed(...held(" ", firstRepeat).slice(1));
    assert.equal(seat.writes.join(""), writes);
    seat.feed(1000, " ", 300, " ", 300, " ", 300);
    assert.doesNotMatch(await seat.text(), /Paused/);
  }
});

Deno.test("holding O, Esc or Enter acts once, and holding an arrow runs through the menu", async () => {
  const seat = sit();
  seat.feed(...held("o"));
  assert.match(await seat.text(), /Take over/);
  seat.feed(...held("\x1b"), 1000, ...held("\r"));
  assert.match(await seat.text(), /> Start/);
  seat.feed(...Array(3).fill(["\x1b[B", 33]).flat());
  assert.doesNotMatch(await seat.text(), /> (Start|Defaults)/);
});

Deno.test("a name is typed, corrected and pasted in the settings, and is no command", async () => {
  const seat = sit();
  seat.press("Escape");
  await seat.choose("Settings");
  await seat.goTo("Name");
  seat.feed(..."Qq zoëë\x7f", "\x1b[200~ 蛇\x1b[2J\x1b[201~");
  assert.match(await seat.text(), /Qq zoë 蛇 \[2J_/);
  assert.ok(!seat.hasQuit);
});

Deno.test("a score's name is kept by Enter, dropped by Esc, and refused when it is blank", async () => {
  const seat = sit({ choices: { width: 10, height: 10, food: 99, seed: 1 } });
  seat.feed(UP, 5000, ..."nSam\r");
  assert.match(await seat.text(), /Name: Sam /);
  seat.feed(1000, ..."nuel", "\x1b", 1000);
  assert.match(await seat.text(), /Name: Sam [^]*Play again/);
  seat.feed(..."n\x7f\x7f\x7f \r");
  assert.match(await seat.text(), /A name cannot be blank/);
  seat.feed("\x1b", 1000);
  assert.match(await seat.text(), /Name: Sam /);
});

Deno.test("in a room no letter quits, and the panel shows Ctrl+C", () => {
  for (const keys of [{}, { quit: "KeyX" }] as Record<string, string>[]) {
    const { state: alone } = new Screen({}, { settings: { keys } });
    const inRoom = { ...alone, status: { ...alone.status, room: {} as RoomStatus } };
    const { quit } = alone.bindings;
    const controls = new Controls(false);
    assert.deepEqual(controls.intentOf(quit, alone), { type: "quit" });
    for (const steeredWith of ["ArrowUp", "KeyW"]) {
      controls.intentOf(steeredWith, inRoom);
      assert.notDeepEqual(controls.intentOf(quit, inRoom), { type: "quit" });
      assert.equal(controls.labelOf(quit, inRoom), "Ctrl+C");
    }
  }
});
