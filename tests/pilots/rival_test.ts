import assert from "node:assert/strict";
import { cellAt, HEADING_LETTERS, ONWARD, WALL } from "../../engine/grid/cells.ts";
import type { BonusKind } from "../../engine/grid/items.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { type Grid, put, type Twist } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { bonusTwist } from "../../engine/grid/twists/bonuses.ts";
import { lanes, openBoard } from "../../engine/levels/open_board.ts";
import { createRival, DIFFICULTIES, type Difficulty } from "../../engine/pilots/rival.ts";
import { createRandom } from "../../engine/random.ts";
import { duels } from "../../scripts/bench/rivals.ts";
import { gridOf } from "../grid/pictures.ts";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

/** Every move that the first snake makes in a position, over many seeds. */
function choices(grid: Grid, difficulty: Difficulty) {
  const moves = SEEDS.map((seed) => createRival(grid, 0, difficulty, createRandom(seed)).move());
  return [...new Set(moves)].sort().map((move) => HEADING_LETTERS[move] ?? ".").join("");
}

/** Lets rivals steer all snakes until `done`, and fails if that takes more than `ticks`. */
function playUntil(grid: Grid, difficulty: Difficulty, ticks: number, done: () => boolean) {
  const rivals = grid.snakes.map(({ id }) => createRival(grid, id, difficulty, createRandom(id)));
  while (!done()) {
    assert.ok(grid.tick < ticks && grid.outcome === "playing", `${grid.outcome} at ${grid.tick}`);
    step(grid, rivals.map((rival, id) => grid.snakes[id].crash ? ONWARD : rival.move()));
  }
}

function openGrid(side: number, walled: boolean, snakes: number, seed: number, lives = 1) {
  const size = { width: side, height: side };
  const rules = { snakes, people: 0, length: 3, lives, food: 1, tickMs: 20 };
  return createGrid(openBoard(size, walled, lanes(size, snakes)), rules, createRandom(seed));
}

const ERRANDS = {
  "right behind a lone head": ["#####", "#...#", "#*A.#", "#...#", "#####"],
  "in a corner": ["######", "#*...#", "#....#", "#.>>A#", "######"],
  "across the edge": ["#######", ">A.#.*.", "...#...", "#######"],
  "through a warp": ["#########", "#>A.#..*#", "#...#...#", "#..1#1..#", "#########"],
  "round a maze": [
    "#########",
    "#>A.....#",
    "#.#####.#",
    "#.#.*.#.#",
    "#.#...#.#",
    "#...#...#",
    "#########",
  ],
  "at the end of a blind alley, once it is starving": [
    "########",
    "#>A.####",
    "#.....*#",
    "#...####",
    "########",
  ],
};

