/** A game on its way into table, record and map. A room's match waits as a file until it ends. */
import * as v from "valibot";
import { DEATHS } from "../grid/snake.ts";
import { ENDINGS } from "../grid/state.ts";
import type { Recording } from "../match/game.ts";
import type { Purpose } from "../match/purpose.ts";
import type { Result } from "../match/result.ts";
import { LIMITS, type Options, OptionsSchema, wholeNumber } from "../options/options.ts";
import { checked, checkFields, type Format, withCheck } from "./format.ts";
import { RecordingSchema } from "./replay_file.ts";
import { DateSchema, PurposeSchema, SAVE_ID } from "./saves/save_files.ts";

export interface Played {
  /** A game has one place in table and record, however often it is filed. */
  readonly id: string;
  /** In ISO 8601. */
  readonly date: string;
  readonly options: Options;
  /** The options lack what a room keeps secret until the end, so its table is not known. */
  readonly partial?: boolean;
  readonly purpose: Purpose;
  readonly result: Result;
  /** The seats of the people at this machine, the first player's first. Only they are credited. */
  readonly own: readonly { readonly seat: number; readonly name: string }[];
  readonly recording: Recording | null;
  /** The score of the ghost that ran beside them. */
  readonly ghostScore?: number;
}

/** A room's match, as a room's client hands it to the Snake at home, which knows the date. */
export type RoomPlayed = Omit<Played, "date" | "purpose"> & Pick<Purpose, "isGuest">;

const MAX_SEATS = LIMITS.players[1] + LIMITS.rivals[1];
const count = wholeNumber([0, Number.MAX_SAFE_INTEGER]);
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const percent = wholeNumber([0, 99]);
const seat = wholeNumber([0, MAX_SEATS - 1]);
const death = v.picklist(DEATHS);

const TallySchema = v.object({
  milliseconds: amount,
  meals: count,
  longest: count,
  deaths: v.array(v.tuple([death, percent, percent])),
  trapped: count,
  outfaced: count,
  hasLed: v.boolean(),
  leftHandedMeals: count,
  hasTurnedRight: v.boolean(),
  closeShaves: count,
  mealTicks: v.array(count),
  quickestThree: v.nullable(count),
  chasing: count,
  longestChase: count,
  corners: v.array(count),
  hasDiedBesideFood: v.boolean(),
  hasOutlasted: v.boolean(),
});

const SeatResultSchema = v.object({
  seat,
  place: count,
  score: count,
  hasScored: v.boolean(),
  death: v.nullable(death),
  roundsWon: v.optional(count),
  kills: v.optional(count),
  splits: v.optional(v.pipe(v.array(amount), v.minLength(1), v.maxLength(100))),
  tally: v.nullable(TallySchema),
  isPiloted: v.boolean(),
});

export const ResultSchema: v.GenericSchema<unknown, Result> = v.pipe(
  v.object({
    outcome: v.picklist(["playing", "won", "over"]),
    ending: v.nullable(v.picklist(ENDINGS)),
    seats: v.pipe(v.array(SeatResultSchema), v.minLength(1), v.maxLength(MAX_SEATS)),
    winner: v.nullable(seat),
    isTie: v.boolean(),
    clearing: v.nullable(v.object({
      flawless: v.boolean(),
      par: v.boolean(),
      ticks: count,
      meals: count,
      seconds: v.optional(amount),
      eased: v.boolean(),
    })),
  }),
  v.check(({ seats, winner }) =>
    seats.every(({ seat }, at) => seat === at) && (winner ?? 0) < seats.length
  ),
);

const PlayedSchema = v.object({
  id: v.pipe(v.string(), v.regex(SAVE_ID)),
  date: DateSchema,
  options: OptionsSchema,
  partial: v.optional(v.boolean()),
  purpose: PurposeSchema,
  result: ResultSchema,
  own: v.array(v.object({ seat, name: v.string() })),
  recording: v.nullable(RecordingSchema),
});

export const PLAYED_FORMAT: Format<Played> = {
  kind: "snake-match",
  version: 1,
  megabytes: 32,
  write: withCheck,
  read: (fields) => checkFields(PlayedSchema, checked(fields)),
};
