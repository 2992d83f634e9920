import assert from "node:assert/strict";
import { gistOf } from "../../ui/page/redraws.ts";
import { Table } from "../session/table.ts";

Deno.test("a tick in which the snake only moves leaves the panel alone", () => {
  const table = new Table({ length: 3, seed: 1 }).steer("R").ticks(2), gist = gistOf(table.frame);
  assert.notEqual(gist, null);
  assert.equal(gistOf(table.ticks(1).steer("U").ticks(1).frame), gist);
});

Deno.test("a meal, growth, a pause and a change of pace all reach the panel", () => {
  const table = new Table({ seed: 1 }, { autopilot: true }).until("playing");
  const panel = () => [table.phase, table.frame.pace, table.snake.score, table.snake.length].join();
  let changes = 0;
  for (let tick = 0; tick < 400; tick++) {
    const [before, gist] = [panel(), gistOf(table.frame)];
    if (tick === 100) table.send("pace", { by: 1 });
    else if (tick === 200 || tick === 210) table.send("toggle");
    else table.wait(60);
    if (panel() === before) continue;
    changes++;
    assert(gistOf(table.frame) === null || gistOf(table.frame) !== gist, `${before} to ${panel()}`);
  }
  assert(changes > 10);
});
