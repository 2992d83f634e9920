import assert from "node:assert/strict";
import { below, createRandom } from "../../engine/random.ts";
import { TestClock } from "../services.ts";
import { sit } from "./seat.ts";

const KEYS = [
  ...["Up", "Down", "Down", "Left", "Right"].map((way) => `Arrow${way}`),
  ..."Enter Enter Escape Space Minus Equal KeyR KeyO KeyT KeyV KeyG KeyN KeyW KeyJ".split(" "),
  ..."Backspace Backspace Digit1 Digit2 Digit3".split(" "),
];

type Seat = ReturnType<typeof sit>;

async function bang(seat: Seat, seed: number, bursts: number, keys: number) {
  const random = createRandom(seed);
  for (let burst = 0; burst < bursts; burst++) {
    const size: [number, number] = [30 + below(random, 70), 10 + below(random, 25)];
    seat.resize(...size);
    for (let key = 0; key < keys; key++) {
      seat.press(KEYS[below(random, KEYS.length)]);
      seat.clock.pass(below(random, 200));
      assert.ok(seat.clock.timers.size <= 1, "a second clock");
    }
    const summed = await seat.screen();
    seat.resize(...size);
    assert.deepEqual(summed, await seat.screen(), `seed ${seed}, burst ${burst}`);
  }
}

Deno.test("under a monkey's keys and resizes there is one clock, and a true picture", () =>
  bang(sit({ depth: "256", countdownClock: new TestClock() }), 1, 30, 100));

Deno.test("the same holds from the moment that a run offers its cards", async () => {
  for (let seed = 1; seed <= 3; seed++) {
    const countdownClock = new TestClock();
    const seat = sit({
      depth: "256",
      size: [110, 40],
      countdownClock,
      choices: { mode: "run", seed },
      autopilot: true,
    });
    // The autopilot starts after a moment, which each look for the cards would put off.
    seat.clock.pass(3000);
    for (let waits = 0; !seat.offersCards(); waits++) {
      assert.ok(waits < 1000, "no cards are offered");
      seat.clock.pass(200);
    }
    seat.press("KeyO");
    await bang(seat, seed, 8, 10);
  }
});
