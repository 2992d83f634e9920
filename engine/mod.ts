/**
 * The engine for other programs. What is exported here keeps working in every later release; all
 * else in this folder may change.
 *
 * ```ts
 * simulate({ mode: "wrap", seed: 7 }, "UULL").snakes[0].body;
 * ```
 *
 * @module
 */
import * as v from "valibot";
import { type GridReport, parseMoves } from "./grid/position.ts";
import { Game, playOut } from "./match/game.ts";
import { loadRuns } from "./match/worlds/mod.ts";
import { utcDate } from "./options/daily.ts";
import { abilitiesOf, resolveOptions } from "./options/modes.ts";
import { type Choices, ChoicesSchema, type Mode } from "./options/options.ts";
import { checkFields } from "./store/format.ts";

await loadRuns();

export { BODY, EMPTY, FOOD, HEAD, WALL } from "./grid/cells.ts";
export { Refusal } from "./refusal.ts";
export type { GridReport };

const GridChoicesSchema = v.pipe(
  ChoicesSchema,
  v.forward(v.check((choices) => abilitiesOf(choices).cells), ["mode"]),
);

/**
 * Plays a game on a grid as `snake simulate` does, with one of U, D, L and R for each of the first
 * snake's moves. Throws a `Refusal` for choices or moves that cannot be played.
 */
export function simulate(
  choices: Choices & { mode?: Exclude<Mode, "arena" | "battle"> },
  moves?: string,
): GridReport {
  const checked = checkFields(GridChoicesSchema, choices);
  const game = new Game(resolveOptions(checked, { seed: 1, today: utcDate(Date.now()) }));
  playOut(game, { moves: moves === undefined ? undefined : parseMoves(moves) });
  return game.world.report() as GridReport;
}
