import type { Look } from "../../art/look.ts";
import type { Theme } from "../../art/themes/themes.ts";
import { artOf } from "../../art/things/things.ts";
import type { Scale } from "../layout.ts";
import { colourCode, type Depth, inkOn } from "./colour.ts";
import type { Span } from "./lines.ts";
import type { Style } from "./screen.ts";

/** Of two looks in one character, the later here is its ink. So the ink seldom has to change. */
const LAYERS: readonly Look["kind"][] = ["empty", "wall", "head", "body"];

/** What may look like the floor, as may a gap in a snake. */
const FAINT: readonly Look["kind"][] = ["empty", "ghost", "plan", "landing", "dark"];

/** Turns looks into text and colours, for one theme on one terminal at one scale. */
export class Brush {
  readonly #codes = new Map<string, string>();
  readonly #spans = new Map<string, Span>();
  readonly #depth: Depth;
  readonly #theme: Theme;

  constructor(
    theme: Theme,
    depth: Depth,
    readonly scale: Scale,
    private readonly walled: boolean,
  ) {
    this.#theme = depth === "16" ? theme.basic?.() ?? theme : theme;
    // A half block sets two colours at once; in full colour that would double a tick's bytes.
    this.#depth = scale === "half" && depth === "true" ? "256" : depth;
  }

  /** One cell by itself: on the board, or as a sample in the panel. */
  cell(look: Look): Span {
    return remember(this.#spans, JSON.stringify(look), () => this.#paintCell(look));
  }

  /** Two cells, one above the other, in one character. The last row of a board may have no lower. */
  pair(upper: Look, lower: Look | null): Span {
    const key = JSON.stringify([upper, lower]);
    return remember(this.#spans, key, () => this.#paintPair(upper, lower));
  }

  #paintCell(look: Look): Span {
    if (this.#depth === "none") return { text: this.#plainText(look) };
    const text = this.scale === "half" ? "  " : artOf(look, this.#theme).text;
    const ground = this.#ground(look);
    return { text, style: this.#style(inkOn(ground), ground) };
  }

  #plainText(look: Look): string {
    const { text, plain = text } = artOf(look, this.#theme);
    // With no walls to show where the board ends, its floor is dotted.
    const wide = plain === "  " && !this.walled ? ". " : plain;
    return this.scale === "narrow" ? wide.match(/[@&]/)?.[0] ?? wide[0] : wide;
  }

  #paintPair(upper: Look, lower: Look | null): Span {
    const top = this.#ground(upper);
    if (!lower) return { text: "▀", style: { ink: this.#code(top, "ink") } };
    const bottom = this.#ground(lower);
    if (top === bottom) return { text: " ", style: this.#style(top, top) };
    return LAYERS.indexOf(upper.kind) > LAYERS.indexOf(lower.kind)
      ? { text: "▀", style: this.#style(top, bottom) }
      : { text: "▄", style: this.#style(bottom, top) };
  }

  /** With 16 colours, bold brightens black to grey, so a popup has the terminal's own colours. */
  get popup(): Style {
    return this.#depth === "16" ? {} : this.#style(this.#theme.ink, this.#theme.card);
  }

  #style(ink: string, paper: string): Style {
    if (this.#depth === "none") return {};
    return { ink: this.#code(ink, "ink"), paper: this.#code(paper, "paper") };
  }

  /** With few colours, a thing that matters may get that of the floor; then it takes another. */
  #ground(look: Look): string {
    const { empty, trace } = this.#theme;
    const { colour, bare = colour } = artOf(look, this.#theme);
    const paper = this.scale === "half" ? bare : colour;
    const mayFade = (FAINT.includes(look.kind) || look.isGap) && !look.hit;
    return !mayFade && this.#code(paper, "paper") === this.#code(empty, "paper") ? trace : paper;
  }

  #code(colour: string, layer: "ink" | "paper"): string {
    return remember(this.#codes, layer + colour, () => colourCode(colour, this.#depth, layer));
  }
}

function remember<T>(known: Map<string, T>, key: string, make: () => T): T {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}
