import type { Point, Size } from "../../../../engine/arena/geometry.ts";
import type { FieldPalette } from "../../../art/themes/arena_palettes.ts";
import type { Camera } from "../camera.ts";
import { paintGround, TILE } from "./ground.ts";
import { type Circle, Raster, Stencil } from "./raster.ts";
import type { Pen } from "../../board/canvas.ts";
import { type Sprite, stamp, traceCircle } from "./sprites.ts";

export type Box = readonly [left: number, top: number, width: number, height: number];

/**
 * What the bulk of a picture is drawn on: the ground, the pellets and the bodies. Places are in
 * units, and colours are `#rrggbb`.
 */
export interface Surface {
  begin(camera: Camera): void;
  /** Overlays everything with the palette's ground. */
  pave(palette: FieldPalette): void;
  fill(box: Box, colour: string, alpha?: number): void;
  /** Fills all but a circle. */
  fillAround(at: Point, radius: number, colour: string): void;
  /** `hidden` will be painted over later, so what lies within it may be left out. */
  disc(circle: Circle, colour: string, hidden?: Circle): void;
  stamp(sprite: Sprite, at: Point, alpha?: number): void;
  /** After this the pen may draw on top. */
  finish(): void;
}

/** Past this many pixels, a canvas is too much to fill in script, and surely has a GPU behind it. */
const MAX_RASTER_PIXELS = 2_400_000;

/**
 * A crowded arena takes thousands of stamps a picture. With no GPU each `drawImage` costs WebKit
 * far more than blending its few pixels does, so a canvas of modest size is composed in script.
 */
export function surfaceFor(pen: Pen): Surface {
  const { width, height } = pen.canvas;
  return width * height > MAX_RASTER_PIXELS ? new PenSurface(pen) : new RasterSurface(pen);
}

/** The ground's tile at the camera's scale. It is painted once, and scaled as the camera zooms. */
class Paving {
  #palette: FieldPalette | null = null;
  #original!: Sprite;
  #scaled: Sprite | null = null;

  tile(palette: FieldPalette, scale: number): Sprite {
    const side = Math.round(TILE * scale);
    const isNearer = palette === this.#palette && side > this.#original.width;
    if (palette !== this.#palette || isNearer) {
      this.#palette = palette;
      // A camera mostly draws back. Once it has come nearer, there is room for it to go on.
      const room = isNearer ? 1.5 : 1;
      this.#original = square(Math.ceil(room * side), (pen) => paintGround(pen, palette));
      this.#scaled = this.#original;
    }
    if (this.#scaled?.width !== side) {
      this.#scaled = square(side, (pen) => pen.drawImage(this.#original, 0, 0, side, side));
    }
    return this.#scaled;
  }
}

function square(side: number, draw: (pen: Pen) => void): Sprite {
  const image = document.createElement("canvas");
  image.width = image.height = side;
  draw(image.getContext("2d", { alpha: false, willReadFrequently: true })!);
  return image;
}

class PenSurface implements Surface {
  readonly #paving = new Paving();
  #camera!: Camera;

  constructor(private readonly pen: Pen) {}

  begin(camera: Camera): void {
    this.#camera = camera;
  }

  pave(palette: FieldPalette): void {
    const { left, top, right, bottom, scale } = this.#camera;
    const pattern = this.pen.createPattern(this.#paving.tile(palette, scale), "repeat")!;
    // A tile is a whole number of pixels, so the tiles are laid from one that is in sight.
    const corner = (edge: number): number => edge - Math.round(edge % TILE * scale) / scale;
    pattern.setTransform(new DOMMatrix().translate(corner(left), corner(top)).scale(1 / scale));
    this.#use(pattern).fillRect(left, top, right - left, bottom - top);
  }

  fill(box: Box, colour: string, alpha = 1): void {
    this.#use(colour, alpha).fillRect(...box);
  }

  fillAround(at: Point, radius: number, colour: string): void {
    const { left, top, right, bottom } = this.#camera;
    this.#use(colour).beginPath();
    this.pen.rect(left, top, right - left, bottom - top);
    traceCircle(this.pen, at, radius);
    this.pen.fill("evenodd");
  }

  disc(circle: Circle, colour: string): void {
    this.#use(colour).beginPath();
    this.pen.arc(circle.x, circle.y, circle.radius, 0, 2 * Math.PI);
    this.pen.fill();
  }

  stamp(sprite: Sprite, at: Point, alpha = 1): void {
    this.pen.globalAlpha = alpha;
    stamp(this.pen, sprite, at, this.#camera.scale);
  }

  finish(): void {
    this.pen.globalAlpha = 1;
  }

  #use(style: string | CanvasPattern, alpha = 1): Pen {
    this.pen.fillStyle = style;
    this.pen.globalAlpha = alpha;
    return this.pen;
  }
}

class RasterSurface implements Surface {
  readonly #image: ImageData;
  readonly #raster: Raster;
  readonly #paving = new Paving();
  readonly #stencils = new WeakMap<Sprite, Stencil>();
  #tile: { readonly sprite: Sprite; readonly pixels: ImageData } | null = null;
  #camera!: Camera;

  constructor(private readonly pen: Pen) {
    this.#image = pen.createImageData(pen.canvas.width, pen.canvas.height);
    this.#raster = new Raster(this.#image);
  }

  begin(camera: Camera): void {
    this.#camera = camera;
  }

  pave(palette: FieldPalette): void {
    const { left, top, scale } = this.#camera;
    const sprite = this.#paving.tile(palette, scale);
    if (this.#tile?.sprite !== sprite) this.#tile = { sprite, pixels: pixelsOf(sprite) };
    const perUnit = sprite.width / TILE;
    this.#raster.tile(this.#tile.pixels, left % TILE * perUnit, top % TILE * perUnit);
  }

  fill([x, y, width, height]: Box, colour: string, alpha = 1): void {
    const { left, top, scale } = this.#camera;
    const size: Size = { width: width * scale, height: height * scale };
    this.#raster.fill({ x: (x - left) * scale, y: (y - top) * scale }, size, colour, alpha);
  }

  fillAround({ x, y }: Point, radius: number, colour: string): void {
    const { left, top, scale } = this.#camera;
    this.#raster.fillAround((x - left) * scale, (y - top) * scale, radius * scale, colour);
  }

  disc(circle: Circle, colour: string, hidden?: Circle): void {
    this.#raster.disc(this.#inPixels(circle), colour, hidden && this.#inPixels(hidden));
  }

  stamp(sprite: Sprite, { x, y }: Point, alpha = 1): void {
    const { left, top, scale } = this.#camera;
    this.#raster.stamp(this.#stencilOf(sprite), (x - left) * scale, (y - top) * scale, alpha);
  }

  finish(): void {
    this.pen.putImageData(this.#image, 0, 0);
  }

  #inPixels({ x, y, radius }: Circle): Circle {
    const { left, top, scale } = this.#camera;
    return { x: (x - left) * scale, y: (y - top) * scale, radius: radius * scale };
  }

  #stencilOf(sprite: Sprite): Stencil {
    let stencil = this.#stencils.get(sprite);
    if (!stencil) this.#stencils.set(sprite, stencil = new Stencil(pixelsOf(sprite)));
    return stencil;
  }
}

function pixelsOf(sprite: Sprite): ImageData {
  return sprite.getContext("2d")!.getImageData(0, 0, sprite.width, sprite.height);
}
