import assert from "node:assert/strict";
import {
  type ApiBoard,
  type ApiPoint,
  MOVE_WORDS,
  type MoveWord,
  type SnakeCard,
} from "../../engine/battle/api.ts";
import { describeBoard, describeSnake } from "../../engine/battle/describe.ts";
import { Field } from "../../engine/battle/field.ts";
import { layOutBattle, layOutRecorded } from "../../engine/battle/lay_out.ts";
import { type BattleRules, MAPS, RULESETS, STANDARD_RULES } from "../../engine/battle/settings.ts";
import { type Heading, ONWARD } from "../../engine/grid/cells.ts";
import { step } from "../../engine/grid/step.ts";
import { createRival } from "../../engine/pilots/rival.ts";
import { below, createRandom } from "../../engine/random.ts";
import { duelFloodFill } from "../../scripts/bench/battle_duels.ts";
import { modelTurn } from "./model.ts";

type Changes = Partial<BattleRules>;
type Mover = [body: string, move: MoveWord | null, health?: number];
type Setting = Changes & { food?: string; hazards?: string };

const CARDS = Array.from({ length: 16 }, (_, id) => ({ id: `${id}` } as SnakeCard));
const apart = (a: ApiPoint, b: ApiPoint) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const pointsOf = (text: string) =>
  text.split(" ").filter(Boolean).map(([x, y]) => ({ x: Number(x), y: Number(y) }));

function newGame(changes: Changes, snakes: number, seed: number) {
  const rules = { ...STANDARD_RULES, ...changes };
  const grid = layOutBattle(rules, snakes, seed);
  return { rules, grid, board: () => describeBoard(grid, new Field(rules), CARDS) };
}

/** One turn on 7×7. A body is written as points of two digits, head first. */
function turn(snakes: Mover[], { food = "", hazards = "", ...changes }: Setting = {}) {
  const rules = { ...STANDARD_RULES, width: 7, height: 7, ...changes };
  const board = {
    snakes: snakes.map(([body, , health = 50]) => (
      { head: pointsOf(body)[0], body: pointsOf(body), health }
    )),
    food: pointsOf(food),
    hazards: pointsOf(hazards),
  };
  const grid = layOutRecorded(
    rules,
    board as unknown as ApiBoard,
    [board, { food: [], hazards: [] }] as unknown as ApiBoard[],
  );
  step(grid, snakes.map(([, move]) => move ? MOVE_WORDS.indexOf(move) as Heading : ONWARD));
  return grid.snakes.map((snake) => {
    const { body, health } = describeSnake(snake, new Field(rules), CARDS[0]);
    return snake.crash?.cause ?? `${body.map(({ x, y }) => `${x}${y}`).join(" ")} ♥${health}`;
  });
}

const CASES: Record<string, [Mover[], Setting, string[]]> = {
  "a snake that was never told a move goes up": [[["33 33 33", null]], {}, ["34 33 33 ♥49"]],
  "one that is told none repeats its last": [[["33 23 13", null]], {}, ["43 33 23 ♥49"]],
  "a move straight back is made, and kills": [[["33 23 13", "left"]], {}, ["self"]],
  "the last point of health is enough to reach food": [
    [["33 23 13", "right", 1]],
    { food: "43" },
    ["43 33 23 23 ♥100"],
  ],
  "a hazard hurts once for each listing": [
    [["33 23 13", "right"]],
    { hazards: "43 43" },
    ["43 33 23 ♥21"],
  ],
  "food on a hazard does no harm": [
    [["33 23 13", "right", 2]],
    { hazards: "43", food: "43" },
    ["43 33 23 23 ♥100"],
  ],
  "the body of a snake that starves hits nobody": [
    [["33 23 13", "right", 1], ["34 35 36", "down"]],
    {},
    ["hunger", "33 34 35 ♥49"],
  ],
  "nor does the body of one that leaves the board": [
    [["63 53 43", "right"], ["54 55 56", "down"]],
    {},
    ["wall", "53 54 55 ♥49"],
  ],
  "but that of one which collides still does": [
    [["33 23 13", "left"], ["34 35 36", "down"]],
    {},
    ["self", "body"],
  ],
  "a wrapped board has no edge": [
    [["30 31 32", "down"]],
    { ruleset: "wrapped" },
    ["36 30 31 ♥49"],
  ],
  "a constrictor grows, and stays healthy": [
    [["33 23 13 13", "up"]],
    { ruleset: "constrictor" },
    ["34 33 23 13 13 ♥100"],
  ],
};

for (const [name, [snakes, setting, expected]] of Object.entries(CASES)) {
  Deno.test(name, () => assert.deepEqual(turn(snakes, setting), expected));
}

