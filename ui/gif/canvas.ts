import { rgbOf } from "../art/colour.ts";
import { type Drawing, Memo, type Shape } from "../art/drawing.ts";
import { type Area, COVERED, type Mask, Masks, type Projection } from "./masks.ts";

/** Pixels, each as 0xrrggbb, on which drawings are painted. */
export class Canvas {
  readonly pixels: Uint32Array;
  /** For each row, the columns from which and up to which it has been touched. */
  readonly #from: number[];
  readonly #to: number[];

  /** Canvases that paint the same shapes share their `masks`. */
  constructor(
    readonly width: number,
    readonly height: number,
    background: string,
    private readonly masks = new Masks(),
  ) {
    this.pixels = new Uint32Array(width * height).fill(pixelOf(background));
    this.#from = Array(height).fill(0);
    this.#to = Array(height).fill(width);
  }

  touchAll(): void {
    this.#touch({ left: 0, top: 0, width: this.width, height: this.height });
  }

  /** The parts of rows whose pixels may have changed since the last call, from the top down. */
  takeTouched(): Area[] {
    const touched: Area[] = [];
    this.#from.forEach((left, top) => {
      if (left < this.#to[top]) touched.push({ left, top, width: this.#to[top] - left, height: 1 });
    });
    this.#from.fill(this.width);
    this.#to.fill(0);
    return touched;
  }

  /** Copies an area of another canvas to (x, y). */
  copy(from: Canvas, { left, top, width, height }: Area, x = left, y = top): void {
    this.#touch({ left: x, top: y, width, height });
    for (let row = 0; row < height; row++) {
      const start = (top + row) * from.width + left;
      const target = (y + row) * this.width + x;
      // Most rows are a cell wide, and a loop is quicker than making a view of them.
      for (let at = 0; at < width; at++) this.pixels[target + at] = from.pixels[start + at];
    }
  }

  paint(drawing: Drawing, projection: Projection): void {
    for (const shape of drawing) {
      if (shape.path) this.#blend(this.masks.of(shape, projection), shape);
    }
  }

  #touch({ left, top, width, height }: Area): void {
    for (let row = top; row < top + height; row++) {
      this.#from[row] = Math.min(this.#from[row], left);
      this.#to[row] = Math.max(this.#to[row], left + width);
    }
  }

  #blend(mask: Mask, { colour, opacity = 1 }: Shape): void {
    const { pixels } = this;
    const { cover } = mask;
    const left = Math.max(0, mask.left);
    const top = Math.max(0, mask.top);
    const width = Math.min(this.width, mask.left + mask.width) - left;
    const height = Math.min(this.height, mask.top + mask.height) - top;
    if (width <= 0) return;
    const paint = pixelOf(colour);
    const strength = opacity * OPAQUE / COVERED;
    for (let row = top; row < top + height; row++) {
      const from = (row - mask.top) * mask.width + left - mask.left;
      const to = row * this.width + left;
      for (let at = 0; at < width; at++) {
        if (cover[from + at] === 0) continue;
        pixels[to + at] = mixed(pixels[to + at], paint, cover[from + at] * strength + 0.5 | 0);
      }
    }
    this.#touch({ left, top, width, height });
  }
}

const OPAQUE = 256;

/** `share` is that of the paint, from 0 to `OPAQUE`. Red and blue lie apart, so one sum mixes both. */
function mixed(old: number, paint: number, share: number): number {
  const rest = OPAQUE - share;
  const redBlue = Math.imul(old & 0xff00ff, rest) + Math.imul(paint & 0xff00ff, share) + 0x800080;
  const green = (old & 0xff00) * rest + (paint & 0xff00) * share + 0x8000;
  return (redBlue & 0xff00ff00 | green & 0xff0000) >>> 8;
}

const pixelsOfColours = new Memo<number>();

function pixelOf(colour: string): number {
  return pixelsOfColours.get([colour], () => {
    const [red, green, blue] = rgbOf(colour);
    return red << 16 | green << 8 | blue;
  });
}
