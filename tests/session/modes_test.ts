import assert from "node:assert/strict";
import * as fc from "fast-check";
import { HEADINGS } from "../../engine/grid/cells.ts";
import { reportGrid } from "../../engine/grid/position.ts";
import { Game, playOut } from "../../engine/match/game.ts";
import { Replay } from "../../engine/match/replay.ts";
import { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { Refusal, simulate } from "../../engine/mod.ts";
import { oneBoard } from "../../engine/options/daily.ts";
import { MODES, resolveOptions, takenBy } from "../../engine/options/modes.ts";
import { type Choices, MODE_NAMES } from "../../engine/options/options.ts";
import { below, createRandom } from "../../engine/random.ts";
import { decodeFile, encodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { assertSound } from "../grid/invariants.ts";
import { Table } from "./table.ts";

const newGame = (choices: Choices, seed = 1, today = "2030-05-17") =>
  new Game(resolveOptions(choices, { seed, today }));
const refusal = (code: string) => (error: unknown) =>
  error instanceof Refusal && error.problem.code === code;

/** People mash keys; the first of them may leave it to the autopilot for a while. */
function playAtRandom(game: Game, seed: number, ticks: number) {
  const random = createRandom(seed, 9), { controls, world, options } = game;
  while (game.log.ticks < ticks && world.pulse() !== "over") {
    if (controls.handover && below(random, 4) === 0) controls.handover!.engaged = true;
    if (below(random, 12) === 0) {
      const snake = below(random, options.players || 1);
      controls.accept({ type: "steer", heading: HEADINGS[below(random, 4)] }, snake);
      controls.accept({
        type: "aim",
        aim: { kind: "place", x: below(random, 900), y: below(random, 900) },
        boost: below(random, 2) === 0,
        pressed: true,
      }, snake);
    }
    game.advance();
    if (world instanceof GridWorld) assertSound(world.grid);
  }
}

for (const mode of MODE_NAMES) {
  Deno.test(`${mode}: waits, starts, pauses, ends and starts again`, () => {
    const table = new Table({ mode, ...takenBy(mode, { walls: true }) }).wait(3000);
    assert.deepEqual([table.phase, table.frame.view.tick], ["waiting", 0]);
    table.steer("U").send("confirm").until("playing").wait(100).send("toggle");
    const { tick } = table.frame.view;
    assert.deepEqual([table.wait(3000).phase, table.frame.view.tick], ["paused", tick]);
    table.send("toggle");
    for (let waited = 0; table.phase !== "over"; waited++) {
      assert.ok(waited < 5000, "the game never ends");
      // Circling in the smallest square kills any snake that has grown; the autopilot sees to that.
      const fed = mode !== "daily" || table.snake.length > 5;
      if (fed) table.steer("URDL"[mode === "daily" ? waited % 4 : 0]);
      else if (!table.frame.plan) table.send("autopilot");
      table.ticks(1);
    }
    assert.ok(table.status.result);
    assert.notEqual(table.send("confirm").phase, "over");
    assert.deepEqual([table.frame.view.tick, table.status.result], [0, null]);
  });

  Deno.test(`${mode}: any game replays from its file to the same end, and seeks both ways`, async () => {
    const choices = fc.record({
      rivals: fc.integer({ min: MODES[mode].rivals[0], max: 3 }),
      lives: fc.integer({ min: 1, max: 3 }),
      food: fc.integer({ min: 1, max: 9 }),
      walls: fc.boolean(),
      bonuses: fc.boolean(),
      fakes: fc.boolean(),
      shed: fc.boolean(),
      stage: fc.integer({ min: 1, max: 30 }),
    });
    const replaysExactly = fc.property(choices, fc.nat(), (choices, seed) => {
      const game = newGame({ mode, ...takenBy(mode, choices) }, seed);
      playAtRandom(game, seed, 230);
      const midway = { tick: game.log.ticks, report: game.world.report() };
      playAtRandom(game, seed + 1, 450);

      const file = new TextEncoder().encode(encodeFile(REPLAY_FORMAT, game.recording()));
      const replay = new Replay(decodeFile(REPLAY_FORMAT, file));
      for (let pass = 0; pass < 2; pass++) {
        replay.seek(Infinity);
        assert.deepEqual(replay.world.report(), game.world.report());
        replay.seek(midway.tick);
        assert.deepEqual(replay.world.report(), midway.report);
      }
    });
    await fc.assert(replaysExactly, { seed: 7, numRuns: 4 });
  });
}

Deno.test("wrap starts as described, and has two apples on each fifth point", () => {
  const game = newGame({ mode: "wrap" }), { grid } = game.world as GridWorld;
  assert.deepEqual(reportGrid(grid).snakes[0].body, [[10, 10], [11, 10], [12, 10], [13, 10]]);
  assert.deepEqual([grid.width, grid.height, grid.floor.length, game.world.interval()], [
    20,
    20,
    400,
    100,
  ]);
  game.controls.handover!.engaged = true;
  for (let score = 0; score < 12; score = game.score) {
    assert.equal(grid.food.length, score === 5 || score === 10 ? 2 : 1);
    game.advance();
  }
});

Deno.test("the garden's snake starts heading right, in columns 3 to 24 and rows 3 to 16", () => {
  const starts = Array.from(
    { length: 300 },
    (_, seed) => simulate({ mode: "garden", seed }, "").snakes[0].body,
  );
  for (const [[x, y], ...rest] of starts) assert.deepEqual(rest, [[x - 1, y], [x - 2, y]]);
  const span = (axis: number) =>
    [Math.min, Math.max].map((pick) => pick(...starts.map(([head]) => head[axis] - 1)));
  assert.deepEqual([span(0), span(1)], [[3, 24], [3, 16]]);
});

Deno.test("versus: a draw counts for nobody, and three rounds win", () => {
  const table = new Table({ mode: "versus", food: 1, seed: 1 }).send("confirm").until("between");
  assert.deepEqual(table.frame.view.rounds?.wins, [0, 0]);
  for (const end of ["between", "between", "over"] as const) {
    table.until("playing").steer("U", 0).until(end);
  }
  assert.deepEqual(table.frame.view.rounds, { number: 4, toWin: 3, wins: [0, 3], winner: 1 });
});

Deno.test("versus pauses once three rounds have ended with nobody steering", () => {
  const table = new Table({ mode: "versus", food: 1, seed: 1 }).send("confirm").until("between");
  const round = () => table.wait(120_000).frame.view.rounds?.number;
  table.until("playing").until("between").steer("U");
  assert.deepEqual([round(), table.phase], [6, "paused"]);
  table.send("toggle");
  assert.deepEqual([round(), table.phase], [9, "paused"]);
});

Deno.test("versus restarts only when paused", () => {
  const table = new Table({ mode: "versus" }).send("confirm").until("playing");
  assert.equal(table.send("restart").phase, "playing");
  assert.equal(table.send("toggle").send("restart").phase, "waiting");
});

Deno.test("a game with no people starts by itself, and ends with one survivor or none", () => {
  const table = new Table({ mode: "rivals", players: 0, width: 8, height: 8, difficulty: "easy" })
    .until("over");
  assert.ok(table.frame.view.snakes.filter(({ death }) => !death).length <= 1);
  assert.equal(table.status.credit, null);
});

Deno.test("a date's one board follows from the date alone, and its whole floor can be reached", () => {
  const boards = new Set();
  for (let day = 0; day < 60; day++) {
    const date = new Date(Date.UTC(2030, 0, 1 + day)).toISOString().slice(0, 10);
    const [one, other] = [1, 2].map((seed) => newGame({ mode: "daily", ...oneBoard(date) }, seed));
    assert.deepEqual(one.world.report(), other.world.report());
    const { grid } = one.world as GridWorld;
    assert.equal(grid.floor.length, grid.board.walls.filter((content) => content === 0).length);
    playOut(one, { ticks: 12 });
    assert.equal(grid.outcome, "playing");
    boards.add(grid.board.walls.join(""));
  }
  assert.ok(boards.size > 45);
});

Deno.test("a daily game keeps the date on which it began", () => {
  const table = new Table({ mode: "daily" }).steer("R").send("toggle").wait(24 * 3600_000);
  assert.equal(table.send("toggle").until("playing").status.options.date, "2030-05-17");
  assert.equal(table.send("restart").status.options.seed, 20300518);
});

Deno.test("what a mode does not take, or what cannot fit, is refused", () => {
  assert.throws(() => newGame({ mode: "daily", speed: 50 }), refusal("modeTakesNo"));
  assert.throws(() => newGame({ mode: "versus", players: 1 }), refusal("modeRange"));
  assert.throws(() => newGame({ mode: "rivals", rivals: 13 }), refusal("modeRange"));
  assert.throws(() => newGame({ players: 0 }), refusal("noSnakes"));
  assert.throws(
    () => newGame({ mode: "rivals", rivals: 12, width: 4, height: 4 }),
    refusal("tooManySnakes"),
  );
  assert.throws(() => simulate({ width: 3 }), refusal("fileField"));
});
