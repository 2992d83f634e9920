import assert from "node:assert/strict";
import { Game } from "../../engine/match/game.ts";
import { Replay } from "../../engine/match/replay.ts";
import { finish } from "../../engine/match/task.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import type { Services } from "../../engine/session/services.ts";
import { Folder } from "../../engine/store/folder.ts";
import { SaveWriter } from "../../engine/store/saves/save_writer.ts";
import { Saves } from "../../engine/store/saves/saves.ts";
import { TestClock, TestDisk } from "../services.ts";
import { Table } from "./table.ts";

const PURPOSE = { choices: {}, day: "2030-05-17" };
const SIGNATURE = { name: "", date: "2030-01-01T00:00:00Z" };
const newGame = (choices: Choices) => new Game(resolveOptions(choices, { seed: 1, today: "" }));

/** The first row of a wrapping board, for ever. */
function endless(ticks: number) {
  const game = newGame({ walls: false, width: 128, height: 128 });
  for (let tick = 0; tick < ticks; tick++) game.advance([1]);
  assert.equal(game.world.pulse(), "running");
  return game;
}

function savesOn(disk: TestDisk) {
  const folder = new Folder("home", disk, () => {});
  return { folder, saves: new Saves(folder) };
}

Deno.test("a long game's moves go into parts, and come back whole", async () => {
  const disk = new TestDisk();
  const { folder, saves } = savesOn(disk);
  const game = newGame({});
  const writer = new SaveWriter(folder, game, PURPOSE, 1);
  for (let save = 0; save < 5; save++) {
    for (let tick = 0; tick < 25_000; tick++) game.log.add([tick % 2]);
    writer.writeSoon(SIGNATURE);
    await new Promise((resolve) => setTimeout(resolve));
  }
  const [save] = saves.list();
  assert.equal(save.parts, 2);
  assert.equal(finish(saves.recording(save)).moves, game.log.text());

  // Another copy takes the game, so this one writes all of it again.
  saves.claim(save.id);
  writer.write(SIGNATURE);
  const kept = saves.list().map((save) => finish(saves.recording(save)).moves);
  assert.deepEqual(kept, [game.log.text(), game.log.text()]);
});

Deno.test("a game goes on from its snapshot as from its start, and without it if it is damaged", () => {
  const disk = new TestDisk();
  const { folder, saves } = savesOn(disk);
  const game = newGame({ mode: "arena", players: 0, rivals: 100 });
  const writer = new SaveWriter(folder, game, PURPOSE, 1);
  for (const ticks of [310, 20]) {
    for (let tick = 0; tick < ticks; tick++) game.advance();
    writer.write(SIGNATURE);
  }
  const restore = () => {
    const task = saves.game(saves.list()[0]);
    let steps = 0;
    let step = task.next();
    for (; !step.done; step = task.next()) steps++;
    assert.deepEqual(step.value.world.report(), game.world.report());
    assert.deepEqual(step.value.recording(), game.recording());
    return steps;
  };
  assert.ok(restore() < 30);
  const snapshot = `home/saves/${writer.id}/snapshot.json`;
  disk.write(snapshot, disk.text(snapshot).replace(/\d\d\d/, "7"));
  assert.ok(restore() > 330);
});

function slowTableWithSave() {
  const disk = new TestDisk();
  new SaveWriter(savesOn(disk).folder, endless(5000), PURPOSE, 1).write(SIGNATURE);
  const clock = new TestClock();
  const table = new Table({}, { disk, clock });
  clock.drift = 1;
  return table;
}

Deno.test("continuing a long game shows progress after 200 ms, and can be cancelled", () => {
  const table = slowTableWithSave().send("confirm").wait(150);
  assert.equal(table.status.task, null);
  table.wait(500).steer("U");
  const { kind, done } = table.status.task!;
  assert.ok(kind === "continue" && done > 0 && done < 1);
  assert.equal(table.send("cancel").wait(10_000).status.task, null);
  assert.deepEqual([table.phase, table.status.offer?.options.width], ["waiting", 128]);
  table.send("confirm").until("resuming");
  assert.deepEqual([table.frame.view.tick, table.status.task], [5000, null]);
});

Deno.test("a pause or a lost focus while a game is on its way makes it arrive paused", () => {
  for (const type of ["toggle", "leave"] as const) {
    const table = slowTableWithSave().send("confirm").wait(50).send(type).wait(30_000);
    assert.deepEqual([table.phase, table.frame.view.tick], ["paused", 5000]);
  }
});

Deno.test("a long seek can be cancelled, and leaves the replay where it has got to", () => {
  const clock = new TestClock();
  const table = new Table({}, { clock, replay: endless(5000).recording() });
  clock.drift = 1;
  assert.equal(table.send("seek", { tick: 4000 }).wait(500).status.task?.kind, "seek");
  const { tick } = table.send("cancel").wait(10_000).frame.replay!;
  assert.ok(tick > 100 && tick < 1000 && table.status.task === null);
  assert.equal(table.send("seek", { tick: 4000 }).wait(10_000).frame.replay!.tick, 4000);
});

Deno.test("a step counts from where a seek is bound for, unless that was cancelled", () => {
  const clock = new TestClock();
  const table = new Table({}, { clock, replay: endless(5000).recording() });
  const tickAfter = (...steps: number[]) => {
    for (const by of steps) table.send("step", { by });
    return table.wait(10_000).frame.replay!.tick;
  };
  clock.drift = 1;
  table.send("seek", { tick: 390 });
  assert.equal(tickAfter(-1, -1, 1, -1), 388);
  table.send("seek", { tick: 9000 });
  assert.equal(tickAfter(-1), 4999);
  const { tick } = table.send("seek", { tick: 190 }).send("cancel").frame.replay!;
  assert.ok(tick < 190);
  assert.equal(tickAfter(1), tick + 1);
});

Deno.test("a replay that claims more ticks than its game has ends with the game", () => {
  const game = newGame({});
  while (game.world.pulse() !== "over") game.advance([0]);
  const replay = new Replay({ ...game.recording(), ticks: 100_000_000 });
  replay.seek(50_000_000);
  assert.deepEqual([replay.tick, replay.ticks, replay.done], [11, 11, true]);
});

Deno.test("the menu's lists come at once, and the slow part of them follows", () => {
  const table = slowTableWithSave().send("browse");
  assert.deepEqual([table.library.loading, table.library.unfinished[0].thumbnail], [true, null]);
  table.wait(10_000);
  assert.deepEqual([table.library.loading, table.library.unfinished[0].thumbnail?.tick], [
    false,
    5000,
  ]);
});

Deno.test("a double click makes one GIF, which shows progress and outlasts the session", async () => {
  const made: { onProgress(done: number): void; save(file: string): void }[] = [];
  const exportGif: Services["exportGif"] = (_recording, _settings, { onProgress }) =>
    new Promise<string>((save) => made.push({ onProgress, save }));
  const table = new Table({}, { replay: endless(9).recording(), exportGif });
  table.send("exportGif").send("exportGif").wait(2000).send("exportGif");
  made[0].onProgress(0.5);
  assert.deepEqual([made.length, table.status.task], [1, { kind: "gif", done: 0.5 }]);
  const order: string[] = [];
  const closed = table.session.close().then(() => order.push("closed"));
  await new Promise((resolve) => setTimeout(resolve));
  order.push("saved");
  made[0].save("x.gif");
  await closed;
  assert.deepEqual(order, ["saved", "closed"]);
});
