import assert from "node:assert/strict";
import { below, createRandom, fraction, MAX_SEED, type Random } from "../engine/random.ts";
import { assertEven } from "./grid/evenness.ts";

const draws = (random: Random) => Array.from({ length: 4 }, () => below(random, 2 ** 32));
const upTo = (bound: number) => Array.from({ length: bound }, (_, value) => value);

// Replays and shared seeds depend on these. They come from a separate sfc32 in Python's integers.
Deno.test("a seed gives the same numbers in every release", () => {
  assert.deepEqual(draws(createRandom(1)), [1608336407, 1990310018, 1483619830, 3469955947]);
  assert.deepEqual(draws(createRandom(MAX_SEED, 7)), [
    1844770598,
    2674269167,
    649245094,
    3341605109,
  ]);
});

Deno.test("a generator that was saved as JSON goes on where it was", () => {
  const random = createRandom(5);
  draws(random);
  const restored = JSON.parse(JSON.stringify(random));
  assert.deepEqual(draws(restored), draws(random));
});

Deno.test("neighbouring seeds and streams are unrelated from the first draw", () => {
  let seed = 0, stream = 0;
  assertEven(upTo(16), () => below(createRandom(seed++), 16));
  assertEven(upTo(16), () => below(createRandom(1, stream++), 16));
});

Deno.test("`below` gives each number under its bound equally often", () => {
  const random = createRandom(2);
  for (const bound of [2, 7, 100]) assertEven(upTo(bound), () => below(random, bound));
  assert.equal(below(random, 1), 0);
});

Deno.test("`below` favours no numbers where the bound does not divide a word", () => {
  const random = createRandom(3), third = 2 ** 30;
  assertEven(upTo(3), () => Math.floor(below(random, 3 * third) / third));
});

Deno.test("`fraction` is spread evenly from 0 to under 1", () => {
  const random = createRandom(4);
  assertEven(upTo(20), () => Math.floor(fraction(random) * 20));
});
