import assert from "node:assert/strict";
import { parseBotUrl, STANDARD_RULES } from "../../engine/battle/settings.ts";
import type { Command } from "../../engine/session/protocol.ts";
import { DEFAULT_SETTINGS } from "../../engine/store/settings.ts";
import { openBattle } from "../../ui/desktop/battle/activity.ts";
import { Screen } from "../model/screen.ts";
import { TestClock } from "../services.ts";

Deno.test("a battle waits behind its review, and is come back to", async () => {
  const clock = new TestClock();
  const entrants = Array(4).fill({ kind: "rival", name: "", difficulty: "easy" });
  const plan = { rules: STANDARD_RULES, entrants, seed: "3", timeout: 500, sequential: false };
  const host = {
    clock,
    newSeed: () => 1,
    settings: () => DEFAULT_SETTINGS,
    onChange() {},
    onReplace() {},
    notice() {},
  };
  const battle = await openBattle({ plan }, host);
  const shown = () => [battle.state.phase, battle.state.battle!.turn, Boolean(battle.state.replay)];
  const send = (command: Command) => {
    battle.handle(command, []);
    clock.pass(5000);
  };
  battle.start();
  while (battle.state.battle!.turn < 5) clock.pass(10);

  send({ type: "seek", tick: 2 });
  assert.deepEqual(shown(), ["paused", 2, true]);
  assert.deepEqual([battle.state.battle!.canGoBack, battle.state.battle!.canRematch], [
    true,
    false,
  ]);
  send({ type: "stopWatching" });
  assert.deepEqual(shown(), ["paused", 5, false]);

  send({ type: "toggle" });
  while (!battle.state.battle!.result) clock.pass(1000);
  const { turn } = battle.state.battle!;
  send({ type: "watch" });
  assert.deepEqual(shown(), ["paused", turn - 1, true]);
  send({ type: "stopWatching" });
  assert.deepEqual(shown(), ["over", turn, false]);

  const chances = battle.state.battle!.snakes.flatMap(({ finding }) =>
    finding?.lastChance?.turn ?? []
  );
  assert.equal(chances.length, 3);
  for (const chance of chances.sort((a, b) => b - a)) {
    send({ type: "rewind" });
    assert.deepEqual(shown(), ["paused", chance, true]);
    assert.ok(battle.state.route);
  }
});

Deno.test("the Bots page keeps its choices for the next run", () => {
  const first = new Screen().openMenu().choose("More", "Bots").set("Rules", "Royale").set(
    "Rivals",
    "3",
  );
  const next = new Screen({}, { disk: first.disk }).openMenu().choose("More", "Bots");
  assert.deepEqual(next.status.settings.battle, { ruleset: "royale", rivals: 3 });
  const rivals = next.item("Rivals");
  assert.equal(rivals.kind === "stepper" && rivals.values[rivals.index], "3");
});

Deno.test("what cannot be a bot's address is refused", () => {
  for (const typed of ["my bot", "nonsense", "8000", "http://", "http://a b", "ftp://a.b", "a:b"]) {
    assert.throws(() => parseBotUrl(typed), { problem: { code: "botUrl", url: typed } });
  }
  const hosts = [" localhost ", "bot:8000/a b", "http://bot", "[::1]:80", "HTTPS://a.b"];
  assert.deepEqual(hosts.map((typed) => parseBotUrl(typed).hostname), [
    "localhost",
    "bot",
    "bot",
    "[::1]",
    "a.b",
  ]);
});

Deno.test("Esc in a review leads back to the battle, and only then out of it", async () => {
  const entrants = Array(4).fill({ kind: "rival", name: "", difficulty: "easy" });
  const plan = { rules: STANDARD_RULES, entrants, seed: "3", timeout: 500, sequential: false };
  const screen = new Screen({}, { battle: { plan }, openBattle });
  while (!screen.frame.battle) await new Promise((resolve) => setTimeout(resolve));
  screen.wait(1500).send("seek", { tick: 2 }).wait(100);
  const shown = () => [Boolean(screen.frame.battle), Boolean(screen.frame.replay)];
  assert.deepEqual(shown(), [true, true]);
  screen.send("stopWatching");
  assert.deepEqual(shown(), [true, false]);
  screen.send("stopWatching");
  assert.deepEqual(shown(), [false, false]);
});
