import assert from "node:assert/strict";
import { EMPTY, ONWARD, ringAround, WALL } from "../../engine/grid/cells.ts";
import { Forecast } from "../../engine/grid/forecast.ts";
import { canTurn, foresee, gaugesOf } from "../../engine/grid/foresee.ts";
import { NOWHERE } from "../../engine/grid/snake.ts";
import { step } from "../../engine/grid/step.ts";
import { segmentsOf } from "../../engine/grid/view.ts";
import { GridViewer } from "../../engine/grid/viewer.ts";
import { play } from "../grid/pictures.ts";
import { begun, checker, drawn, twisted } from "./pictures.ts";

const FIELD = ".".repeat(14);

Deno.test("masonry: every second meal adds a wall", () => {
  const grid = twisted(["masonry"], [">A****........", ...Array(9).fill(FIELD)]);
  const bricks = () => drawn(play(grid, "R")).join("").replace(/[^b]/g, "").length;
  assert.deepEqual([bricks(), bricks(), bricks(), bricks()], [0, 1, 1, 2]);
});
Deno.test("masonry: no wall falls in a corridor, which it would close", () => {
  const rows = ["#".repeat(14), ">A****........", "#".repeat(14)];
  assert.equal(play(twisted(["masonry"], rows), "RRRR").built, 0);
});

const mines = checker("mines");
mines("a meal leaves a mine, once the snake has passed", {
  before: [FIELD, FIELD, FIELD, FIELD, ">A...*........", FIELD, FIELD, FIELD],
  moves: ["RRRRRRR"],
  after: [FIELD, FIELD, FIELD, FIELD, ".....m>>A.....", FIELD, FIELD, FIELD],
});
mines("at the end of its fuse it blasts 3×3", {
  before: ["A......", "..#....", "...m...", ".......", "......."],
  moves: [".."],
  after: ["A......", "..#!!..", "..!!!..", "..!!!..", "......."],
});
mines("a head in the blast dies, and a body does not", {
  before: [".......", ">A.....", "...m...", "..>>B..", "......."],
  moves: ["RR", "RR"],
  after: [".......", "..!!!..", "..!!!..", "..!!>>B", "......."],
  deaths: ["blast", null],
});
Deno.test("mines: a head that touches one sets it off", () => {
  const grid = play(twisted(["mines"], [".....", ">Am..", "....."]), "R");
  assert.equal(grid.snakes[0].crash?.cause, "blast");
});

const statues = checker("statues");
statues("the body's shape stays in stone as the snake leaves it", {
  before: [FIELD, FIELD, "..v...........", "..v...........", "..>>A*........", FIELD, FIELD],
  moves: ["RRRRRRRR"],
  after: [FIELD, FIELD, FIELD, "..s...........", "..ss.s.>>>>>A.", FIELD, FIELD],
});
statues("a later meal crumbles it", {
  before: [">A*.....", "........", "...sss.."],
  moves: ["R"],
  after: [".>A.....", "........", "........"],
});

const ice = checker("ice");
ice("a snake slides on, and turns on the first cell beyond", {
  before: [">A~~...", ".......", "......."],
  moves: ["RDDD"],
  after: ["..~~v..", "....A..", "......."],
});
Deno.test("ice: a key waits while the head is on it, and pilots know where it lies", () => {
  const grid = play(twisted(["ice"], [">A~...", "......"]), "R");
  const forecast = new Forecast(grid);
  foresee(grid, grid.snakes[0], forecast);
  assert.deepEqual([canTurn(grid, grid.snakes[0]), forecast.slippery?.indexOf(1)], [false, 2]);
});
Deno.test("ice: no patch touches a wall", () => {
  for (let seed = 0; seed < 10; seed++) {
    const grid = begun(["ice"], 20, {}, seed);
    const patches = grid.items.ofKind("ice");
    assert.ok(patches.length >= 50);
    assert.ok(
      patches.flatMap(({ cell }) => ringAround(grid, cell)).every((c) => grid.map[c] < WALL),
    );
  }
});

const shrink = checker("shrink");
shrink("warned cells close when their time is up", {
  before: ["wwwwww", "w.A..w", "w....w"],
  moves: [".."],
  after: ["######", "#.A..#", "#....#"],
});
Deno.test("shrink: each ring is warned of for three seconds, and the walls stop at 8×8", () => {
  const grid = begun(["shrink"], 12);
  grid.snakes[0].resting = 1000;
  const changes: [number, number, number][] = [];
  while (grid.tick < 400) {
    step(grid, [ONWARD]);
    const warned = grid.items.ofKind("warning").length;
    if (grid.events.length > 0) changes.push([grid.tick, warned, grid.floor.length - grid.built]);
  }
  assert.deepEqual(changes, [[56, 44, 144], [81, 0, 100], [137, 36, 100], [162, 1, 65]]);
  assert.equal(gaugesOf(grid)[0].value, 0);
});

const NIGHT = [
  "######################",
  "#>A..#.......#.......#",
  "#...............*..t.#",
  "#..........B<<.......#",
  ...Array(8).fill("#....................#"),
  "######################",
];
Deno.test("dark: a view holds only what is near its own head or the food", () => {
  const grid = twisted(["dark"], NIGHT);
  const { cells, snakes, items } = new GridViewer({ grid, rounds: null }, [0]).view(true);
  const row = (y: number) => [...Array(22).keys()].map((x) => cells[(y * 22 + x) * 3 + 1]).join("");
  assert.deepEqual([row(1), row(2)], ["4210040000000000000000", "4000000000000000300000"]);
  assert.deepEqual([snakes[1].head, segmentsOf(grid, snakes[1].body), items], [NOWHERE, [], []]);
});
Deno.test("dark: a pilot is told no more", () => {
  const grid = twisted(["dark"], NIGHT);
  const forecast = new Forecast(grid);
  foresee(grid, grid.snakes[0], forecast);
  assert.deepEqual([forecast.others, forecast.freeAt[22 + 13]], [[], EMPTY]);
  assert.deepEqual(forecast.prizes.map(({ cell }) => cell), grid.food);
});
Deno.test("dark: a watcher sees what the people see, and all see everything at the end", () => {
  const grid = twisted(["dark"], NIGHT, { people: 1 });
  const viewer = new GridViewer({ grid, rounds: null });
  assert.equal(viewer.view(true).snakes[1].head, NOWHERE);
  play(grid, "U", ".");
  assert.equal(viewer.view(false).lights, null);
});
