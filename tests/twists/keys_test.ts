/** A key that is pressed while the snake cannot turn is kept, and not lost. */
import assert from "node:assert/strict";
import { DOWN, LEFT, RIGHT } from "../../engine/grid/cells.ts";
import type { Grid } from "../../engine/grid/state.ts";
import { Game } from "../../engine/match/game.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { twisted } from "./pictures.ts";

/** The snake's heading after each of some ticks, with Down pressed after the first. */
function headings(grid: Grid, ticks: number) {
  const game = new Game(resolveOptions({ mode: "battle" }, { seed: 1, today: "" }), {
    layOut: () => grid,
  });
  return Array.from({ length: ticks }, (_, tick) => {
    if (tick === 1) game.controls.accept({ type: "steer", heading: DOWN }, 0);
    game.advance();
    return grid.snakes[0].heading;
  });
}

const FLOOR = Array(4).fill("..........");

Deno.test("a turn that is pressed on ice is made on the first cell beyond", () => {
  const grid = twisted(["ice"], [">A~~......", ...FLOOR]);
  assert.deepEqual(headings(grid, 4), [RIGHT, RIGHT, RIGHT, DOWN]);
});

Deno.test("a turn that is pressed in the rest after a flip is the new head's first move", () => {
  const grid = twisted(["flip"], ["...>>A*...", ...FLOOR]);
  assert.deepEqual(headings(grid, 5), [LEFT, LEFT, LEFT, LEFT, DOWN]);
});
