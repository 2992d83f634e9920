import assert from "node:assert/strict";
import { HEADINGS } from "../../engine/grid/cells.ts";
import { reportGrid } from "../../engine/grid/position.ts";
import { Body } from "../../engine/grid/snake.ts";
import { check, gridOf, play } from "./pictures.ts";

check("the head moves on and the tail follows", {
  before: [">>A..", ".....", "....."],
  moves: ["R"],
  after: [".>>A.", ".....", "....."],
});

check("a snake turns where it is told to", {
  before: [">>A..", ".....", "....."],
  moves: ["DL"],
  after: ["..v..", ".A<..", "....."],
});

check("a snake that is told nothing goes straight on", {
  before: [">A..."],
  moves: [".."],
  after: ["..>A."],
});

check("a move straight back is ignored", {
  before: [">>A.."],
  moves: ["L"],
  after: [".>>A."],
});

check("at length 2, head and tail do not swap", {
  before: [">A..."],
  moves: ["L"],
  after: [".>A.."],
});

check("a lone head that has moved cannot turn back either", {
  before: ["A...."],
  moves: ["RL"],
  after: ["..A.."],
});

check("a lone head waits for its first move", {
  before: ["..A.."],
  growing: [1],
  moves: ["..."],
  after: ["..A.."],
  lengths: [2],
});

for (
  const [move, after] of Object.entries({
    U: [".A.", ".^.", "..."],
    R: ["...", ".>A", "..."],
    D: ["...", ".v.", ".A."],
    L: ["...", "A<.", "..."],
  })
) {
  check(`a lone head may leave by ${move}`, {
    before: ["...", ".A.", "..."],
    growing: [1],
    moves: [move],
    after,
  });
}

check("the map wraps at the right and at the bottom", {
  before: ["....", "....", "..>A"],
  growing: [1],
  moves: ["RD"],
  after: ["A...", "....", "v..>"],
});

check("the map wraps at the left and at the top", {
  before: ["A<..", "....", "...."],
  growing: [1],
  moves: ["LU"],
  after: ["<..^", "....", "...A"],
});

check("food scores and counts as length at once, but the tail still leaves", {
  before: [">A*.."],
  moves: ["R"],
  after: [".>A.."],
  scores: [1],
  lengths: [3],
});

check("the tail stays on the tick after eating, and on that one only", {
  before: [">A*..."],
  moves: ["RRR"],
  after: ["..>>A."],
  lengths: [3],
});

check("food in a row adds up", {
  before: [">A***..."],
  moves: ["RRRRR"],
  after: ["..>>>>A."],
  scores: [3],
});

check("a warp carries the head to its far side, and the body follows", {
  before: [">>A1...", ".......", "1......"],
  moves: ["RR"],
  after: ["..>....", ".......", ".>A...."],
});

check("a pair of warps works both ways", {
  before: ["......1", ".......", "..1A<.."],
  moves: ["L"],
  after: [".....A.", ".......", "...<..."],
});

check("a head eats at a warp's exit", {
  before: [">A1..", "..1*."],
  moves: ["R"],
  after: [".>...", "...A."],
  scores: [1],
});

Deno.test("a step reports what happened in it, and no more", () => {
  const grid = play(gridOf([">>A*.#"]), "R");
  assert.deepEqual(grid.events, [{ kind: "ate", snake: 0, cell: 3 }]);
  assert.deepEqual(play(grid, "R").events, []);
  assert.deepEqual(play(grid, "R").events, [{ kind: "died", snake: 0, cell: 5 }]);
});

Deno.test("the report lists the map by rows, and bodies head first", () => {
  assert.deepEqual(reportGrid(play(gridOf(["#>A*", "#.*."]), "R")), {
    outcome: "playing",
    ticks: 1,
    map: ["4021", "4030"],
    snakes: [{ body: [[3, 0], [2, 0]], growing: 1, length: 3, score: 1, death: null }],
  });
});

Deno.test("at every length, a body and its copy keep their cells, and a move can be taken back", () => {
  const body = new Body();
  const cells: number[] = [];
  for (let cell = 0; cell < 70; cell++) {
    body.addHead(cell, HEADINGS[cell % 4]);
    cells.unshift(cell);
    const copy = body.copy();
    const tail = copy.removeTail();
    copy.addHead(99, HEADINGS[0]);
    copy.removeHead();
    copy.addTail(tail);
    assert.deepEqual([copy.cells(), copy.ways()], [cells, cells.map((one) => HEADINGS[one % 4])]);
  }
});
