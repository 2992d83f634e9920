import assert from "node:assert/strict";
import { chanceOfLead, Histogram, shareInterval, Tally } from "../../engine/battle/tally.ts";
import type { Grid } from "../../engine/grid/state.ts";

const rounded = (values: readonly number[]) => values.map((value) => Number(value.toFixed(4)));

/** A finished game, from the turn on which each snake fell, or null. */
function ending(...fell: (number | null)[]) {
  const snakes = fell.map((tick, id) => ({ id, crash: tick && { cause: "head", tick } }));
  return { snakes, tick: Math.max(...fell.map(Number)) } as unknown as Grid;
}

Deno.test("the interval of a share is Wilson's, also at its ends", () => {
  assert.deepEqual(rounded(shareInterval(50, 100)), [0.4038, 0.5962]);
  assert.deepEqual(rounded(shareInterval(0, 10)), [0, 0.2775]);
  assert.deepEqual(rounded(shareInterval(10, 10)), [0.7225, 1]);
});

Deno.test("the chance of a lead is that of the exact sign test, at any number of games", () => {
  const chances = [[0, 0], [5, 0], [9, 1], [60, 40]].map(([a, b]) => chanceOfLead(a, b));
  assert.deepEqual(rounded(chances), [1, 0.0625, 0.0215, 0.0569]);
  assert.ok(Math.abs(chanceOfLead(50_310, 49_690) - 0.05) < 0.001);
});

Deno.test("a histogram gives quantiles", () => {
  const histogram = new Histogram();
  for (let value = 100; value > 0; value--) histogram.add(value);
  assert.deepEqual([0.5, 0.95, 1].map((share) => histogram.quantile(share)), [50, 95, 100]);
});

Deno.test("a snake is called better only once its lead cannot be chance", () => {
  const tally = new Tally(["a", "b"]);
  const verdicts = Array.from({ length: 6 }, () => {
    tally.addGame(ending(9, null));
    return tally.summary().comparisons[0].better;
  });
  assert.deepEqual(verdicts, [null, null, null, null, null, "b"]);
});

Deno.test("a draw counts only for those who were in it to the end", () => {
  const tally = new Tally(["a", "b", "c"]);
  tally.addGame(ending(9, 9, 4));
  tally.addAnswer(0, { move: null, shout: "", ms: 500, fault: { kind: "timeout", ms: 500 } });
  tally.addAnswer(0, { move: null, shout: "", ms: 2, fault: { kind: "noMove", found: "" } });
  const { draws, snakes } = tally.summary();
  assert.deepEqual([draws.count, ...snakes.map(({ draws }) => draws.count)], [1, 1, 1, 0]);
  const { moves, timeouts, errors, deaths } = snakes[0];
  assert.deepEqual([moves, timeouts, errors, deaths], [2, 1, 1, { head: 1 }]);
});
