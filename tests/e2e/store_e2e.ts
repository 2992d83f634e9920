import assert from "node:assert/strict";
import { finish } from "../../engine/match/task.ts";
import type { Problem } from "../../engine/refusal.ts";
import { Folder } from "../../engine/store/folder.ts";
import { Journal } from "../../engine/store/record/journal.ts";
import { PlayerRecord } from "../../engine/store/record/record.ts";
import { Store } from "../../engine/store/store.ts";
import { addressOf } from "../../scripts/rig/browser.ts";
import { startGame } from "../../scripts/rig/game.ts";
import { ROOT, scratchFolder, until } from "../../scripts/rig/program.ts";
import { sweepTemporaryFiles, systemDisk } from "../../ui/desktop/disk/files.ts";

function writer(home: string, name: string, count: number, first = 0): Deno.ChildProcess {
  const args = [
    "run",
    "-A",
    `${ROOT}tests/e2e/score_writer.ts`,
    home,
    name,
    `${count}`,
    `${first}`,
  ];
  return new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
}

function open(home: string) {
  const problems: Problem[] = [];
  const store = new Store(new Folder(home, systemDisk, (problem) => problems.push(problem)));
  return { store, problems, scores: () => store.scores.all().flatMap(({ scores }) => scores) };
}

Deno.test("killing the process during 200 saves loses no earlier score or statistic", async () => {
  await using home = await scratchFolder();
  const saved: number[] = [];
  // Four at a time, each killed in the thick of its saves, a little later than the one before.
  const kill = async (lane: number) => {
    for (let round = lane; round < 200; round += 4) {
      const child = writer(home.path, "x", 1000, round * 5);
      let printed = "";
      for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
        if (!printed) setTimeout(() => child.kill("SIGKILL"), round % 7);
        printed += text;
      }
      assert.equal((await child.status).signal, "SIGKILL");
      saved.push(...printed.trim().split("\n").map(Number));
    }
  };
  await Promise.all([0, 1, 2, 3].map(kill));
  const { store, problems, scores } = open(home.path),
    kept = new Set(scores().map(({ score }) => score));
  assert.deepEqual(saved.filter((score) => !kept.has(score)), []);
  const recorded = new Set(finish(new Journal(store.folder).read()).games.map(({ id }) => id));
  assert.deepEqual(saved.filter((score) => !recorded.has(`x ${score}`)), []);
  store.settings();
  assert.deepEqual(problems, []);
});

Deno.test("two copies that write to the same tables lose no score or statistic", async () => {
  await using home = await scratchFolder();
  await Promise.all(["a", "b"].map((name) => writer(home.path, name, 50).output()));
  assert.equal(open(home.path).scores().length, 100);
  assert.equal(new PlayerRecord(open(home.path).store).summary("").games, 100);
});

Deno.test("a folder that cannot be written gives one message", async () => {
  await using folder = await scratchFolder();
  await Deno.writeTextFile(`${folder.path}/file`, "");
  const { store, problems } = open(`${folder.path}/file/home`);
  for (const volume of [1, 2]) store.changeSettings((settings) => ({ ...settings, volume }));
  assert.deepEqual([problems.map(({ code }) => code), store.settings().volume], [
    ["cannotWrite"],
    60,
  ]);
});

Deno.test("settings that are a symbolic link stay one, even to a file that is not there yet", async () => {
  await using home = await scratchFolder();
  await Deno.symlink("mine.json", `${home.path}/settings.json`);
  for (const volume of [1, 2]) {
    open(home.path).store.changeSettings((settings) => ({ ...settings, volume }));
    assert.ok(Deno.lstatSync(`${home.path}/settings.json`).isSymlink);
    assert.equal(JSON.parse(Deno.readTextFileSync(`${home.path}/mine.json`)).volume, volume);
  }
});

Deno.test("what a killed write left is swept away, but not a write in progress", async () => {
  await using home = await scratchFolder();
  const folder = `${home.path}/scores/table`;
  await Deno.mkdir(folder, { recursive: true });
  const names = [`.${crypto.randomUUID()}.tmp`, "notes.tmp", `.${crypto.randomUUID()}.tmp`];
  for (const name of names) await Deno.writeTextFile(`${folder}/${name}`, "");
  for (const name of names.slice(0, 2)) await Deno.utime(`${folder}/${name}`, 1, 1);
  await sweepTemporaryFiles(home.path);
  const left = Array.from(Deno.readDirSync(folder), ({ name }) => name);
  assert.deepEqual(left.sort(), names.slice(1).sort());
});

Deno.test("a game that is killed in full play can be continued", async () => {
  await using stack = new AsyncDisposableStack();
  const { game, home } = await startGame(
    stack,
    ["--browser", "--walls", "off", "--speed", "10"],
    {},
  );
  const address = new URL(await addressOf(game));
  const headers = { origin: address.origin };
  const socket = new WebSocket(`ws://${address.host}${address.pathname}socket`, { headers });
  socket.onopen = () => socket.send(JSON.stringify({ type: "steer", player: 0, heading: 1 }));
  const closed = new Promise((resolve) => socket.onclose = resolve);
  const { store, problems } = open(home);
  await until("a save", () => store.saves.list()[0]?.ticks > 100);
  Deno.kill(game.pid, "SIGKILL");
  await closed;
  const [save] = store.saves.list();
  assert.equal(finish(store.saves.game(save)).log.ticks, save.ticks);
  assert.deepEqual(problems, []);
});
