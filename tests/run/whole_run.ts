import assert from "node:assert/strict";
import { Game } from "../../engine/match/game.ts";
import { RunWorld } from "../../engine/match/worlds/run_world.ts";
import { assertSound } from "../grid/invariants.ts";
import { pilotedRun } from "./runs.ts";

/**
 * The autopilot plays a run, at a tier that the seed decides. A second world follows it, and is
 * written as JSON and read back at each pick, at each board's start, and now and then on a board.
 * Tells whether the run was won.
 */
export function checkRun(seed: number): boolean {
  const { game, world } = pilotedRun({ tier: 1 + seed % 5 }, seed);
  let continued = new RunWorld(game.options);
  try {
    while (world.pulse() !== "over") {
      assert.ok(!world.isStale(), "the run gets nowhere");
      const moves = game.moves();
      game.advance(moves);
      continued.step(moves);
      assertSound(world.grid);
      assert.notEqual(world.grid.snakes[0].crash?.cause, "head", "a boss ran into the player");
      if (world.pulse() === "running" && world.grid.tick % 67 !== 0) continue;
      continued = RunWorld.restored(game.options, JSON.parse(JSON.stringify(continued.snapshot())));
    }
    const end = JSON.stringify(world.snapshot());
    assert.deepEqual(JSON.parse(JSON.stringify(continued.snapshot())), JSON.parse(end));
    assert.equal(JSON.stringify(Game.from(game.recording()).world.snapshot()), end);
  } catch (cause) {
    const { curses, boons, board } = world.run.progress;
    const where = `seed ${seed}, board ${board + 1}, tick ${world.grid.tick}, ${[
      ...curses,
      ...boons,
    ]}`;
    throw new Error(`${where}\n${world.report().map.join("\n")}`, { cause });
  }
  return world.judge().outcome === "won";
}
