import type { ArenaView } from "../../../engine/match/arena_view.ts";
import type { Text } from "../../text/mod.ts";
import type { Camera } from "./camera.ts";
import type { Pen, Sprites } from "./sprites.ts";

/** All that is needed to draw one picture. The pen works in the field's units. */
export interface Easel {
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
