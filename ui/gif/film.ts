// @ts-types="./omggif.d.ts"
import { GifWriter } from "omggif";
import type { Canvas } from "./canvas.ts";
import type { Area } from "./masks.ts";

const KEEP_FRAME = 1;
const FOR_EVER = 0;
const PALETTE_SIZE = 256;
/** The palette's first place is see-through, and so stands for "as in the frame before". */
const UNCHANGED = 0;
/** The most that a pixel takes when it is compressed, and that a frame takes besides, in bytes. */
const PIXEL_BYTES = 2;
const FRAME_BYTES = 1000;

/** A looping GIF in the making: paint the canvas, and shoot. A frame holds only what changed. */
export class Film {
  readonly #frames: Uint8Array[] = [];
  /** The writer has room for one frame, which is then taken out. */
  readonly #output: Uint8Array;
  readonly #writer: GifWriter;
  /** The header holds the first palette. A later one goes with each of its frames. */
  readonly #first = new Palette();
  #palette = this.#first;
  /** Of each pixel in the last frame: its place in the palette. */
  readonly #places: Uint8Array;
  /** Room for a frame's work, which is used again: the pixels that changed, and the frame's places. */
  readonly #changed: Int32Array;
  readonly #frame: Uint8Array;

  constructor(private readonly canvas: Canvas) {
    const { length } = canvas.pixels;
    this.#output = new Uint8Array(length * PIXEL_BYTES + FRAME_BYTES);
    this.#writer = this.#writeHeader();
    this.#places = new Uint8Array(length);
    this.#changed = new Int32Array(length);
    this.#frame = new Uint8Array(length);
  }

  /** Forgets the colours so far, for a new scene that would not find room for its own. */
  startPalette(): void {
    this.#palette = new Palette();
    this.#places.fill(UNCHANGED);
    this.canvas.touchAll();
  }

  /** Adds the canvas as it now is, to be shown for `delay` milliseconds. */
  shoot(delay: number): void {
    const stride = this.canvas.width;
    const transparent = this.#places[0] === UNCHANGED ? undefined : UNCHANGED;
    const touched = this.canvas.takeTouched();
    this.#palette.learn(this.#newColoursIn(touched));
    const { changed, left, top, width, height } = this.#takeChanges(touched);
    const frame = this.#frame.subarray(0, width * height).fill(UNCHANGED);
    for (let index = 0; index < changed.length; index++) {
      const at = changed[index];
      const row = at / stride | 0;
      frame[(row - top) * width + at - row * stride - left] = this.#places[at];
    }
    const palette = this.#palette === this.#first ? undefined : this.#palette.table;
    const options = { delay: Math.round(delay / 10), disposal: KEEP_FRAME, transparent, palette };
    this.#writer.setOutputBufferPosition(0);
    const length = this.#writer.addFrame(left, top, width, height, frame, options);
    this.#frames.push(this.#output.slice(0, length));
  }

  finish(): Uint8Array {
    // Only now are all colours known. The frames go between the header and the file's last byte.
    const length = this.#writeHeader().end();
    const parts = [
      this.#output.subarray(0, length - 1),
      ...this.#frames,
      this.#output.subarray(length - 1, length),
    ];
    const file = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
    let at = 0;
    for (const part of parts) {
      file.set(part, at);
      at += part.length;
    }
    return file;
  }

  #writeHeader(): GifWriter {
    const { width, height } = this.canvas;
    const options = { palette: this.#first.table, loop: FOR_EVER };
    return new GifWriter(this.#output, width, height, options);
  }

  /** Each colour that has no place yet, with the number of its pixels. */
  #newColoursIn(touched: readonly Area[]): Map<number, number> {
    const { pixels, width: stride } = this.canvas;
    const { places } = this.#palette;
    const counts = new Map<number, number>();
    for (const { left, top, width } of touched) {
      for (let at = top * stride + left, end = at + width; at < end; at++) {
        const colour = pixels[at];
        if (places[colour] === UNCHANGED) counts.set(colour, (counts.get(colour) ?? 0) + 1);
      }
    }
    return counts;
  }

  /** The pixels that have another place than in the last frame, and the area round them. */
  #takeChanges(touched: readonly Area[]): Area & { changed: Int32Array } {
    const { pixels, width: stride } = this.canvas;
    const { places } = this.#palette;
    const [shown, changed] = [this.#places, this.#changed];
    let [count, left, right] = [0, stride, 0];
    for (const row of touched) {
      const start = row.top * stride;
      const before = count;
      for (let at = start + row.left, end = at + row.width; at < end; at++) {
        if (places[pixels[at]] === shown[at]) continue;
        shown[at] = places[pixels[at]];
        changed[count++] = at;
      }
      if (count === before) continue;
      left = Math.min(left, changed[before] - start);
      right = Math.max(right, changed[count - 1] - start);
    }
    // A frame needs at least one pixel.
    if (count === 0) return { changed: Int32Array.of(0), left: 0, top: 0, width: 1, height: 1 };
    const top = Math.floor(changed[0] / stride);
    const height = Math.floor(changed[count - 1] / stride) - top + 1;
    return { changed: changed.subarray(0, count), left, top, width: right - left + 1, height };
  }
}

/** A colour on so many pixels of a frame is a surface, not an edge, and is kept as it is. */
const SURFACE_PIXELS = 24;

/** The colours of a GIF, which are gathered as its frames come. Each is 0xrrggbb. */
class Palette {
  readonly colours = [0];
  /** By colour, with `UNCHANGED` for one that is yet to be learnt. */
  readonly places = new Uint8Array(2 ** 24);

  /** All of its places, as a file needs them. */
  get table(): number[] {
    return Array.from({ length: PALETTE_SIZE }, (_, place) => this.colours[place] ?? 0);
  }

  /** Finds a place for each new colour, the commonest first. `counts` are its pixels in a frame. */
  learn(counts: ReadonlyMap<number, number>): void {
    for (const [colour, count] of [...counts].sort((a, b) => b[1] - a[1])) {
      const { place, distance } = this.#nearest(colour);
      // The fuller the palette, the farther a colour must be from the others to earn a place.
      const fullness = this.colours.length / PALETTE_SIZE;
      const tolerance = count >= SURFACE_PIXELS ? 12 * fullness ** 2 : 12 + 40 * fullness ** 2;
      const earnsPlace = distance > tolerance && fullness < 1;
      this.places[colour] = earnsPlace ? this.colours.push(colour) - 1 : place;
    }
  }

  #nearest(colour: number): { place: number; distance: number } {
    let place = UNCHANGED;
    let least = Infinity;
    for (let other = 1; other < this.colours.length; other++) {
      let sum = 0;
      for (let shift = 0; shift < 24; shift += 8) {
        sum += ((colour >> shift & 255) - (this.colours[other] >> shift & 255)) ** 2;
      }
      if (sum >= least) continue;
      place = other;
      least = sum;
    }
    return { place, distance: Math.sqrt(least) };
  }
}
