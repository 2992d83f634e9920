import assert from "node:assert/strict";
import { layOutBattle } from "../../engine/battle/lay_out.ts";
import { RULESETS, STANDARD_RULES } from "../../engine/battle/settings.ts";
import { FOOD, type Heading, HEADING_LETTERS, HEADINGS } from "../../engine/grid/cells.ts";
import { removeFood } from "../../engine/grid/food.ts";
import { Forecast } from "../../engine/grid/forecast.ts";
import { foresee } from "../../engine/grid/foresee.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { lengthOf } from "../../engine/grid/snake.ts";
import { copyGrid, type Grid } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { lanes, openBoard } from "../../engine/levels/open_board.ts";
import { Appraiser } from "../../engine/pilots/search/appraiser.ts";
import { FastPosition, FOR_GOOD } from "../../engine/pilots/search/fast_position.ts";
import { LookAhead } from "../../engine/pilots/search/look_ahead.ts";
import { Territories } from "../../engine/pilots/search/territories.ts";
import { below, createRandom, type Random } from "../../engine/random.ts";
import { gridOf } from "../grid/pictures.ts";

const HORIZON = 12;

function forecastOf(grid: Grid) {
  const forecast = new Forecast(grid);
  foresee(grid, grid.snakes[0], forecast);
  return forecast;
}

function positionOf(grid: Grid) {
  const position = new FastPosition(grid, HORIZON);
  position.load(forecastOf(grid), grid.snakes.map(({ id }) => id));
  return position;
}

/** All that a search can ask, in ticks from now, so that positions of any age compare. */
function stateOf(position: FastPosition) {
  const { cast, length, head, heading, health, food, tick, grid } = position;
  const waitAt = (cell: number) => {
    const wait = Math.max(1, position.freeAt(cell) - tick);
    return wait > FOR_GOOD / 2 ? Infinity : wait;
  };
  return {
    snakes: cast.map((id) => length[id] && [length[id], head[id], heading[id], health[id]]),
    waits: Array.from(grid.map, (_, cell) => waitAt(cell)),
    food: grid.floor.filter((cell) => food[cell]),
  };
}

/** The same of a real grid, by way of the rules' own forecast. */
function realStateOf(grid: Grid) {
  const { freeAt } = forecastOf(grid);
  return {
    snakes: grid.snakes.map((snake) =>
      snake.crash ? 0 : [lengthOf(snake), snake.body.head, snake.heading, snake.health ?? FOR_GOOD]
    ),
    waits: Array.from(freeAt, (wait) => wait > FOR_GOOD ? Infinity : Math.max(1, wait)),
    food: grid.floor.filter((cell) => grid.map[cell] === FOOD),
  };
}

/** Mostly moves that live, so that games last, and never one straight back. */
function someMoves(position: FastPosition, random: Random): Heading[] {
  return position.cast.map((id) => {
    const open = HEADINGS.filter((way) => position.openHeadings(id) & 1 << way);
    const ways = open.length > 0 && below(random, 30) > 0
      ? open
      : HEADINGS.filter((way) => way !== (position.heading[id] ^ 2));
    return ways[below(random, ways.length)];
  });
}

/** From each tick of a game, plays a line on both and takes it back. Gives the deaths that it saw. */
function holdToTheRules(game: Grid, random: Random): string[] {
  const causes: string[] = [];
  while (game.outcome === "playing" && game.tick < 40) {
    const position = positionOf(game);
    const real = copyGrid(game);
    const before: unknown[] = [];
    // Food hides the hazard under it from the forecast, so a line ends before that cell is free again.
    const ticks = game.items.all.length > 0 ? 3 : HORIZON;
    while (position.tick < ticks && real.outcome === "playing") {
      before.push(stateOf(position));
      const moves = someMoves(position, random);
      const { length: hazards } = real.items.all;
      position.play(moves);
      step(real, moves);
      for (const cell of [...real.fallen]) removeFood(real, cell);
      if (real.ending === "full") break;
      assert.deepEqual(stateOf(position), realStateOf(real));
      if (real.items.all.length > hazards) break;
    }
    causes.push(...real.snakes.flatMap(({ crash }) => crash?.cause ?? []));
    while (before.length > 0) {
      position.undo();
      assert.deepEqual(stateOf(position), before.pop());
    }
    step(game, someMoves(position, random));
  }
  return causes;
}

