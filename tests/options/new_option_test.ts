/** Adds a row and its words before anything has read the table, as an edit of the source would. */
import assert from "node:assert/strict";
import * as v from "valibot";
import { OPTIONS } from "../../engine/options/table.ts";
import { options as words } from "../../ui/text/en/menu.ts";

Object.assign(OPTIONS, {
  wind: { kind: "number", range: [0, 3], default: 0, group: "rules", needs: "bonuses" },
});
Object.assign(words.fields, { wind: { label: "Wind", about: "How hard it blows" } });

const { OptionsSchema } = await import("../../engine/options/options.ts");
const { resolveOptions } = await import("../../engine/options/modes.ts");
const { scoreKey } = await import("../../engine/options/score_key.ts");
const { helpText } = await import("../../ui/desktop/cli/help.ts");
const { parseCall } = await import("../../ui/desktop/cli/parse.ts");
const { fieldsOf } = await import("../../ui/model/menu/fields.ts");
const { describeTable } = await import("../../ui/model/table_name.ts");
const { textFor } = await import("../../ui/text/mod.ts");

const text = textFor("en");

function optionsOf(flags: string) {
  const { choices } = parseCall(flags.split(" ").filter(Boolean), text);
  return resolveOptions(choices, { seed: 1, today: "2030-01-01" });
}

Deno.test("a new row has a flag, with its range and its help", () => {
  assert.deepEqual(optionsOf("--wind 2"), { ...optionsOf(""), wind: 2 });
  assert.throws(() => optionsOf("--wind 4"), /from 0 to 3/);
  assert.throws(() => optionsOf("--mode arena --wind 1"), /modeTakesNo/);
  assert.match(helpText(text, "play"), /--wind N +How hard it blows: a whole number from 0 to 3/);
});

Deno.test("a new row is in the menu while it matters", () => {
  assert.notEqual(fieldsOf("classic", {}, text).at(-1)?.label, "Wind");
  const field = fieldsOf("classic", { bonuses: true }, text).at(-1);
  assert.deepEqual([field?.label, field?.value, field?.values], ["Wind", 0, [0, 1, 2, 3]]);
});

Deno.test("a file from before a new row reads with its default, and a wrong value is refused", () => {
  const stored = JSON.parse(JSON.stringify({ ...optionsOf(""), wind: undefined }));
  assert.deepEqual(v.parse(OptionsSchema, stored), optionsOf(""));
  assert.ok(!v.is(OptionsSchema, { ...stored, wind: 9 }));
  assert.ok(!v.is(OptionsSchema, { ...stored, width: undefined }));
});

Deno.test("a new row makes a table of its own only where it changes the game", () => {
  assert.ok(!("wind" in scoreKey(optionsOf("--bonuses on"))));
  assert.ok(!("wind" in scoreKey(optionsOf("--wind 2"))));
  const windy = optionsOf("--bonuses on --wind 2");
  assert.equal(scoreKey(windy).wind, 2);
  assert.equal(describeTable(windy, text), "Classic · 20×20 · 120 ms · Bonuses: On · Wind: 2");
});
