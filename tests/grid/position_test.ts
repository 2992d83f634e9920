import assert from "node:assert/strict";
import { DOWN, LEFT, RIGHT, UP } from "../../engine/grid/cells.ts";
import { parseMoves, posePosition, type PositionProblem } from "../../engine/grid/position.ts";
import { assertSound } from "./invariants.ts";
import { pictureOf, play } from "./pictures.ts";

const map = ["0000", "0030", "0004"];
const withBodies = (...bodies: number[][][]) => ({ map, snakes: bodies.map((body) => ({ body })) });
const withSnake = (fields: object) => ({ map, snakes: [{ body: [[0, 0]], ...fields }] });
const withMap = (map: unknown) => ({ ...withSnake({}), map });

Deno.test("a position sets up walls, food, bodies, headings and moves", () => {
  const snakes = [{ body: [[1, 1], [1, 0], [0, 0]], growing: 2, moves: "RU" }, { body: [[0, 2]] }];
  const { grid, moves } = posePosition({ map, snakes, note: "other keys are ignored" }, 1);
  assertSound(grid);
  assert.deepEqual(pictureOf(grid), [">v..", ".A*.", "B..#"]);
  assert.deepEqual(grid.snakes.map((snake) => [snake.heading, snake.growing]), [[DOWN, 2], [
    null,
    0,
  ]]);
  assert.deepEqual(moves, [[RIGHT, UP], []]);
});

Deno.test("the bodies say where snakes are, whatever the map says", () => {
  const { grid } = posePosition(withMap(["3012", "0000"]), 1);
  assertSound(grid);
  assert.deepEqual(pictureOf(grid), ["A...", "...."]);
});

Deno.test("a posed body may cross the map's edge", () => {
  const { grid } = posePosition(withBodies([[0, 0], [3, 0]]), 1);
  assert.equal(pictureOf(play(grid, "."))[0], ">A..");
});

Deno.test("the seed decides where eaten food is replaced", () => {
  const foodFor = (seed: number) =>
    play(posePosition(withBodies([[1, 1]]), seed).grid, "R").food[0];
  const seeds = [1, 2, 3, 4, 5, 6];
  assert.deepEqual(seeds.map(foodFor), seeds.map(foodFor));
  assert.ok(new Set(seeds.map(foodFor)).size > 1);
});

Deno.test("the largest playfield fits, with its wall ring", () => {
  assert.equal(posePosition(withMap(Array(130).fill("0".repeat(130))), 1).grid.width, 130);
});

Deno.test("moves are read in either case, with spaces and commas", () => {
  assert.deepEqual(parseMoves(" u,R d\tL\r\n"), [UP, RIGHT, DOWN, LEFT]);
});

const field = (field: string): PositionProblem => ({ code: "positionField", field });
const size = (width: number, height: number): PositionProblem => (
  { code: "mapSize", width, height, most: 130 }
);

const REFUSED: [string, unknown, PositionProblem][] = [
  ["no object", null, field("")],
  ["no map", { snakes: [] }, field("map")],
  ["a row that is a number", withMap(["00", 0]), field("map.1")],
  ["no rows", withMap([]), size(0, 0)],
  ["too wide a map", withMap(Array(2).fill("0".repeat(131))), size(131, 2)],
  ["too high a map", withMap(Array(131).fill("00")), size(2, 131)],
  ["a ragged map", withMap(["000", "00"]), { code: "mapRagged", row: 1, width: 2, expected: 3 }],
  ["an unknown digit", withMap(["00", "05"]), { code: "mapDigit", row: 1, found: "5" }],
  ["an emoji in the map", withMap(["00", "0🐍"]), { code: "mapDigit", row: 1, found: "🐍" }],
  ["no snakes", withBodies(), { code: "snakeCount", most: 16 }],
  ["17 snakes", withBodies(...Array(17).fill([[0, 0]])), { code: "snakeCount", most: 16 }],
  ["an empty body", withBodies([]), field("snakes.0.body")],
  ["half a coordinate", withBodies([[0.5, 0]]), field("snakes.0.body.0.0")],
  ["three coordinates", withBodies([[0, 0, 0]]), field("snakes.0.body.0.2")],
  ["a snake that shrinks", withSnake({ growing: -1 }), field("snakes.0.growing")],
  ["an unknown move", withSnake({ moves: "RX" }), { code: "moveLetter", found: "X" }],
  ["a body past the edge", withBodies([[4, 0]]), { code: "bodyOutside", snake: 1, x: 4, y: 0 }],
  ["a body above the map", withBodies([[0, -1]]), { code: "bodyOutside", snake: 1, x: 0, y: -1 }],
  ["a body on a wall", withBodies([[3, 2]]), { code: "bodyOnWall", snake: 1, x: 3, y: 2 }],
  ["a gap in a body", withBodies([[0, 0], [1, 1]]), { code: "bodyBroken", snake: 1, x: 1, y: 1 }],
  ["a body on itself", withBodies([[0, 0], [1, 0], [0, 0]]), {
    code: "bodyOverlaps",
    snake: 1,
    x: 0,
    y: 0,
  }],
  ["a body on another", withBodies([[1, 0]], [[1, 0]]), {
    code: "bodyOverlaps",
    snake: 2,
    x: 1,
    y: 0,
  }],
];

for (const [name, position, problem] of REFUSED) {
  Deno.test(`a position with ${name} is refused`, () => {
    assert.throws(() => posePosition(position, 1), { name: "Refusal", problem });
  });
}
