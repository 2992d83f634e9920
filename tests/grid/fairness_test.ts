/** Where version 2 of the rules differs from version 1, and that it differs nowhere else. */
import assert from "node:assert/strict";
import { pointOf } from "../../engine/grid/cells.ts";
import { refillFood } from "../../engine/grid/food.ts";
import { deadEnds } from "../../engine/grid/placing/dead_ends.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { parseMoves } from "../../engine/grid/position.ts";
import { bonusTwist } from "../../engine/grid/twists/bonuses.ts";
import { Game, playOut } from "../../engine/match/game.ts";
import type { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { createRandom } from "../../engine/random.ts";
import { boardOf, gridOf, pictureOf, PLAIN, play } from "./pictures.ts";

const SEEDS = [...Array(40).keys()];
const POCKET = ["########", "#.....##", "#.A....#", "#.....##", "########"];

function gameOf(choices: Choices, rules: number, seed = 1): Game {
  return new Game(resolveOptions(choices, { seed, today: "" }), { rules });
}

/** Draws the dead ends of a picture as x. */
function withDeadEnds(rows: string[]): string[] {
  const signs = [...rows.join("")];
  for (const cell of deadEnds(boardOf(rows))) signs[cell] = "x";
  return signs.join("").match(new RegExp(`.{${rows[0].length}}`, "g"))!;
}

Deno.test("a dead end is floor that a snake cannot both enter and leave", () => {
  const pictures = [
    ["########", "#A.xxx##", "#..##x##", "########"],
    ["#########", "#A.....##", "#..##..##", "#########"],
    ["#######", "#A...1#", "#..####", "####..#", "#1....#", "#######"],
    ["######", "#A..?#", "#..###", "######"],
    ["####", "A...", "#x##", "####"],
  ];
  for (const rows of pictures) {
    assert.deepEqual(withDeadEnds(rows.map((row) => row.replaceAll("x", "."))), rows);
  }
});

Deno.test("no food falls in a dead end, and other first foods fall where they did", () => {
  const food = (version: number) =>
    SEEDS.map((seed) =>
      createGrid(boardOf(POCKET), { ...PLAIN, food: 1, version }, createRandom(seed)).food[0]
    );
  const [old, fair] = [food(1), food(2)];
  assert.ok(old.includes(22) && !fair.includes(22));
  assert.ok(old.every((cell, seed) => cell === 22 || cell === fair[seed]));
});

Deno.test("food does fall in a dead end when there is no other room", () => {
  const grid = gridOf(["#####", "#v<##", "#>A.#", "#####"], { food: 1 });
  refillFood(grid);
  assert.deepEqual(pictureOf(grid)[2], "#>A*#");
});

Deno.test("no food falls on a bonus; in the last free cell it takes its place", () => {
  const afterFall = (row: string, version: number, seed: number) => {
    const grid = gridOf([row], { food: 1, version }, seed);
    grid.items.add({ kind: "life", cell: 2 });
    refillFood(grid);
    return `${grid.food} ${grid.items.all.length}`;
  };
  const falls = (row: string, version: number) =>
    [...new Set(SEEDS.map((seed) => afterFall(row, version, seed)))].sort();
  assert.deepEqual(falls(">A..", 1), ["2 1", "3 1"]);
  assert.deepEqual(falls(">A..", 2), ["3 1"]);
  assert.deepEqual(falls(">A.", 2), ["2 0"]);
});

Deno.test("no halving falls where a lone snake could not get round it", () => {
  const kinds = (version: number) => {
    const ring = ["#######", "#>>A..#", "#.###.#", "#.....#", "#######"];
    const grid = gridOf(ring, { version, twists: [bonusTwist(false)] });
    const [{ twist, own }] = grid.twists;
    const seen = new Set<string>();
    for (grid.tick = 1; grid.tick < 3000; grid.tick++) {
      twist.afterRefill!(grid, own);
      for (const { kind } of grid.items.all) seen.add(kind);
    }
    return [...seen].sort();
  };
  assert.deepEqual([kinds(1), kinds(2)], [["double", "halve", "life"], ["double", "life"]]);
});

Deno.test("a random warp does not land a snake in a dead end", () => {
  const rows = ["########", "#.....##", "#>A?...#", "#.....##", "########"];
  const heads = (version: number) =>
    SEEDS.map((seed) => play(gridOf(rows, { version }, seed), "R").snakes[0].body.head);
  assert.deepEqual([heads(1).includes(22), heads(2).includes(22)], [true, false]);
});

Deno.test("a snake does not come back right before another", () => {
  const lives = (rules: number) => {
    const game = gameOf({ players: 2, lives: 3 }, rules);
    playOut(game, { moves: parseMoves("URRRRRRRRRDDDDDDDDDDDD") });
    return (game.world as GridWorld).grid.snakes.map(({ deaths }) => deaths);
  };
  assert.deepEqual([lives(1)[0], lives(2)[0]], [1, 0]);
});

Deno.test("all snakes start on one colour, so that any two can meet head on", () => {
  const colours = (choices: Choices, rules: number) => {
    const { grid } = gameOf(choices, rules).world as GridWorld;
    const sums = grid.snakes.map(({ body }) => pointOf(grid, body.head).reduce((x, y) => x + y));
    return new Set(sums.map((sum) => sum % 2)).size;
  };
  assert.equal(colours({ mode: "versus", players: 3 }, 1), 2);
  for (const [width, height] of [[28, 24], [20, 20], [21, 16], [13, 13]]) {
    for (let rivals = 0; rivals <= 10; rivals++) {
      assert.equal(colours({ mode: "versus", rivals, width, height }, 2), 1);
    }
  }
});

Deno.test("a game in which nothing unfair arises is the same by both versions", () => {
  for (const mode of ["classic", "wrap", "garden"] as const) {
    const reports = [1, 2].map((rules) => {
      const game = gameOf({ mode, players: 0, rivals: 1, food: 3 }, rules);
      playOut(game, { ticks: 300 });
      return game.world.report();
    });
    assert.deepEqual(reports[0], reports[1]);
  }
});
