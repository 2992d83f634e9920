import assert from "node:assert/strict";
import { TOO_LATE_MS } from "../../engine/session/live_game.ts";
import { commandOfKey } from "../../ui/model/input/keys.ts";
import { Table } from "./table.ts";

Deno.test("in the garden, Enter too must wait half a second after the end", () => {
  const table = new Table({ mode: "garden" }).send("anyKey").until("over");
  assert.deepEqual(commandOfKey("Enter", table.status, table.frame), { type: "anyKey" });
  assert.equal(table.send("anyKey").phase, "over");
  assert.equal(table.wait(TOO_LATE_MS).send("anyKey").phase, "resuming");
});

Deno.test("the offer to continue is not swept away by the garden's any key", () => {
  const { status, frame } = new Table({ mode: "garden" });
  const offering = { ...status, offer: { options: status.options, score: 3 } as never };
  assert.deepEqual(
    ["Enter", "Space", "KeyX"].map((code) => commandOfKey(code, offering, frame)),
    [{ type: "confirm" }, { type: "toggle" }, null],
  );
});
