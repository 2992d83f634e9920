import type { ArenaView } from "../../../engine/match/arena_view.ts";
import type { Text } from "../../text/mod.ts";
import type { Camera } from "./camera.ts";
import type { Pen, Sprites } from "./sprites.ts";
import type { Surface } from "./surface.ts";

/** All that is needed to draw one picture. The pen works in the field's units. */
export interface Easel {
  /** For the bulk of the picture, and then for the details on top. */
  readonly surface: Surface;
  readonly pen: Pen;
  readonly camera: Camera;
  readonly sprites: Sprites;
  readonly view: ArenaView;
  /** The moment that is drawn, at or shortly before the view's tick. */
  readonly tick: number;
  readonly words: Text["arena"];
  /** Whether to leave out motion that is only for show. */
  readonly calm: boolean;
}
