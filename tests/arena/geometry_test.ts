import assert from "node:assert/strict";
import * as fc from "fast-check";
import { angleOf, CIRCLE, cosine, distance, sine } from "../../engine/arena/geometry.ts";
import { SpatialIndex } from "../../engine/arena/spatial_index.ts";

const radians = (angle: number) => angle * 2 * Math.PI / CIRCLE;
const point = fc.record({
  x: fc.integer({ min: -50, max: 350 }),
  y: fc.integer({ min: -50, max: 250 }),
});

Deno.test("the table of sines agrees with Math", () => {
  for (let angle = 0; angle < CIRCLE; angle++) {
    const exact = { x: Math.cos(radians(angle)), y: Math.sin(radians(angle)) };
    assert(distance({ x: cosine(angle), y: sine(angle) }, exact) < 1e-14, `angle ${angle}`);
  }
});

Deno.test("a vector gets the nearest angle", () => {
  for (let angle = 0; angle < CIRCLE; angle++) {
    for (const off of [-0.49, 0, 0.49]) {
      const turned = radians(angle + off);
      assert.equal(angleOf(37 * Math.cos(turned), 37 * Math.sin(turned)), angle);
    }
  }
});

Deno.test("the index finds what a look at everything finds, also off the field", async () => {
  const property = fc.property(fc.array(point), point, fc.nat(120), (points, at, reach) => {
    const index = new SpatialIndex({ width: 300, height: 200 });
    points.forEach((item) => index.add(item));
    const copy = index.copy();
    const kept = points.filter((item, place) => place % 3 > 0 || index.remove(item));
    const near = (items: typeof points) =>
      new Set(
        items.filter(({ x, y }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) <= reach),
      );
    assert.deepEqual(new Set(index.around(at, reach)), near(kept));
    assert.deepEqual(new Set(copy.around(at, reach)), near(points));
  });
  await fc.assert(property, { seed: 1 });
});
