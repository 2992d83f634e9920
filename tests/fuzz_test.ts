import assert from "node:assert/strict";
import { COMMANDS, flagNames } from "../ui/desktop/cli/command_table.ts";
import { parseCall } from "../ui/desktop/cli/parse.ts";
import { textFor } from "../ui/text/mod.ts";
import { fuzz, TARGETS } from "./fuzz.ts";
import { CALLS } from "./fuzz_samples.ts";

for (const target of Object.keys(TARGETS)) {
  Deno.test(`damaged ${target} give a result or a clear message`, () => {
    const refused = fuzz(target, 1, 500);
    assert.ok(refused > 0 && refused < 500, `${refused} of 500 were refused`);
  });
}

Deno.test("the fuzz has a good call with each subcommand and each flag", () => {
  const calls = CALLS.map((line) => parseCall(line.split(" "), textFor("en")));
  const flags = calls.flatMap(({ given }) => given.map(({ name }) => name));
  assert.deepEqual(new Set(calls.map(({ command }) => command)), new Set(Object.keys(COMMANDS)));
  assert.deepEqual(flagNames().filter((name) => !flags.includes(name)), []);
});
