import { challengeCode } from "../options/challenge.ts";
import type { Game } from "./game.ts";

/** The code that challenges a friend to a game that has been played. */
export function challengeOfGame({ options, score, world }: Game): string {
  return challengeCode({ options, score, seconds: world.splits?.()?.at(-1) });
}
