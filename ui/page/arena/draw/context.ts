import type { Point } from "../../../../engine/arena/geometry.ts";
import type { ArenaSnakeView, ArenaView } from "../../../../engine/arena/view.ts";
import type { Camera } from "../camera.ts";
import type { Cast } from "../cast.ts";
import type { Pen } from "../../board/canvas.ts";
import type { Sprites } from "./sprites.ts";
import type { Surface } from "./surface.ts";

/** What all the pictures of one moment share. */
export interface Moment {
  readonly view: ArenaView;
  /** The moment that is drawn, at or shortly before the view's tick. */
  readonly tick: number;
  readonly figures: readonly Figure[];
  readonly cast: Cast;
  /** Whether to leave out motion that is only for show. */
  readonly calm: boolean;
}

/** All that is needed to draw one picture. The pen works in the field's units. */
export interface DrawContext extends Moment {
  /** For the bulk of the picture, and then for the details on top. */
  readonly surface: Surface;
  readonly pen: Pen;
  readonly camera: Camera;
  readonly sprites: Sprites;
}

/** A snake at the moment that is drawn. */
export interface Figure {
  readonly snake: ArenaSnakeView;
  /** Evenly spaced points, head first. */
  readonly body: readonly Point[];
}
