/** Every flag that names a file to write, against everything that such a name can be. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { e2e } from "../../scripts/rig/needs.ts";
import { output, Program, ROOT, scratchFolder, SNAKE, until } from "../../scripts/rig/program.ts";
import { OutputFile } from "../../ui/desktop/disk/output_file.ts";
import { snake } from "./battle_bots.ts";

const REPLAY = `${ROOT}tests/fixtures/v1/wrap.replay`;
const DUEL = ["battle", "--rival", "easy", "--rival", "hard", "-r", "1", "-W", "7", "-H", "7"];
e2e("a pipe is written through, and - is standard output with nothing else on it", [], async () => {
  await using folder = await scratchFolder();
  const pipe = `${folder.path}/pipe`;
  await output(["mkfifo", pipe]);
  const replay = `${folder.path}/short.replay`;
  const record = ["simulate", "--size", "4x4", "--moves", "UL", "--record"];
  await snake(...record, replay);
  const writers: [string[], RegExp][] = [
    [[...DUEL, "--output"], /^\{"id":[^]*"isDraw":false\}\n?$/],
    [record, /^\{\n {2}"format": "snake-replay"[^]*\n\}\n?$/],
    [["replay", replay, "--check", "--gif"], /^GIF89a[^]*;$/],
  ];
  for (const [call, content] of writers) {
    const [piped, { status }] = await Promise.all([output(["cat", pipe]), snake(...call, pipe)]);
    assert.match(piped, content);
    assert.deepEqual([status, Deno.statSync(pipe).isFifo], [0, true]);
    const { stdout, stderr } = await snake(...call, "-");
    assert.match(stdout, content);
    assert.notEqual(stderr, "");
  }
});

e2e("a file that is being read is not written over, under any of its names", [], async () => {
  await using folder = await scratchFolder();
  const [replay, link, twin, level] = ["b.replay", "link", "twin", "level.txt"]
    .map((name) => `${folder.path}/${name}`);
  Deno.copyFileSync(REPLAY, replay);
  Deno.symlinkSync(replay, link);
  Deno.linkSync(replay, twin);
  Deno.writeTextFileSync(level, "......\n..>...\n......\n......\n");
  const calls = [
    ...[replay, link, twin].map((name) => ["replay", replay, "--gif", name]),
    ["simulate", "--level", level, "--record", level],
  ];
  for (const call of calls) {
    const { status, stderr } = await snake(...call);
    assert.equal(status, 2);
    assert.match(stderr, /is the file that is being read/);
  }
  assert.deepEqual(Deno.readFileSync(replay), Deno.readFileSync(REPLAY));
});

e2e(
  "a plain file is replaced whole or not at all, and stays as private as it was",
  [],
  async () => {
    await using folder = await scratchFolder();
    const path = `${folder.path}/game`;
    Deno.writeTextFileSync(path, "old", { mode: 0o600 });
    const broken = new OutputFile(path);
    broken.write("x".repeat(2e6));
    broken.discard();
    assert.deepEqual([readdirSync(folder.path), Deno.readTextFileSync(path)], [["game"], "old"]);
    new OutputFile(path).finish("new");
    assert.deepEqual([Deno.readTextFileSync(path), Deno.statSync(path).mode! & 0o777], [
      "new",
      0o600,
    ]);
    assert.throws(() => new OutputFile(folder.path), /outputIsFolder/);
  },
);

e2e("--keep-losses keeps the files of an earlier run", [], async () => {
  await using folder = await scratchFolder();
  await snake(...DUEL, "--keep-losses", folder.path);
  const first = Deno.readTextFileSync(`${folder.path}/seed-1.jsonl`);
  await snake(...DUEL, "--keep-losses", folder.path);
  assert.deepEqual(readdirSync(folder.path).sort(), ["seed-1-2.jsonl", "seed-1.jsonl"]);
  assert.equal(Deno.readTextFileSync(`${folder.path}/seed-1.jsonl`), first);
});

e2e("a long battle is written as it is played, and Ctrl+C leaves nothing of it", [], async () => {
  await using folder = await scratchFolder();
  const solo = ["--rival", "easy", "-g", "solo", "-W", "50", "-H", "50", "-r", "1"];
  await using program = new Program([...SNAKE, "battle", ...solo, "-o", `${folder.path}/s.jsonl`]);
  await until("the first turns", () => readdirSync(folder.path).length > 0);
  Deno.kill(program.pid, "SIGINT");
  assert.deepEqual([await program.exit(), readdirSync(folder.path)], [130, []]);
});
