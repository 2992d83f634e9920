import assert from "node:assert/strict";
import { fuzz, TARGETS } from "./fuzz.ts";

for (const target of Object.keys(TARGETS)) {
  Deno.test(`damaged ${target} give a result or a clear message`, () => {
    const refused = fuzz(target, 1, 500);
    assert.ok(refused > 0 && refused < 500, `${refused} of 500 were refused`);
  });
}
