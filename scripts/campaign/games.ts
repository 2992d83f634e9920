/** Campaign games as a newcomer starts them, played by a pilot or from their moves. */
import { HEADING_LETTERS } from "../../engine/grid/cells.ts";
import { type Clearing, judgeLevel } from "../../engine/levels/stars.ts";
import { Game } from "../../engine/match/game.ts";
import { seatsFor } from "../../engine/match/seats.ts";
import type { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Options } from "../../engine/options/options.ts";

/** A letter for each `Move`. */
const LETTERS = `${HEADING_LETTERS}.`;

/** A pilot that has not won by then is going round in circles. */
const MAX_TICKS = 2500;

export interface CampaignGame {
  readonly seed: number;
  /** For each snake, a letter a tick. */
  readonly moves: readonly string[];
}

/** A hard pilot's game, if it clears the level without losing a life. */
export function pilotGame(stage: number, seed: number): (CampaignGame & Clearing) | null {
  const options = optionsOf(stage, seed);
  const seats = seatsFor(options);
  seats[0].driver = { kind: "pilot", difficulty: "hard" };
  const game = new Game(options, { seats });
  const { grid } = game.world as GridWorld;
  const moves = seats.map(() => "");
  while (grid.outcome === "playing" && !grid.snakes[0].crash && grid.tick < MAX_TICKS) {
    const chosen = game.moves();
    for (const [snake, move] of chosen.entries()) moves[snake] += LETTERS[move];
    game.advance(chosen);
  }
  const clearing = judgeLevel(options, grid);
  return clearing?.flawless ? { seed, moves, ...clearing } : null;
}

/** Plays recorded moves, with no pilot, and judges the game. */
export function replayGame(stage: number, { seed, moves }: CampaignGame): Clearing | null {
  const game = new Game(optionsOf(stage, seed));
  for (let tick = 0; tick < moves[0].length; tick++) {
    game.advance(moves.map((letters) => LETTERS.indexOf(letters[tick])));
  }
  return judgeLevel(game.options, (game.world as GridWorld).grid);
}

function optionsOf(stage: number, seed: number): Options {
  return resolveOptions({ mode: "campaign", stage }, { seed, today: "2000-01-01" });
}
