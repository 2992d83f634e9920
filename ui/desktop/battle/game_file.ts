import { retrace } from "../../../engine/battle/retrace.ts";
import type { Transcript } from "../../../engine/battle/transcript.ts";
import { Game, type Recording } from "../../../engine/match/game.ts";
import { type Battle, battleOptions } from "./battle.ts";

/** A battle that can be watched: what its bots were told, and how to play it again. */
export interface PastBattle {
  readonly transcript: Transcript;
  readonly recording: Recording;
}

/** What the turn that a battle stands on adds to its file: the game before the first, the result after the last. */
export function fileText({ line, result }: Battle): string {
  const lines = [...line.turn === 0 ? [line.game] : [], line, ...result ? [result] : []];
  return lines.map((fields) => `${JSON.stringify(fields)}\n`).join("");
}

/** Plays a file of `--output` again, ours or that of Battlesnake's own tool. Throws a `Refusal`. */
export function pastBattle(transcript: Transcript): PastBattle {
  const { rules, moves, layOut } = retrace(transcript);
  const rivals = transcript.opening.board.snakes.length;
  const game = new Game(battleOptions(rules, { players: 0, rivals }), { layOut });
  for (const turn of moves) game.advance(turn);
  return { transcript, recording: { ...game.recording(), layOut } };
}
