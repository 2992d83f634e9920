/** Runs for tests: whole ones, and single boards with a chosen hand. */
import type { Grid } from "../../engine/grid/state.ts";
import { Game } from "../../engine/match/game.ts";
import { loadRuns } from "../../engine/match/worlds/mod.ts";
import type { RunWorld } from "../../engine/match/worlds/run_world.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { type Course, stopsOf } from "../../engine/run/course.ts";
import type { BossName } from "../../engine/run/names.ts";
import { type Progress, setUpBoard, startRun } from "../../engine/run/run.ts";

await loadRuns();

export function courseFor(seed: number, tier = 1): Course {
  return { seed, tier, speed: 150, isShort: false };
}

/** The autopilot is at the keys. */
export function pilotedRun(choices: Choices, seed = 1): { game: Game; world: RunWorld } {
  const game = new Game(resolveOptions({ mode: "run", ...choices }, { seed, today: "2030-05-17" }));
  game.controls.handover!.engaged = true;
  return { game, world: game.world as RunWorld };
}

export function boardWith(seed: number, progress: Partial<Progress>): Grid {
  const course = courseFor(seed);
  return setUpBoard(course, { ...startRun(course).progress, ...progress });
}

/** The lair of a boss, by the `skipped + 1`th seed that has it. */
export function lairOf(name: BossName, progress: Partial<Progress> = {}, skipped = 0): Grid {
  for (let seed = 1;; seed++) {
    const board = stopsOf(courseFor(seed)).findIndex(({ boss }) => boss === name);
    if (board >= 0 && skipped-- === 0) return boardWith(seed, { length: 12, ...progress, board });
  }
}
