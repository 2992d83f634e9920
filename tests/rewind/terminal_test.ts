import assert from "node:assert/strict";
import { carelessGame, newGame } from "../../scripts/bench/careless.ts";
import { sit } from "../terminal/seat.ts";

Deno.test("a terminal rewinds too, and draws the way out in arrows until it is left", async () => {
  const replay = carelessGame(newGame({}, 5), 100);
  const seat = sit({ replay });
  const arrows = async () => (await seat.text()).match(/([<>^v])\1/g)?.length ?? 0;
  seat.send({ type: "seek", tick: replay.ticks });
  assert.match(await seat.text(), /Bksp Play from here/);
  const before = await arrows();
  seat.feed("\x7f", 3000);
  assert.match(await seat.text(), /Your last way/);
  assert.ok(await arrows() > before + 8);
  seat.press("ArrowUp");
  seat.feed(5000);
  assert.match(await seat.text(), /Practice over/);
  assert.ok(await arrows() <= before);
  seat.press("Escape");
  assert.match(await seat.text(), /Play from here/);
});
