import assert from "node:assert/strict";
import { pointOf, RIGHT, rowsOf } from "../../engine/grid/cells.ts";
import { CRASH_TICKS } from "../../engine/grid/placing/revival.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { lengthOf } from "../../engine/grid/snake.ts";
import type { Rules } from "../../engine/grid/state.ts";
import { lanes, openBoard } from "../../engine/levels/open_board.ts";
import { createRandom } from "../../engine/random.ts";
import { assertSound } from "./invariants.ts";
import { boardOf, pictureOf, PLAIN, play } from "./pictures.ts";

/** A new game with a start at each head of the picture, and a letter for the heading of each. */
function begin(rows: string[], headings: string, rules: Partial<Rules>) {
  const grid = createGrid(boardOf(rows, headings), { ...PLAIN, ...rules }, createRandom(1));
  assertSound(grid);
  return grid;
}

const LAID = [
  ["a body lies straight behind its head", "#...A..", "R", "#.>>A..", 0],
  ["what does not fit before a wall is yet to grow", "..#.A..", "R", "..#>A..", 1],
  ["a body is not laid across the map's edge", "A......", "R", "A......", 2],
  ["a body is not laid on a warp", "1..1A...", "R", "....A...", 2],
  ["a start with no heading is a lone head", "...A...", "", "...A...", 2],
] as const;

for (const [name, board, heading, laid, growing] of LAID) {
  Deno.test(name, () => {
    const grid = begin([board], heading, { length: 3 });
    assert.deepEqual([pictureOf(grid), grid.snakes[0].growing], [[laid], growing]);
  });
}

Deno.test("a body is not laid right before another head", () => {
  const grid = begin(["A....B...", "........."], "RR", { snakes: 2, length: 5 });
  assert.equal(pictureOf(grid)[0], "A..>>B...");
  assert.deepEqual(grid.snakes.map(lengthOf), [5, 5]);
});

Deno.test("more snakes than starts are refused", () => {
  assert.throws(() => begin(["A..B.."], "RR", { snakes: 3 }), {
    problem: { code: "tooManySnakes", snakes: 3, most: 2 },
  });
});

Deno.test("a length that leaves no cell for food is refused", () => {
  assert.equal(begin(["A....#"], "R", { length: 4, food: 1 }).food.length, 1);
  assert.throws(() => begin(["A....#"], "R", { length: 5 }), {
    problem: { code: "tooLong", length: 5, most: 4 },
  });
});

const WAIT = ".".repeat(CRASH_TICKS - 1);

Deno.test("with a life to spare, a snake returns at its starting length and keeps its score", () => {
  const grid = begin([".A.#"], "R", { length: 2, lives: 2 }), [snake] = grid.snakes;
  snake.score = 7;
  play(grid, "RR" + WAIT);
  assert.deepEqual([pictureOf(grid), grid.outcome, snake.lives], [["...#"], "playing", 1]);
  play(grid, ".");
  assert.deepEqual([pictureOf(grid), lengthOf(snake), snake.score], [[">A.#"], 2, 7]);
  assert.deepEqual(grid.events, [{ kind: "revived", snake: 0, cell: 1 }]);
  assert.equal(play(grid, "RR").outcome, "over");
});

Deno.test("what a snake had grown is lost with its life", () => {
  const grid = begin([".A...#"], "R", { length: 2, lives: 2 });
  grid.snakes[0].growing = 2;
  play(grid, "RRRR" + WAIT + ".");
  assert.deepEqual([pictureOf(grid), lengthOf(grid.snakes[0])], [[">A...#"], 2]);
});

Deno.test("a snake whose start is taken returns on the nearest clear one", () => {
  const grid = begin(["A#......", "........", "C.......", "......B."], "R.R", {
    snakes: 2,
    lives: 2,
  });
  play(grid, "R" + WAIT + ".", "RRD".padStart(CRASH_TICKS + 1, "."));
  assert.deepEqual(pictureOf(grid), ["B#......", "........", "A.......", "........"]);
});

Deno.test("a snake waits until a start is clear", () => {
  const pictures = [1, 2].map((version) => {
    const grid = begin(["A#..", "B...", "....", "...."], "R.", { snakes: 2, lives: 2, version });
    grid.snakes[1].growing = 1;
    play(grid, "R" + WAIT + ".", "U".padStart(CRASH_TICKS + 1, "."));
    assert.deepEqual(pictureOf(grid), ["B#..", "^...", "....", "...."]);
    return pictureOf(play(grid, ".", "U"));
  });
  // By version 2 it waits on, since the other would run into it two ticks later.
  assert.deepEqual(pictures, [["^#..", "A...", "....", "B..."], ["^#..", "....", "....", "B..."]]);
});

Deno.test("a snake that returns on food does not eat it, and the food moves", () => {
  const grid = begin([".A.#", "...#", "####"], "R", { lives: 2, food: 99 }), [snake] = grid.snakes;
  play(grid, "U" + WAIT);
  assert.equal(pictureOf(grid)[0], "***#");
  play(grid, ".");
  assert.deepEqual([pictureOf(grid)[0], snake.score], ["*A*#", 0]);
});

Deno.test("an open board's wall ring comes on top of its playfield", () => {
  const size = { width: 5, height: 4 }, spots = [{ x: 1, y: 0, heading: RIGHT } as const];
  const walled = openBoard(size, true, spots), wrapping = openBoard(size, false, spots);
  assert.deepEqual(rowsOf(walled, walled.walls), [
    "4444444",
    ...Array(4).fill("4000004"),
    "4444444",
  ]);
  assert.deepEqual(pointOf(walled, walled.starts[0].cell), [2, 1]);
  assert.deepEqual(rowsOf(wrapping, wrapping.walls), Array(4).fill("00000"));
  assert.deepEqual(pointOf(wrapping, wrapping.starts[0].cell), [1, 0]);
});

const SIDES = [4, 5, 6, 7, 8, 9, 13, 20];
const SIZES = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));

Deno.test("two lanes are each other turned by half, on any board", () => {
  for (const { width, height } of SIZES) {
    const [first, second] = lanes({ width, height }, 2);
    assert.deepEqual([first.x + second.x, first.y + second.y], [width - 1, height - 1]);
    assert.notEqual(first.heading, second.heading);
  }
});

Deno.test("snakes in lanes survive two ticks untouched, on any board", () => {
  for (const size of SIZES) {
    for (const wanted of [2, 3, 4, 5, 8, 16]) {
      const spots = lanes(size, wanted), snakes = spots.length;
      assert.equal(snakes, Math.min(wanted, size.height * Math.floor(size.width / 4)));
      const rules = { ...PLAIN, snakes, length: 3 };
      const grid = play(createGrid(openBoard(size, true, spots), rules, createRandom(1)), "..");
      const dead = grid.snakes.filter((snake) => snake.crash).length;
      assert.equal(dead, 0, `${wanted} snakes on ${size.width}x${size.height}`);
    }
  }
});
