import assert from "node:assert/strict";
import type { Stepper } from "../../ui/model/menu/items.ts";
import { Screen } from "../model/screen.ts";

Deno.test("the row for music is its switch and its share, and leaves the volume alone", () => {
  const screen = new Screen({}, { settings: { music: false, volume: 35 } });
  screen.openMenu().choose("Settings");
  const shown = () =>
    ["Volume", "Music", "Effects"].map((label) => screen.item(label) as Stepper)
      .map(({ values, index }) => values[index]);
  assert.deepEqual(shown(), ["35", "Off", "100"]);
  screen.set("Music", "10").set("Effects", "Off");
  assert.deepEqual(shown(), ["35", "10", "Off"]);
  screen.set("Music", "Off");
  assert.equal(screen.status.settings.music, false);
  screen.send("set", { settings: { music: true } });
  assert.deepEqual(shown(), ["35", "100", "Off"]);
});
