/**
 * Blending of pixels in script. A pixel is one 32-bit word, 0xAABBGGRR, which is how `ImageData`'s
 * bytes read on every processor that Deno runs on. Colours are premultiplied by their alpha.
 */
import type { Point, Size } from "../../../../engine/arena/geometry.ts";
import { rgbOf } from "../../../art/colour.ts";

type Pixels = Pick<ImageData, "width" | "height" | "data">;

export interface Circle extends Point {
  readonly radius: number;
}

const NO_CIRCLE: Circle = { x: 0, y: 0, radius: 0 };

/** A stamp lands to a quarter of a pixel, so that slow motion is smooth. */
const SHIFTS = 4;
/** A wider sprite is a glow, too soft to need that, and too large to make sixteen times. */
const MAX_SHIFTED_WIDTH = 36;
const OPAQUE = 0xff << 24;

/** A sprite's pixels, ready for blending at each shift. */
export class Stencil {
  /** A pixel more than the sprite each way, to leave room for the shift. */
  readonly width: number;
  readonly height: number;
  readonly #shifted: Int32Array[] = [];

  constructor(private readonly source: Pixels) {
    this.width = source.width + 1;
    this.height = source.height + 1;
  }

  /** The pixels, moved right and down by so many `SHIFTS` of a pixel. */
  shifted(right: number, down: number): Int32Array {
    if (this.width > MAX_SHIFTED_WIDTH) return this.#shifted[0] ??= this.#shift(0, 0);
    return this.#shifted[down * SHIFTS + right] ??= this.#shift(right / SHIFTS, down / SHIFTS);
  }

  /** Shares each pixel out among the four that it then overlaps. */
  #shift(right: number, down: number): Int32Array {
    const { width, height, data } = this.source;
    const sums = new Float32Array(4 * this.width * this.height);
    for (const [dx, dy] of [[0, 0], [1, 0], [0, 1], [1, 1]]) {
      const share = (dx ? right : 1 - right) * (dy ? down : 1 - down);
      if (share === 0) continue;
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const from = 4 * (y * width + x);
          const to = 4 * ((y + dy) * this.width + x + dx);
          const alpha = data[from + 3] * share;
          if (alpha === 0) continue;
          for (let part = 0; part < 3; part++) sums[to + part] += data[from + part] * alpha / 255;
          sums[to + 3] += alpha;
        }
      }
    }
    return new Int32Array(new Uint8ClampedArray(sums).buffer);
  }
}

/** An opaque picture to draw on. Whatever falls outside it is cut off. */
export class Raster {
  readonly #words: Int32Array;
  readonly width: number;
  readonly height: number;

  constructor(image: Pixels) {
    this.width = image.width;
    this.height = image.height;
    this.#words = new Int32Array(image.data.buffer);
  }

  /** Fills a box, to the nearest pixel, with a `#rrggbb` colour. */
  fill(corner: Point, size: Size, colour: string, alpha: number): void {
    const { width, height } = this;
    const words = this.#words;
    const left = within(corner.x, width);
    const right = within(corner.x + size.width, width);
    const top = within(corner.y, height);
    const bottom = within(corner.y + size.height, height);
    const paint = faded(wordOf(colour), Math.round(256 * alpha));
    for (let row = top * width; row < bottom * width; row += width) {
      if (alpha === 1) words.fill(paint, row + left, row + right);
      else for (let at = row + left; at < row + right; at++) words[at] = over(paint, words[at]);
    }
  }

  /** Overlays everything with copies of a square tile, whose pixel at `x` and `y` is the first. */
  tile({ width: side, data }: Pixels, x: number, y: number): void {
    const { width, height } = this;
    const source = new Int32Array(data.buffer);
    const wrap = (at: number): number => (Math.round(at) % side + side) % side;
    for (let row = 0; row < height; row++) {
      const from = wrap(y + row) * side;
      for (let column = 0, skip = wrap(x); column < width; column += side - skip, skip = 0) {
        const count = Math.min(side - skip, width - column);
        this.#words.set(source.subarray(from + skip, from + skip + count), row * width + column);
      }
    }
  }

