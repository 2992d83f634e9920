import assert from "node:assert/strict";
import { Camera, nearZoomOf } from "../../ui/page/arena/camera.ts";
import { edgeTowards } from "../../ui/page/arena/draw/signs.ts";

const FIELD = { width: 1000, height: 900 };
const SQUARE = { width: 570, height: 570 };

Deno.test("a near camera keeps the head in the middle, until it meets the field's edge", () => {
  const middleFor = (x: number, y: number) =>
    Camera.near(SQUARE, FIELD, { x, y }, 0.5).pointAt(0.5, 0.5);
  assert.deepEqual(middleFor(400, 600), { x: 400, y: 600 });
  assert.deepEqual(middleFor(0, 900), { x: 164, y: 736 });
});

Deno.test("a near camera shows the head anywhere, at any length and in any window", () => {
  for (const canvas of [SQUARE, { width: 1700, height: 400 }, { width: 340, height: 600 }]) {
    for (const segments of [3, 80, 5000]) {
      for (const [x, y] of [[0, 0], [1000, 0], [500, 450], [1000, 900]]) {
        assert(Camera.near(canvas, FIELD, { x, y }, nearZoomOf(segments)).shows({ x, y }, -20));
      }
    }
  }
});

Deno.test("a sign stands inside the picture, on the way from the head to the food", () => {
  const bounds = { left: 0, top: 0, right: 100, bottom: 100 };
  const towards = (x: number, y: number) => edgeTowards({ x: 50, y: 50 }, { x, y }, bounds, 10);
  assert.deepEqual(towards(210, 90), { x: 90, y: 60 });
  assert.deepEqual(towards(-30, -110), { x: 30, y: 10 });
  assert.deepEqual(towards(100, 101).y, 90);
});

Deno.test("a camera draws back just so far that the nearest rival is well in sight", () => {
  const head = { x: 0, y: 0 }, near = { x: 500, y: -100 }, far = { x: 0, y: 900 };
  const close = Camera.on(SQUARE, head, 0.8);
  const wide = Camera.on(SQUARE, head, 0.8 * close.wideningFor(head, [far, near]));
  assert(!close.shows(near, 0) && wide.shows(near, -100));
  assert(close.wideningFor(head, [{ x: 20, y: 0 }]) === 1 && close.wideningFor(head, []) === 1);
});
