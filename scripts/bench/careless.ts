/** Recorded games that end in a crash, for the tests and the benchmark of looking back. */
import {
  BODY,
  type Cell,
  HEAD,
  type Heading,
  HEADINGS,
  opposite,
  UP,
  WALL,
} from "../../engine/grid/cells.ts";
import { lengthOf } from "../../engine/grid/snake.ts";
import { Game, type Recording } from "../../engine/match/game.ts";
import { gridOf } from "../../engine/match/hindsight.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { below, createRandom } from "../../engine/random.ts";

/** After so many moves the careless player steers no more. */
const PATIENCE = 300;

export function newGame(choices: Choices, seed: number): Game {
  return new Game(resolveOptions(choices, { seed, today: "2030-05-17" }));
}

/**
 * The autopilot plays until the first snake is so long, or for so many ticks. Then a careless player
 * takes over, who looks one cell ahead and so is trapped sooner or later. One who `coils` keeps to
 * the side after a few moves, and so uses up a large trap before the crash.
 */
export function carelessGame(
  game: Game,
  length: number,
  ticks = Infinity,
  coils = false,
): Recording {
  const grid = gridOf(game);
  const [snake] = grid.snakes;
  const handover = game.controls.handover!;
  handover.engaged = true;
  while (grid.outcome === "playing" && lengthOf(snake) < length && grid.tick < ticks) {
    game.advance();
  }
  handover.engaged = false;
  const random = createRandom(game.options.seed, 7);
  const ahead = (cell: Cell, way: Heading): Cell => grid.next[cell * 4 + way];
  const openFrom = (cell: Cell): Heading[] =>
    HEADINGS.filter((way) => ![WALL, BODY, HEAD].includes(grid.map[ahead(cell, way)]));
  for (let moves = 0; grid.outcome === "playing" && moves < 2 * PATIENCE; moves++) {
    const { body: { head }, heading } = snake;
    let open = openFrom(head).filter((way) => opposite(way) !== heading);
    if (coils && moves > 12) {
      const exits = (way: Heading): number => openFrom(ahead(head, way)).length || 4;
      open = open.filter((way) => open.every((other) => exits(way) <= exits(other)));
    }
    const goesOn = open.includes(heading!) && below(random, 3) > 0;
    const givesUp = moves > PATIENCE || open.length === 0;
    const move = goesOn || givesUp ? heading ?? UP : open[below(random, open.length)];
    game.advance([move, ...game.moves().slice(1)]);
  }
  return game.recording();
}
