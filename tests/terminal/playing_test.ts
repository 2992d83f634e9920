import assert from "node:assert/strict";
import { BLUR } from "../../ui/terminal/input/key.ts";
import { TestDisk } from "../services.ts";
import { type Setting, sit } from "./seat.ts";

/** So much food that any move scores. */
const FEAST = { width: 8, height: 8, food: 99 };

/** Plays straight into the wall. */
function crash(setting: Setting) {
  const seat = sit(setting);
  seat.press("ArrowRight");
  seat.clock.pass(10_000);
  return seat;
}

Deno.test("arrows, WASD and hjkl all steer a person who plays alone", async () => {
  const noses = {
    "@^": "ArrowUp KeyW KeyK",
    "<@": "ArrowLeft KeyA KeyH",
    "@v": "ArrowDown KeyS KeyJ",
    "@>": "ArrowRight KeyD KeyL",
  };
  for (const [nose, keys] of Object.entries(noses)) {
    for (const key of keys.split(" ")) {
      const seat = sit();
      seat.press(key);
      assert.ok((await seat.text()).includes(nose), key);
    }
  }
});

Deno.test("a rebound key wins over hjkl", async () => {
  const seat = sit({ settings: { keys: { pause: "KeyH" } } });
  seat.press("KeyH");
  assert.match(await seat.text(), /Paused[^]*H Resume/);
});

Deno.test("the last picture shows the whole snake and where it hit, clear of the popup", async () => {
  const text = await crash({ choices: { length: 8 } }).text();
  assert.match(text, / S{14}xxXX/);
  assert.match(text, /Game Over[^]*You hit the wall/);
});

Deno.test("losing the focus pauses", async () => {
  const seat = sit();
  seat.press("ArrowUp", BLUR);
  assert.match(await seat.text(), /Paused/);
});

Deno.test("too small pauses, names the size, and takes no steering", async () => {
  const seat = sit();
  seat.press("ArrowUp");
  seat.resize(40, 10);
  assert.match(await seat.text(), /too small[^]*needs 40x20/);
  seat.press("Space", "KeyR", "ArrowUp");
  seat.clock.pass(10_000);
  seat.resize(40, 20);
  assert.match(await seat.text(), /Paused/);
});

Deno.test("a game that starts by itself does not run under the menu", async () => {
  const seat = sit({ autopilot: true });
  seat.press("Escape");
  seat.clock.pass(10_000);
  seat.press("Escape");
  assert.match(await seat.text(), /Paused/);
});

Deno.test("versus shows each player's keys and rounds, and is played to three", async () => {
  const seat = sit({ choices: { mode: "versus", players: 2, width: 16, height: 16 } });
  assert.match(await seat.text(), /Round 1[^]*1 WASD +0 \.\.\.[^]*2 \^<v> +0 \.\.\./);
  const playUntil = async (ending: RegExp) => {
    for (let tries = 0; !ending.test(await seat.text()); tries++) {
      assert.ok(tries < 100, await seat.text());
      seat.press("KeyW");
      seat.clock.pass(500);
    }
  };
  await playUntil(/Player 2 takes the round/);
  assert.match(await seat.text(), /2 \^<v> +\d+ \*\.\./);
  await playUntil(/Player 2 wins!/);
});

Deno.test("the fourth player steers with the digits, and the round starts on 3-2-1", async () => {
  const seat = sit({ choices: { mode: "versus", players: 4 }, size: [100, 30] });
  seat.press("Digit8");
  for (const number of [3, 2, 1]) {
    assert.match(await seat.text(), new RegExp(`\\| +${number} +\\|`));
    seat.clock.pass(700);
  }
  assert.match(await seat.text(), /4 8456[^]*&\^/);
});

Deno.test("rivals are ranked, and the person is listed however many there are", async () => {
  const seat = sit({
    choices: { mode: "rivals", rivals: 12, food: 30 },
    settings: { ghost: false },
  });
  seat.press("ArrowRight");
  seat.clock.pass(1200);
  const text = await seat.text();
  const scores = [...text.matchAll(/ {2}[A-Z] [A-Z][a-z]+ +(\d+) *$/gm)].map(([, score]) => +score);
  assert.ok(scores.length >= 4 && scores[0] > 0, text);
  assert.deepEqual(scores, scores.toSorted((a, b) => b - a));
  assert.match(text, /S You/);
});

