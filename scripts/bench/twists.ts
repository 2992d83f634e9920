/** What twists add to a tick. */
import type { Move } from "../../engine/grid/cells.ts";
import { step } from "../../engine/grid/step.ts";
import type { TwistName } from "../../engine/grid/twists/names.ts";
import { Game } from "../../engine/match/game.ts";
import type { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";

const TICKS = 3000;
const SEEDS = [1, 2, 3, 4, 5];

/** Between them they hold every twist but sprint, which would end the game early. */
const MIXES: readonly TwistName[][] = [
  [],
  ["portal", "poison", "winged", "masonry", "mines", "dark"],
  ["numbers", "keys", "crates", "shield", "statues", "ice"],
  ["shy", "rotting", "shrink", "flip", "mirror", "hunger"],
  ["magnet", "holes", "statues", "ice", "shrink", "peaceful"],
  ["trail", "holes", "winged", "numbers", "masonry", "timed"],
];

export interface TwistRow {
  twists: string;
  ticks: number;
  msPerTick: number;
}

/** On 64×64. A hard rival's moves are recorded first and then timed, so its thinking is left out. */
export function benchTwists(): TwistRow[] {
  return MIXES.map((twists) => {
    const choices = { twists, width: 64, height: 64, lives: 9 };
    let ticks = 0;
    let ms = 0;
    for (const seed of SEEDS) {
      const moves = recordMoves(rivalAlone(choices, seed));
      const { grid } = rivalAlone(choices, seed).world as GridWorld;
      const began = performance.now();
      for (const move of moves) step(grid, move);
      ms += performance.now() - began;
      ticks += moves.length;
    }
    return {
      twists: twists.join(",") || "none",
      ticks,
      msPerTick: Number((ms / ticks).toFixed(4)),
    };
  });
}

function rivalAlone(choices: Choices, seed: number): Game {
  const alone: Choices = { ...choices, players: 0, rivals: 1, difficulty: "hard" };
  return new Game(resolveOptions(alone, { seed, today: "" }));
}

function recordMoves(game: Game): Move[][] {
  const log: Move[][] = [];
  while (log.length < TICKS && game.world.pulse() !== "over") {
    const moves = game.controls.moves();
    game.advance(moves);
    log.push(moves as Move[]);
  }
  return log;
}
