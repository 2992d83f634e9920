/**
 * The bytes of a looping GIF. The compression is our own: a frame is mostly the space between a
 * head and a tail, and `omggif` takes four times as long over each pixel of it.
 */
import type { Area } from "./canvas.ts";

export const PALETTE_SIZE = 256;
/** The palette's first place is see-through, and so stands for "as in the frame before". */
export const UNCHANGED = 0;

const HAS_FULL_PALETTE = 0x87;
const KEEPS_FRAME = 0x04;
const SEES_THROUGH = 0x01;
const TRAILER = 0x3b;

/** Codes below `CLEAR` are the places of the palette. Those from `FIRST_FREE` are learnt strings. */
const PLACE_BITS = 8;
const CLEAR = PALETTE_SIZE;
const END = CLEAR + 1;
const FIRST_FREE = END + 1;
const MAX_CODE_BITS = 12;
const MAX_BLOCK = 255;

export class GifFile {
  readonly #frames: Uint8Array[] = [];
  /** By a place and a string's code: the code of that string with the place after it, or 0. */
  readonly #longer = new Uint16Array(PALETTE_SIZE << MAX_CODE_BITS);

  constructor(private readonly width: number, private readonly height: number) {}

  /**
   * `places` are those of the area's pixels, row by row, in the frame's own `colours` or else in
   * the file's. `delay` is in hundredths of a second.
   */
  addFrame(area: Area, places: Uint8Array, delay: number, colours?: readonly number[]): void {
    const { left, top, width, height } = area;
    const manner = KEEPS_FRAME | (this.#frames.length > 0 ? SEES_THROUGH : 0);
    const control = [0x21, 0xf9, 4, manner, ...words(delay), UNCHANGED, 0];
    const palette = colours ? [HAS_FULL_PALETTE, ...paletteOf(colours)] : [0];
    const image = [0x2c, ...words(left, top, width, height), ...palette, PLACE_BITS];
    this.#frames.push(Uint8Array.from(control.concat(image, inBlocks(this.#compress(places)))));
  }

  /** `colours` are the palette's, as 0xrrggbb. */
  finish(colours: readonly number[]): Uint8Array {
    const screen = [...ascii("GIF89a"), ...words(this.width, this.height), HAS_FULL_PALETTE, 0, 0];
    const loopForEver = [0x21, 0xff, 11, ...ascii("NETSCAPE2.0"), 3, 1, ...words(0), 0];
    const parts = [screen, paletteOf(colours), loopForEver, ...this.#frames, [TRAILER]];
    const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const part of parts) {
      bytes.set(part, at);
      at += part.length;
    }
    return bytes;
  }

  /** LZW, in codes that widen as more strings are learnt. */
  #compress(places: Uint8Array): number[] {
    const longer = this.#longer;
    const bits = new Bits();
    const learnt: number[] = [];
    const write = (code: number): void =>
      bits.add(code, 32 - Math.clz32(FIRST_FREE + learnt.length - 1));
    const forget = (): void => learnt.splice(0).forEach((key) => longer[key] = 0);
    write(CLEAR);
    let code = places[0];
    for (let at = 1; at < places.length; at++) {
      const key = places[at] << MAX_CODE_BITS | code;
      if (longer[key] !== 0) {
        code = longer[key];
        continue;
      }
      write(code);
      code = places[at];
      longer[key] = FIRST_FREE + learnt.length;
      learnt.push(key);
      if (FIRST_FREE + learnt.length < 1 << MAX_CODE_BITS) continue;
      write(CLEAR);
      forget();
    }
    write(code);
    // A reader learns a string from the last code too, which may widen the one after it.
    learnt.push(0);
    write(END);
    forget();
    return bits.finish();
  }
}

/** Numbers of any width, packed into bytes from the lowest bit. */
class Bits {
  readonly #bytes: number[] = [];
  #rest = 0;
  #restWidth = 0;

  add(number: number, width: number): void {
    this.#rest |= number << this.#restWidth;
    for (this.#restWidth += width; this.#restWidth >= 8; this.#restWidth -= 8) {
      this.#bytes.push(this.#rest & 255);
      this.#rest >>= 8;
    }
  }

  finish(): number[] {
    this.add(0, 7);
    return this.#bytes;
  }
}

/** Each block begins with its length, and an empty one is the last. */
function inBlocks(bytes: readonly number[]): number[] {
  const blocks: number[] = [];
  for (let at = 0; at < bytes.length; at++) {
    if (at % MAX_BLOCK === 0) blocks.push(Math.min(MAX_BLOCK, bytes.length - at));
    blocks.push(bytes[at]);
  }
  blocks.push(0);
  return blocks;
}

function paletteOf(colours: readonly number[]): number[] {
  return Array.from({ length: PALETTE_SIZE }, (_, place) => colours[place] ?? 0)
    .flatMap((colour) => [colour >> 16, colour >> 8 & 255, colour & 255]);
}

function words(...numbers: number[]): number[] {
  return numbers.flatMap((number) => [number & 255, number >> 8]);
}

function ascii(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