/** Rivals steer, with a random move now and then. Gives the causes of death. */
function checkGame(changes: Changes, snakes: number, seed: number) {
  const { rules, grid, board } = newGame(changes, snakes, seed);
  const random = createRandom(seed, 1);
  const rivals = grid.snakes.map(({ id }) => createRival(grid, id, "easy", random));
  while (grid.outcome === "playing") {
    const before = board();
    const ways = grid.snakes.map(({ id, crash }) =>
      crash || below(random, 40) === 0 ? below(random, 4) : rivals[id].move() % 4
    ) as Heading[];
    step(grid, ways);
    const after = board();
    const model = modelTurn(before, ways.map((way) => MOVE_WORDS[way]), rules);
    const where = JSON.stringify({ changes, seed, turn: grid.tick });
    const fallen = grid.snakes.filter(({ crash }) => crash?.tick === grid.tick);
    assert.deepEqual(
      after.snakes.map(({ id, body, health }) => ({ id, body, health })),
      model.snakes,
      where,
    );
    assert.deepEqual(
      Object.fromEntries(fallen.map(({ id, crash }) => [id, crash!.cause])),
      model.deaths,
      where,
    );
    assert.deepEqual(after.food.slice(0, model.food.length), model.food, where);

    const added = after.food.slice(model.food.length);
    const limit = rules.map === "empty" ? 0 : Math.max(1, rules.minimumFood - model.food.length);
    assert.ok(added.length <= limit, where);
    for (const { head, body } of after.snakes) {
      assert.ok(
        added.every((food) => apart(food, head) > 1 && body.every((part) => apart(food, part) > 0)),
        where,
      );
    }
    const last = rules.ruleset === "solo" || snakes === 1 ? 0 : 1;
    assert.equal(grid.outcome === "playing", after.snakes.length > last, where);
  }
  return grid.snakes.map(({ crash }) => crash?.cause);
}

Deno.test("whole games of every type, on every map, go as a model of the rules says", () => {
  const causes = RULESETS.flatMap((ruleset) =>
    MAPS.flatMap((map) =>
      Array.from({ length: 12 }, (_, seed) => {
        const size = { width: 5 + seed % 3, height: 7 };
        const changes = { ruleset, map, ...size, shrinkEveryNTurns: 8, minimumFood: seed % 3 };
        return checkGame(changes, 1 + seed % 5, seed);
      }).flat()
    )
  );
  for (const cause of ["wall", "self", "body", "head", "hunger", "hazard"] as const) {
    assert.ok(causes.includes(cause), cause);
  }
});

Deno.test("on a square board, snakes start on fixed places, each with a food away from the centre", () => {
  const centre = { x: 5, y: 5 };
  for (let seed = 0; seed < 20; seed++) {
    const { snakes, food } = newGame({}, 8, seed).board();
    const places = snakes.map(({ head: { x, y } }) => `${x}${y}`);
    assert.deepEqual(places.toSorted(), ["11", "15", "19", "51", "59", "91", "95", "99"]);
    assert.equal(new Set(snakes.slice(0, 4).map(({ head }) => apart(head, centre))).size, 1);
    assert.deepEqual(food[0], centre);
    for (const [index, { head, body }] of snakes.entries()) {
      const { x, y } = food[index + 1];
      assert.deepEqual(body, [head, head, head]);
      assert.deepEqual([Math.abs(x - head.x), Math.abs(y - head.y)], [1, 1]);
      assert.ok((x % 10 === 0) !== (y % 10 === 0));
    }
  }
});

Deno.test("the first food depends on the board, the map and the game type", () => {
  const count = (changes: Changes, snakes: number) =>
    newGame(changes, snakes, 1).board().food.length;
  assert.equal(count({ width: 7, height: 7 }, 4), 5);
  assert.equal(count({ width: 7, height: 7 }, 5), 1);
  assert.equal(count({ width: 9 }, 3), 3);
  assert.equal(count({ map: "empty" }, 2), 0);
  assert.equal(count({ ruleset: "constrictor" }, 2), 0);
});

Deno.test("elsewhere snakes start on one colour, and too many are refused", () => {
  const { snakes } = newGame({ width: 8 }, 16, 1).board();
  assert.ok(snakes.every(({ head }) => (head.x + head.y) % 2 === 0));
  assert.equal(new Set(snakes.map(({ head }) => JSON.stringify(head))).size, 16);
  assert.throws(() => newGame({ width: 3, height: 3 }, 3, 1), /battleCrowd/);
  assert.throws(() => newGame({}, 17, 1), /battleCrowd/);
});

/** The boards of a lone snake that circles in the middle of the board. */
function circling(changes: Changes, turns: number, seed: number) {
  const { grid, board } = newGame({ width: 19, height: 19, ...changes }, 1, seed);
  return Array.from({ length: turns }, (_, turn) => {
    step(grid, [turn % 4 as Heading]);
    return board();
  });
}

Deno.test("food falls at about its chance, and at once up to its minimum", () => {
  const fallen = Array.from({ length: 10 }, (_, seed) => circling({}, 90, seed))
    .reduce((sum, boards) => sum + boards.at(-1)!.food.length - boards[0].food.length, 0);
  assert.ok(fallen > 100 && fallen < 170, `${fallen} in 890 turns`);
  assert.equal(circling({ minimumFood: 9, foodSpawnChance: 0 }, 1, 1)[0].food.length, 9);
});

Deno.test("royale, as a map or a game type, takes a row or a column every so many turns", () => {
  for (const changes of [{ map: "royale" }, { ruleset: "royale" }] as const) {
    const boards = circling({ ...changes, shrinkEveryNTurns: 3, hazardDamagePerTurn: 0 }, 6, 1);
    const counts = boards.map(({ hazards }) => hazards.length);
    assert.deepEqual(counts.slice(0, 5), [0, 0, 19, 19, 19]);
    assert.ok(counts[5] === 37 || counts[5] === 38);
  }
});

Deno.test("a hard rival beats a flood-fill bot in most duels", () => {
  assert.ok(duelFloodFill("standard", 15).won >= 12);
});
