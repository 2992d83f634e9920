// @ts-types="./gifenc.d.ts"
import * as gifenc from "gifenc";

/** Deno loads gifenc's CommonJS build, which has only a default export; the bundler, the other. */
const { GIFEncoder } = "GIFEncoder" in gifenc.default ? gifenc.default : gifenc;

/** A rectangle of pixels in rows, each a place in a film's palette. */
export interface Tile {
  readonly width: number;
  readonly pixels: Uint8Array;
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** The palette's first place stands for "as in the frame before". */
const UNCHANGED = 0;
const PALETTE_SIZE = 256;
const KEEP_FRAME = 1;
/** In bytes: where the palette lies in a GIF, and where a later frame has its x and y. */
const PALETTE_AT = 13, POSITION_AT = 9;

/** A looping GIF in the making: stamp tiles on it, and shoot. A frame holds only what changed. */
export class Film {
  readonly #encoder = GIFEncoder();
  readonly #palette: Rgb[] = [[0, 0, 0]];
  readonly #places = new Map<string, number>();
  readonly #next: Uint8Array;
  readonly #shot: Uint8Array;
  /** The bounds of what was stamped since the last frame. */
  #stamped: { left: number; top: number; right: number; bottom: number } | null;

  constructor(readonly width: number, readonly height: number, background: Rgb) {
    this.#next = new Uint8Array(width * height).fill(this.placeOf(background));
    this.#shot = new Uint8Array(width * height);
    this.#stamped = { left: 0, top: 0, right: width, bottom: height };
  }

  /** A colour's place in the palette. Once that is full, the nearest colour stands in. */
  placeOf(colour: Rgb): number {
    const key = colour.join(), palette = this.#palette;
    if (!this.#places.has(key)) {
      this.#places.set(
        key,
        palette.length < PALETTE_SIZE ? palette.push(colour) - 1 : this.#nearest(colour),
      );
    }
    return this.#places.get(key)!;
  }

  stamp({ width, pixels }: Tile, x: number, y: number): void {
    let changed = false;
    for (let from = 0, to = y * this.width + x; from < pixels.length; to += this.width - width) {
      for (const end = from + width; from < end; from++, to++) {
        changed ||= this.#next[to] !== pixels[from];
        this.#next[to] = pixels[from];
      }
    }
    if (!changed) return;
    const box = this.#stamped ??= { left: x, top: y, right: x, bottom: y };
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x + width);
    box.bottom = Math.max(box.bottom, y + pixels.length / width);
  }

  /** Adds the picture as it now is, to be shown for `delay` milliseconds. */
  shoot(delay: number): void {
    const { left, top, right, bottom } = this.#stamped ?? { left: 0, top: 0, right: 1, bottom: 1 };
    const width = right - left, height = bottom - top, pixels = new Uint8Array(width * height);
    const next = this.#next, shot = this.#shot;
    for (let y = top, to = 0; y < bottom; y++) {
      for (let x = left, at = y * this.width + left; x < right; x++, at++, to++) {
        if (shot[at] !== next[at]) pixels[to] = shot[at] = next[at];
      }
    }
    this.#stamped = null;
    const start = this.#encoder.bytesView().length;
    // Not all colours are known yet: the first frame leaves room for them, and `finish` fills it.
    const kind = start === 0
      ? { palette: Array(PALETTE_SIZE).fill([0, 0, 0]) }
      : { transparent: true, transparentIndex: UNCHANGED };
    this.#encoder.writeFrame(pixels, width, height, { ...kind, delay, dispose: KEEP_FRAME });
    // gifenc puts every frame in the top left corner.
    const position = [left & 255, left >> 8, top & 255, top >> 8];
    if (start > 0) this.#encoder.bytesView().set(position, start + POSITION_AT);
  }

  finish(): Uint8Array {
    this.#encoder.finish();
    const bytes = this.#encoder.bytes();
    bytes.set(this.#palette.flat(), PALETTE_AT);
    return bytes;
  }

  #nearest(colour: Rgb): number {
    const distances = this.#palette.map((other, place) =>
      place === UNCHANGED ? Infinity : Math.hypot(...other.map((value, at) => value - colour[at]))
    );
    return distances.indexOf(Math.min(...distances));
  }
}

/** From `#rrggbb`. */
export function rgbOf(colour: string): Rgb {
  const value = parseInt(colour.slice(1), 16);
  return [value >> 16, value >> 8 & 255, value & 255];
}
