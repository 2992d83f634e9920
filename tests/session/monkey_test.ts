import assert from "node:assert/strict";
import { runMonkey } from "./monkey.ts";

Deno.test("random commands cause no crash, no stuck state and no second clock", () => {
  assert.deepEqual([...runMonkey(1, 5000)].sort(), [
    "a backup taken in",
    "a give-up undone",
    "a link",
    "a match left by a kill",
    "a rewind",
    "a run's cards",
    "play from here",
  ]);
});
