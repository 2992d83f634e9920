import assert from "node:assert/strict";
import { CHAPTERS } from "../../engine/levels/campaign/route.ts";
import { MAP_HEIGHT, MAP_WIDTH, roadOf } from "../../ui/page/campaign/road.ts";

/** Half of the width of the snake's head. */
const MARGIN = 3.5;

Deno.test("each chapter's road has its sixteen levels, and keeps the snake inside the map", () => {
  for (const chapter of CHAPTERS) {
    const { points, stops } = roadOf(chapter);
    const outside = points.filter(([x, y]) =>
      Math.min(x, y, MAP_WIDTH - x, MAP_HEIGHT - y) < MARGIN
    );
    assert.deepEqual([stops.length, outside], [16, []], chapter);
  }
});
