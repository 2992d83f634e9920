import assert from "node:assert/strict";
import { runHastyMonkey } from "./hasty_monkey.ts";
import { runMonkey } from "./monkey.ts";

Deno.test("random commands cause no crash, no stuck state and no second clock", () => {
  assert.deepEqual([...runMonkey(1, 5000)].sort(), [
    "a backup taken in",
    "a give-up undone",
    "a high score watched or raced",
    "a link",
    "a match left by a kill",
    "a rewind",
    "a run's cards",
    "an expert",
    "play from here",
  ]);
});

Deno.test("commands in the middle of long work leave a true picture, and no work undone", async () => {
  assert.deepEqual([...await runHastyMonkey(3, 12)].sort(), [
    "a battle's last chance",
    "practice",
    "rewind",
    "seek",
  ]);
});