  /** Fills all but a circle, to the nearest pixel. */
  fillAround(x: number, y: number, radius: number, colour: string): void {
    const { width, height } = this;
    const paint = wordOf(colour);
    for (let row = 0; row < height; row++) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2));
      this.#words.fill(paint, row * width, row * width + within(x - half, width));
      this.#words.fill(paint, row * width + within(x + half, width), (row + 1) * width);
    }
  }

  /** Fills a circle, with a smooth edge. It leaves out what lies well within the circle `hidden`. */
  disc({ x, y, radius }: Circle, colour: string, hidden = NO_CIRCLE): void {
    const { width, height } = this;
    const words = this.#words;
    const paint = wordOf(colour);
    const outer = (radius + 0.5) * (radius + 0.5);
    const inner = radius > 0.5 ? (radius - 0.5) * (radius - 0.5) : 0;
    const solid = hidden.radius > 0.5 ? (hidden.radius - 0.5) * (hidden.radius - 0.5) : 0;
    // Across the one pixel of the edge, cover falls evenly enough with the distance squared.
    const fall = 256 / (outer - inner);
    const bottom = within(y + radius + 0.5, height);
    for (let row = within(y - radius - 0.5, height); row < bottom; row++) {
      const down = (row + 0.5 - y) * (row + 0.5 - y);
      const half = halfChord(outer, row + 0.5 - y);
      const gap = halfChord(solid, row + 0.5 - hidden.y);
      const gapLeft = within(hidden.x - gap, width);
      const gapRight = within(hidden.x + gap, width);
      const right = within(x + half, width);
      for (let column = within(x - half, width); column < right; column++) {
        if (column >= gapLeft && column < gapRight) {
          column = gapRight - 1;
          continue;
        }
        const away = down + (column + 0.5 - x) * (column + 0.5 - x);
        const at = row * width + column;
        if (away <= inner) words[at] = paint;
        else if (away < outer) words[at] = over(faded(paint, (outer - away) * fall | 0), words[at]);
      }
    }
  }

  /** Blends a stencil in, with its middle at `x` and `y`. */
  stamp(stencil: Stencil, x: number, y: number, alpha: number): void {
    const { width, height } = this;
    const words = this.#words;
    const fineX = Math.round((x - (stencil.width - 1) / 2) * SHIFTS);
    const fineY = Math.round((y - (stencil.height - 1) / 2) * SHIFTS);
    const left = Math.floor(fineX / SHIFTS) | 0;
    const top = Math.floor(fineY / SHIFTS) | 0;
    const source = stencil.shifted(fineX - left * SHIFTS, fineY - top * SHIFTS);
    const first = left < 0 ? -left : 0;
    const columns = Math.min(stencil.width, width - left);
    const rows = Math.min(stencil.height, height - top);
    const strength = Math.round(256 * alpha) | 0;
    for (let row = top < 0 ? -top : 0; row < rows; row++) {
      const from = row * stencil.width;
      const to = (top + row) * width + left;
      for (let column = first; column < columns; column++) {
        const pixel = source[from + column];
        if (pixel === 0) continue;
        const paint = strength < 256 ? faded(pixel, strength) : pixel;
        words[to + column] = over(paint, words[to + column]);
      }
    }
  }
}

function halfChord(radiusSquared: number, fromMiddle: number): number {
  const square = radiusSquared - fromMiddle * fromMiddle;
  return square > 0 ? Math.sqrt(square) : 0;
}

const WORDS = new Map<string, number>();

/** The opaque pixel of a `#rrggbb` colour. */
function wordOf(colour: string): number {
  let word = WORDS.get(colour);
  if (word === undefined) {
    const [red, green, blue] = rgbOf(colour);
    WORDS.set(colour, word = OPAQUE | blue << 16 | green << 8 | red);
  }
  return word;
}

function within(coordinate: number, side: number): number {
  return coordinate <= 0 ? 0 : coordinate >= side ? side : coordinate + 0.5 | 0;
}

function over(paint: number, ground: number): number {
  return paint + faded(ground, 256 - (paint >>> 24)) | OPAQUE;
}

/** A pixel times `strength` / 256. Its four bytes are multiplied two at a time. */
function faded(pixel: number, strength: number): number {
  const redAndBlue = Math.imul(pixel & 0xff00ff, strength) >>> 8 & 0xff00ff;
  return redAndBlue | Math.imul(pixel >>> 8 & 0xff00ff, strength) & ~0xff00ff;
}
