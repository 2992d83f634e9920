import * as v from "valibot";

const Coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));

/** All that a person is holding at present; each one replaces the last. */
export const ArenaInputSchema = v.object({
  type: v.literal("aim"),
  /** Which of the sender's own seats; the first, if it is left out. */
  player: v.optional(v.picklist([0, 1, 2, 3])),
  aim: v.variant("kind", [
    /** Head for a place in the field, or along a vector. */
    v.object({ kind: v.picklist(["place", "direction"]), x: Coordinate, y: Coordinate }),
    v.object({ kind: v.picklist(["straight", "left", "right"]) }),
  ]),
  boost: v.boolean(),
  /** Whether it comes of a click or a key, which starts a waiting game. */
  pressed: v.boolean(),
});

export type ArenaInput = v.InferOutput<typeof ArenaInputSchema>;
export type Aim = ArenaInput["aim"];
