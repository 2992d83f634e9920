import assert from "node:assert/strict";
import type { ApiBoard } from "../../engine/battle/api.ts";
import { layOutRecorded } from "../../engine/battle/lay_out.ts";
import { STANDARD_RULES } from "../../engine/battle/settings.ts";
import { cellAt, HEADING_LETTERS, WALL } from "../../engine/grid/cells.ts";
import type { Forecast } from "../../engine/grid/forecast.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { type Grid, put, type Rules } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { bonusTwist } from "../../engine/grid/twists/bonuses.ts";
import { twistsNamed } from "../../engine/grid/twists/mod.ts";
import { TWIST_NAMES, type TwistName } from "../../engine/grid/twists/names.ts";
import { lanes, openBoard } from "../../engine/levels/open_board.ts";
import { createAutopilot, isProven } from "../../engine/pilots/autopilot/mod.ts";
import { createRival } from "../../engine/pilots/rival.ts";
import { createRandom } from "../../engine/random.ts";
import { mealsUnder } from "../../scripts/bench/rivals.ts";
import { gridOf, PLAIN } from "../grid/pictures.ts";

/** A snake that faces its food across open floor. */
const LAWN = [
  "###########",
  "#.........#",
  "#.........#",
  "#>>>A...*.#",
  "#.........#",
  "#.........#",
  "###########",
];

function choices(grid: Grid) {
  const moves = [1, 2, 3, 4, 5].map((seed) =>
    createRival(grid, 0, "hard", createRandom(seed)).move()
  );
  return [...new Set(moves)].sort().map((move) => HEADING_LETTERS[move]).join("");
}

type Amend = (told: Forecast, at: (x: number, y: number) => number) => void;

/** What a rival does on the lawn, where a nameless twist tells it something. */
function choicesWhenTold(amend: Amend) {
  const forecast = (grid: Grid, _: unknown, __: unknown, told: Forecast) =>
    amend(told, (x, y) => cellAt(grid, x, y));
  return choices(gridOf(LAWN, { twists: [{ name: "toy", forecast }] }));
}

function alone(side: number, seed: number, twists: Rules["twists"]) {
  const size = { width: side, height: side };
  const rules: Rules = { ...PLAIN, version: 2, length: 3, food: 1, twists };
  return createGrid(openBoard(size, true, lanes(size, 1)), rules, createRandom(seed));
}

for (const name of TWIST_NAMES) {
  Deno.test(`a hard rival's median is 15 meals or more under ${name}`, () => {
    assert.equal(mealsUnder(name, 3, 15)[1], 15);
  });
}

Deno.test("a rival goes round what harms it, and round a danger that would catch it", () => {
  assert.equal(choicesWhenTold(() => {}), "R");
  const harm: Amend = ({ prizes }, at) => prizes.push({ cell: at(5, 3), worth: -3, until: 99 });
  assert.doesNotMatch(choicesWhenTold(harm), /R/);
  const blast = (from: number): Amend => ({ dangers }, at) =>
    dangers.push({ cell: at(5, 3), from, until: 9 });
  assert.doesNotMatch(choicesWhenTold(blast(1)), /R/);
  assert.equal(choicesWhenTold(blast(2)), "R");
});

Deno.test("a rival keeps off a slide that ends in a wall", () => {
  const slide: Amend = (told, at) => {
    told.slippery = new Uint8Array(told.freeAt.length);
    for (let x = 5; x <= 9; x++) told.slippery[at(x, 3)] = 1;
  };
  assert.doesNotMatch(choicesWhenTold(slide), /R/);
});

Deno.test("in the dark, a wall out of sight changes no move, and in the light it does", () => {
  const rows = [
    "####################",
    "#..................#",
    "#..................#",
    "#>>A..............*#",
    "#..................#",
    "####################",
  ];
  const choicesUnder = (names: TwistName[]) => {
    const grid = gridOf(rows, { twists: twistsNamed(names) });
    // Two passages lead to the food. The lower is shorter, until it is shut half way along.
    for (let x = 4; x < 18; x++) put(grid, cellAt(grid, x, 2), WALL);
    const before = choices(grid);
    for (const y of [3, 4]) put(grid, cellAt(grid, 11, y), WALL);
    return [before, choices(grid)];
  };
  const [lit, litAfter] = choicesUnder([]);
  assert.notEqual(litAfter, lit);
  const [dark, darkAfter] = choicesUnder(["dark"]);
  assert.equal(darkAfter, dark);
});

Deno.test("a rival crosses a hazard for food only with the health for it", () => {
  const eats = (health: number) => {
    const body = [{ x: 1, y: 3 }, { x: 0, y: 3 }, { x: 0, y: 2 }];
    const hazards = [2, 3].flatMap((x) => [0, 1, 2, 3, 4, 5, 6].map((y) => ({ x, y })));
    const board = { snakes: [{ head: body[0], body, health }], food: [{ x: 4, y: 3 }], hazards };
    const grid = layOutRecorded(
      { ...STANDARD_RULES, width: 7, height: 7 },
      board as unknown as ApiBoard,
      [board] as unknown as ApiBoard[],
    );
    return choices(grid) === "R";
  };
  assert.deepEqual([eats(31), eats(30)], [true, false]);
});

Deno.test("the autopilot's promise falls where a twist voids the proof, and it still plays", () => {
  assert.ok(isProven(alone(8, 1, [])) && isProven(alone(8, 1, [bonusTwist(false)])));
  assert.ok(!isProven(alone(8, 1, [bonusTwist(true)])));
  const grid = alone(12, 1, twistsNamed(["masonry", "keys"]));
  const pilot = createAutopilot(grid, 0);
  assert.ok(!isProven(grid));
  while (grid.outcome === "playing" && grid.snakes[0].meals < 10) step(grid, [pilot.move()]);
  assert.equal(grid.snakes[0].meals, 10);
});

Deno.test("under every twist that keeps the proof, the autopilot fills the board", () => {
  const proven = TWIST_NAMES.map((name) => alone(8, 1, twistsNamed([name]))).filter(isProven);
  for (const grid of [...proven, alone(8, 1, [])]) {
    const pilot = createAutopilot(grid, 0);
    while (grid.outcome === "playing" && grid.tick < 20_000) step(grid, [pilot.move()]);
    assert.equal(grid.outcome, "won", grid.twists[0]?.twist.name);
  }
});

Deno.test("with bonuses the autopilot wins soon, since it keeps off the one that halves it", () => {
  for (const [side, seeds] of [[7, 12], [14, 4]]) {
    for (let seed = 0; seed < seeds; seed++) {
      const grid = alone(side, seed, [bonusTwist(false)]);
      const pilot = createAutopilot(grid, 0);
      while (grid.outcome === "playing" && grid.tick < 12_000) step(grid, [pilot.move()]);
      assert.deepEqual([grid.outcome, grid.snakes[0].deaths], ["won", 0], `${side}, ${seed}`);
    }
  }
});
