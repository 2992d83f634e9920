import assert from "node:assert/strict";
import { HEADING_LETTERS } from "../../engine/grid/cells.ts";
import { playOut } from "../../engine/match/game.ts";
import type { Choices } from "../../engine/options/options.ts";
import { encodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { bindingsOf, commandOfKey, intentOfKey } from "../../ui/model/input/keys.ts";
import { Table } from "../session/table.ts";
import { carelessGame, newGame } from "../../scripts/bench/careless.ts";

const TRAP = "LLLLUUUURRRDDDLLUURDD";

/** One letter a tick. The first is played at once where the game waits. */
function play(table: Table, letters: string): Table {
  for (const letter of letters) {
    const waits = table.phase === "waiting";
    table.steer(letter);
    if (!waits) table.ticks(1);
  }
  return table;
}

function trapped(): Table {
  return play(new Table({ width: 8, height: 8, length: 14, seed: 3 }), TRAP).until("over");
}

function crashed(choices: Choices, launch = {}): Table {
  const table = new Table(choices, launch).send("anyKey");
  for (let turn = 0; table.phase !== "over"; turn++) table.steer("URDL"[turn >> 8 & 3]).wait(200);
  return table;
}

function files({ disk }: Table): string[][] {
  return [...disk.files.keys()].map((path) => [path, disk.text(path)]);
}

function press(table: Table, code: string): Table {
  const command = commandOfKey(code, table.status, table.frame);
  if (command && command !== "menu") table.line.send(command);
  return table;
}

Deno.test("a trapped snake is wound back to its last way out, and the route leads out", () => {
  const table = press(trapped(), "Backspace");
  const shown = new Set<number>();
  for (; table.frame.practice!.isWinding; table.steer("U").wait(10)) {
    shown.add(table.frame.view.tick);
    if (table.frame.view.tick === TRAP.length - table.frame.practice!.rewound!.moves + 1) break;
  }
  const { practice, route, view: { tick } } = table.until("waiting").frame;
  assert.deepEqual(practice, { rewound: { moves: TRAP.length - tick, reason: "trapped" } });
  assert.deepEqual(
    [...shown],
    Array.from({ length: TRAP.length - tick }, (_, back) => TRAP.length - back),
  );

  const [first, ...rest] = route!.steps.map(({ heading }) => HEADING_LETTERS[heading]);
  assert.deepEqual(play(table, first).frame.route!.steps, route!.steps.slice(1));
  play(table, rest.join(""));
  assert.deepEqual([table.snake.death, table.frame.route], [null, undefined]);
  assert.ok(table.frame.view.tick > TRAP.length);
});

Deno.test("a slip gets a run-up and no claim, and Rewind again goes further", () => {
  const table = crashed({ width: 50 });
  const { tick } = table.frame.view;
  table.send("rewind").until("waiting");
  assert.deepEqual(table.frame.practice!.rewound, { moves: 8, reason: "slipped" });
  assert.deepEqual([table.frame.view.tick, table.frame.route], [tick - 8, undefined]);
  table.send("toggle").send("toggle").wait(5000);
  assert.deepEqual([table.phase, table.frame.view.tick], ["waiting", tick - 8]);
  assert.equal(table.send("rewind").until("waiting").frame.view.tick, Math.max(0, tick - 16));
});

const KINDS: Record<string, [Choices, object?]> = {
  "a plain game": [{ food: 60 }],
  "an arcade game": [{ mode: "garden", food: 60 }],
  "a challenge": [{ food: 60, seed: 5 }, { toBeat: { score: 1 } }],
  "a level with several lives": [{ mode: "campaign" }],
  "a game with rivals, in the dark": [{ mode: "rivals", twists: ["dark"] }],
};

for (const [name, [choices, launch]] of Object.entries(KINDS)) {
  Deno.test(`practice after ${name} writes nothing, and the result stands`, () => {
    const table = crashed(choices, launch).wait(1000);
    const { result, credit, best, toBeat } = table.status;
    const { picture } = table;
    const before = files(table);
    press(table, "Backspace").until("waiting");
    const start = table.picture;
    assert.deepEqual([table.status.result, table.status.toBeat], [null, null]);
    while (table.phase !== "over") table.steer("RD").wait(500);
    assert.deepEqual([table.status.result, table.status.credit], [null, null]);
    assert.deepEqual(press(table, "Enter").picture, start);
    table.steer("RD").ticks(1).send("leave");
    press(table, "Escape");
    assert.deepEqual(table.picture, picture);
    assert.deepEqual(table.status, { ...table.status, result, credit, best, toBeat });
    table.send("rewind").wait(100).session.close();
    assert.deepEqual(files(table), before);
  });
}

Deno.test("a replay is played on from any move, and both it and an unfinished game wait", () => {
  const text = encodeFile(REPLAY_FORMAT, carelessGame(newGame({ mode: "rivals" }, 2), 9));
  const table = new Table({ food: 60 }).steer("R").ticks(4).send("watch", { text });
  const { picture } = table.send("seek", { tick: 20 });
  press(table, "Backspace");
  assert.deepEqual([table.phase, table.picture], ["waiting", picture]);
  table.steer("RD").ticks(2);
  assert.ok(table.frame.view.tick > 20);
  press(table, "Escape");
  assert.deepEqual([table.phase, table.frame.replay!.tick], ["paused", 20]);

  const [{ id }] = press(table, "Backspace").send("browse").wait(100).library.unfinished;
  table.send("continue", { id });
  assert.deepEqual([table.phase, table.frame.view.tick, table.frame.practice], [
    "resuming",
    5,
    undefined,
  ]);
});

Deno.test("in a replay of two people or of none, the player takes one snake and pilots the rest", () => {
  for (const choices of [{ mode: "versus" }, { players: 0, rivals: 2 }] as const) {
    const game = newGame(choices, 1);
    playOut(game, { ticks: 40 });
    for (const tick of [3, 40]) {
      const table = new Table({}, { replay: game.recording() }).send("seek", { tick });
      table.send("rewind").until("waiting");
      assert.deepEqual(table.status.seats.map(({ driver }) => driver), ["keys", "pilot"]);
      const start = table.frame.view.tick;
      assert.ok(table.steer("UR").until("playing").frame.view.tick > start);
    }
  }
});

Deno.test("practice in the editor's trial leads back to the trial, and that to the game", () => {
  const table = new Table({ width: 30 }).steer("R").ticks(2).send("play", {
    choices: {},
    trial: true,
  });
  table.steer("U").until("over").send("rewind").until("waiting").send("endPractice");
  assert.deepEqual([table.phase, table.status.trial], ["over", true]);
  table.send("rewind").send("endTrial").wait(5000);
  assert.deepEqual([table.status.options.width, table.phase, table.frame.practice], [
    30,
    "paused",
    undefined,
  ]);
});

Deno.test("where there is no Rewind, the key gives the reason", () => {
  const reasonIn = (table: Table) => press(table, "Backspace").heard.map(({ code }) => code);
  assert.deepEqual(reasonIn(crashed({ players: 2 })), ["noRewindTogether"]);
  assert.deepEqual(reasonIn(new Table({ lives: 2 }).steer("U").until("waiting")), ["noRewindYet"]);
  assert.deepEqual(reasonIn(new Table({ mode: "arena" }).send("confirm").ticks(2).send("leave")), [
    "noRewindHere",
  ]);
  for (const mode of ["run", "daily"] as const) {
    assert.deepEqual(reasonIn(crashed({ mode })), ["noRewindHere"]);
  }
  assert.deepEqual(reasonIn(new Table().steer("U")), []);
});

Deno.test("a player who has given Backspace to an action keeps it, and rewinds with Delete", () => {
  const { status, frame } = trapped();
  const bindings = bindingsOf({ restart: "Backspace" });
  assert.deepEqual(commandOfKey("Backspace", status, frame, bindings), { type: "restart" });
  assert.deepEqual(commandOfKey("Delete", status, frame, bindings), { type: "rewind" });
});

Deno.test("a long search shows its progress, and gives way to a key", () => {
  const replay = carelessGame(newGame({}, 1), 150);
  for (const key of ["Escape", "Enter"]) {
    const table = new Table({}, { replay }).send("seek", { tick: replay.ticks });
    table.clock.drift = 5;
    table.send("rewind").wait(300);
    assert.equal(table.status.task?.kind, "rewind");
    press(table, key);
    table.clock.drift = 0;
    table.wait(1000);
    assert.deepEqual([table.status.task, table.frame.practice], [null, undefined]);
  }
});

Deno.test("N leaves practice for a real game, in which a challenge is still to be beaten", () => {
  const toBeat = { score: 7 };
  const table = new Table().send("play", { choices: { seed: 3 }, toBeat });
  const intentOfN = () =>
    intentOfKey("KeyN", { status: table.status, frame: table.frame, bindings: bindingsOf({}) });
  table.steer("R").until("over").send("rewind").until("waiting").steer("R").ticks(1);
  assert.equal(intentOfN(), null, "a stray key in play");
  table.until("over");
  assert.deepEqual(intentOfN(), { type: "newGame" });

  const { frame, status } = table.send("newGame");
  assert.deepEqual([frame.practice, frame.phase, frame.view.tick], [undefined, "waiting", 0]);
  assert.deepEqual([status.toBeat, status.options.seed], [toBeat, 3]);
  assert.equal(table.send("newGame").status.activityId, status.activityId, "only in practice");
});

Deno.test("the reason stays until the player opens the menu or plays on", () => {
  for (const next of ["browse", "toggle", "confirm"] as const) {
    const table = new Table().steer("U").send("toggle");
    table.session.warn({ code: "trouble" });
    const codes = () => table.status.notices.map(({ code }) => code);
    press(table, "Backspace").send("leave").wait(60_000);
    assert.deepEqual(codes(), ["trouble", "noRewindYet"]);
    table.send(next);
    assert.deepEqual(codes(), ["trouble"]);
  }
});
