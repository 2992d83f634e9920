import assert from "node:assert/strict";
import type { Board } from "../../engine/grid/board.ts";
import {
  type Cell,
  EMPTY,
  FOOD,
  HEADINGS,
  LEFT,
  type Move,
  opposite,
  RIGHT,
} from "../../engine/grid/cells.ts";
import { placeFood, removeFood } from "../../engine/grid/food.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { lengthOf } from "../../engine/grid/snake.ts";
import type { Grid, Rules } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { bonusTwist } from "../../engine/grid/twists/bonuses.ts";
import { feast } from "../../engine/grid/twists/feast.ts";
import { lanes, openBoard, type Spot } from "../../engine/levels/open_board.ts";
import { layLanes } from "../../engine/pilots/autopilot/lanes.ts";
import { createAutopilot } from "../../engine/pilots/autopilot/mod.ts";
import { Planner } from "../../engine/pilots/autopilot/planner.ts";
import { Search } from "../../engine/pilots/autopilot/search.ts";
import { below, createRandom } from "../../engine/random.ts";
import { boardOf, gridOf, PLAIN } from "../grid/pictures.ts";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

function gameOn(board: Board, seed: number, rules: Partial<Rules> = {}) {
  return createGrid(board, { ...PLAIN, length: 2, food: 1, ...rules }, createRandom(seed));
}

function walled(width: number, height: number, start?: Spot) {
  return openBoard({ width, height }, true, [start ?? { x: 2, y: 2, heading: null }]);
}

/** Plays until the game ends, or has gone on for longer than any sensible one. */
function fly(grid: Grid, pilot: { move(): Move } = createAutopilot(grid, 0)) {
  const limit = grid.tick + 20_000 + 10 * grid.floor.length ** 2;
  while (grid.outcome === "playing" && grid.tick < limit) step(grid, [pilot.move()]);
  return grid;
}

function movesOf(grid: Grid) {
  const pilot = createAutopilot(grid, 0);
  const moves: Move[] = [];
  fly(grid, {
    move() {
      moves.push(pilot.move());
      return moves.at(-1)!;
    },
  });
  return moves;
}

Deno.test("it fills boards of every shape, odd ones too", () => {
  for (const width of [4, 5, 6, 7, 10]) {
    for (const height of [4, 5, 6, 9]) {
      assert.equal(fly(gameOn(walled(width, height), 1)).outcome, "won", `${width}x${height}`);
    }
  }
});

Deno.test("it wins from every start that does not face a wall, at any length", () => {
  for (const [width, height] of [[4, 4], [5, 4], [4, 5], [5, 6]]) {
    for (const place of upTo((width - 1) * height)) {
      const start = { x: place % (width - 1), y: Math.floor(place / (width - 1)), heading: RIGHT };
      for (const length of [1, 3, width * height - 1]) {
        const grid = fly(gameOn(walled(width, height, start as Spot), place, { length }));
        assert.equal(grid.outcome, "won", JSON.stringify({ width, height, start, length }));
      }
    }
  }
});

Deno.test("it wins on wrapping boards, with any amount of food, feasts and bonuses", () => {
  const board = openBoard({ width: 6, height: 7 }, false, [{ x: 3, y: 3, heading: LEFT }]);
  const settings = [{ food: 2 }, { food: 9 }, { food: 99 }, { twists: [feast(5)] }, {
    twists: [bonusTwist(false)],
  }];
  for (const rules of settings) {
    for (const seed of upTo(4)) {
      const { outcome } = fly(gameOn(board, seed, { length: 4, ...rules }));
      assert.equal(outcome, "won", JSON.stringify({ seed, rules }));
    }
  }
});

Deno.test("it fills 10x10 in fewer than 1,020 moves on average", () => {
  const games = upTo(10).map((seed) => fly(gameOn(walled(10, 10), seed)));
  assert.ok(games.every(({ outcome }) => outcome === "won"));
  assert.ok(games.reduce((sum, { tick }) => sum + tick, 0) / games.length < 1020);
});

/**
 * The planner at its worst: its search mostly finds nothing, so it must use its escapes and
 * circuits, and new food mostly appears right before its head.
 */
function hardPressed(grid: Grid, seed: number) {
  const [snake] = grid.snakes, [lanes] = layLanes(grid), random = createRandom(seed, 1);
  const search = new Search(lanes);
  const planner = new Planner(grid, snake, lanes, {
    run: (...question) => below(random, 3) === 0 ? search.run(...question) : null,
  });
  let route: Cell[] = [];
  const move = () => {
    const { head } = snake.body;
    const ahead = [...lanes.target.subarray(head * 2, head * 2 + 2)]
      .filter((cell) => grid.map[cell] === EMPTY || grid.map[cell] === FOOD);
    if (grid.events.length > 0 && ahead.length > 0 && below(random, 8) > 0) {
      removeFood(grid, grid.food[0]);
      placeFood(grid, ahead[below(random, ahead.length)]);
    }
    if (route.length === 0) route = planner.route();
    const cell = route.shift();
    return HEADINGS.find((way) => grid.next[head * 4 + way] === cell)!;
  };
  return { move };
}

