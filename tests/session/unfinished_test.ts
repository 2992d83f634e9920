import assert from "node:assert/strict";
import type { Choices } from "../../engine/options/options.ts";
import { AUTOSAVE_MS, MAX_UNFINISHED } from "../../engine/session/unfinished.ts";
import { TestClock, TestDisk } from "../services.ts";
import { Table } from "./table.ts";

/** Straight on through a full larder, which scores. With no walls, it need never end. */
const FEAST = { food: 99, seed: 3, walls: false, width: 100 };
const unfinished = (disk: TestDisk) => new Table({}, { disk }).send("browse").library.unfinished;
const scores = (disk: TestDisk) =>
  new Table({}, { disk }).send("browse", { scores: true }).library.tables
    .flatMap(({ scores }) => scores.map(({ score }) => score));

/** Of a snake on a grid, or in an arena. */
const placeOf = (
  { head, x, y, heading }: Partial<Record<"head" | "x" | "y" | "heading", unknown>>,
) => [head, x, y, heading];

function leaveFeast(disk = new TestDisk()) {
  const table = new Table(FEAST, { disk }).steer("R").ticks(40);
  table.session.close();
  assert.ok(table.snake.score > 0);
  return { disk, score: table.snake.score, picture: table.picture };
}

for (const mode of ["classic", "rivals", "versus", "arena"] as const) {
  Deno.test(`${mode}: closing mid-game and opening again continues exactly there`, () => {
    const first = new Table({ mode }).steer("R").send("confirm").until("playing").wait(500);
    const { disk, frame } = first.send("toggle");
    first.session.close();
    const second = new Table({}, { disk });
    assert.deepEqual([second.status.options.mode, second.status.offer?.options.mode], [
      "classic",
      mode,
    ]);
    second.send("confirm");
    assert.equal(second.frame.view.tick, frame.view.tick);
    assert.deepEqual(second.frame.view.snakes.map(placeOf), frame.view.snakes.map(placeOf));
    second.send("toggle").send("restart");
    assert.deepEqual(unfinished(disk), []);
  });
}

const TURNING_AWAY: Record<string, (table: Table) => unknown> = {
  "an arrow and a pause": (table) => table.steer("U").ticks(2).send("toggle"),
  "New game": (table) => table.send("discard").steer("U").until("over"),
  "another mode": (table) => table.send("play", { choices: { mode: "wrap" } }).steer("U").ticks(2),
  "the editor's trial": (table) => table.send("play", { choices: {}, trial: true }).steer("U"),
};
for (const [name, turnAway] of Object.entries(TURNING_AWAY)) {
  Deno.test(`an offered game can still be continued after ${name}`, () => {
    const { disk, score, picture } = leaveFeast();
    const table = new Table({}, { disk });
    const { id } = table.status.offer!;
    turnAway(table);
    assert.equal(table.status.offer, null);
    assert.deepEqual([table.send("continue", { id }).snake.score, table.picture], [score, picture]);
  });
}

Deno.test("a game that has been continued is still found from an older list", () => {
  const { disk, score } = leaveFeast();
  const table = new Table({}, { disk });
  const { id } = table.status.offer!;
  for (let again = 0; again < 2; again++) {
    table.send("continue", { id }).send("leave").send("continue", { id });
    assert.deepEqual([table.status.notices, table.snake.score], [[], score]);
    table.send("play", { choices: {} });
  }
  table.send("giveUp", { id });
  assert.deepEqual(unfinished(disk), []);
});

Deno.test("a running game that makes way for another stays in the list, with its picture", () => {
  const table = new Table(FEAST).steer("R").ticks(9).send("play", { choices: { mode: "wrap" } });
  const [game] = table.send("browse").library.unfinished;
  assert.deepEqual([game.options.food, game.thumbnail?.tick, game.current], [99, 10, false]);
});

Deno.test("a game that is given up or restarted enters its table, under its player's name", () => {
  const disk = new TestDisk();
  new Table({}, { disk }).send("set", { settings: { name: "Ada" } });
  const { score } = leaveFeast(disk);
  const table = new Table({}, { disk }).send("set", { settings: { name: "Bob" } });
  table.send("giveUp", { id: table.status.offer!.id }).send("browse", { scores: true });
  assert.deepEqual([table.status.offer, table.library.unfinished], [null, []]);
  assert.equal(table.library.tables[0].scores[0].name, "Ada");
  new Table(FEAST, { disk }).steer("R").ticks(40).send("restart");
  assert.deepEqual([scores(disk), unfinished(disk)], [[score, score], []]);
});

