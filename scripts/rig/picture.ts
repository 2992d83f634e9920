/** The default theme's colours, as the letters that `Screenshot.cells` draws them with. */
const LETTERS: Record<string, string> = {
  d7d7d7: ".",
  ffff00: "@",
  "009700": "o",
  ff0000: "*",
  "808080": "#",
};

/** Where a board lies in a picture, in pixels. */
export interface BoardPlace {
  readonly left: number;
  readonly top: number;
  /** From one cell to the next. */
  readonly pitch: number;
  readonly columns: number;
  readonly rows: number;
}

const DEFAULT_BOARD: BoardPlace = { left: 15, top: 15, pitch: 25, columns: 22, rows: 22 };

/** What a window showed at one moment. */
export class Screenshot {
  readonly width: number;
  readonly height: number;
  readonly #rgb: Uint8Array;

  /** `ppm` is a binary PPM file of 8 bits a channel. */
  constructor(ppm: Uint8Array) {
    const [, width, height] = new TextDecoder().decode(ppm.subarray(0, 32)).split(/\s+/);
    this.width = Number(width);
    this.height = Number(height);
    this.#rgb = ppm.subarray(-3 * this.width * this.height);
  }

  /** A pixel's colour, as `rrggbb`. */
  colour(x: number, y: number): string {
    const at = 3 * (Math.floor(y) * this.width + Math.floor(x));
    return this.#rgb.subarray(at, at + 3).toHex();
  }

  /** The colours along a line of pixels. */
  row(y: number): string[] {
    return Array.from({ length: this.width }, (_, x) => this.colour(x, y));
  }

  /** How many pixels have the colour `rrggbb`. */
  count(colour: string): number {
    const [red, green, blue] = Uint8Array.fromHex(colour);
    const rgb = this.#rgb;
    let count = 0;
    for (let at = 0; at < rgb.length; at += 3) {
      if (rgb[at] === red && rgb[at + 1] === green && rgb[at + 2] === blue) count++;
    }
    return count;
  }

  /** The board as rows: `.` empty, `@` head, `o` body, `*` food, `#` wall, `?` anything else. */
  cells({ left, top, pitch, columns, rows }: BoardPlace = DEFAULT_BOARD): string[] {
    const letter = (x: number, y: number): string =>
      LETTERS[this.colour(left + (x + 0.5) * pitch, top + (y + 0.5) * pitch)] ?? "?";
    return Array.from(
      { length: rows },
      (_, y) => Array.from({ length: columns }, (_, x) => letter(x, y)).join(""),
    );
  }

  /** The `[x, y]` of each cell that shows `letter`. */
  find(letter: string, board?: BoardPlace): [number, number][] {
    return this.cells(board).flatMap((row, y) =>
      [...row].flatMap((found, x): [number, number][] => found === letter ? [[x, y]] : [])
    );
  }
}
