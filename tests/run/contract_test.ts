/** What must hold in every run, whatever its seed and its cards. */
import assert from "node:assert/strict";
import { survey } from "../../engine/grid/board.ts";
import { EMPTY } from "../../engine/grid/cells.ts";
import { deadEnds } from "../../engine/grid/placing/dead_ends.ts";
import { cellsAhead } from "../../engine/grid/placing/places.ts";
import type { Grid } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { clashIn } from "../../engine/grid/twists/names.ts";
import { Game, playOut } from "../../engine/match/game.ts";
import { Replay } from "../../engine/match/replay.ts";
import type { RunWorld } from "../../engine/match/worlds/run_world.ts";
import { RunPilot } from "../../engine/pilots/run_pilot.ts";
import { below, createRandom } from "../../engine/random.ts";
import { boardFrom, boardOf } from "../../engine/run/boards.ts";
import { chanceFor } from "../../engine/run/course.ts";
import { BOON_NAMES, CURSE_NAMES, MAX_CURSES } from "../../engine/run/names.ts";
import { deal, type Hand, withCurse } from "../../engine/run/offers.ts";
import { LAIRS, PLANS } from "../../engine/run/plans.ts";
import { decodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import recorded from "../fixtures/v3/run.replay" with { type: "bytes" };
import { assertSound } from "../grid/invariants.ts";
import { assertCanGoOn, assertNoAmbush, obstaclesOf } from "../twists/contract.ts";
import { boardWith, courseFor, pilotedRun } from "./runs.ts";
import { checkRun } from "./whole_run.ts";

const SEEDS = Array.from({ length: 500 }, (_, at) => at + 1);

Deno.test("no board that can come up has a dead end, or floor that is shut off", () => {
  for (const plan of [...Object.values(PLANS).flat(), ...LAIRS]) {
    for (const built of ["", "a", "b", "ab"]) {
      for (const startsRight of [false, true]) {
        const board = boardFrom(plan, built, startsRight);
        const label = `${plan.join("\n")}\nwith "${built}"`;
        const floor = survey({ ...board, starts: board.starts.slice(0, 1) }).floor;
        assert.equal(
          floor.length,
          board.walls.filter((content) => content === EMPTY).length,
          label,
        );
        assert.ok(floor.includes(board.exits![0]), label);
        assert.deepEqual(deadEnds(board), [], label);
      }
    }
  }
});

Deno.test("a run never shows one board twice, and seeds differ", () => {
  const runs = SEEDS.map((seed) =>
    Array.from({ length: 8 }, (_, board) => boardOf(courseFor(seed), board).walls.join(""))
  );
  for (const boards of runs) assert.equal(new Set(boards.toSpliced(3, 1)).size, 7);
  assert.equal(new Set(runs.map(String)).size, SEEDS.length);
});

Deno.test("every board starts with room ahead, whatever the curses", () => {
  for (const seed of SEEDS) {
    const curses = [CURSE_NAMES[seed % CURSE_NAMES.length]];
    const grid = boardWith(seed, { board: seed % 8, curses, length: 4 + seed % 30 });
    const [{ body, heading }] = grid.snakes;
    assertSound(grid);
    assert.equal(cellsAhead(grid, { cell: body.head, heading }, 8).length, 8);
  }
});

Deno.test("over 500 seeds no offer is illegal, and every card comes up", () => {
  const seen = new Set<string>();
  for (const seed of SEEDS) {
    const picks = createRandom(seed);
    let hand: Hand = { curses: [], boons: [] };
    for (let board = 1; board < 8; board++) {
      const offer = deal(hand, chanceFor(courseFor(seed), "offer", board));
      const names = offer.flatMap(({ curse, reward }) => [curse, reward]);
      assert.equal(
        new Set([...names, ...hand.curses, ...hand.boons]).size,
        6 + hand.curses.length + hand.boons.length,
      );
      for (const { curse } of offer) assert.equal(clashIn(withCurse(hand, curse)), null);
      for (const name of names) seen.add(name);
      const { curse, reward } = offer[below(picks, 3)];
      hand = {
        curses: withCurse(hand, curse),
        boons: [...hand.boons, ...reward === "life" ? [] : [reward]],
      };
      assert.ok(hand.curses.length <= MAX_CURSES);
    }
  }
  assert.equal(seen.size, CURSE_NAMES.length + BOON_NAMES.length + 1);
});

/** Plays a board to its exit, with lives to spare, and checks every tick as for any twist. */
function assertWinnable(grid: Grid, label: string): void {
  const pilot = new RunPilot(grid, createRandom(1));
  try {
    while (grid.outcome === "playing" && grid.tick < 3000) {
      const before = obstaclesOf(grid);
      step(grid, [pilot.move()]);
      assertSound(grid);
      assertNoAmbush(grid, before);
      if (grid.tick % 20 === 0 && grid.food.length > 0) assertCanGoOn(grid, []);
    }
    assert.equal(grid.ending, "exit");
  } catch (cause) {
    throw new Error(`${label}, tick ${grid.tick}`, { cause });
  }
}

Deno.test("every boon keeps the contract under every curse, and the board is won", () => {
  let seed = 0;
  for (const boon of BOON_NAMES) {
    for (const curse of CURSE_NAMES) {
      const hand = { boons: [boon], curses: [curse], lives: 9, length: 10, board: ++seed % 8 };
      assertWinnable(boardWith(seed, hand), `${boon} and ${curse}`);
    }
  }
});

Deno.test("all the boons at once keep the contract", () => {
  for (const [seed, curse] of CURSE_NAMES.entries()) {
    const hand = { boons: BOON_NAMES, curses: [curse], lives: 9, length: 14, board: seed % 8 };
    assertWinnable(boardWith(seed, hand), curse);
  }
});

// `deno task stress` does the same for 500 seeds.
Deno.test("a run that is killed on any board or at any pick goes on, and replays, to the same end", () => {
  for (const seed of SEEDS.slice(0, 20)) checkRun(seed);
});

Deno.test("a run that was recorded by the third rules ends as it did", () => {
  const { world, score } = Game.from(decodeFile(REPLAY_FORMAT, recorded));
  const { outcome, ticks, run } = (world as RunWorld).report();
  assert.deepEqual([outcome, ticks, score, run.cards.at(-1)], [
    "won",
    2783,
    1032,
    "poison+hardhead",
  ]);
});

Deno.test("a replay can be wound back and forth over boards and picks", () => {
  const { game, world } = pilotedRun({});
  playOut(game);
  const replay = new Replay(game.recording());
  for (const tick of [Infinity, 300, Infinity]) replay.seek(tick);
  assert.deepEqual(replay.world.report(), world.report());
  assert.deepEqual(Game.from(game.recording()).result().run, game.result().run);
  assert.equal(world.report().run.cleared, 8);
  assert.match(world.report().run.cards.join(" "), /^(\w+\+\w+ ){6}\w+\+\w+$/);
});

Deno.test("the autopilot breaks out of a boss's endless round", () => {
  assert.equal(checkRun(917), true);
});
