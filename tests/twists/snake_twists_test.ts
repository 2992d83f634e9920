import assert from "node:assert/strict";
import { ONWARD } from "../../engine/grid/cells.ts";
import { placeFood } from "../../engine/grid/food.ts";
import { gaugesOf } from "../../engine/grid/foresee.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { copyGrid } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { twistsNamed } from "../../engine/grid/twists/mod.ts";
import { segmentsOf } from "../../engine/grid/view.ts";
import { GridViewer } from "../../engine/grid/viewer.ts";
import { openBoard } from "../../engine/levels/open_board.ts";
import { createRandom } from "../../engine/random.ts";
import { twists as words } from "../../ui/text/en/twists.ts";
import { PLAIN, play } from "../grid/pictures.ts";
import { begun, checker, drawn, twisted } from "./pictures.ts";

const flip = checker("flip");
flip("a meal makes the tail the head, which rests before it sets off", {
  before: ["........", "...>>A*.", "........"],
  moves: ["R..."],
  after: ["........", "....A<<.", "........"],
});
flip("a new head that faces a wall is turned aside", {
  before: ["##......", "#v......", "#v......", "#>A*....", "#......."],
  moves: ["R...."],
  after: ["##......", "#A......", "#^......", "#^<<....", "#......."],
});
flip("a tail in a dead end stays the tail", {
  before: ["####....", "#>>>A*..", "####...."],
  moves: ["R"],
  after: ["####....", "#.>>>A..", "####...."],
});

Deno.test("mirror: the twin starts across the centre, and does the opposite", () => {
  const grid = play(begun(["mirror"], 10, { food: 0 }), "RU");
  const rows = drawn(grid).map((row) => row.slice(1, -1));
  assert.deepEqual(rows.slice(3, 9), [
    "....A.....",
    "...>^.....",
    "..........",
    "..........",
    ".....v<...",
    ".....A....",
  ]);
});
Deno.test("mirror and peaceful: twins that would meet in the centre both wait", () => {
  const board = openBoard({ width: 9, height: 9 }, true, [{ x: 4, y: 1, heading: null }]);
  const rules = { ...PLAIN, food: 0, length: 2, twists: twistsNamed(["mirror", "peaceful"]) };
  const grid = play(createGrid(board, rules, createRandom(1)), "DDDD");
  assert.deepEqual(drawn(grid).slice(4, 7).map((row) => row[5]), ["A", ".", "A"]);
});
Deno.test("mirror: what the twin eats feeds both, and scores once", () => {
  const grid = begun(["mirror"], 10, { food: 0 });
  placeFood(grid, grid.movers[1].body.head - 1);
  play(grid, "RR");
  assert.deepEqual([grid.snakes[0].score, ...grid.movers.map(({ body }) => body.size)], [1, 4, 4]);
});
Deno.test("mirror: when the twin dies so does the snake, and they come back together", () => {
  const grid = begun(["mirror", "poison"], 10, { food: 1, lives: 2 });
  grid.items.add({ kind: "toadstool", cell: grid.movers[1].body.head - 1 });
  play(grid, "R");
  assert.deepEqual(grid.movers.map(({ crash }) => crash?.cause), ["twin", "poison"]);
  play(grid, "......");
  assert.deepEqual(grid.movers.map(({ crash }) => crash), [null, null]);
  assert.equal(grid.snakes[0].lives, 1);
});

Deno.test("holes: a head crosses a body through a gap, and not beside it", () => {
  const cross = (lead: string) => {
    const grid = twisted(["holes"], ["..........", "..........", "A.........", ".........."]);
    grid.snakes[0].growing = 20;
    return play(grid, `${lead}RRULLDD`);
  };
  assert.equal(cross("RR").snakes[0].crash?.cause, "self");
  const grid = cross("RRR");
  assert.equal(grid.snakes[0].crash, null);
  const { body } = new GridViewer({ grid, rounds: null }).view(true).snakes[0];
  const gaps = segmentsOf(grid, body).map(({ gap }) => gap ? " " : "o").join("");
  assert.equal(gaps, "o o o o o o");
});

