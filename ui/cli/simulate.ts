import { parseMoves } from "../../engine/grid/position.ts";
import { Game } from "../../engine/match/game.ts";
import { resolveOptions } from "../../engine/match/modes.ts";
import { playOut } from "../../engine/match/play_out.ts";
import type { Text } from "../text/mod.ts";
import { print } from "./io.ts";
import type { Call } from "./parse.ts";
import { playPositions } from "./positions.ts";

export function simulate(call: Call, text: Text): void {
  const first = call.choices.seed ?? 1;
  if (call.from !== undefined) return playPositions(call, call.from, first, text);

  const moves = call.moves === undefined ? undefined : parseMoves(call.moves);
  for (let index = 0; index < (call.games ?? 1); index++) {
    const seed = (first + index) >>> 0;
    const game = new Game(resolveOptions({ ...call.choices, seed }, seed));
    playOut(game, { moves, ticks: call.ticks });
    print(JSON.stringify({ seed, ...game.world.report() }));
  }
}
