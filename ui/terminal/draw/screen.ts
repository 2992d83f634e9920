import { columnsOf } from "./width.ts";

/** Parameters of the escape sequence that sets colours. Left out, one is the terminal's own. */
export interface Style {
  readonly ink?: string;
  readonly paper?: string;
  readonly bold?: boolean;
  readonly faint?: boolean;
  readonly inverse?: boolean;
}

/** One column of one row. The column after a wide character has no text. */
interface Glyph {
  readonly text: string;
  readonly style: Style;
}

const BLANK: Glyph = { text: " ", style: {} };
const CSI = "\x1b[";

/** With no more stretches than this to write, those of one colour go together, to save bytes. */
const FEW_RUNS = 8;

/** A picture of the terminal. Draw on it freely: `flush` gives only what differs from last time. */
export class Screen {
  readonly #wanted: Glyph[];
  readonly #shown: Glyph[];
  readonly #dirty = new Set<number>();
  #pen: Style = {};
  #cursor = -1;
  /** What goes before the first picture. */
  #opening = `${CSI}0m${CSI}2J`;

  constructor(readonly columns: number, readonly rows: number) {
    this.#wanted = Array(columns * rows).fill(BLANK);
    this.#shown = this.#wanted.slice();
  }

  clear(): void {
    this.#wanted.forEach((glyph, at) => glyph !== BLANK && this.#set(at, BLANK));
  }

  /** Writes printable text, as far as it is on the screen, and gives the column after it. */
  put(x: number, y: number, text: string, style: Style = {}): number {
    for (const character of text) {
      const width = columnsOf(character);
      const at = y * this.columns + x;
      x += width;
      if (y < 0 || y >= this.rows || x - Math.max(width, 1) < 0 || x > this.columns) continue;
      if (width === 0) {
        const base = this.#wanted[at - 1].text === "" ? at - 2 : at - 1;
        const glyph = this.#wanted[base];
        this.#set(base, { ...glyph, text: glyph.text + character });
        continue;
      }
      // Half of a wide character cannot be left standing.
      if (this.#wanted[at].text === "") this.#set(at - 1, BLANK);
      if (this.#wanted[at + width]?.text === "") this.#set(at + width, BLANK);
      this.#set(at, { text: character, style });
      if (width === 2) this.#set(at + 1, { text: "", style });
    }
    return x;
  }

  /** What to send to the terminal so that it shows the picture. */
  flush(): string {
    const runs = this.#changedRuns();
    const isFew = runs.length <= FEW_RUNS;
    const suitsPen = (run: number[]): boolean =>
      this.#wanted[run[0]].style.paper === this.#pen.paper;
    let output = this.#opening;
    this.#opening = "";
    while (runs.length > 0) {
      const [run] = runs.splice(isFew ? Math.max(0, runs.findIndex(suitsPen)) : 0, 1);
      for (const at of run) output += this.#write(at);
    }
    return output;
  }

  #set(at: number, glyph: Glyph): void {
    this.#wanted[at] = glyph;
    this.#dirty.add(at);
  }

  /** The places that differ from what is shown, in stretches of neighbours of one paper. */
  #changedRuns(): number[][] {
    const runs: number[][] = [];
    const wanted = this.#wanted;
    for (const at of Int32Array.from(this.#dirty).sort()) {
      const glyph = wanted[at];
      const shown = this.#shown[at];
      if (glyph.text === shown.text && change(shown.style, glyph) === "") continue;
      const run = runs.at(-1);
      if (run?.at(-1) === at - 1 && wanted[at - 1].style.paper === glyph.style.paper) run.push(at);
      else runs.push([at]);
    }
    this.#dirty.clear();
    return runs;
  }

  #write(at: number): string {
    const glyph = this.#shown[at] = this.#wanted[at];
    if (glyph.text === "") return "";
    const output = this.#approach(at) + glyph.text;
    const { paper, inverse } = glyph.style;
    this.#pen = showsInk(glyph) ? glyph.style : { ...this.#pen, paper, inverse };
    // Terminals may disagree on the width of an emoji, and the cursor sticks in the last column.
    const end = at + columnsOf(glyph.text);
    this.#cursor = glyph.text.length > 1 || end % this.columns === 0 ? -1 : end;
    return output;
  }

  /** What brings the cursor and the colours to where the glyph at `at` can be written. */
  #approach(at: number): string {
    const { columns } = this;
    const x = at % columns;
    const y = (at - x) / columns;
    const isSameRow = this.#cursor >= 0 && Math.floor(this.#cursor / columns) === y;
    const move = isSameRow ? `${CSI}${x + 1}G` : `${CSI}${y + 1};${x + 1}H`;
    return (at === this.#cursor ? "" : move) + change(this.#pen, this.#wanted[at]);
  }
}

/** A space shows only its paper, unless it is inverse. */
function showsInk({ text, style }: Glyph): boolean {
  return text !== " " || style.inverse === true;
}

function weightOf({ bold, faint }: Style): string | null {
  return bold ? "1" : faint ? "2" : null;
}

/** The sequence that turns a pen into the style of a glyph. */
function change(pen: Style, glyph: Glyph): string {
  const { style } = glyph;
  if (pen === style) return "";
  const codes: string[] = [];
  if (pen.paper !== style.paper) codes.push(style.paper ?? "49");
  if (!pen.inverse !== !style.inverse) codes.push(style.inverse ? "7" : "27");
  if (showsInk(glyph) && pen.ink !== style.ink) codes.push(style.ink ?? "39");
  if (showsInk(glyph) && weightOf(pen) !== weightOf(style)) {
    // One code ends both bold and faint, and neither replaces the other.
    if (weightOf(pen)) codes.push("22");
    codes.push(...weightOf(style) ?? []);
  }
  return codes.length > 0 ? `${CSI}${codes.join(";")}m` : "";
}