const trail = checker("trail");
trail("the tail never leaves", {
  before: [">A.*...", ".......", "......."],
  moves: ["RRRD"],
  after: [">>>>v..", "....A..", "......."],
  scores: [1],
});
trail("food that is shut in goes", {
  before: ["#######", "#*.v..#", "#..v..#", "#.A<..#", "#.....#", "#######"],
  moves: ["LD"],
  after: ["#######", "#..v..#", "#..v..#", "#v<<..#", "#A....#", "#######"],
});

Deno.test("hunger: health falls each tick, a meal restores it, and at 0 the snake starves", () => {
  const grid = play(twisted(["hunger"], [">A.....*."]), "RRR");
  assert.equal(grid.snakes[0].health, 94);
  assert.equal(play(grid, "RRR").snakes[0].health, 100);
  assert.equal(play(grid, "R".repeat(49)).snakes[0].crash, null);
  assert.equal(play(grid, "R").snakes[0].crash?.cause, "hunger");
});

const peaceful = checker("peaceful");
peaceful("a blocked snake waits, and goes on when it is turned", {
  before: [">>A#", "...#", "...#"],
  moves: ["RRRRRRD"],
  after: [".>v#", "..A#", "...#"],
});
peaceful("a turn into a wall does not make the way back a turn", {
  before: ["#####", ">>A.#", "....#"],
  moves: ["ULD"],
  after: ["#####", "..>v#", "...A#"],
});
peaceful("of two heads that want one cell, the longer gets it", {
  before: [">A.B<<."],
  moves: ["RR", "LL"],
  after: [">AB<<.."],
});
peaceful("a snake in a dead end turns round", {
  before: ["#######", "...>>A#", "#######"],
  moves: ["RRRR."],
  after: ["#######", "..A<<.#", "#######"],
});
peaceful("a snake that is shut in by itself draws in its tail", {
  before: [".......", ".v<<<<.", ".vA<...", ".>>^...", "......."],
  moves: ["LLLLLLU"],
  after: [".......", ".vA....", ".v^<...", ".>>^...", "......."],
});

Deno.test("peaceful: a snake that the closing walls bury is set down in the open", () => {
  const grid = begun(["peaceful", "shrink"], 14, { food: 0 });
  while (grid.tick < 300) play(grid, ".");
  assert.ok(grid.built > 90);
  const ways = [..."URDL"].filter((way) => {
    const copy = play(copyGrid(grid), way);
    return copy.snakes[0].body.head !== grid.snakes[0].body.head;
  });
  assert.notDeepEqual(ways, []);
});

Deno.test("timed: a minute is counted in ticks, and each meal adds half a second", () => {
  const lasts = (row: string, tickMs: number) => {
    const grid = twisted(["timed"], [row], { tickMs });
    while (grid.outcome === "playing") step(grid, [ONWARD]);
    assert.deepEqual([grid.outcome, grid.ending], ["over", "time"]);
    return grid.tick;
  };
  assert.deepEqual([lasts(">A......", 120), lasts(">A......", 50)], [500, 1200]);
  assert.equal(lasts(">A**....", 100), 610);
});
Deno.test("timed: of several snakes, the one that scored most wins", () => {
  const grid = twisted(["timed"], [">A......", ">B*....."], { tickMs: 2000 });
  while (grid.outcome === "playing") step(grid, []);
  assert.equal(grid.winner, 1);
});

Deno.test("sprint: 25 meals win, with a split at every fifth", () => {
  const grid = twisted(["sprint"], [`>A${"*".repeat(26)}${".".repeat(9)}`], { tickMs: 500 });
  play(grid, "R".repeat(12));
  const [gauge] = gaugesOf(grid);
  assert.equal(words.line("sprint", gauge, [2, 5.4]), "Food 12/25, time 6.0 s (−0.4)");
  play(grid, "R".repeat(14));
  assert.deepEqual([grid.outcome, grid.ending, grid.tick], ["won", "sprint", 25]);
  assert.deepEqual(gaugesOf(grid)[0].marks, [2.5, 5, 7.5, 10, 12.5, 12.5]);
});
Deno.test("sprint: a rival that gets there first ends it", () => {
  const rows = [">A" + ".".repeat(35), `>B${"*".repeat(25)}${".".repeat(10)}`];
  const grid = play(twisted(["sprint"], rows, { people: 1 }), "R".repeat(25));
  assert.deepEqual([grid.outcome, grid.ending, grid.winner], ["over", "sprint", 1]);
});