Deno.test("it wins though its search fails and food keeps landing in its way", () => {
  for (const seed of upTo(60)) {
    const grid = gameOn(walled(6 + seed % 5, 8), seed);
    assert.equal(fly(grid, hardPressed(grid, seed)).outcome, "won", `seed ${seed}`);
  }
});

Deno.test("it does not look at the game's generator", () => {
  const grid = gameOn(walled(6, 6), 1);
  const blindfolded = new Proxy(grid, {
    get: (grid, key: keyof Grid) => key === "random" ? assert.fail("it looked") : grid[key],
  });
  assert.equal(fly(grid, createAutopilot(blindfolded, 0)).outcome, "won");
});

Deno.test("the same game gets the same moves", () => {
  for (const board of [walled(8, 8), boardOf(MAZE)]) {
    const [first, second] = upTo(2).map(() => movesOf(gameOn(board, 3)));
    assert.ok(first.length > 100);
    assert.deepEqual(first, second);
  }
});

Deno.test("its plan is the way that it then goes, up to the food", () => {
  const grid = gameOn(walled(12, 12), 2), pilot = createAutopilot(grid, 0);
  let move = pilot.move();
  const plan = pilot.plan();
  assert.ok(plan.length > 1);
  assert.equal(plan.at(-1), grid.food[0]);
  for (const [index, cell] of plan.entries()) {
    step(grid, [move]);
    assert.equal(grid.snakes[0].body.head, cell);
    assert.deepEqual(pilot.plan(), plan.slice(index + 1));
    move = pilot.move();
  }
});

Deno.test("it untangles a snake that it takes over, and wins", () => {
  const rows = [
    "##########",
    "#>>>>>>v.#",
    "#^v<<<.v.#",
    "#^v..^<<.#",
    "#^>>>A...#",
    "#^<<<<<<<#",
    "#........#",
    "#...*....#",
    "#........#",
    "##########",
  ];
  for (const seed of upTo(5)) assert.equal(fly(gridOf(rows, { food: 1 }, seed)).outcome, "won");
});

Deno.test("it carries on after moves that it did not make, and after a lost life", () => {
  const grid = gameOn(walled(8, 8), 1, { lives: 2 }), pilot = createAutopilot(grid, 0);
  while (grid.tick < 40) step(grid, [pilot.move()]);
  while (!grid.snakes[0].crash) step(grid, [opposite(grid.snakes[0].heading!)]);
  assert.equal(fly(grid, pilot).outcome, "won");
});

const MAZE = [
  "#############",
  "#A....#.....#",
  "#.....#..1..#",
  "#..1..#.....#",
  "#.....#.##..#",
  "#.....#.....#",
  "#############",
];

Deno.test("in a maze it finds the way through warps, grows long, and does not circle for ever", () => {
  for (const seed of upTo(4)) {
    const grid = fly(gameOn(boardOf(MAZE), seed));
    assert.notEqual(grid.outcome, "playing");
    assert.ok(lengthOf(grid.snakes[0]) > grid.floor.length / 2, `seed ${seed}`);
  }
});

Deno.test("food in a dead end is left while there is other food, and taken in the end", () => {
  const rows = ["########", "#..>>A*#", "#.....##", "#*....##", "########"];
  const grid = gridOf(rows), pilot = createAutopilot(grid, 0), [snake] = grid.snakes;
  while (snake.score === 0) step(grid, [pilot.move()]);
  assert.deepEqual(grid.food, [14]);
  assert.deepEqual([fly(grid, pilot).outcome, snake.score], ["over", 2]);
});

Deno.test("it does not circle for ever where no way leads to the food", () => {
  const grid = gridOf(["#######", "#>A.#*#", "#...#.#", "#######"]);
  assert.equal(fly(grid).outcome, "over");
});

Deno.test("two of them share a board, and both eat", () => {
  const size = { width: 12, height: 12 };
  const grid = gameOn(openBoard(size, true, lanes(size, 2)), 1, { snakes: 2, people: 2, food: 3 });
  const pilots = grid.snakes.map(({ id }) => createAutopilot(grid, id));
  while (grid.tick < 100 && grid.outcome === "playing") {
    step(grid, pilots.map((pilot) => pilot.move()));
  }
  assert.ok(grid.snakes.every(({ score, crash }) => score >= 5 && !crash));
});
