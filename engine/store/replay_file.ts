import * as v from "valibot";
import type { Recording } from "../match/game.ts";
import { isWellFormed } from "../match/move_log.ts";
import { abilitiesOf, checkCompany } from "../options/modes.ts";
import { OptionsSchema, wholeNumber } from "../options/options.ts";
import { RULES_VERSION } from "../options/rules_version.ts";
import { refuse } from "../refusal.ts";
import { checked, checkFields, type Format, type FormatProblem, withCheck } from "./format.ts";

const MAX_TICKS = 100_000_000;
export const MAX_REPLAY_MEGABYTES = 32;

export const RecordingSchema = v.object({
  rules: wholeNumber([1, RULES_VERSION]),
  options: OptionsSchema,
  score: wholeNumber([0, Number.MAX_SAFE_INTEGER]),
  assisted: v.boolean(),
  ticks: wholeNumber([0, MAX_TICKS]),
  moves: v.string(),
});

/** A whole game, and the unfinished one of the first release. */
export const REPLAY_FORMAT: Format<Recording> = {
  kind: "snake-replay",
  version: 1,
  megabytes: MAX_REPLAY_MEGABYTES,
  write: ({ rules, options, score, assisted, ticks, moves }) =>
    withCheck({ rules, options, score, assisted, ticks, moves }),
  read({ rules, options, score, assisted, ticks, moves, check }) {
    refuseNewerRules(rules);
    const fields = checked({ rules, options, score, assisted, ticks, moves, check });
    return playable(checkFields(RecordingSchema, fields));
  },
};

export function refuseNewerRules(rules: unknown): void {
  if (typeof rules === "number" && rules > RULES_VERSION) {
    refuse<FormatProblem>({ code: "fileNewer" });
  }
}

/** Refuses a recording whose snakes or moves are not those of a game. */
export function playable(recording: Recording): Recording {
  const { options } = recording;
  checkCompany(options);
  const { maxMove } = abilitiesOf(options);
  if (isWellFormed(recording, options.players + options.rivals, maxMove)) return recording;
  refuse<FormatProblem>({ code: "fileField", field: "moves" });
}
