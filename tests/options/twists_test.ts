import assert from "node:assert/strict";
import { resolveOptions } from "../../engine/options/modes.ts";
import { tableName } from "../../engine/store/scores.ts";
import { parseCall } from "../../ui/desktop/cli/parse.ts";
import { describeTable } from "../../ui/model/table_name.ts";
import { textFor } from "../../ui/text/mod.ts";

const text = textFor("en");

function optionsOf(...args: string[]) {
  return resolveOptions(parseCall(args, text).choices, { seed: 1, today: "2030-01-01" });
}

Deno.test("a mix has one table, however it is written, and no twist keeps the released one", () => {
  const tableOf = (twists: string) => tableName(optionsOf("--twists", twists));
  assert.equal(tableOf("portal,dark"), tableOf(" Dark, portal,dark"));
  assert.equal(new Set(["portal,dark", "portal", "dark", "none"].map(tableOf)).size, 4);
  assert.equal(tableOf("none"), "classic-b2a553e8");
  assert.match(describeTable(optionsOf("--twists", "dark,portal"), text), /Twists: Portal \+ Dark/);
});

Deno.test("twists that cannot be played together are refused", () => {
  assert.throws(() => optionsOf("--twists", "sprint,ice,timed"), /twistClash.*timed.*sprint/);
  assert.throws(() => optionsOf("--mode", "daily", "--twists", "ice"), /modeTakesNo/);
  assert.throws(() => optionsOf("--mode", "versus", "--twists", "peaceful"), /endlessRound/);
  assert.equal(optionsOf("--mode", "versus", "--twists", "peaceful,timed").twists.length, 2);
});
