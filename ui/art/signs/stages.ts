/** The picture that stands for each level of the campaign. */
import type { TwistName } from "../../../engine/grid/twists/names.ts";
import { chapterOf, isShowpiece } from "../../../engine/levels/campaign/route.ts";
import { type Drawing, place } from "../drawing.ts";
import type { Theme } from "../themes/theme.ts";
import { LANDMARKS } from "./landmarks.ts";
import { type ObjectName, OBJECTS } from "./objects.ts";
import { twistSign } from "./twists.ts";

// deno-fmt-ignore
/** The levels without a twist, from stage 1 on. */
const PLAIN: readonly ObjectName[] = [
  "daisy", "posts", "duck", "gate", "hedge", "rabbit", "signpost", "tree",
  "wave", "fountain", "boat", "doors", "gem", "hourglass", "road", "drop",
  "heart", "corners", "stairs", "tent", "bricks", "butterfly", "target", "star",
  "whirl", "honeycomb", "castle", "basket", "island", "temple", "maze", "ring",
  "basket",
];

/** A level with twists has the sign of its first. */
export function stageSign(stage: number, twists: readonly TwistName[], theme: Theme): Drawing {
  if (isShowpiece(stage)) return place(LANDMARKS[chapterOf(stage)], { scale: 0.55 });
  return twists.length > 0 ? twistSign(twists[0], theme) : OBJECTS[PLAIN[stage - 1]];
}
