import assert from "node:assert/strict";
import { LEFT, ONWARD, RIGHT, UP } from "../../engine/grid/cells.ts";
import { placeFood } from "../../engine/grid/food.ts";
import type { BonusKind, Item } from "../../engine/grid/items.ts";
import { reportGrid } from "../../engine/grid/position.ts";
import type { Grid } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { bonusTicks, bonusTwist } from "../../engine/grid/twists/bonuses.ts";
import { Game } from "../../engine/match/game.ts";
import type { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { assertSound } from "./invariants.ts";
import { gridOf } from "./pictures.ts";

/** Two snakes run right along rows 0 and 2. The first has just taken a bonus. */
function take(kind: BonusKind, { length = 5, growing = 0, fake = false } = {}) {
  const row = (head: string) => (">".repeat(length - 1) + head).padStart(9, ".").padEnd(20, ".");
  const empty = ".".repeat(20);
  const grid = gridOf([row("A"), empty, row("B"), empty], { twists: [bonusTwist(false)] });
  grid.snakes[0].growing = growing;
  grid.items.add({ cell: 9, kind, until: 99, fake });
  step(grid, [RIGHT, RIGHT]);
  assertSound(grid);
  assert.deepEqual(grid.items.all, []);
  return grid;
}

Deno.test("after a double, three meals give two points and two cells each", () => {
  const grid = take("double");
  for (const cell of [10, 11, 12, 13]) placeFood(grid, cell);
  for (let meal = 0; meal < 4; meal++) step(grid, [ONWARD, ONWARD]);
  const { score, length } = reportGrid(grid).snakes[0];
  assert.deepEqual([score, length, grid.snakes[0].meals], [7, 12, 4]);
});

Deno.test("halving rounds up, counts what is yet to grow, and leaves at least two cells", () => {
  const halved = (snake: object) => reportGrid(take("halve", snake)).snakes[0].length;
  assert.deepEqual(
    [{ length: 7 }, { length: 4, growing: 8 }, { length: 2 }, { length: 1 }].map(halved),
    [4, 6, 2, 1],
  );
});

Deno.test("a life is added to the taker's alone", () => {
  assert.deepEqual(take("life").snakes.map(({ lives }) => lives), [2, 1]);
});

Deno.test("reverse turns the others round; a fake turns the taker round and does nothing else", () => {
  const heads = (grid: Grid) =>
    grid.snakes.map(({ body, heading, lives }) => [body.head % 20, heading === LEFT, lives]);
  assert.deepEqual(heads(take("reverse")), [[9, false, 1], [5, true, 1]]);
  assert.deepEqual(heads(take("life", { fake: true })), [[5, true, 1], [9, false, 1]]);
});

Deno.test("being turned round empties a person's key queue", () => {
  const { world, controls } = new Game(
    resolveOptions({ mode: "versus", bonuses: true }, { seed: 1, today: "" }),
  );
  const { grid } = world as GridWorld, [taker, other] = grid.snakes;
  grid.items.add({ cell: taker.body.head + 1, kind: "reverse", until: 99, fake: false });
  const moves = controls.moves();
  controls.accept({ type: "steer", heading: UP }, other.id);
  world.step(moves);
  controls.settle!();
  assert.deepEqual(controls.moves(), [ONWARD, ONWARD]);
});

Deno.test("bonuses come and go, never show on the map, and never tell that they are fakes", () => {
  const game = new Game(resolveOptions({ bonuses: true, fakes: true }, { seed: 1, today: "" })),
    { grid } = game.world as GridWorld;
  const seen = new Set<Item>();
  for (let tick = 0; tick < 3000; tick++) {
    game.advance();
    for (const bonus of grid.items.all) {
      seen.add(bonus);
      assert.equal(grid.map[bonus.cell], 0);
      assert.ok(bonus.until! > grid.tick && bonus.until! <= grid.tick + bonusTicks(grid));
    }
    assert.ok(
      (game.world as GridWorld).viewer().view(false).items.every((bonus) => !("fake" in bonus)),
    );
  }
  assert.deepEqual(
    new Set([...seen].map(({ kind }) => kind)),
    new Set(["double", "halve", "life"]),
  );
  assert.deepEqual(new Set([...seen].map(({ fake }) => fake)), new Set([true, false]));
});
