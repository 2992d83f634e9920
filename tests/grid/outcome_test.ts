import assert from "node:assert/strict";
import { reportGrid } from "../../engine/grid/position.ts";
import { check, gridOf, play } from "./pictures.ts";

check("the last food wins, and the winning map is full", {
  before: [">>v#", "*A<#", "####"],
  moves: ["L"],
  after: ["o>v#", "A<<#", "####"],
  outcome: "won",
  lengths: [6],
});

check("one cell short of the floor is no win yet", {
  before: [".>v#", "*A<#", "####"],
  moves: ["L"],
  after: ["..v#", "A<<#", "####"],
  lengths: [5],
});

check("floor that is walled off is neither needed for a win nor filled by it", {
  before: [">v#.#", "*A#.#", "#####"],
  moves: ["L"],
  after: ["ov#.#", "A<#.#", "#####"],
  outcome: "won",
});

check("food that is left at a win becomes body", {
  before: [">A*#", "*.*#", "####"],
  growing: [3],
  moves: ["R"],
  after: [">>A#", "ooo#", "####"],
  outcome: "won",
});

check("a snake that is long enough does not win by dying", {
  before: [">>A#", "...#", "####"],
  growing: [3],
  moves: ["R"],
  after: ["...#", "...#", "####"],
  deaths: ["wall"],
  outcome: "over",
});

check("a snake that is long enough does not win while another lives", {
  before: [">A..", ">B.."],
  growing: [6, 6],
  moves: ["R", "R"],
  after: [">>A.", ">>B."],
});

const firstCrashes = { before: [">A#.", ">B..", ">C.."], moves: ["R", "R", "R"] };
const twoLeft = { after: ["..#.", ".>B.", ".>C."], deaths: ["wall" as const, null, null] };

check("a game is over when its only person is out, though rivals live", {
  ...firstCrashes,
  ...twoLeft,
  rules: { people: 1 },
  outcome: "over",
});

check("a game goes on while one of its people lives", {
  ...firstCrashes,
  ...twoLeft,
  rules: { people: 2 },
});

check("a versus round goes on while two are left", {
  ...firstCrashes,
  ...twoLeft,
  rules: { lastStanding: true },
});

check("a game with no people goes on while two are left", {
  ...firstCrashes,
  ...twoLeft,
  rules: { people: 0 },
});

const secondCrashes = {
  before: [">A..", ">B#."],
  moves: ["R", "R"],
  after: [".>A.", "..#."],
  deaths: [null, "wall" as const],
};

check("a person plays on when the last rival is out", { ...secondCrashes, rules: { people: 1 } });

check("a versus round ends with one survivor", {
  ...secondCrashes,
  rules: { lastStanding: true },
  outcome: "over",
});

check("a game with no people ends with one survivor", {
  ...secondCrashes,
  rules: { people: 0 },
  outcome: "over",
});

check("a snake with a life to spare is still in the round", {
  ...secondCrashes,
  rules: { lastStanding: true, lives: 2 },
});

check("a computer snake that began alone plays on", {
  before: [">A.."],
  rules: { people: 0 },
  moves: ["R"],
  after: [".>A."],
});

Deno.test("a game that has ended stays as it is", () => {
  const grid = play(gridOf([">A#.", ">B.."], { people: 1 }), "R", "R");
  const ended = reportGrid(grid);
  assert.deepEqual(reportGrid(play(grid, "DD", "RR")), ended);
  assert.deepEqual(grid.events, []);
});
