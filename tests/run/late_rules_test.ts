/** A session that began without the run's rules. So this file imports nothing that loads them. */
import assert from "node:assert/strict";
import { UP } from "../../engine/grid/cells.ts";
import { systemClock } from "../../engine/match/clock.ts";
import { Game } from "../../engine/match/game.ts";
import { loadRuns } from "../../engine/match/worlds/mod.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { RULES_VERSION } from "../../engine/options/rules_version.ts";
import { openParts } from "../../engine/session/parts.ts";
import { Session } from "../../engine/session/session.ts";
import { MAX_UNFINISHED } from "../../engine/session/unfinished.ts";
import { MemoryDisk } from "../../engine/store/memory_disk.ts";
import { HEAD_FORMAT, headFile } from "../../engine/store/saves/save_files.ts";

const RUN = resolveOptions({ mode: "run" }, { seed: 1, today: "2030-05-17" });

function newParts() {
  return openParts({ language: "en", choices: {} }, {
    // No time passes, so all work is done in its first slice.
    clock: { ...systemClock, now: () => 0, after: () => () => {} },
    disk: new MemoryDisk(),
    home: "home",
    gameFolders: () => ({ nibbles: [], nsnake: [] }),
    newSeed: () => 1,
  });
}

Deno.test("what needs the run's rules waits for them, and is then done", async () => {
  const full = newParts();
  const save = { options: RUN, rules: RULES_VERSION, score: 0, assisted: false, counts: false };
  const start = { ticks: 0, moves: "", parts: 0, name: "", date: "2030-05-17T12:00:00.000Z" };
  for (let order = 1; order <= MAX_UNFINISHED; order++) {
    const file = headFile(crypto.randomUUID());
    full.store.folder.write(file, HEAD_FORMAT, { ...save, ...start, order });
  }
  const player = new Session(full, () => {}).connect(() => {});
  player.send({ type: "steer", player: 0, heading: UP });
  player.send({ type: "leave" });
  assert.throws(() => new Game(RUN), /loadRuns/, "a plain game is played without them");

  const session = new Session(newParts(), () => {});
  const modes = new Set<string>();
  session.connect((update) => update.type === "status" && modes.add(update.status.options.mode));
  const link = session.connect(() => {});
  link.send({ type: "play", choices: { mode: "run" } });
  link.send({ type: "play", choices: { mode: "wrap" } });
  link.close();

  await loadRuns();
  await new Promise((resolve) => setTimeout(resolve));
  assert.deepEqual([...modes], ["classic", "run", "wrap"]);
  const orders = full.store.saves.list().map(({ order }) => order);
  assert.deepEqual([orders.length, orders.at(-1)], [MAX_UNFINISHED, 2]);
  assert.deepEqual(full.record.games().map(({ mode }) => mode), ["run"]);
});
