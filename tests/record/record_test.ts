import assert from "node:assert/strict";
import { finish } from "../../engine/match/task.ts";
import { Folder } from "../../engine/store/folder.ts";
import { type Entry, Journal } from "../../engine/store/record/journal.ts";
import { MAP_SIDE, summarise } from "../../engine/store/record/summary.ts";
import { badgesOf, calendarOf } from "../../ui/model/record.ts";
import { textFor } from "../../ui/text/mod.ts";
import { TestDisk } from "../services.ts";
import { Table } from "../session/table.ts";

const recordOn = (disk: TestDisk) => new Table({}, { disk }).send("browse").library.record!;
const feast = (disk: TestDisk) =>
  new Table({ food: 99, seed: 3 }, { disk }).steer("R").until("over");
const journalOn = (disk: TestDisk) =>
  new Journal(new Folder("home", disk, ({ code }) => assert.fail(code)));
const entry = (id: string, more: Partial<Entry> = {}): Entry => ({
  ...{ id, at: 0, mode: "classic", score: 1, meals: 1, seconds: 1, longest: 3, deaths: [] },
  ...more,
});
const batchOf = (id: string) => ({ games: [entry(id)], imported: false });

Deno.test("a finished game adds its meals, time, length, and its death with the place", () => {
  const disk = new TestDisk();
  feast(disk);
  feast(disk);
  const { games, meals, seconds, longest, deaths, deathMap, scores } = recordOn(disk);
  assert.deepEqual([games, meals, seconds, longest, deaths], [2, 12, 2, 8, { wall: 2 }]);
  assert.equal(deathMap[5 * MAP_SIDE + 10], 2);
  assert.deepEqual(scores.map(({ mode, games }) => [mode, games.map(({ score }) => score)]), [
    ["classic", [6, 6]],
  ]);
});

Deno.test("a game counts once and whole, whether it is continued or given up", () => {
  const whole = recordOn(feast(new TestDisk()).disk);
  const leave = () => new Table({ food: 99, seed: 3 }).steer("R").ticks(8).send("toggle").disk;
  const continued = new Table({}, { disk: leave() }).send("confirm").until("over");
  assert.deepEqual({ ...recordOn(continued.disk), scores: [] }, { ...whole, scores: [] });
  const table = new Table({}, { disk: leave() });
  const { id, score } = table.status.offer!;
  const { games, meals, deaths } = table.send("giveUp", { id }).library.record!;
  assert.deepEqual([games, meals, deaths], [1, score, {}]);
});

Deno.test("the autopilot, rivals and the editor's trial earn nothing", () => {
  const table = new Table({ width: 6, height: 6 }, { autopilot: true }).until("over");
  assert.deepEqual([table.frame.view.outcome, table.status.credit], ["won", null]);
  table.send("play", { choices: { players: 0, rivals: 2 } }).wait(5000).send("restart");
  const trial = new Table({}, table).send("play", { choices: { food: 99 }, trial: true });
  trial.steer("R").until("over");
  assert.deepEqual([recordOn(table.disk).games, recordOn(table.disk).earned], [0, []]);
});

Deno.test("the record starts from the scores already stored, and takes each once", () => {
  const { disk } = feast(new TestDisk());
  const whole = recordOn(disk);
  for (const path of disk.files.keys()) if (path.includes("/record/")) disk.remove(path);
  assert.deepEqual(recordOn(disk), whole);
  const files = disk.files.size;
  assert.deepEqual([recordOn(disk), disk.files.size], [whole, files]);
});

Deno.test("files are merged, and two copies that merge at once lose and double nothing", () => {
  const disk = new TestDisk();
  const copies = [journalOn(disk), journalOn(disk)];
  for (let game = 0; game < 100; game++) {
    copies[game % 2].add(batchOf(`game ${game}`));
    for (const copy of copies) finish(copy.read());
  }
  assert.equal(finish(journalOn(disk).read()).games.length, 100);
  assert.ok(disk.files.size < 25);
});

Deno.test("a kill at any point of a merge loses and doubles nothing", () => {
  for (let removals = 0; removals < 20; removals += 3) {
    const disk = new TestDisk();
    for (let game = 0; game < 20; game++) journalOn(disk).add(batchOf(`game ${game}`));
    const { remove } = disk;
    let left = removals;
    disk.remove = (path) => left-- > 0 ? remove(path) : assert.fail("killed");
    assert.throws(() => finish(journalOn(disk).read()), /killed/);
    disk.remove = remove;
    assert.equal(finish(journalOn(disk).read()).games.length, 20);
  }
});

Deno.test("a streak lasts until a whole day has passed with no daily", () => {
  const days = ["2030-02-26", "2030-02-27", "2030-02-28", "2030-03-01", "2030-03-04", "2030-03-05"];
  const games = days.map((daily) => entry(daily, { daily }));
  const streakOn = (today: string) => summarise(games, {}, today).streak;
  assert.deepEqual(["2030-03-05", "2030-03-06", "2030-03-07"].map(streakOn), [2, 2, 0]);
  const record = summarise(games, {}, "2030-03-06");
  assert.deepEqual([record.longestStreak, record.earned], [4, ["regular"]]);
  assert.deepEqual(
    calendarOf(record, "2030-03-06", 2).map((week) =>
      week.map(({ score }) => score ?? ".").join("")
    ),
    [".1111..", "11."],
  );
});

Deno.test("the three achievements that are nearest come first, by the best try at each", () => {
  const game = { id: "a", at: 0, mode: "classic", score: 0, seconds: 1, longest: 2, deaths: [] };
  const firstOf = (games: Parameters<typeof summarise>[0]) =>
    badgesOf(summarise(games, {}, "2026-01-01"), textFor("en")).slice(0, 3)
      .map(({ id, advance }) => `${id} ${advance?.count}`);
  assert.deepEqual(firstOf([]), ["snack 0", "fourCorners 0", "tripleBite undefined"]);
  assert.deepEqual(
    firstOf([
      { ...game, meals: 30, feats: ["snack"] },
      { ...game, meals: 45, tries: { nightOwl: 19, feast: 19 } },
    ]),
    ["nightOwl 19", "feast 30", "century 30"],
  );
});
