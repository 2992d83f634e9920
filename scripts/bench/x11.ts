/** A player's eyes and fingers: the screen's pixels and real key events, straight from the X server. */
import { cString } from "../../ui/desktop/platform/platform.ts";
import { sleep } from "../rig/program.ts";

const XLIB = {
  XOpenDisplay: { parameters: ["buffer"], result: "pointer" },
  XCloseDisplay: { parameters: ["pointer"], result: "i32" },
  XDefaultRootWindow: { parameters: ["pointer"], result: "u64" },
  XGetImage: {
    parameters: ["pointer", "u64", "i32", "i32", "u32", "u32", "u64", "i32"],
    result: "pointer",
  },
  XDestroyImage: { parameters: ["pointer"], result: "i32" },
  XStringToKeysym: { parameters: ["buffer"], result: "u64" },
  XKeysymToKeycode: { parameters: ["pointer", "u64"], result: "u8" },
  XFlush: { parameters: ["pointer"], result: "i32" },
} as const;
const XTEST = {
  XTestFakeKeyEvent: { parameters: ["pointer", "u32", "i32", "u64"], result: "i32" },
} as const;

const ALL_PLANES = 0xffffffffn;
const Z_PIXMAP = 2;
const IMAGE_DATA_OFFSET = 16;

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export class Screen implements Disposable {
  readonly #x = Deno.dlopen("libX11.so.6", XLIB).symbols;
  readonly #test = Deno.dlopen("libXtst.so.6", XTEST).symbols;
  readonly #display: Deno.PointerValue;

  constructor(name: string) {
    this.#display = this.#x.XOpenDisplay(cString(name));
  }

  /** Each pixel as `0xrrggbb`, row by row. */
  pixels({ x, y, width, height }: Area): Uint32Array {
    const root = this.#x.XDefaultRootWindow(this.#display);
    const image = this.#x.XGetImage(
      this.#display,
      root,
      x,
      y,
      width,
      height,
      ALL_PLANES,
      Z_PIXMAP,
    )!;
    const pixels = new Uint32Array(width * height);
    Deno.UnsafePointerView.copyInto(
      new Deno.UnsafePointerView(image).getPointer(IMAGE_DATA_OFFSET)!,
      pixels,
    );
    this.#x.XDestroyImage(image);
    return pixels.map((pixel) => pixel & 0xffffff);
  }

  /** Presses a key by its X name, such as `Right`. */
  press(key: string): void {
    const code = this.#x.XKeysymToKeycode(this.#display, this.#x.XStringToKeysym(cString(key)));
    for (const down of [1, 0]) this.#test.XTestFakeKeyEvent(this.#display, code, down, 0n);
    this.#x.XFlush(this.#display);
  }

  /** Presses a key, and gives the times after it at which `area` changed: `count` of them, or until `limitMs`. */
  async changesAfter(key: string, area: Area, count: number, limitMs: number): Promise<number[]> {
    const times: number[] = [];
    let last = this.pixels(area);
    const began = performance.now();
    this.press(key);
    while (times.length < count && performance.now() - began < limitMs) {
      await sleep(1);
      const now = this.pixels(area);
      if (now.some((pixel, at) => pixel !== last[at])) times.push(performance.now() - began);
      last = now;
    }
    return times;
  }

  [Symbol.dispose](): void {
    this.#x.XCloseDisplay(this.#display);
  }
}
