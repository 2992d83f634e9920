/** A whole data folder and challenge codes, as the second release wrote them, and what it made of them. */
import assert from "node:assert/strict";
import { Game, playOut } from "../../engine/match/game.ts";
import { readChallenge } from "../../engine/options/challenge.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { fingerprint } from "../../engine/store/format.ts";
import released from "../fixtures/v2/released.json" with { type: "json" };
import { TestDisk } from "../services.ts";
import { Table } from "../session/table.ts";

function open(choices = {}) {
  const disk = new TestDisk();
  for (const [path, text] of Object.entries(released.files)) disk.write(path, text);
  return new Table(choices, { disk }).send("browse", { scores: true }).wait(1000);
}

const tablesOf = ({ library }: Table) =>
  library.tables.map((
    { options, scores },
  ) => [options.mode, ...scores.map(({ name, score }) => `${name} ${score}`)]);

Deno.test("the second release's scores, record, stars and level open as they did", () => {
  const table = open();
  assert.deepEqual(tablesOf(table), released.tables);
  assert.deepEqual(table.library.progress, released.progress);
  for (const [name, value] of Object.entries(released.record)) {
    assert.deepEqual(Object(table.library.record)[name], value, name);
  }
  table.send("levelFiles", { request: { type: "list", source: "own", page: 0 } }).wait(1000);
  assert.deepEqual(Object(table).levelFiles.list.levels.map(({ name }: { name: string }) => name), [
    "Released yard",
  ]);
  assert.deepEqual(table.heard, []);
});

Deno.test("each of its unfinished games continues at its score", () => {
  const { unfinished } = open().library;
  assert.deepEqual(
    unfinished.map(({ options, score }) => `${options.mode} ${score}`),
    released.unfinished,
  );
  for (const { id, options, score } of unfinished) {
    const table = open().send("continue", { id }).until("resuming");
    const view = Object(table.frame.view);
    assert.deepEqual(table.status.options, options);
    const scores = view.snakes.slice(0, options.players).map((snake: typeof view) => snake.score);
    assert.equal(view.score ?? Math.max(...scores), score);
    assert.deepEqual(table.heard, []);
  }
});

Deno.test("a new score joins its table", () => {
  const table = open();
  const { id } = table.library.unfinished.find(({ options }) => options.mode === "classic")!;
  table.send("continue", { id }).until("over").send("browse", { scores: true }).wait(1000);
  assert.equal(table.library.tables.length, released.tables.length);
  assert.deepEqual(tablesOf(table)[0], ["classic", "Ada 12", "Ada 7"]);
  assert.equal(table.library.record!.games, released.record.games + 1);
});

Deno.test("each of its challenge codes opens the same game", () => {
  for (const { code, ...expected } of released.challenges) {
    const challenge = readChallenge(code);
    const options = resolveOptions(challenge.choices, { seed: 0, today: "2030-05-17" });
    // The release had no such option.
    const { tier: _, ...asReleased } = options;
    const game = new Game(options, Object(challenge));
    playOut(game, { ticks: 5 });
    assert.deepEqual(
      [
        challenge.score,
        challenge.seconds,
        fingerprint(asReleased),
        fingerprint(game.world.report()),
      ],
      [expected.score, expected.seconds, expected.options, expected.start],
    );
  }
});

Deno.test("an old score that was edited to have no player still counts as a game", () => {
  const disk = new TestDisk();
  for (const [path, text] of Object.entries(released.files)) {
    if (!path.includes("/scores/")) continue;
    disk.write(path, path.endsWith(".json") ? text.replace('"players": 1', '"players": 0') : text);
  }
  const { record } = new Table({}, { disk }).send("browse").wait(1000).library;
  assert.equal(record!.games, released.record.games);
});
