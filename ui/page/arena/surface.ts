import type { Point, Size } from "../../../engine/arena/geometry.ts";
import type { Camera } from "./camera.ts";
import { Raster, Stencil } from "./raster.ts";
import { type Pen, type Sprite, stamp } from "./sprites.ts";

export type Box = readonly [left: number, top: number, width: number, height: number];

/** What the bulk of a picture is drawn on: the ground, the pellets and the bodies. In units. */
export interface Surface {
  begin(camera: Camera): void;
  /** `colour` is `#rrggbb`. */
  fill(box: Box, colour: string, alpha?: number): void;
  stamp(sprite: Sprite, at: Point, alpha?: number): void;
  /** After this the pen may draw on top. */
  finish(): void;
}

/** Past this many pixels, a canvas is too much to fill in script, and surely has a GPU behind it. */
const MOST_RASTER_PIXELS = 1_500_000;

/**
 * A crowded arena takes thousands of stamps a picture. With no GPU each `drawImage` costs WebKit
 * far more than blending its few pixels does, so a canvas of modest size is composed in script.
 */
export function surfaceFor(pen: Pen): Surface {
  const { width, height } = pen.canvas;
  return width * height > MOST_RASTER_PIXELS ? new PenSurface(pen) : new RasterSurface(pen);
}

class PenSurface implements Surface {
  constructor(private readonly pen: Pen) {}

  begin(): void {}

  fill(box: Box, colour: string, alpha = 1): void {
    Object.assign(this.pen, { fillStyle: colour, globalAlpha: alpha }).fillRect(...box);
  }

  stamp(sprite: Sprite, at: Point, alpha = 1): void {
    this.pen.globalAlpha = alpha;
    stamp(this.pen, sprite, at);
  }

  finish(): void {
    this.pen.globalAlpha = 1;
  }
}

class RasterSurface implements Surface {
  readonly #image: ImageData;
  readonly #raster: Raster;
  readonly #stencils = new WeakMap<Sprite, Stencil>();
  #camera!: Camera;

  constructor(private readonly pen: Pen) {
    this.#image = pen.createImageData(pen.canvas.width, pen.canvas.height);
    this.#raster = new Raster(this.#image);
  }

  begin(camera: Camera): void {
    this.#camera = camera;
  }

  fill([x, y, width, height]: Box, colour: string, alpha = 1): void {
    const { left, top, scale } = this.#camera;
    const size: Size = { width: width * scale, height: height * scale };
    this.#raster.fill({ x: (x - left) * scale, y: (y - top) * scale }, size, colour, alpha);
  }

  stamp(sprite: Sprite, { x, y }: Point, alpha = 1): void {
    const { left, top, scale } = this.#camera;
    this.#raster.stamp(this.#stencilOf(sprite), (x - left) * scale, (y - top) * scale, alpha);
  }

  finish(): void {
    this.pen.putImageData(this.#image, 0, 0);
  }

  #stencilOf(sprite: Sprite): Stencil {
    let stencil = this.#stencils.get(sprite);
    if (!stencil) {
      const { image } = sprite;
      stencil = new Stencil(image.getContext("2d")!.getImageData(0, 0, image.width, image.height));
      this.#stencils.set(sprite, stencil);
    }
    return stencil;
  }
}
