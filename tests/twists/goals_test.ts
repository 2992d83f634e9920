import assert from "node:assert/strict";
import { gaugesOf } from "../../engine/grid/foresee.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import type { Grid, Rules } from "../../engine/grid/state.ts";
import { type Goal, goalTwist } from "../../engine/grid/twists/goals.ts";
import { createRandom } from "../../engine/random.ts";
import { boardOf, gridOf, pictureOf, PLAIN, play } from "../grid/pictures.ts";

function level(rows: string[], goals: Goal[], rules: Partial<Rules> = {}): Grid {
  return gridOf(rows, { twists: goals.map(goalTwist), tickMs: 1000, ...rules });
}

function end({ outcome, ending, tick }: Grid) {
  return [outcome, ending, tick];
}

Deno.test("an exit is plain floor until its meals are eaten, and then it wins", () => {
  const grid = level([">A..*.."], [{ kind: "exit", cells: [2], meals: 1 }]);
  assert.deepEqual(end(play(grid, "R".repeat(20))), ["won", "exit", 8]);
});

Deno.test("a rival does not win by the exit, and no food falls on it", () => {
  const exit: Goal = { kind: "exit", cells: [6], meals: 0 };
  const grid = play(level([">A..", ">B.."], [exit], { people: 1, food: 0 }), "RRR", "RRR");
  assert.equal(grid.outcome, "playing");
  const rules = { ...PLAIN, food: 3, twists: [goalTwist({ ...exit, cells: [2] })] };
  assert.deepEqual(
    pictureOf(createGrid(boardOf(["A...", "####"]), rules, createRandom(1)))[0][2],
    ".",
  );
});

Deno.test("surviving wins when the time is up, and a clock loses then", () => {
  const after = (kind: "survive" | "clock") =>
    play(level([">A...."], [{ kind, seconds: 3 }]), "RRRR");
  assert.deepEqual(end(after("survive")), ["won", "survived", 3]);
  assert.deepEqual(end(after("clock")), ["over", "time", 3]);
});

Deno.test("a goal that is reached on the clock's last tick counts", () => {
  const grid = level([">A..*."], [{ kind: "clock", seconds: 3 }], { quota: 1 });
  assert.deepEqual(end(play(grid, "RRRR")), ["won", "quota", 3]);
});

Deno.test("rivals that are to be outlasted have one life", () => {
  const grid = level([">A....", ">B..#."], [{ kind: "outlast" }], { people: 1, lives: 4 });
  assert.deepEqual(gaugesOf(grid), [{ name: "outlast", value: 1, max: 1 }]);
  assert.deepEqual(end(play(grid, "RRRR", "RRRR")), ["won", "outlasted", 3]);
});

Deno.test("placed food lies there from the start, and no more falls until it is eaten", () => {
  const board = { ...boardOf(["A.......", "........"], "R"), food: [1, 2] };
  const grid = createGrid(board, { ...PLAIN, food: 1 }, createRandom(1));
  assert.deepEqual(pictureOf(grid), ["A**.....", "........"]);
  assert.deepEqual(play(grid, "R").food, [2]);
  assert.equal(play(grid, "R").food.length, 1);
});
