/** The files that are new in the third release, as it wrote them. They are never made anew. */
import assert from "node:assert/strict";
import { TestDisk } from "../services.ts";
import { Table } from "../session/table.ts";
import { THIRD_HOME } from "./samples.ts";

function open() {
  const disk = new TestDisk();
  for (const [path, text] of Object.entries(THIRD_HOME)) disk.write(path, text);
  return new Table({}, { disk }).send("browse", { scores: true }).wait(1000);
}

function continued(mode: string) {
  const table = open();
  const { id } = table.library.unfinished.find(({ options }) => options.mode === mode)!;
  table.send("continue", { id }).until("resuming");
  assert.deepEqual(table.heard, []);
  return table;
}

Deno.test("a saved race goes on beside its ghost", () => {
  const { status, snake, frame } = continued("wrap");
  assert.deepEqual([status.ghost, snake.score, frame.view.tick], ["autopilot", 4, 50]);
});

Deno.test("a saved challenge keeps its score to beat", () => {
  const { status, snake } = continued("classic");
  assert.deepEqual([status.toBeat, snake.score], [{ score: 40 }, 3]);
});

Deno.test("a room's match that a kill cut off is filed at the next start", () => {
  const { library: { tables, record }, disk, heard } = open();
  const scores = tables.flatMap(({ options, scores }) =>
    scores.map(({ name, score }) => `${options.mode} ${name} ${score}`)
  );
  assert.deepEqual([scores, record!.games], [["garden Guest 2"], 1]);
  assert.deepEqual([disk.list("home/matches"), heard], [[], []]);
});