Deno.test("a game whose score cannot be written stays in the list", () => {
  const { disk } = leaveFeast();
  const table = new Table({}, { disk });
  disk.full = true;
  table.send("giveUp", { id: table.status.offer!.id });
  assert.equal(table.library.unfinished.length, 1);
});

Deno.test("a start offers the latest game that fits its flags and its screen", () => {
  const disk = new TestDisk();
  const clock = new TestClock();
  for (const mode of ["wrap", "rivals", "arena"] as const) {
    new Table({ mode }, { disk, clock }).send("discard").steer("U").send("confirm").wait(200)
      .session
      .close();
  }
  const offered = (choices: Choices, launch = {}) =>
    new Table(choices, { disk, ...launch }).status.offer?.options.mode;
  assert.deepEqual(
    [offered({}), offered({}, { gridOnly: true }), offered({ mode: "wrap" }), offered({ food: 9 })],
    ["arena", "rivals", "wrap", undefined],
  );
  const { library } = new Table({}, { disk, gridOnly: true }).send("browse");
  assert.deepEqual(library.unfinished.map(({ playable }) => playable), [false, true, true]);
});

Deno.test("a remembered game with no player waits behind the offer", () => {
  const { disk } = leaveFeast();
  new Table({}, { disk }).send("play", { choices: { players: 0, rivals: 2 }, remember: true });
  const table = new Table({}, { disk }).wait(5000);
  assert.deepEqual([table.phase, table.status.offer?.options.food], ["waiting", 99]);
  assert.equal(table.send("discard").wait(1000).phase, "playing");
});

Deno.test("one copy's ending leaves another copy's game alone", () => {
  const disk = new TestDisk();
  const first = new Table({}, { disk }).steer("U").send("toggle");
  const { score } = leaveFeast(disk);
  first.send("toggle").until("over");
  assert.deepEqual(unfinished(disk).map((game) => game.score), [score]);
});

Deno.test("two copies that play on from one save each keep their own game", () => {
  const disk = new TestDisk();
  const first = new Table({}, { disk }).steer("U").send("toggle");
  const second = new Table({}, { disk }).send("confirm").steer("L").wait(1000).send("toggle");
  first.send("toggle").until("over");
  assert.deepEqual(unfinished(disk).map(({ thumbnail }) => thumbnail?.tick), [
    second.frame.view.tick,
  ]);
});

Deno.test("the editor's trial gives the running game back", () => {
  const table = new Table(FEAST).steer("R").ticks(9);
  const { picture } = table;
  for (const mode of ["wrap", "rivals"]) table.send("play", { choices: { mode }, trial: true });
  table.steer("U").ticks(3).send("endTrial");
  assert.deepEqual([table.phase, table.picture, table.status.trial], ["paused", picture, false]);
  assert.equal(unfinished(table.disk).length, 1);
});

Deno.test("a kill loses a few seconds at most, and no tick waits for the disk", () => {
  const table = new Table({ walls: false });
  table.disk.slowWrites = [];
  table.steer("R").ticks(300);
  assert.equal(table.disk.files.size, 0);
  for (const land of table.disk.slowWrites.reverse()) land();
  const [{ thumbnail }] = unfinished(table.disk);
  assert.ok(thumbnail!.tick >= 300 - AUTOSAVE_MS / 120);
});

Deno.test("a slow write does not bring back a game that has ended", () => {
  const table = new Table({ food: 99, seed: 3 });
  table.disk.slowWrites = [];
  table.steer("R").until("over");
  assert.ok(table.disk.slowWrites.length > 0);
  for (const land of table.disk.slowWrites) land();
  assert.deepEqual(unfinished(table.disk), []);
});

Deno.test("past the limit, the oldest game is given up, and enters its table", () => {
  const { disk, score } = leaveFeast();
  const table = new Table({}, { disk }).wait(60_000);
  for (let game = 0; game < MAX_UNFINISHED; game++) {
    assert.deepEqual(scores(disk), []);
    table.send("play", { choices: {} }).steer("U").send("toggle").wait(1000);
  }
  assert.deepEqual([unfinished(disk).length, scores(disk)], [MAX_UNFINISHED, [score]]);
});

Deno.test("a game's first save reads no other save, and its end no map of the campaign", () => {
  for (const launch of [{}, { toBeat: { score: 1 } }]) {
    const { disk } = leaveFeast();
    const table = new Table({ food: 99, seed: 3 }, { disk, ...launch });
    const { read } = disk;
    const paths: string[] = [];
    disk.read = (path, megabytes) => (paths.push(path), read(path, megabytes));
    assert.ok(table.steer("R").until("over").status.credit?.rank);
    assert.deepEqual(paths.filter((path) => /saves|progress/.test(path)), []);
  }
});
