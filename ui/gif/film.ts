// @ts-types="./omggif.d.ts"
import { GifWriter } from "omggif";
import type { Canvas } from "./canvas.ts";

const KEEP_FRAME = 1;
const FOR_EVER = 0;
const PALETTE_SIZE = 256;
/** The palette's first place is see-through, and so stands for "as in the frame before". */
const UNCHANGED = 0;
/** No pixel has this value, so all of the first frame is new. */
const UNSEEN = 0xffffffff;

/** A looping GIF in the making: paint the canvas, and shoot. A frame holds only what changed. */
export class Film {
  readonly #bytes: number[] = [];
  readonly #writer: GifWriter;
  /** The header holds the first palette. A later one goes with each of its frames. */
  readonly #first = new Palette();
  #palette = this.#first;
  /** Of each pixel in the last frame: its colour, and its place in the palette. */
  readonly #shown: Uint32Array;
  readonly #places: Uint8Array;
  /** Room for a frame's work, which is used again: the pixels that changed, and the frame's places. */
  readonly #changed: Int32Array;
  readonly #frame: Uint8Array;

  constructor(private readonly canvas: Canvas) {
    const { length } = canvas.pixels;
    this.#writer = this.#writeHeader();
    this.#shown = new Uint32Array(length).fill(UNSEEN);
    this.#places = new Uint8Array(length);
    this.#changed = new Int32Array(length);
    this.#frame = new Uint8Array(length);
  }

  /** Forgets the colours so far, for a new scene that would not find room for its own. */
  startPalette(): void {
    this.#palette = new Palette();
    this.#shown.fill(UNSEEN);
    this.#places.fill(UNCHANGED);
    this.canvas.touchAll();
  }

  /** Adds the canvas as it now is, to be shown for `delay` milliseconds. */
  shoot(delay: number): void {
    const { pixels, width: stride } = this.canvas;
    const transparent = this.#shown[0] === UNSEEN ? undefined : UNCHANGED;
    const changed = this.#takeChanges();
    const counts = new Map<number, number>();
    let left = stride;
    let right = 0;
    for (const at of changed) {
      counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
      left = Math.min(left, at % stride);
      right = Math.max(right, at % stride);
    }
    this.#palette.learn(counts);

    const top = Math.floor(changed[0] / stride);
    const width = right - left + 1;
    const height = Math.floor(changed[changed.length - 1] / stride) - top + 1;
    const places = this.#frame.subarray(0, width * height).fill(UNCHANGED);
    for (const at of changed) {
      const row = Math.floor(at / stride) - top;
      const place = this.#palette.placeOf(pixels[at]);
      // A small change of colour often comes to the same place, and then need not be written.
      if (place !== this.#places[at]) places[row * width + at % stride - left] = place;
      this.#places[at] = place;
    }
    const palette = this.#palette === this.#first ? undefined : this.#palette.table;
    const options = { delay: Math.round(delay / 10), disposal: KEEP_FRAME, transparent, palette };
    this.#writer.addFrame(left, top, width, height, places, options);
  }

  finish(): Uint8Array {
    this.#writer.end();
    // Only now are all colours known.
    this.#writeHeader();
    return Uint8Array.from(this.#bytes);
  }

  #writeHeader(): GifWriter {
    const { width, height } = this.canvas;
    const options = { palette: this.#first.table, loop: FOR_EVER };
    return new GifWriter(this.#bytes, width, height, options);
  }

  /** The pixels that differ from the last frame, in order. A frame needs at least one. */
  #takeChanges(): Int32Array {
    const { pixels, width: stride } = this.canvas;
    const shown = this.#shown;
    let count = 0;
    for (const { left, top, width } of this.canvas.takeTouched()) {
      const start = top * stride + left;
      for (let at = start; at < start + width; at++) {
        if (pixels[at] !== shown[at]) this.#changed[count++] = at;
        shown[at] = pixels[at];
      }
    }
    return count > 0 ? this.#changed.subarray(0, count) : Int32Array.of(0);
  }
}

/** A colour on so many pixels of a frame is a surface, not an edge, and is kept as it is. */
const SURFACE_PIXELS = 24;

/** The colours of a GIF, which are gathered as its frames come. Each is 0xrrggbb. */
class Palette {
  readonly colours = [0];
  readonly #places = new Map<number, number>();

  /** All of its places, as a file needs them. */
  get table(): number[] {
    return Array.from({ length: PALETTE_SIZE }, (_, place) => this.colours[place] ?? 0);
  }

  /** Finds a place for each new colour, the commonest first. `counts` are its pixels in a frame. */
  learn(counts: ReadonlyMap<number, number>): void {
    const fresh = [...counts].filter(([colour]) => !this.#places.has(colour));
    for (const [colour, count] of fresh.sort((a, b) => b[1] - a[1])) {
      const { place, distance } = this.#nearest(colour);
      // The fuller the palette, the farther a colour must be from the others to earn a place.
      const fullness = this.colours.length / PALETTE_SIZE;
      const tolerance = count >= SURFACE_PIXELS ? 12 * fullness ** 2 : 12 + 40 * fullness ** 2;
      const earnsPlace = distance > tolerance && fullness < 1;
      this.#places.set(colour, earnsPlace ? this.colours.push(colour) - 1 : place);
    }
  }

  /** The place of a colour that has been learnt. */
  placeOf(colour: number): number {
    return this.#places.get(colour)!;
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
