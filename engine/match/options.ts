import * as v from "valibot";
import { MAX_SIDE, MIN_SIDE } from "../grid/board.ts";
import { MAX_SEED } from "../random.ts";

export const MODE_NAMES = ["classic"] as const;
export type Mode = typeof MODE_NAMES[number];

/** The least and the most of each number that a player may choose. */
export const LIMITS = {
  width: [MIN_SIDE, MAX_SIDE],
  height: [MIN_SIDE, MAX_SIDE],
  speed: [10, 2000],
  length: [1, MAX_SIDE * MAX_SIDE - 1],
  food: [1, 99],
  lives: [1, 99],
  players: [0, 4],
  rivals: [0, 200],
  seed: [0, MAX_SEED],
} as const;

/** A schema for a whole number from `least` to `most`. */
export function wholeNumber([least, most]: readonly [number, number]): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const OptionsSchema = v.object({
  mode: v.picklist(MODE_NAMES),
  seed: wholeNumber(LIMITS.seed),
  /** The playfield, without the wall ring. */
  width: wholeNumber(LIMITS.width),
  height: wholeNumber(LIMITS.height),
  walls: v.boolean(),
  /** Milliseconds from one step to the next. */
  speed: wholeNumber(LIMITS.speed),
  /** Whether the steps come faster as the score rises. */
  accelerate: v.boolean(),
  length: wholeNumber(LIMITS.length),
  food: wholeNumber(LIMITS.food),
  lives: wholeNumber(LIMITS.lives),
  players: wholeNumber(LIMITS.players),
  rivals: wholeNumber(LIMITS.rivals),
});

/** Everything that decides a game, but for its moves. */
export type Options = Readonly<v.InferOutput<typeof OptionsSchema>>;

/** What a player asked for. The mode fills in the rest. */
export type Choices = Partial<Options>;