Deno.test("a daily game ends with its line to share", async () => {
  const seat = sit({ choices: { mode: "daily" } });
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]) {
    seat.press(key);
    seat.clock.pass(5000);
  }
  assert.match(await seat.text(), /Snake - Daily 2030-05-17 - \d+ points/);
});

Deno.test("the garden opens on its title, and at the end Q quits and other keys play", async () => {
  const seat = sit({ choices: { mode: "garden" } });
  assert.match(await seat.text(), /Press any key/);
  seat.press("KeyX");
  seat.clock.pass(10_000);
  assert.match(await seat.text(), /Q quits/);
  seat.press("KeyX");
  assert.doesNotMatch(await seat.text(), /Game Over/);
  seat.press("KeyQ");
  assert.ok(seat.hasQuit);
});

Deno.test("the menu picks a mode, with its players or difficulty", async () => {
  const seat = sit();
  seat.press("Escape");
  assert.doesNotMatch(await seat.text(), /Arena/);
  await seat.choose("With friends");
  await seat.goTo("Players");
  seat.press("KeyL", "Enter");
  assert.match(await seat.text(), /Versus[^]*3 IJKL/);
});

Deno.test("a campaign level is locked until the one before it is cleared", async () => {
  const seat = sit({ choices: { mode: "campaign" } });
  seat.press("Escape", "Enter");
  await seat.choose("1-15 ");
  assert.match(await seat.text(), /> 1-15 Orchard +x/);
});

Deno.test("bonuses have a legend", async () => {
  const seat = sit({ choices: { mode: "campaign", stage: 6 }, size: [100, 30] });
  seat.press("Space");
  assert.match(await seat.text(), /\+1 An extra life/);
});

Deno.test("O hands over to the autopilot, and back", async () => {
  const seat = sit();
  seat.press("KeyO");
  seat.clock.pass(60_000);
  assert.match(await seat.text(), /Score +[1-9][^]*Take over/);
  seat.press("KeyO");
  assert.match(await seat.text(), /O Autopilot/);
});

Deno.test("a paused game is offered on the next start", async () => {
  const disk = new TestDisk();
  sit({ disk, choices: FEAST }).press("ArrowUp", "Space");
  const seat = sit({ disk });
  assert.match(await seat.text(), /Continue your game\?[^]*Score 1/);
  seat.press("Enter");
  assert.match(await seat.text(), /Score +1\b/);
  const other = sit({ disk });
  other.press("KeyN");
  assert.doesNotMatch(await other.text(), /Continue/);
});

Deno.test("a high score is listed with its name as text, and can be watched", async () => {
  const seat = crash({ choices: FEAST, settings: { name: "\x1b[2J<b>x</b>" } });
  seat.press("Escape");
  await seat.choose("More");
  await seat.choose("Scores");
  await seat.choose("Classic");
  assert.match(await seat.text(), /1\. \\x1b\[2J<b>x<\/b> +3 [^]*2030-05-1/);
  seat.press("Enter");
  seat.clock.pass(5000);
  assert.match(await seat.text(), /Replay +4\/4/);
  seat.press("Escape");
  assert.match(await seat.text(), /Game Over/);
});

Deno.test("a disk that cannot be written to gives a notice, and the game goes on", async () => {
  const seat = sit({ disk: Object.assign(new TestDisk(), { full: true }) });
  seat.press("ArrowUp", "Space");
  assert.match(await seat.text(), /Paused[^]*Cannot save[^]*\(No[\s|#]+space\)/);
  seat.press("Space");
  assert.doesNotMatch(await seat.text(), /Paused|Cannot/);
});

Deno.test("an unfinished arena game is listed with where it plays, and outlives a game here", async () => {
  const disk = new TestDisk();
  const arena = sit({ disk, gridOnly: false, choices: { mode: "arena" } });
  arena.send({ type: "confirm" });
  arena.clock.pass(2000);
  arena.send({ type: "leave" });
  sit({ disk, choices: FEAST }).press("ArrowUp", "Space");
  const seat = sit({ disk });
  seat.press("Escape");
  await seat.choose("Unfinished games");
  await seat.goTo("Arena");
  assert.match(await seat.text(), /window/);
});