Deno.test("a fast position plays and takes back ticks as the plain rules do", () => {
  const causes = Array.from({ length: 60 }, (_, seed) => {
    const size = { width: 5 + seed % 3, height: 6 };
    const snakes = 1 + seed % 4;
    const open = openBoard(size, seed % 5 > 1, lanes(size, snakes));
    const [from, to] = [2 * open.width + 2, 4 * open.width + 3];
    const isFree = !open.starts.some(({ cell }) => cell === from || cell === to);
    const warps = seed % 7 === 0 && isFree ? [{ from, to }, { from: to, to: from }] : [];
    const rules = { snakes, people: 0, length: warps.length ? 1 : 1 + seed % 5, lives: 1, food: 4 };
    const grid = createGrid({ ...open, warps }, rules, createRandom(seed));
    return holdToTheRules(grid, createRandom(seed, 1));
  });
  assert.deepEqual(new Set(causes.flat()), new Set(["wall", "self", "body", "head"]));
});

Deno.test("a fast position plays and takes back ticks as Battlesnake's rules do", () => {
  const causes = Array.from({ length: 60 }, (_, seed) => {
    const ruleset = RULESETS[seed % RULESETS.length];
    const rules = { ...STANDARD_RULES, ruleset, width: 7, height: 7, shrinkEveryNTurns: 4 };
    const grid = layOutBattle({ ...rules, minimumFood: 3 }, 2 + seed % 5, seed);
    for (const snake of grid.snakes) snake.health = 5 + 9 * snake.id;
    return holdToTheRules(grid, createRandom(seed, 1));
  });
  assert.deepEqual(
    new Set(causes.flat()),
    new Set(["wall", "self", "body", "head", "hunger", "hazard"]),
  );
});

Deno.test("cells that two snakes reach at once are the longer one's", () => {
  const territories = new Territories(
    positionOf(gridOf(["##########", "#>>A.*.B<#", "##########"])),
  );
  territories.survey();
  const [longer, shorter] = territories.of;
  assert.deepEqual([longer.food, longer.toFood, shorter.food], [1, 2, 0]);
});

function verdictOn(rows: string[], steps = 100_000) {
  const position = positionOf(gridOf(rows));
  const appraiser = new Appraiser(position);
  const verdict = new LookAhead(position, appraiser).search(steps);
  return { ...verdict, move: verdict && HEADING_LETTERS[verdict.heading], steps: appraiser.steps };
}

const CHASE = [
  "############",
  "#..>>A.....#",
  "#>>>>B.....#",
  "#..........#",
  "#..........#",
  "############",
];

Deno.test("the search sees that a snake chased along a wall is lost", () => {
  assert.equal(verdictOn(CHASE).isLost, true);
  const turned = CHASE.map((row) => row.replace(/[AB]/, (head) => head === "A" ? "B" : "A"));
  const { isLost, value } = verdictOn(turned);
  assert.ok(!isLost && value! > 500_000);
});

Deno.test("the search stops within one appraisal of its steps, and has no verdict on too few", () => {
  const open = ["#########", "#>>A....#", ...Array(5).fill("#.......#"), "#....B<<#", "#########"];
  for (const steps of [5000, 50_000]) {
    const verdict = verdictOn(open, steps);
    assert.ok(verdict.move && verdict.steps <= steps + 100);
  }
  assert.equal(verdictOn(open, 100).move, null);
});
