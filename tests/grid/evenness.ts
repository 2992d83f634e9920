import assert from "node:assert/strict";

const DRAWS_EACH = 500;

/** Throws unless `draw` gives only `values`, and gives them evenly by a chi-squared test. */
export function assertEven(values: readonly number[], draw: () => number): void {
  const counts = new Map(values.map((value) => [value, 0]));
  for (let drawn = 0; drawn < values.length * DRAWS_EACH; drawn++) {
    const value = draw();
    assert.ok(counts.has(value), `drew ${value}`);
    counts.set(value, counts.get(value)! + 1);
  }
  let chiSquared = 0;
  for (const count of counts.values()) chiSquared += (count - DRAWS_EACH) ** 2 / DRAWS_EACH;
  const freedom = values.length - 1, spread = Math.sqrt(2 * freedom);
  assert.ok(chiSquared < freedom + 5 * spread, `uneven counts: ${[...counts.values()]}`);
}
