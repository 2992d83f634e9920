import assert from "node:assert/strict";
import { finish } from "../../engine/match/task.ts";
import { makeBackup } from "../../engine/store/backup/backup.ts";
import { BACKUP_FORMAT } from "../../engine/store/backup/backup_file.ts";
import { Folder } from "../../engine/store/folder.ts";
import { encodeFile } from "../../engine/store/format.ts";
import { Store } from "../../engine/store/store.ts";
import { describe, textFor } from "../../ui/text/mod.ts";
import firstBackup from "../fixtures/v3/first.backup" with { type: "text" };
import released from "../fixtures/v2/released.json" with { type: "json" };
import moat from "../fixtures/levels/moat.level" with { type: "text" };
import { TestDisk } from "../services.ts";
import { Table } from "../session/table.ts";

const FEAST = { width: 10, height: 10, food: 99, speed: 20 };

function diskWith(files: Record<string, string>) {
  const disk = new TestDisk();
  for (const [path, text] of Object.entries(files)) disk.write(path, text);
  return disk;
}

function backupOf(disk: TestDisk, room?: number) {
  return finish(makeBackup(new Store(new Folder("home", disk, () => {})), new Date(0), room));
}

function restore(table: Table, text: string) {
  table.send("dismiss").send("restore", { text, at: 0, isLast: true }).wait(1000);
  return table.status.notices.map((notice) => describe(textFor("en"), notice)).join("\n");
}

/** All that the menu shows of a data folder. */
function seenOn(disk: TestDisk) {
  const table = new Table({}, { disk }).send("browse", { scores: true }).wait(1000);
  table.send("levelFiles", { request: { type: "list", source: "own", page: 0 } }).wait(1000);
  const { tables, progress, record, unfinished, hasLastGame } = table.library;
  const levels = Object(table).levelFiles.list.levels.map(({ text }: { text: string }) => text);
  const { settings } = table.status;
  return { tables, progress, record, unfinished, hasLastGame, levels, settings };
}

Deno.test("a backup carries all that a player has, and a second helping adds nothing", () => {
  const source = diskWith(released.files);
  for (const text of [backupOf(source).text, firstBackup]) {
    const table = new Table();
    assert.match(restore(table, text), /^Taken in: \d+ high scores, .* 1 level file/);
    assert.deepEqual(seenOn(table.disk), seenOn(source));
    assert.deepEqual(table.status.settings, seenOn(source).settings);
    const before = new Map(table.disk.files);
    assert.match(restore(table, text), /is here already/);
    assert.deepEqual(table.disk.files, before);
  }
});

Deno.test("what is here stays, and what comes is put beside it", () => {
  const [theirs, ours] = ["theirs", "ours"].map((who, number) => {
    const level = `${moat}; ${who}\n`;
    const disk = diskWith({ "home/levels/Moat.level": level, "home/draft.level": `${level};\n` });
    const table = new Table(FEAST, { disk, seed: number }).steer("R").until("over");
    const settings = who === "ours" ? { name: who } : { name: who, volume: 5 };
    return table.send("set", { settings });
  });
  const before = new Map(ours.disk.files);
  before.delete("home/settings.json");
  restore(ours, backupOf(theirs.disk).text);
  for (const [path, bytes] of before) assert.deepEqual(ours.disk.files.get(path), bytes, path);
  const { tables, record, settings } = seenOn(ours.disk);
  assert.deepEqual([tables[0].scores.length, record!.games], [2, 2]);
  assert.deepEqual([settings.name, settings.volume], ["ours", 5]);
  assert.match(ours.disk.text("home/levels/moat-2.level"), /; theirs/);
  assert.match(ours.disk.text("home/levels/earlier/draft.1.level"), /; theirs/);
});

Deno.test("a game that has been played on does not come back, and a longer one does come", () => {
  const here = new Table({ walls: false }).steer("R").ticks(5).send("toggle");
  const early = backupOf(here.disk).text;
  const there = new Table();
  restore(there, early);
  const [{ id }] = there.library.unfinished;
  there.send("continue", { id }).until("playing").steer("U").ticks(5).send("toggle");
  assert.match(restore(there, early), /is here already/);
  there.send("giveUp", { id });
  assert.match(restore(there, early), /is here already/);

  const elsewhere = new Table();
  restore(elsewhere, early);
  here.send("toggle").until("playing").ticks(5).send("toggle");
  assert.match(restore(elsewhere, backupOf(here.disk).text), /1 unfinished game/);
});

Deno.test("an unfinished run or daily goes on where it stood, on the other machine", () => {
  for (const mode of ["run", "daily"] as const) {
    const here = new Table({ mode }).steer("U").ticks(2).send("toggle");
    const there = new Table();
    restore(there, backupOf(here.disk).text);
    there.send("continue", { id: there.library.unfinished[0].id }).until("resuming");
    assert.deepEqual([there.status.options, there.map], [here.status.options, here.map]);
  }
});

Deno.test("a bad backup is refused with the cause, and nothing of it is taken", () => {
  const good = JSON.parse(firstBackup);
  const score = Object.keys(good.files).findLast((name) => /^scores.*json$/.test(name))!;
  const withFile = (name: string, text: string) =>
    encodeFile(BACKUP_FORMAT, { ...good.files, [name]: text });
  const outside = ["../x.level", "/etc/x", "levels/../../x", "levels\\..\\x", "C:x", "a//b", "a\0"];
  const cases: [string, RegExp][] = [
    ["", /empty/],
    ["<html>", /not a snake-backup/],
    [firstBackup.slice(0, 2000), /cut short|garbled/],
    [firstBackup.replace("Released yard", "Released yarn"), /altered/],
    [JSON.stringify({ ...good, version: 2 }), /newer version/],
    [good.files["last.replay"], /not a snake-backup/],
    [withFile(score, "{"), /scores.* cannot be used. It is cut short/],
    [withFile(score, '{"version": 99}'), /scores.* newer version/],
    ...outside.map((name): [string, RegExp] => [withFile(name, moat), /outside the data folder/]),
  ];
  for (const [text, cause] of cases) {
    const table = new Table();
    assert.match(restore(table, text), new RegExp(`^Nothing was taken.*(${cause.source})`));
    assert.equal(table.disk.files.size, 0);
  }
});

Deno.test("only the game's own kinds of file come out of a backup, under names made here", () => {
  const files = { "run.sh": "echo", "levels/run.bat": "echo", "levels/CON.level": moat };
  const table = new Table();
  restore(table, encodeFile(BACKUP_FORMAT, files));
  assert.deepEqual([...table.disk.files.keys()], ["home/levels/con-level.level"]);
});

Deno.test("a backup may come in pieces, and a full disk is told and can be made up for", () => {
  const table = new Table();
  table.disk.full = true;
  assert.match(restore(table, firstBackup), /Only a part/);
  table.disk.full = false;
  table.send("restore", { text: firstBackup.slice(0, 99), at: 0, isLast: false });
  table.send("restore", { text: firstBackup.slice(99), at: 99, isLast: true }).wait(1000);
  assert.deepEqual(seenOn(table.disk), seenOn(diskWith(released.files)));
});

Deno.test("a damaged file does not spoil a backup, and too much data costs only replays", () => {
  const source = diskWith({ ...released.files, "home/record/cut.json": "{" });
  const { text, leftOut } = backupOf(source, 0);
  const table = new Table();
  restore(table, text);
  const { tables } = seenOn(table.disk);
  assert.deepEqual(tables, seenOn(source).tables);
  assert.equal(leftOut, tables.flatMap(({ scores }) => scores).length);
});
