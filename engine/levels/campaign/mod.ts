import { DEPTHS } from "./depths.ts";
import { DEPTHS_TWISTS } from "./depths_twists.ts";
import { GARDEN } from "./garden.ts";
import { GARDEN_TWISTS } from "./garden_twists.ts";
import { TOWN } from "./town.ts";
import { TOWN_TWISTS } from "./town_twists.ts";
import { WILDS } from "./wilds.ts";
import { WILDS_TWISTS } from "./wilds_twists.ts";

export {
  chapterOf,
  CHAPTERS,
  labelOf,
  landscapeOf,
  ROUTE,
  stageAfter,
  stageOfLabel,
} from "./route.ts";

/**
 * The campaign's levels in our file format, by their `stage` less one. `ROUTE` has the order of
 * play. A level's text names its score table, so a released level never changes.
 */
export const CAMPAIGN: readonly string[] = [
  ...GARDEN,
  ...TOWN,
  ...WILDS,
  ...DEPTHS,
  ...GARDEN_TWISTS,
  ...TOWN_TWISTS,
  ...WILDS_TWISTS,
  ...DEPTHS_TWISTS,
];
