import assert from "node:assert/strict";
import { RIGHT, WALL } from "../../engine/grid/cells.ts";
import { placeFood } from "../../engine/grid/food.ts";
import { Forecast, NEVER } from "../../engine/grid/forecast.ts";
import { foresee } from "../../engine/grid/foresee.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { restoreGrid, snapshotGrid } from "../../engine/grid/snapshot.ts";
import { copyGrid, type Twist } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { createRival } from "../../engine/pilots/rival.ts";
import { below, createRandom } from "../../engine/random.ts";
import { boardOf, gridOf, PLAIN, play } from "./pictures.ts";
import { boulder, BOULDER_TICK } from "./toy_twist.ts";

const YARD = ["..........", ".A........", "..........", ".........."];

function yard(twists: Twist[]) {
  return createGrid(boardOf(YARD, "R"), { ...PLAIN, food: 2, twists }, createRandom(5));
}

/** Keeps every number that it draws. */
const dice: Twist<{ rolls: number[] }> = {
  name: "dice",
  state: () => ({ rolls: [] }),
  afterRefill: (_, own) => void own.rolls.push(below(own.random, 1000)),
};

Deno.test("a tick calls the hooks in a fixed order", () => {
  const calls: string[] = [];
  const hooks = [
    "allowsTurn",
    "steer",
    "beforeMove",
    "eat",
    "beforeCollisions",
    "afterCollisions",
    "judge",
    "foodWanted",
    "afterRefill",
  ];
  const spy = Object.fromEntries(hooks.map((hook) => [hook, () => void calls.push(hook)]));
  play(gridOf([">A*.."], { twists: [{ ...spy, name: "spy" }] }), "R");
  assert.deepEqual(calls, hooks);
});

Deno.test("a twist's random stream is its own: the game and other twists draw what they did", () => {
  const other = { ...dice, name: "other" };
  const [plain, one, two] = [yard([]), yard([dice]), yard([other, dice])];
  for (const grid of [plain, one, two]) play(grid, "RRRRDRRRRDRRRRD");
  assert.deepEqual(two.random, plain.random);
  assert.deepEqual(two.twists[1].own, one.twists[0].own);
  assert.notDeepEqual(two.twists[0].own, two.twists[1].own);
});

Deno.test("a copy, and a snapshot that went through JSON, play on alike and apart", () => {
  const grid = play(yard([dice]), "RRDRR");
  const before = JSON.stringify(snapshotGrid(grid));
  const copies = [copyGrid(grid), restoreGrid(yard([dice]), JSON.parse(before))];
  for (const copy of copies) play(copy, "RRRDRRRRD");
  assert.equal(JSON.stringify(snapshotGrid(grid)), before);
  play(grid, "RRRDRRRRD");
  for (const copy of copies) assert.deepEqual(snapshotGrid(copy), snapshotGrid(grid));
});

Deno.test("a toy twist's wall kills, and pilots are told of it", () => {
  const grid = yard([boulder]);
  while (grid.tick < BOULDER_TICK) step(grid, [RIGHT]);
  const wall = grid.map.indexOf(WALL);
  const forecast = new Forecast(grid);
  foresee(grid, grid.snakes[0], forecast);
  assert.equal(forecast.freeAt[wall], NEVER);
  play(grid, "RR");
  assert.deepEqual(grid.snakes[0].crash, { cause: "wall", cell: wall, tick: BOULDER_TICK + 2 });
});

Deno.test("a rival goes round a toy twist's wall to the food behind it", () => {
  const grid = createGrid(boardOf(YARD, "R"), { ...PLAIN, twists: [boulder] }, createRandom(1));
  placeFood(grid, 16);
  const rival = createRival(grid, 0, "hard", createRandom(1));
  while (grid.tick < BOULDER_TICK) step(grid, [RIGHT]);
  assert.equal(grid.map[15], WALL);
  while (grid.tick < 12 && grid.food.length > 0) step(grid, [rival.move()]);
  assert.deepEqual([grid.snakes[0].crash, grid.snakes[0].score], [null, 1]);
});
