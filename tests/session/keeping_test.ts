import assert from "node:assert/strict";
import { ROUTE } from "../../engine/levels/campaign/route.ts";
import { Game } from "../../engine/match/game.ts";
import type { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { gameVerdict } from "../../ui/model/popups/verdict.ts";
import { textFor } from "../../ui/text/mod.ts";
import { TestDisk } from "../services.ts";
import { Table } from "./table.ts";

/** Straight on through a full larder, which scores. */
const FEAST = { food: 99, seed: 3 };
const feast = (disk: TestDisk, choices = {}) =>
  new Table({ ...FEAST, ...choices }, { disk }).steer("R").until("over");
const scores = (table: Table) =>
  table.send("browse", { scores: true }).library.tables.flatMap(({ scores }) => scores);
const codes = (table: Table) => table.status.notices.map(({ code }) => code);

Deno.test("a score is kept with its name and date, in the table of its settings", () => {
  const disk = new TestDisk(),
    { score } = feast(disk).send("sign", { name: "<b>x</b>" }).snake;
  const later = new Table(FEAST, { disk });
  assert.deepEqual(
    scores(later).map((entry) => [entry.name, entry.score, entry.date.slice(0, 10)]),
    [["<b>x</b>", score, "2030-05-17"]],
  );
  assert.equal(later.status.best, score);
  assert.equal(new Table({ ...FEAST, speed: 50 }, { disk }).status.best, 0);
});

Deno.test("a table holds the ten best, each with its replay, and nothing more", () => {
  const disk = new TestDisk();
  const all = Array.from({ length: 25 }, (_, seed) => feast(disk, { seed }).snake.score);
  const table = new Table({}, { disk }), kept = scores(table);
  assert.deepEqual(kept.map(({ score }) => score), all.sort((a, b) => b - a).slice(0, 10));
  assert.equal([...disk.files.keys()].filter((path) => path.includes("scores")).length, 20);
  for (const { id, score } of kept) {
    assert.equal(table.send("watch", { id }).until("over").snake.score, score);
  }
});

Deno.test("two copies at once lose no score and no setting", () => {
  const disk = new TestDisk(), copies = [new Table(FEAST, { disk }), new Table(FEAST, { disk })];
  copies[0].send("set", { settings: { volume: 10 } }).steer("R").until("over");
  copies[1].send("set", { settings: { theme: "dark" } }).steer("L").until("over");
  const later = new Table({}, { disk }), { volume, theme } = later.status.settings;
  assert.deepEqual([scores(later).length, volume, theme], [2, 10, "dark"]);
});

Deno.test("a game that the autopilot touched enters no table, even after it is continued", () => {
  const disk = new TestDisk();
  new Table(FEAST, { disk }).send("autopilot").ticks(9).send("autopilot").session.close();
  const table = new Table({}, { disk }).send("confirm").until("over");
  assert.ok(table.status.result!.seats[0].score > 0);
  assert.deepEqual([table.status.result!.seats[0].isPiloted, scores(table), table.status.best], [
    true,
    [],
    0,
  ]);
});

Deno.test("the ghost is the best game on this seed, tick for tick", () => {
  const disk = new TestDisk();
  feast(disk);
  const table = new Table(FEAST, { disk }).steer("U").ticks(2);
  assert.deepEqual([table.frame.ghost?.[0], table.head], [11 * 22 + 14, [11, 8]]);
  assert.equal(new Table({ ...FEAST, seed: 4 }, { disk }).frame.ghost, undefined);
});

/** The autopilot finds the moves, and a person then makes them. */
function clearLevel(table: Table) {
  const guide = new Game(table.status.options);
  guide.controls.handover!.engaged = true;
  while (table.phase !== "over") {
    const moves = guide.controls.moves(), waiting = table.phase === "waiting";
    guide.advance(moves);
    table.steer("URDL"[(guide.world as GridWorld).grid.snakes[0].heading!]).ticks(waiting ? 0 : 1);
  }
  assert.equal(table.frame.view.outcome, "won");
  return gameVerdict({ ...table, text: textFor("en") } as never, table.status.result!).title;
}

Deno.test("the first release's last level now leads on to the finale", () => {
  const table = new Table({ mode: "campaign", stage: 32, seed: 1 });
  assert.equal(clearLevel(table), textFor("en").game.cleared);
  assert.equal(table.status.credit!.nextStage, ROUTE.at(-1));
});

Deno.test("clearing a level opens the next, now and in later runs", () => {
  const disk = new TestDisk(), table = new Table({ mode: "campaign", seed: 1 }, { disk });
  assert.equal(clearLevel(table), textFor("en").game.cleared);
  assert.equal(table.send("confirm").status.options.stage, ROUTE[1]);
  assert.equal(new Table({ mode: "campaign" }, { disk }).status.options.stage, ROUTE[1]);
});

Deno.test("a damaged file of any kind is set aside whole, with a notice", () => {
  const sound = new TestDisk();
  feast(sound).send("set", { settings: { volume: 5 } }).send("restart").steer("R").session.close();
  assert.equal(sound.files.size, 6);
  for (const path of sound.files.keys()) {
    const text = sound.text(path);
    // Settings with a slip in them stay where they are, to be mended.
    const garbled = path.includes("settings") ? [] : [text.slice(0, 99), "\0\x01garbage", "{]}"];
    for (const damaged of ["", "[]", ...garbled]) {
      const disk = new TestDisk();
      disk.files = new Map(sound.files);
      disk.write(path, damaged);
      const table = new Table(FEAST, { disk }).send("browse", { scores: true }).steer("R")
        .until("over");
      assert.deepEqual(codes(table), ["setAside"], path);
      assert.equal(
        disk.text((table.status.notices[0] as { code: string; as: string }).as),
        damaged,
      );
    }
  }
});

Deno.test("with a full disk there is one notice, and the game goes on with its best score", () => {
  const disk = new TestDisk();
  disk.full = true;
  const table = feast(disk), { score } = table.snake;
  assert.deepEqual(codes(table), ["cannotWrite"]);
  table.send("confirm").steer("U").send("toggle").send("toggle").until("playing");
  assert.deepEqual([codes(table), table.status.best], [[], score]);
});

Deno.test("a signed score keeps its name when another goes into the settings", () => {
  const table = feast(new TestDisk()).send("sign", { name: "Alice" });
  assert.deepEqual([table.status.credit!.name, table.status.settings.name], ["Alice", "Alice"]);
  table.send("set", { settings: { name: "Bob" } });
  assert.deepEqual(scores(table).map(({ name }) => name), ["Alice"]);
});

Deno.test("a raced ghost stays through restarts, though its game is in no table", () => {
  const table = new Table({}, { autopilot: true }).wait(3000).send("restart").send("race");
  for (let tries = 0; tries < 3; tries++) {
    assert.deepEqual([table.status.ghost, table.status.options.seed], ["autopilot", 100]);
    table.steer("U").ticks(2).send("restart");
  }
});

Deno.test("a notice that has been shown does not stay for the next game", () => {
  const table = new Table().send("watch");
  assert.deepEqual(codes(table), ["noReplay"]);
  assert.deepEqual(codes(table.send("restart")), []);
});

Deno.test("an arena game with no meal enters no table", () => {
  const table = new Table({ mode: "arena", rivals: 0 }).send("confirm").wait(40).send("restart");
  assert.deepEqual(scores(table), []);
});
