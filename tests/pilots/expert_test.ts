import assert from "node:assert/strict";
import { HEADING_LETTERS } from "../../engine/grid/cells.ts";
import type { Grid, Rules } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { twistsNamed } from "../../engine/grid/twists/mod.ts";
import { TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import { Game, playOut } from "../../engine/match/game.ts";
import { challengeCode, readChallenge } from "../../engine/options/challenge.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { createRival, type Difficulty } from "../../engine/pilots/rival.ts";
import { stepsToThink } from "../../engine/pilots/rival/expert.ts";
import { Flood } from "../../engine/pilots/rival/flood.ts";
import { Outlook } from "../../engine/pilots/rival/outlook.ts";
import { roomAfter } from "../../engine/pilots/rival/room.ts";
import { skillOf } from "../../engine/pilots/rival/skills.ts";
import { upperHand } from "../../engine/pilots/rival/territory.ts";
import { createRandom } from "../../engine/random.ts";
import { contest, duels } from "../../scripts/bench/rivals.ts";
import released from "../fixtures/challenge/rivals_2.json" with { type: "json" };
import { gridOf } from "../grid/pictures.ts";

const resolve = (choices: Choices) => resolveOptions(choices, { seed: 9, today: "2031-02-03" });

function moveOf(grid: Grid, difficulty: Difficulty) {
  return HEADING_LETTERS[createRival(grid, 0, difficulty, createRandom(1)).move()];
}

function reportOf(choices: Choices, ticks: number, rules?: number) {
  const game = new Game(resolve(choices), { rules });
  playOut(game, { ticks });
  return JSON.parse(JSON.stringify(game.world.report()));
}

Deno.test("hard keeps out of a nook that opens only if a foe beside food does not eat", () => {
  const nook = (food: string, version: number) =>
    gridOf([
      "#########",
      "#>>A*v<.#",
      "#...#v..#",
      "#....B..#",
      `#....${food}..#`,
      "#.......#",
      "#########",
    ], { version });
  assert.equal(moveOf(nook("*", 3), "hard"), "D");
  const [fed, unfed] = [nook("*", 3), nook(".", 3)].map((grid) => {
    const outlook = new Outlook(grid, grid.snakes[0]);
    outlook.refresh();
    outlook.delayTails();
    return roomAfter(new Flood(outlook), outlook.me, outlook.waysOf(outlook.me)[0]);
  });
  assert.ok(fed < 0.1 && unfed === 1);
});

Deno.test("hard counts room along a wall for less than it did by the second rules", () => {
  const grid = gridOf([
    "###########",
    "#>>A......#",
    "#.........#",
    "#.....B<<.#",
    ...Array(4).fill("#.........#"),
    "###########",
  ]);
  const [me, foe] = grid.snakes;
  const outlook = new Outlook(grid, me);
  outlook.refresh();
  const [along, inwards] = outlook.waysOf(me);
  const gainInwards = (version: number) => {
    const [first, second] = [inwards, along].map((way) =>
      upperHand(new Flood(outlook), me, way, [foe], skillOf("hard", version))
    );
    return first - second;
  };
  assert.ok(gainInwards(3) > gainInwards(2) && gainInwards(3) > 0);
});

for (const { code, ticks, report } of released) {
  Deno.test(`the released code ${code} meets the rivals that it met`, () => {
    const { choices, rules } = readChallenge(code);
    assert.deepEqual(reportOf(choices, ticks, rules), report);
  });
}

Deno.test("a code against hard or expert rivals opens the game that was played", () => {
  for (const difficulty of ["hard", "expert"] as const) {
    const played: Choices = { mode: "rivals", players: 0, rivals: 2, speed: 20, difficulty };
    const { choices, rules } = readChallenge(challengeCode({ options: resolve(played), score: 0 }));
    assert.deepEqual(reportOf(choices, 150, rules), reportOf(played, 150));
  }
});

Deno.test("expert beats hard in most duels, though a fast game leaves it little time", () => {
  assert.ok(duels("expert", "hard", 8, 11, { tickMs: 10 }).won >= 6);
});

Deno.test("experts share one allowance of steps, which a faster game makes smaller", () => {
  const together = (snakes: number, changes: Partial<Rules>) =>
    snakes * stepsToThink(contest(Array(snakes).fill("expert"), 64, 1, changes).grid);
  assert.equal(together(12, { tickMs: 120 }), together(3, { tickMs: 120 }));
  assert.equal(together(12, { tickMs: 10 }), together(12, { tickMs: 120 }) / 12);
  assert.equal(together(16, {}), together(8, {}));
});

Deno.test("under a twist that it cannot search, expert makes the moves of hard", () => {
  for (const name of TWIST_NAMES) {
    const [expert, hard] = (["expert", "hard"] as const).map((level) => {
      const { grid, decide } = contest([level, level], 12, 1, { twists: twistsNamed([name]) });
      while (grid.tick < 30 && grid.outcome === "playing") step(grid, decide());
      return grid.map;
    });
    assert.deepEqual(expert, hard, name);
  }
});

Deno.test("in the arena and the swarm, expert is hard", () => {
  for (const mode of ["arena", "swarm"] as const) {
    const [expert, hard] = (["expert", "hard"] as const).map((difficulty) =>
      reportOf({ mode, players: 0, rivals: 6, difficulty }, 100).snakes
    );
    assert.deepEqual(expert, hard);
  }
});

Deno.test("an expert that is lost takes a warp that lands at random", () => {
  const grid = gridOf([
    "######?#####",
    "#...>>A....#",
    "#.>>>>B....#",
    "#..........#",
    "############",
  ]);
  assert.equal(moveOf(grid, "expert"), "U");
});
