import assert from "node:assert/strict";
import { ROOT, scratchFolder, SNAKE } from "../../scripts/rig/program.ts";

interface Setting {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  cwd?: string;
  command?: string[];
  /** A variable that is not passed on. */
  without?: string;
}

async function snake(args: string[], setting: Setting = {}) {
  const { input = "", env, cwd, command = SNAKE, without = "" } = setting;
  const { [without]: _, ...inherited } = Deno.env.toObject();
  const child = new Deno.Command(command[0], {
    args: [...command.slice(1), ...args],
    cwd,
    clearEnv: true,
    env: {
      ...inherited,
      LC_ALL: "C.UTF-8",
      LANGUAGE: "",
      DISPLAY: "",
      WAYLAND_DISPLAY: "",
      NO_COLOR: "1",
      ...env,
    },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  new Blob([input as BlobPart]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code, out, err, lines: () => out.trim().split("\n").map((line) => JSON.parse(line)) };
}

const POSITION =
  '{"map": ["0003", "0000"], "snakes": [{"body": [[2, 0], [1, 0]], "growing": 0, "moves": "R"}]}';

Deno.test("simulate prints one line a game, and stores nothing", async () => {
  await using home = await scratchFolder();
  const run = await snake(["simulate", "--moves", "RRu", "--games", "3", "--seed", "5"], {
    env: { SNAKE_HOME: home.path },
  });
  assert.deepEqual(run.lines().map(({ seed }) => seed), [5, 6, 7]);
  const [{ map, challenge: _, ...game }] = run.lines();
  const snakes = [{ body: [[13, 10], [13, 11]], growing: 0, length: 2, score: 0, death: null }];
  assert.deepEqual(game, { seed: 5, outcome: "playing", ticks: 3, snakes });
  assert.deepEqual([map.length, map[10][13], run.err, [...Deno.readDirSync(home.path)]], [
    22,
    "1",
    "",
    [],
  ]);
});

Deno.test("--ticks goes straight on after the moves, and the autopilot gives a summary", async () => {
  const [crashed] = (await snake(["simulate", "--moves", "L", "--ticks", "50"])).lines();
  assert.deepEqual([crashed.outcome, crashed.ticks, crashed.snakes[0].death], ["over", 11, "wall"]);
  const run = await snake(["simulate", "--autopilot", "--size", "4x4", "--games", "5"]);
  assert.match(run.err, /^Won 5 of 5\. Moves to win: mean [\d.]+ ± /);
});

Deno.test("positions read the same however they were saved; a bad one names its line", async () => {
  const clean = await snake(["simulate", "--from", "-"], { input: POSITION });
  assert.equal(clean.lines()[0].snakes[0].score, 1);
  const utf16 = new Uint8Array(
    Uint16Array.from(`\ufeff${POSITION}\r\n`, (letter) => letter.charCodeAt(0)).buffer,
  );
  const indented = JSON.stringify({ note: '"}] \\', ...JSON.parse(POSITION) }, null, 2);
  const two = await snake(["simulate", "--from", "-"], { input: `${indented}\n${indented}\n{\n` });
  assert.equal(two.out, clean.out.repeat(2));
  assert.match(two.err, RegExp(`line ${2 * indented.split("\n").length + 1}: This is not JSON`));
  for (const input of [`\ufeff\r\n${POSITION}\r\n\r\n`, POSITION.replace('"R"', '"r"'), utf16]) {
    assert.equal((await snake(["simulate", "--from", "-"], { input })).out, clean.out);
  }
  const bad = await snake(["simulate", "--from", "-"], {
    input: `${POSITION}\n\n${POSITION.replace('"0000"', '"000"')}`,
  });
  assert.deepEqual([bad.code, bad.out], [2, clean.out]);
  assert.match(bad.err, /^Cannot read .*line 3: The map is ragged.*\n$/);
});

Deno.test("every command speaks the language of the settings, unless --lang names one", async () => {
  await using home = await scratchFolder();
  const env = { SNAKE_HOME: home.path };
  Deno.writeTextFileSync(`${home.path}/settings.json`, '{ /* mine */ "language": "zh-CN", }');
  for (const call of [["scores"], ["stats"], ["twists"], ["--help"], ["replay", "missing"]]) {
    const { out, err } = await snake(call, { env });
    assert.match(out + err, /\p{Script=Han}{4}/u, call[0]);
  }
  assert.doesNotMatch((await snake(["scores", "--lang", "en"], { env })).out, /\p{Script=Han}/u);
});

Deno.test("a recording checks to the same line, also by a relative path through the task", async () => {
  await using folder = await scratchFolder();
  const start = [Deno.execPath(), "task", "-q", "--config", `${ROOT}deno.json`, "start"];
  // A task keeps the INIT_CWD that it inherits, as from `deno task test`.
  const task = { command: start, cwd: folder.path, without: "INIT_CWD" };
  const flags = "--mode rivals --players 0 --ticks 200 --record game.replay".split(" ");
  const played = await snake(["simulate", ...flags], task);
  assert.equal((await snake(["replay", `${folder.path}/game.replay`, "--check"])).out, played.out);
});

Deno.test("a wrong call or a bad file gets one line and status 2", async () => {
  await using folder = await scratchFolder();
  const huge = `${folder.path}/huge.replay`;
  await Deno.writeTextFile(huge, "");
  await Deno.truncate(huge, 33 * 2 ** 20);
  const calls: [string[], RegExp][] = [
    [["--speed", "5"], /--speed takes .*10 to 2000/],
    [["--mode", "\x1b[31m"], /one of classic, wrap.*\\x1b\[31m/],
    [["simulate", "--mode", "daily", "--food", "2"], /daily mode takes no --food/],
    [["--size", "4x4", "--length", "16"], /at most 15/],
    [["--terminal"], /needs a terminal/],
    [["replay", "no-such.replay", "--check"], /no such file/],
    [["replay", `${ROOT}deno.json`, "--check"], /not a snake-replay file/],
    [["replay", huge, "--check"], /larger than 32 MB/],
    [["--twists", "dark,nope"], /any of portal, poison/],
    [["--twists", "timed,sprint"], /timed does not mix with sprint\. \w/],
    [["--mode", "arena", "--twists", "dark"], /arena mode takes no --twists/],
    [["--challenge", "SG0O"], /mistyped or cut short/],
    [["--challenge", "SGGV", "--seed", "2"], /--challenge does not go with --seed/],
    [["--nope", "--lang", "zh-Hant"], /這裡沒有 --nope/],
  ];
  if (Deno.build.os !== "windows") calls.push([["replay", "/dev/zero", "--check"], /larger than/]);
  for (const [args, cause] of calls) {
    const { code, out, err } = await snake(args);
    assert.deepEqual([code, out, err.split("\n").length], [2, "", 2], args.join(" "));
    assert.match(err, cause);
  }
});

// Elsewhere there is always a display, and this would open a game.
Deno.test({
  name: "with no display and no terminal it says what to use (Linux only)",
  ignore: Deno.build.os !== "linux",
  async fn() {
    const { code, err } = await snake([]);
    assert.equal(code, 1);
    assert.match(err, /no display.*--browser/);
  },
});

Deno.test("a game's challenge code plays the same game, however a chat has broken it", async () => {
  const play = ["simulate", "--autopilot", "--ticks", "80"];
  const first = await snake([...play, "--mode", "wrap", "--twists", "Dark,portal", "--seed", "77"]);
  const [{ challenge }] = first.lines();
  const typed = `${challenge.slice(0, 5)}\n ${challenge.slice(5)}`.toLowerCase();
  assert.equal((await snake([...play, "--challenge", typed])).out, first.out);
});

Deno.test("twists lists all 24, and an exclusion holds both ways", async () => {
  const [twists] = (await snake(["twists", "--json"])).lines();
  assert.equal(twists.length, 24);
  assert.deepEqual(Object.keys(twists[0]), ["name", "title", "description", "excludes"]);
  const excludes = Object.fromEntries(twists.map(({ name, excludes }: never) => [name, excludes]));
  for (const name in excludes) {
    for (const other of excludes[name]) assert.ok(excludes[other].includes(name), name);
  }
});

Deno.test("the locale picks the language", async () => {
  assert.match((await snake(["--help"], { env: { LC_ALL: "zh_TW.UTF-8" } })).out, /選項/);
  assert.match((await snake(["--help"], { env: { LC_ALL: "zh_CN.UTF-8" } })).out, /选项/);
});

Deno.test("scores lists a name with escape codes as text", async () => {
  await using home = await scratchFolder();
  const name = "<b>\x1b[2J\x9b</b>";
  const env = { SNAKE_HOME: home.path };
  await snake([home.path, name, "1"], {
    command: [Deno.execPath(), "run", "-A", `${ROOT}tests/e2e/score_writer.ts`],
  });
  const { out } = await snake(["scores"], { env });
  const json = await snake(["scores", "--json"], { env });
  assert.ok(out.includes("<b>\\x1b[2J\\x9b</b>"), out);
  assert.equal(json.lines()[0][0].name, name);
  assert.doesNotMatch((out + json.out).replaceAll("\n", ""), /\p{Cc}/u);
});
