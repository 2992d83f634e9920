/** Holds this release to what the first one wrote and printed. The fixtures are never made anew. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { Game, playOut } from "../../engine/match/game.ts";
import { loadRuns } from "../../engine/match/worlds/mod.ts";
import type { Problem } from "../../engine/refusal.ts";
import type { Update } from "../../engine/session/protocol.ts";
import { Session } from "../../engine/session/session.ts";
import { Folder } from "../../engine/store/folder.ts";
import { decodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { Store } from "../../engine/store/store.ts";
import { output, ROOT, scratchFolder, SNAKE, until } from "../../scripts/rig/program.ts";
import { systemDisk } from "../../ui/desktop/disk/files.ts";
import { systemServices } from "../../ui/desktop/services.ts";
import releasedScores from "../fixtures/v1/home_scores.json" with { type: "json" };
import simulations from "../fixtures/v1/simulations.json" with { type: "json" };

await loadRuns();

async function releasedHome() {
  const home = await scratchFolder();
  cpSync(`${ROOT}tests/fixtures/v1/home`, home.path, { recursive: true });
  return home;
}

/** A later release may add fields, but must keep these as they are. */
function assertKeeps(found, released, where = ""): void {
  if (released?.constructor !== Object && !Array.isArray(released)) {
    return assert.equal(found, released, where);
  }
  assert.equal(found.length, released.length, where);
  for (const key of Object.keys(released)) {
    assertKeeps(found[key], released[key], `${where}.${key}`);
  }
}

/** The second rules start these games' snakes on one checkerboard colour, so that all can meet. */
const startsAnew = (call: string) => call.includes("--mode rivals");

Deno.test("simulate prints what the first release printed", async () => {
  const calls = Object.entries(simulations).filter(([call]) => !startsAnew(call));
  await Promise.all(calls.map(async ([call, line]) => {
    const printed = await output([...SNAKE, "simulate", ...call.split(" ")]);
    assertKeeps(JSON.parse(printed), JSON.parse(line), call);
  }));
});

Deno.test("where the second rules differ, the first still give the released game", async () => {
  await using folder = await scratchFolder();
  const file = `${folder.path}/game.replay`;
  for (const [call, line] of Object.entries(simulations).filter(([call]) => startsAnew(call))) {
    await output([...SNAKE, "simulate", ...call.split(" "), "--record", file]);
    const { options } = decodeFile(REPLAY_FORMAT, Deno.readFileSync(file));
    const game = new Game(options, { rules: 1 });
    playOut(game, { ticks: Number(call.match(/--ticks (\d+)/)![1]) });
    assertKeeps({ seed: options.seed, ...game.world.report() }, JSON.parse(line), call);
  }
});

Deno.test("the scores of a released data folder are listed as they were", async () => {
  await using home = await releasedHome();
  const printed = await output([...SNAKE, "scores", "--json"], { env: { SNAKE_HOME: home.path } });
  const portable = JSON.parse(printed).map((row) => ({
    ...row,
    replay: row.replay.replace(home.path, "HOME").replaceAll("\\", "/"),
  }));
  assertKeeps(portable, releasedScores);
});

Deno.test("each released score replays to its score, and a new one joins its table", async () => {
  await using home = await releasedHome();
  const problems: Problem[] = [];
  const store = new Store(new Folder(home.path, systemDisk, (problem) => problems.push(problem)));
  const tables = store.scores.all();
  assert.equal(tables.length, 10);
  for (const { options, scores } of tables) {
    const recording = store.scores.replay(scores[0].id)!;
    assert.equal(Game.from(recording).score, scores[0].score);
    const better = { name: "New", score: 9999, options, date: new Date().toISOString() };
    store.scores.add(better, new Game(options).recording());
    const names = store.scores.of(options).map(({ name }) => name);
    assert.deepEqual(names, ["New", ...scores.map(({ name }) => name)]);
  }
  assert.equal(store.scores.all().length, tables.length);
  assert.deepEqual(Object.keys(store.progress()), ["1", "2"]);
  assert.equal(store.settings().keys.pause, "KeyP");
  assert.deepEqual(problems, []);
});

Deno.test("a released folder's game continues, and its scores begin the record", async () => {
  await using home = await releasedHome();
  const env = { SNAKE_HOME: home.path };
  const { games, meals } = JSON.parse(await output([...SNAKE, "stats", "--json"], { env }));
  assert.equal(games, releasedScores.length);
  assert.ok(meals > 50);

  const saved = decodeFile(REPLAY_FORMAT, Deno.readFileSync(`${home.path}/saved.replay`));
  const updates: Update[] = [];
  const services = { ...systemServices(), home: home.path, onNotice: assert.fail };
  const session = await Session.open({ language: "en", choices: {} }, () => {}, services);
  session.connect((update) => updates.push(update)).send({ type: "confirm" });
  const isThere = (update: Update) =>
    update.type === "frame" && update.frame.view.tick === saved.ticks;
  await until("the saved game", () => updates.some(isThere));
  await session.close();
});
