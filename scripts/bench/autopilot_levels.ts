/**
 * How the autopilot fares on the campaign and on the installed levels of Nibbles and nSnake:
 * `deno task bench autopilot-levels`. It takes about a quarter of an hour.
 */
import { basename, join } from "node:path";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { writeLevel } from "../../engine/levels/formats/level_file.ts";
import { readLevel } from "../../engine/levels/formats/read_level.ts";
import { Game, playOut } from "../../engine/match/game.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { listFolder } from "../../ui/desktop/disk/files.ts";
import { gameFolders } from "../../ui/desktop/disk/folders.ts";

const SEEDS = 4;
/** Nothing was tuned on these. */
const FIRST_SEED = 1_000_000;
/** A snake that reaches no goal has done well if it lives this long. */
const TICKS = 5000;

export interface LevelsRow {
  levels: string;
  /** The games that were won, or still going after `TICKS`. */
  passed: string;
  /** The levels on which one was not, and how many. */
  lost: string;
}

export function benchAutopilotLevels(seeds = SEEDS, names = /./): LevelsRow[] {
  const campaign = CAMPAIGN.map((
    _,
    index,
  ): [string, Choices] => [`stage ${index + 1}`, { mode: "campaign", stage: index + 1 }]);
  const { nibbles, nsnake } = gameFolders();
  const groups = { campaign, Nibbles: installed(nibbles), nSnake: installed(nsnake) };
  return Object.entries(groups).map(([group, all]) => {
    const levels = all.filter(([name]) => names.test(name));
    const losses = levels.map(([name, choices]) => ({ name, count: gamesLost(choices, seeds) }));
    const games = levels.length * seeds;
    const passed = losses.reduce((left, { count }) => left - count, games);
    const lost = losses.filter(({ count }) => count > 0);
    return {
      levels: `${group} (${levels.length})`,
      passed: `${passed} of ${games}`,
      lost: lost.map(({ name, count }) => `${name}: ${count}`).join(", "),
    };
  });
}

function installed(folders: readonly string[]): [string, Choices][] {
  const files = folders.flatMap((folder) => listFolder(folder).map((name) => join(folder, name)));
  return files.map((
    file,
  ) => [basename(file), { level: writeLevel(readLevel(Deno.readFileSync(file), file)) }]);
}

function gamesLost(choices: Choices, seeds: number): number {
  let lost = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
    const game = new Game(resolveOptions(choices, { seed, today: "" }));
    game.controls.handover!.engaged = true;
    playOut(game, { ticks: TICKS });
    if (game.world.report().outcome === "over") lost++;
  }
  return lost;
}
