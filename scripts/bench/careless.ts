/** Recorded games that end in a crash, for the tests and the benchmark of looking back. */
import { BODY, HEADINGS, opposite, WALL } from "../../engine/grid/cells.ts";
import { lengthOf } from "../../engine/grid/snake.ts";
import { Game, type Recording } from "../../engine/match/game.ts";
import { gridOf } from "../../engine/match/hindsight.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { below, createRandom } from "../../engine/random.ts";

export function newGame(choices: Choices, seed: number): Game {
  return new Game(resolveOptions(choices, { seed, today: "2030-05-17" }));
}

/**
 * The autopilot plays until the first snake is so long, or for so many ticks. Then a careless player
 * takes over, who looks one cell ahead and so is trapped sooner or later.
 */
export function carelessGame(game: Game, length: number, ticks = Infinity): Recording {
  const grid = gridOf(game);
  const [snake] = grid.snakes;
  const handover = game.controls.handover!;
  handover.engaged = true;
  while (grid.outcome === "playing" && lengthOf(snake) < length && grid.tick < ticks) {
    game.advance();
  }
  handover.engaged = false;
  const random = createRandom(game.options.seed, 7);
  for (let moves = 0; grid.outcome === "playing"; moves++) {
    const open = HEADINGS.filter((way) => {
      const content = grid.map[grid.next[snake.body.head * 4 + way]];
      return opposite(way) !== snake.heading && content !== WALL && content !== BODY;
    });
    const goesOn = open.includes(snake.heading!) && below(random, 3) > 0;
    const isTired = moves > 300 || open.length === 0;
    const move = goesOn || isTired ? snake.heading ?? 0 : open[below(random, open.length)];
    game.advance([move, ...game.moves().slice(1)]);
    if (moves > 600) break;
  }
  return game.recording();
}
