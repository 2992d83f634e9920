import assert from "node:assert/strict";
import { ANYWHERE } from "../../engine/grid/board.ts";
import {
  BODY,
  type Cell,
  EMPTY,
  FOOD,
  HEAD,
  HEADINGS,
  pointOf,
  WALL,
} from "../../engine/grid/cells.ts";
import { ITEM_LAYERS } from "../../engine/grid/items.ts";
import type { Snake } from "../../engine/grid/snake.ts";
import type { Grid } from "../../engine/grid/state.ts";

/** Throws unless all that must hold between two ticks does, whatever the mode or the board. */
export function assertSound(grid: Grid): void {
  const expected = grid.board.walls.slice();
  const built = grid.floor.filter((cell) => grid.map[cell] === WALL);
  assert.equal(grid.built, built.length, "`built` is miscounted");
  for (const cell of built) expected[cell] = WALL;
  const claim = (cell: Cell, content: number, what: string) => {
    if (expected[cell] !== EMPTY) assert.fail(`${what} lies on cell ${cell}, which is taken`);
    if (!grid.reachable[cell]) assert.fail(`${what} lies on cell ${cell}, which is out of reach`);
    expected[cell] = content;
  };

  const has = (name: string) => grid.twists.some(({ twist }) => twist.name === name);
  const isGap = (cell: Cell) => has("holes") && pointOf(grid, cell).reduce((x, y) => x + y) % 2 > 0;
  for (const snake of grid.movers) {
    const leaps = ["portal", "backdoor", "tunnel"].some(has);
    assertWhole(grid, snake, leaps || (has("mirror") && grid.board.warps.length > 0));
    if (snake.crash) continue;
    for (const [index, cell] of snake.body.cells().entries()) {
      if (index > 0 && isGap(cell)) {
        assert.ok(grid.map[cell] !== FOOD && grid.map[cell] !== WALL, "something lies in a gap");
        continue;
      }
      claim(cell, index === 0 ? HEAD : BODY, "a snake");
      assert.equal(grid.owner[cell], snake.id, "a snake's cell has another owner");
    }
  }
  for (const cell of grid.food) claim(cell, FOOD, "food");

  const vacant = grid.floor.filter((cell) => expected[cell] === EMPTY);
  const filled = grid.ending === "full";
  if (filled) { for (const cell of vacant) expected[cell] = BODY; }
  const wrong = expected.findIndex((content, cell) => grid.map[cell] !== content);
  assert.equal(wrong, -1, `the map disagrees with the walls, bodies and food at cell ${wrong}`);
  assert.equal(grid.vacant, filled ? 0 : vacant.length, "`vacant` is miscounted");
  const isSpent = has("wayOut") && grid.items.ofKind("exit")[0].number === 0;
  const wanted = isSpent ? 0 : has("numbers") ? Math.min(1, grid.rules.food) : grid.rules.food;
  assert.ok(grid.food.length >= wanted || vacant.every(isGap) || filled, "food is missing");
  assertItemsFit(grid);
}

/** Dead or alive, a snake is one unbroken line. */
function assertWhole(grid: Grid, { body, growing, lives, crash }: Snake, mayJump: boolean): void {
  assert.ok(body.size >= 1 && growing >= 0, "a snake has no head, or shrinks");
  assert.ok(lives >= (crash ? 0 : 1), "a snake has used more lives than it had");
  for (let index = 1; index < body.size && !mayJump; index++) {
    const joined = HEADINGS.some((heading) => {
      // A snake that was turned round may lie backwards through a one-way warp.
      const [back, front] = [body.at(index), body.at(index - 1)];
      const landings = [grid.next[back * 4 + heading], grid.next[front * 4 + heading]];
      return landings[0] === front || landings[1] === back || landings.includes(ANYWHERE);
    });
    if (!joined) assert.fail(`a body is broken at cell ${body.at(index)}`);
  }
}

function assertItemsFit(grid: Grid): void {
  for (const { kind, cell } of grid.items.all) {
    const content = grid.map[cell];
    const hidesFood = content === FOOD && grid.rules.version !== 1;
    const fits = {
      ground: true,
      pickup: content !== WALL && !hidesFood,
      block: content === WALL,
      food: content === FOOD,
    };
    if (!fits[ITEM_LAYERS[kind]]) assert.fail(`a ${kind} lies on a ${content} at cell ${cell}`);
  }
}
