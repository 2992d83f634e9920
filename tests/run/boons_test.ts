import assert from "node:assert/strict";
import { twistsNamed } from "../../engine/grid/twists/mod.ts";
import { type Grid, put } from "../../engine/grid/state.ts";
import { WALL } from "../../engine/grid/cells.ts";
import { isRim } from "../../engine/run/boards.ts";
import { boonsNamed } from "../../engine/run/boons/mod.ts";
import { chain } from "../../engine/run/chain.ts";
import type { BoonName, CurseName } from "../../engine/run/names.ts";
import { play } from "../grid/pictures.ts";
import { drawn, twisted } from "../twists/pictures.ts";

/** The rows get a ring of wall. As in a run, the walls inside it are built on floor. */
function posed(boons: BoonName[], rows: string[], curses: CurseName[] = []): Grid {
  const rim = "#".repeat(rows[0].length + 2);
  const ringed = [rim, ...rows.map((row) => `#${row.replaceAll("#", ".")}#`), rim];
  const grid = twisted([], ringed, { twists: [...twistsNamed(curses), ...boonsNamed(boons)] });
  for (const [cell, sign] of [...[rim, ...rows.map((row) => `#${row}#`), rim].join("")].entries()) {
    if (sign === "#" && !isRim(grid, cell)) put(grid, cell, WALL);
  }
  return grid;
}

function inside(grid: Grid): string[] {
  return drawn(grid).slice(1, -1).map((row) => row.slice(1, -1));
}

const deathOf = ({ snakes }: Grid) => snakes[0].crash?.cause ?? null;

Deno.test("back door: through the outer wall once, and again after two meals", () => {
  assert.deepEqual(inside(play(posed(["backdoor"], ["...>A"]), "RRR")), [".>A.."]);
  assert.equal(deathOf(play(posed(["backdoor"], ["...>A"]), "RRRRRR")), "wall");
  assert.equal(deathOf(play(posed(["backdoor"], [".**..>A"]), "RRRRRRRR")), null);
});

Deno.test("hard head: through a wall however thick, but not the outer one, and not twice", () => {
  assert.deepEqual(inside(play(posed(["hardhead"], [">A##.#."]), "RRR")), ["...>A#."]);
  assert.equal(deathOf(play(posed(["hardhead"], [">A##.#."]), "RRRR")), "wall");
  assert.equal(deathOf(play(posed(["hardhead"], [".>A"]), "R")), "wall");
});

Deno.test("hard head breaks what a curse has built for free", () => {
  assert.deepEqual(inside(play(posed(["hardhead"], [">Ab.s.#."]), "RRRRRR")), ["......>A"]);
});

const CROSSING = ["..v.", "..v.", ".Av.", ".^<."];

Deno.test("tunnel: under the snake's own body, unless a wall lies beyond", () => {
  const grid = play(posed(["tunnel"], CROSSING), "R");
  assert.deepEqual(inside(grid), ["....", "..v.", ".ovA", ".^<."]);
  assert.equal(deathOf(play(posed(["tunnel"], CROSSING.with(2, ".Av#")), "R")), "self");
});

Deno.test("nip: the body is bitten off, and with windfall it turns into apples", () => {
  assert.deepEqual(inside(play(posed(["nip"], CROSSING), "R")), ["....", "....", ".>A.", ".^.."]);
  const long = ["..v<<<", "..v...", ".Av...", ".^<..."];
  assert.equal(inside(play(posed(["nip", "windfall"], long), "R"))[0], "...*..");
});

Deno.test("recoil: once it has been earned, a crash turns the snake round", () => {
  assert.equal(deathOf(play(posed(["recoil"], ["....>>A"]), "R")), "wall");
  const fed = posed(["recoil"], ["......................", `.....>A${"*".repeat(12)}...`]);
  play(fed, "R".repeat(16));
  assert.equal(deathOf(fed), null);
  assert.equal(inside(fed)[1], "........A<<<<<<<<<<<<<");
});

Deno.test("reflex: only the step before a crash is slow", () => {
  const grid = posed(["reflex"], [">A.#"]);
  const slowing = () => grid.twists[0].twist.slows!(grid, grid.twists[0].own);
  assert.equal(slowing(), 1);
  play(grid, "R");
  assert.equal(slowing(), 1.75);
});

Deno.test("long tongue: four cells ahead, over no wall, and with arrow from anywhere", () => {
  const meals = (boons: BoonName[], row: string) => play(posed(boons, [row]), "R").snakes[0].meals;
  assert.deepEqual(
    [">A...*", ">A....*", ">A.#*"].map((row) => meals(["tongue"], row)),
    [1, 0, 0],
  );
  assert.equal(meals(["tongue", "arrow"], ">A........*"), 1);
});

Deno.test("arrow: a meal after five straight steps counts twice", () => {
  const after = (row: string, moves: string) => play(posed(["arrow"], [row]), moves).snakes[0];
  assert.deepEqual([after(">A....*.", "RRRRR").meals, after(">A...*..", "RRRR").meals], [2, 1]);
});

Deno.test("lasso: food in a loop is three meals, even in a chest", () => {
  const grid = posed(["lasso"], [".v<<<<<", ".vK....", ".>A....", "......."]);
  assert.equal(play(grid, "R").snakes[0].meals, 0);
  const [{ meals, score }] = play(grid, "U").snakes;
  assert.deepEqual([meals, score], [3, 3]);
});

Deno.test("scrape: a cell goes for every four along a wall, down to eight", () => {
  const grid = play(posed(["scrape"], [">>>>>>>>>A............."]), "RRRR");
  assert.equal(grid.snakes[0].body.size, 9);
  assert.equal(play(grid, "RRRRRRRR").snakes[0].body.size, 8);
});

Deno.test("windfall: the second meal drops an apple by the tail", () => {
  const grid = play(posed(["windfall"], ["........", ".>A**...", "........"]), "RR");
  assert.deepEqual(inside(grid), ["..*.....", "..>>A...", "........"]);
});

Deno.test("iron gut: a toadstool that would kill is a meal, which adds no length", () => {
  const grid = play(posed(["gut"], [">At.."], ["poison"]), "RR");
  assert.deepEqual([inside(grid), grid.snakes[0].meals], [["..>A."], 1]);
});

Deno.test("sapper: a mine spares the head, and turns walls into apples", () => {
  const grid = play(posed(["sapper"], [".....", ">Am..", "..##.", "....."], ["mines"]), "R");
  assert.deepEqual([inside(grid)[2], deathOf(grid)], ["..**.", null]);
});

Deno.test("the chain climbs to five with quick meals, and a slow one starts it again", () => {
  const row = `>A******${".".repeat(18)}*.`;
  const grid = twisted([], [row], { twists: [chain] });
  assert.equal(play(grid, "RRRRRR").snakes[0].score, 1 + 2 + 3 + 4 + 5 + 5);
  assert.equal(play(grid, "R".repeat(19)).snakes[0].score, 21);
});
