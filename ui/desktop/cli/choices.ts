import { writeLevel } from "../../../engine/levels/formats/level_file.ts";
import { Game } from "../../../engine/match/game.ts";
import { utcDate } from "../../../engine/options/daily.ts";
import { type Invitation, readInvitation } from "../../../engine/options/invitation.ts";
import { resolveOptions, takes } from "../../../engine/options/modes.ts";
import type { Choices } from "../../../engine/options/options.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Text } from "../../text/mod.ts";
import type { CallProblem } from "../../text/wording.ts";
import { type Call, has, valueOf } from "./call.ts";
import { loadLevel } from "./commands/level.ts";
import { AUTOPILOT_FLAG, GAME_FLAGS, SIMULATE_FLAGS } from "./flags.ts";

/** The game options of a call, with its level or its challenge read in. */
export function choicesOf(call: Call, text: Text): Choices {
  const { choices } = challengeOf(call) ?? call;
  const level = valueOf(call, GAME_FLAGS.level);
  return level === undefined ? choices : { ...choices, level: writeLevel(loadLevel(level, text)) };
}

export function challengeOf(call: Call): Invitation | undefined {
  const code = valueOf(call, GAME_FLAGS.challenge);
  return code === undefined ? undefined : readInvitation(code);
}

/** The game that a call asks for. Refuses one that cannot be played. */
export function gameOf(call: Call, choices: Choices, seed: number): Game {
  const options = resolveOptions(choices, { seed, today: utcDate(Date.now()) });
  const game = new Game(options, { rules: challengeOf(call)?.rules });
  const { mode, players } = game.options;
  for (const flag of ["autopilot", "moves"] as const) {
    if (!call.given.some(({ name }) => name === flag)) continue;
    const other = players === 0 ? "--players 0" : `--mode ${mode}`;
    if (!game.controls.handover) {
      refuse<CallProblem>({ code: "flagClash", flag: `--${flag}`, other });
    }
  }
  if (!takes(mode, "seed") && (valueOf(call, SIMULATE_FLAGS.games) ?? 1) > 1) {
    refuse<CallProblem>({ code: "flagClash", flag: "--games", other: `--mode ${mode}` });
  }
  if (has(call, AUTOPILOT_FLAG)) game.controls.handover!.engaged = true;
  return game;
}
