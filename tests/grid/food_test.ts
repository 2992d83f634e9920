import assert from "node:assert/strict";
import { EMPTY } from "../../engine/grid/cells.ts";
import { randomVacantCell } from "../../engine/grid/placing/places.ts";
import type { Grid } from "../../engine/grid/state.ts";
import { feast } from "../../engine/grid/twists/feast.ts";
import { assertEven } from "./evenness.ts";
import { check, gridOf, pictureOf, play } from "./pictures.ts";

check("with one cell free, the food is on that cell", {
  before: [".>v#", "A<<#", "####"],
  rules: { food: 1 },
  moves: ["U"],
  after: ["A*v#", "^<<#", "####"],
});

check("more food than there are free cells: as many as fit, and none under the new head", {
  before: [">A.#", "...#", "####"],
  rules: { food: 99 },
  moves: ["R"],
  after: ["*>A#", "***#", "####"],
});

check("food is not placed where no snake can get", {
  before: [">A.#..#", "#######"],
  rules: { food: 99 },
  moves: ["R"],
  after: ["*>A#..#", "#######"],
});

check("food is placed behind a warp, but not on one", {
  before: [">A.1#1..#", "#########"],
  rules: { food: 99 },
  moves: ["R"],
  after: ["*>A.#.**#", "#########"],
});

check("food may be placed where a snake died on that tick", {
  before: [">A.#", ">>B#", "####"],
  rules: { food: 99 },
  moves: ["R", "R"],
  after: ["*>A#", "***#", "####"],
  deaths: [null, "wall"],
});

Deno.test("eaten food is replaced on that tick, and other food stays", () => {
  const grid = play(gridOf([">A*..", "....*"], { food: 2 }), "R");
  assert.equal(grid.food.length, 2);
  assert.equal(pictureOf(grid)[1][4], "*");
});

Deno.test("a feast lays one more food at each multiple of its score", () => {
  const foodAt = (score: number) => {
    const grid = gridOf([">A...", "....."], { food: 1, twists: [feast(5)] });
    grid.snakes[0].score = score;
    return play(grid, "R").food.length;
  };
  assert.deepEqual([0, 4, 5, 6, 10].map(foodAt), [1, 1, 2, 1, 2]);
});

function assertEvenOverEmptyCells(grid: Grid) {
  const empty = grid.floor.filter((cell) => grid.map[cell] === EMPTY);
  assertEven(empty, () => randomVacantCell(grid));
}

Deno.test("each empty cell is equally likely on a roomy board", () => {
  assertEvenOverEmptyCells(gridOf([">>v..#", "..v.*#", "..A..#"]));
});

Deno.test("each empty cell is equally likely on a board too full to guess at", () => {
  assertEvenOverEmptyCells(gridOf([`.${">".repeat(150)}A...`]));
});

Deno.test("a random warp lands on each empty cell equally often", () => {
  let seed = 0;
  const landing = () => play(gridOf([">A?#", "...#", "####"], {}, seed++), "R");
  assertEven([4, 5, 6], () => landing().snakes[0].body.head);
});
