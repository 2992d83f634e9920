import assert from "node:assert/strict";
import { lengthOf } from "../../engine/grid/snake.ts";
import { check, gridOf, play } from "./pictures.ts";

check("a wall kills, and the dead leave the map", {
  before: [">>A#"],
  moves: ["R"],
  after: ["...#"],
  deaths: ["wall"],
  outcome: "over",
});

check("the cell that a tail leaves is safe, round and round", {
  before: [">v.", "A<.", "..."],
  moves: ["URDL".repeat(50)],
  after: [">v.", "A<.", "..."],
});

check("a tail that stays to grow is not safe", {
  before: [">v.", "A<.", "..."],
  growing: [1],
  moves: ["U"],
  after: ["...", "...", "..."],
  deaths: ["self"],
  outcome: "over",
});

check("at length 5, three turns lead into one's own body", {
  before: [">>>>A.", "......", "......"],
  moves: ["DLU"],
  after: ["......", "......", "......"],
  deaths: ["self"],
  outcome: "over",
});

check("another snake's body kills, and that snake is unharmed", {
  before: [">>>B.", "..A..", "..^.."],
  moves: ["U", "R"],
  after: [".>>>B", ".....", "....."],
  deaths: ["body", null],
});

check("the cell that another head leaves is body by then", {
  before: [">B...", ".A...", ".^..."],
  moves: ["U", "R"],
  after: [".>B..", ".....", "....."],
  deaths: ["body", null],
});

check("the cell that another tail leaves is safe", {
  before: [">A>B."],
  moves: ["R", "R"],
  after: [".>A>B"],
});

check("another tail leaves even on the tick that its snake eats", {
  before: [">A>B*"],
  moves: ["R", "R"],
  after: [".>A>B"],
});

check("another tail that stays to grow kills", {
  before: [">A>B."],
  growing: [0, 1],
  moves: ["R", "R"],
  after: ["..>>B"],
  deaths: ["body", null],
});

check("heads of equal length that meet both die", {
  before: [">A.B<"],
  moves: ["R", "L"],
  after: ["....."],
  deaths: ["head", "head"],
  outcome: "over",
});

check("where heads meet, the longer snake lives", {
  before: [">A.B<<"],
  moves: ["R", "L"],
  after: ["..B<<."],
  deaths: ["head", null],
});

check("length yet to grow counts where heads meet", {
  before: [">A.B<<"],
  growing: [2, 0],
  moves: ["R", "L"],
  after: [">>A..."],
  deaths: [null, "head"],
});

check("of three heads that meet, the two longest being equal, all die", {
  before: [">>A.B<<", "...C...", "......."],
  moves: ["R", "L", "U"],
  after: [".......", ".......", "......."],
  deaths: ["head", "head", "head"],
  outcome: "over",
});

check("heads that meet on food both eat it, so it decides nothing", {
  before: [">A*B<"],
  moves: ["R", "L"],
  after: ["....."],
  deaths: ["head", "head"],
  scores: [1, 1],
  outcome: "over",
});

check("a head that waits can be run into", {
  before: [">AB.."],
  moves: ["R", "."],
  after: [".>A.."],
  deaths: [null, "head"],
});

for (const row of [">AB<..", ">>>AB<", ".AB<..", ".AB..."]) {
  check(`heads that face each other do not pass through: ${row}`, {
    before: [row],
    moves: ["R", "L"],
    after: ["......"],
    deaths: ["body", "body"],
    outcome: "over",
  });
}

check("a snake that dies on this tick still kills on it", {
  before: [">>>B#", "..A..", "..^.."],
  moves: ["U", "R"],
  after: ["....#", ".....", "....."],
  deaths: ["body", "wall"],
  outcome: "over",
});

check("a snake that died a tick ago is no obstacle", {
  before: [">>>B#", ".....", "..A.."],
  moves: ["UU", "RR"],
  after: ["..A.#", ".....", "....."],
  deaths: [null, "wall"],
});

check("heads that meet in a wall die of the wall", {
  before: [">A#B<<"],
  moves: ["R", "L"],
  after: ["..#..."],
  deaths: ["wall", "wall"],
  outcome: "over",
});

check("heads that meet in a body die of that body", {
  before: [".B..", ".>v.", ".A<.", "...."],
  growing: [1, 0],
  moves: ["U", "D"],
  after: ["....", "....", "....", "...."],
  deaths: ["self", "body"],
  outcome: "over",
});

check("a head is judged at a warp's exit", {
  before: [">A1..", "..1#."],
  moves: ["R"],
  after: [".....", "...#."],
  deaths: ["wall"],
  outcome: "over",
});

for (const growing of [0, 2]) {
  Deno.test(`a snake growing by ${growing} dies whole, and remembers what it hit`, () => {
    const grid = gridOf([">>>>>>>>>A#", "..........."]), [snake] = grid.snakes;
    snake.growing = growing;
    play(grid, "R");
    assert.deepEqual(snake.body.cells(), [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert.equal(lengthOf(snake), 10 + growing);
    assert.deepEqual(snake.crash, { cause: "wall", cell: 10, tick: 1 });
  });
}