for (const difficulty of DIFFICULTIES) {
  for (const [where, picture] of Object.entries(ERRANDS)) {
    Deno.test(`${difficulty} gets to food ${where}`, () => {
      const grid = gridOf(picture);
      playUntil(grid, difficulty, 200, () => grid.snakes[0].score === 1);
    });
  }

  Deno.test(`${difficulty} grows long when left alone, with walls or without`, () => {
    for (const seed of [1, 2, 3, 4]) {
      const grid = openGrid(12, seed % 2 === 0, 1, seed);
      playUntil(grid, difficulty, 2000, () => grid.snakes[0].score === 40);
    }
  });

  Deno.test(`${difficulty} does not enter a pocket of its own body for near food`, () => {
    const grid = gridOf([
      "##########",
      "#..*A....#",
      "#>>>^....#",
      "#^<<<<<<.#",
      "#........#",
      "##########",
    ]);
    assert.equal(choices(grid, difficulty), "R");
  });

  Deno.test(`${difficulty} does not enter a blind alley that is longer than itself`, () => {
    const grid = gridOf([
      "############",
      "#...########",
      "#>>A.*.....#",
      "#...########",
      "############",
    ]);
    assert.equal(choices(grid, difficulty), "UD");
  });

  Deno.test(`${difficulty} follows its own tail where nothing else is left`, () => {
    assert.equal(choices(gridOf(["####", "#Av#", "#^<#", "####"]), difficulty), "R");
  });

  Deno.test(`${difficulty} takes a random warp rather than a wall`, () => {
    const grid = gridOf(["#######", "#>A#..#", "##?#..#", "#######"]);
    assert.equal(choices(grid, difficulty), "D");
  });

  Deno.test(`${difficulty} goes round a wall that a twist builds in mid-game`, () => {
    const toy: Twist = {
      name: "toy",
      afterRefill(grid) {
        if (grid.tick !== 1) return;
        for (const y of [1, 2, 3]) put(grid, cellAt(grid, 6, y), WALL);
      },
    };
    const grid = gridOf([
      "##########",
      "#........#",
      "#>>A....*#",
      "#........#",
      "#........#",
      "#........#",
      "##########",
    ], { twists: [toy] });
    playUntil(grid, difficulty, 60, () => grid.snakes[0].score === 1);
    assert.equal(grid.map[cellAt(grid, 6, 2)], WALL);
  });

  Deno.test(`${difficulty} changes nothing, and cannot see where food will come`, () => {
    const grid = openGrid(12, true, 4, 1), before = structuredClone(grid);
    const blind = {
      ...grid,
      get random(): never {
        throw new Error("peeked");
      },
    };
    choices(blind, difficulty);
    assert.deepEqual(structuredClone(grid), before);
  });

  Deno.test(`sixteen ${difficulty} rivals play on through deaths, the same each time`, () => {
    const [first, second] = [0, 1].map(() => {
      const grid = openGrid(12, false, 16, 1, 99);
      playUntil(grid, difficulty, 60, () => grid.tick === 60);
      return grid;
    });
    assert.ok(first.snakes.some((snake) => snake.lives < 99 && !snake.crash));
    assert.deepEqual(first.map, second.map);
  });
}

Deno.test("hard gives up food rather than meet a head as long as its own", () => {
  const grid = gridOf([
    "#########",
    "#.......#",
    "#.......#",
    "#>>A*B<<#",
    "#.......#",
    "#.......#",
    "#########",
  ]);
  assert.doesNotMatch(choices(grid, "hard"), /R/);
});

Deno.test("hard takes the food from under a shorter head", () => {
  const grid = gridOf([
    "#########",
    "#.......#",
    "#.......#",
    "#>>A*B<.#",
    "#.......#",
    "#.......#",
    "#########",
  ]);
  assert.equal(choices(grid, "hard"), "R");
});

Deno.test("hard shuts in a snake that runs along the wall, where normal goes for food", () => {
  const grid = gridOf([
    "############",
    "#..>>B.....#",
    "#>>>>>>A...#",
    "#..........#",
    "#......*...#",
    "#..........#",
    "############",
  ]);
  assert.equal(choices(grid, "hard"), "U");
  assert.match(choices(grid, "normal"), /D/);
});

Deno.test("a rival goes for a good bonus that it can get in time, and a fake fools it", () => {
  const grid = gridOf([
    "#######",
    "#.....#",
    "#.....#",
    "#>A...#",
    "#.....#",
    "#.....#",
    "#.*...#",
    "#######",
  ], { twists: [bonusTwist(true)] });
  const cell = grid.snakes[0].body.head - 2 * grid.width;
  const lured = (kind: BonusKind, until: number, fake: boolean) => {
    const bonus = { cell, kind, until, fake };
    grid.items.add(bonus);
    const moves = choices(grid, "hard");
    grid.items.remove(bonus);
    return moves === "U";
  };
  assert.ok(lured("double", 9, false) && lured("life", 9, true));
  assert.ok(!lured("halve", 9, false) && !lured("life", 1, false));
});

Deno.test("each difficulty beats the one below it in most duels", () => {
  assert.ok(duels("hard", "normal", 10).won >= 7);
  assert.ok(duels("normal", "easy", 20).won >= 14);
});
