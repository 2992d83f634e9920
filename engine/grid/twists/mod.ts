import type { Twist } from "../state.ts";
import { crates } from "./crates.ts";
import { dark } from "./dark.ts";
import { flip } from "./flip.ts";
import { holes } from "./holes.ts";
import { hunger } from "./hunger.ts";
import { ice } from "./ice.ts";
import { keys } from "./keys.ts";
import { magnet } from "./magnet.ts";
import { masonry } from "./masonry.ts";
import { mines } from "./mines.ts";
import { mirror } from "./mirror.ts";
import type { TwistName } from "./names.ts";
import { numbers } from "./numbers.ts";
import { peaceful } from "./peaceful.ts";
import { poison } from "./poison.ts";
import { portal } from "./portal.ts";
import { rotting } from "./rotting.ts";
import { shield } from "./shield.ts";
import { shrink } from "./shrink.ts";
import { shy } from "./shy.ts";
import { sprint } from "./sprint.ts";
import { statues } from "./statues.ts";
import { timed } from "./timed.ts";
import { trail } from "./trail.ts";
import { winged } from "./winged.ts";

/** In the order in which they take their turns at each hook. Changing that changes the rules. */
const TWISTS: Record<TwistName, Twist> = {
  portal,
  poison,
  winged,
  shy,
  rotting,
  numbers,
  keys,
  crates,
  shield,
  magnet,
  masonry,
  mines,
  statues,
  ice,
  shrink,
  dark,
  flip,
  mirror,
  holes,
  trail,
  hunger,
  peaceful,
  timed,
  sprint,
};

/** The rules of some twists, in their fixed order, whatever order they were named in. */
export function twistsNamed(names: readonly TwistName[]): Twist[] {
  return (Object.keys(TWISTS) as TwistName[]).filter((name) => names.includes(name))
    // Every twist has a gauge, if only to tell a screen that it is in play.
    .map((name) => ({ gauges: () => [{ name, value: 0 }], ...TWISTS[name] }));
}
