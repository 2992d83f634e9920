import assert from "node:assert/strict";
import { fuzz, TARGETS } from "./fuzz.ts";

for (const target of Object.keys(TARGETS)) {
  Deno.test(`damaged ${target} give a result or a clear message`, () => {
    assert.ok(fuzz(target, 1, 500) < 500, "nothing got past the first check");
  });
}
