import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Board } from "../../engine/grid/board.ts";
import {
  BODY,
  type Cell,
  EMPTY,
  FOOD,
  HEADINGS,
  type Move,
  neighbour,
  ONWARD,
  opposite,
  pointOf,
  rowsOf,
  WALL,
} from "../../engine/grid/cells.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { posePosition, reportGrid } from "../../engine/grid/position.ts";
import type { Grid } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { segmentsOf } from "../../engine/grid/view.ts";
import { GridViewer } from "../../engine/grid/viewer.ts";
import { below, createRandom, type Random } from "../../engine/random.ts";
import { assertSound } from "./invariants.ts";
import { naiveTick } from "./naive_rules.ts";
import { gridOf } from "./pictures.ts";

function forSeeds(numRuns: number, holds: (seed: number) => void) {
  return fc.assert(fc.property(fc.noBias(fc.nat()), holds), {
    seed: 1,
    numRuns,
    endOnFailure: true,
  });
}

const pick = <T>(random: Random, items: readonly T[]) => items[below(random, items.length)];
const take = <T>(random: Random, items: T[]) => items.splice(below(random, items.length), 1)[0];

/** A small board with scattered walls, one-way, two-way and random warps, and four starts. */
function randomBoard(random: Random): Board {
  const width = 5 + below(random, 4), height = 5 + below(random, 4);
  const walls = new Uint8Array(width * height), unused = [...walls.keys()];
  const cell = () => take(random, unused);
  for (let left = below(random, 9); left > 0; left--) walls[cell()] = WALL;
  const a = cell(), b = cell();
  const warps = pick(random, [
    [],
    [{ from: a, to: b }],
    [{ from: a, to: b }, { from: b, to: a }],
    [{ from: a, to: null }],
  ]);
  const starts = HEADINGS.map(() => ({ cell: cell(), heading: pick(random, [...HEADINGS, null]) }));
  return { width, height, walls, starts, warps };
}

/** Mostly moves that look safe, so that snakes live to grow; now and then any move at all. */
function randomMoves(grid: Grid, random: Random): Move[] {
  return grid.snakes.map(({ body }) => {
    const safe = HEADINGS.filter((heading) =>
      [EMPTY, FOOD].includes(grid.map[grid.next[body.head * 4 + heading]])
    );
    return pick<Move>(random, safe.length > 0 && below(random, 6) ? safe : [...HEADINGS, ONWARD]);
  });
}

/** The same grid, at its start and after each tick of a random game. */
function* randomGame(seed: number) {
  const random = createRandom(seed, 1), snakes = 1 + below(random, 4);
  const rules = {
    snakes,
    people: below(random, snakes + 1),
    length: 1 + below(random, 3),
    lives: 1 + below(random, 3),
    food: pick(random, [1, 3, 99]),
  };
  const grid = createGrid(randomBoard(random), rules, createRandom(seed));
  yield grid;
  while (grid.outcome === "playing" && grid.tick < 60) {
    step(grid, randomMoves(grid, random));
    yield grid;
  }
}

/** Up to five winding snakes, crowded on a small map. */
function randomPosition(random: Random) {
  const size = { width: 4 + below(random, 3), height: 4 + below(random, 3) };
  const map = new Uint8Array(size.width * size.height);
  const free = (cells: Cell[]) => cells.filter((cell) => map[cell] === EMPTY);
  const snakes = Array.from({ length: 2 + below(random, 4) }, () => {
    const body = [];
    let choices = free([...map.keys()]);
    for (let left = 1 + below(random, 5); left > 0 && choices.length > 0; left--) {
      const cell = pick(random, choices);
      map[cell] = BODY;
      body.push(pointOf(size, cell));
      choices = free(HEADINGS.map((heading) => neighbour(size, cell, heading)));
    }
    return { body, growing: pick(random, [0, 0, 1, 2]) };
  }).filter(({ body }) => body.length > 0);
  for (const cell of free([...map.keys()])) map[cell] = pick(random, [EMPTY, EMPTY, FOOD, WALL]);
  return { map: rowsOf(size, map), snakes };
}

Deno.test("every state of a random game is sound", async () => {
  await forSeeds(200, (seed) => {
    for (const grid of randomGame(seed)) assertSound(grid);
  });
});

Deno.test("a copy that takes only what views tell stays equal to the map and the bodies", async () => {
  await forSeeds(200, (seed) => {
    let viewer: GridViewer | undefined;
    let map: Uint8Array | undefined;
    let owner: Uint8Array | undefined;
    for (const grid of randomGame(seed)) {
      viewer ??= new GridViewer({ grid, rounds: null });
      map ??= new Uint8Array(grid.map.length);
      owner ??= new Uint8Array(grid.map.length);
      const { cells, snakes } = viewer.view(false);
      for (let at = 0; at < cells.length; at += 3) {
        [map[cells[at]], owner[cells[at]]] = [cells[at + 1], cells[at + 2]];
      }
      for (const { id, body, crash } of grid.snakes) {
        if (crash) continue;
        assert.deepEqual(segmentsOf(grid, snakes[id].body).map(({ cell }) => cell), body.cells());
      }
      assert.deepEqual([map, owner], [grid.map, grid.owner]);
    }
  });
});

Deno.test("the same seed and moves give the same game", async () => {
  const history = (seed: number) => JSON.stringify(Array.from(randomGame(seed), reportGrid));
  await forSeeds(50, (seed) => assert.equal(history(seed), history(seed)));
});

Deno.test("crowded snakes move, eat and die as a naive model of the rules says", async () => {
  const causes = new Set();
  await forSeeds(1000, (seed) => {
    const random = createRandom(seed, 1), { grid } = posePosition(randomPosition(random), seed);
    while (grid.outcome === "playing" && grid.tick < 4) {
      const moves = randomMoves(grid, random);
      const headings = grid.snakes.map(({ id, heading }) => {
        const move = moves[id];
        return move === ONWARD || opposite(move) === heading ? heading : move;
      });
      const expected = naiveTick(reportGrid(grid), headings);
      step(grid, moves);
      assert.deepEqual(reportGrid(grid).snakes, expected);
      for (const { death } of expected) causes.add(death);
    }
  });
  assert.deepEqual(causes, new Set([null, "wall", "self", "body", "head"]));
});

Deno.test("the soundness check notices each kind of damage", () => {
  const damages: ((grid: Grid) => unknown)[] = [
    (grid) => grid.map[4] = BODY,
    (grid) => grid.owner[0] = 1,
    (grid) => grid.vacant++,
    (grid) => grid.food.push(0),
    (grid) => grid.snakes[0].body.addTail(4),
  ];
  for (const damage of damages) {
    const grid = gridOf([">A.*..#"]);
    assertSound(grid);
    damage(grid);
    assert.throws(() => assertSound(grid));
  }
});
