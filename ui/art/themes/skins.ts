/** Gives each snake its colours, pattern and face. */
import { colord } from "colord";
import type { PatternName, SnakeColourName, SnakeLook } from "../../../engine/store/looks.ts";
import { darker, isDark, lighter, mix } from "../colour.ts";
import { SHADES, type Skin } from "./theme.ts";

export const MAX_SNAKES = 16;

/** The body's colour runs from `body` at the neck to `tail`. */
export type Colouring = readonly [head: string, body: string, tail?: string];

/** Snakes that have chosen none get these, and the colours below, in order. */
// deno-fmt-ignore
const PATTERNS: readonly PatternName[] = [
  "scales", "bands", "spots", "racer", "diamonds", "zigzag", "tiger", "stars",
];

export const COLOURINGS: Record<SnakeColourName, Colouring> = {
  green: ["#ffdf2b", "#35b833", "#0f8f55"],
  blue: ["#62b8ff", "#2f86f5", "#3a4fd8"],
  orange: ["#ffc04a", "#ff8a1f", "#ee5a24"],
  purple: ["#c98fff", "#a04ef0", "#6536cf"],
  pink: ["#ffa3cd", "#ff69ae", "#db3a9c"],
  teal: ["#66e6cf", "#12bfae", "#0b87a3"],
  red: ["#ff8f75", "#f04438", "#b81f4a"],
  gold: ["#ffe770", "#fbc918", "#e0920f"],
  black: ["#9aa3b5", "#454b5c", "#272a38"],
  white: ["#ffffff", "#f1f0ea", "#bcc7db"],
  brown: ["#e0ad70", "#b0733c", "#774526"],
  sky: ["#b5ebff", "#72d2fa", "#58a0ee"],
  lime: ["#dcf870", "#b0e020", "#63b521"],
  navy: ["#8496f0", "#2f3f9e", "#1d2566"],
  wine: ["#e0789a", "#a12852", "#661a45"],
  rainbow: ["#fff6d6", "#ff5252"],
};

export function skinOf([head, body, tail]: Colouring, id: number, look: SnakeLook = {}): Skin {
  const shadeAt = (share: number): string =>
    body === COLOURINGS.rainbow[1]
      ? colord(body).rotate(280 * share).darken(0.08).toHex()
      : mix(body, tail ?? darker(body, 0.22), share);
  let shades: string[] | undefined;
  return {
    head,
    body,
    // Most of a theme's skins are never worn, so these are worked out when they are first asked for.
    get shades() {
      return shades ??= Array.from({ length: SHADES }, (_, at) => shadeAt(at / (SHADES - 1)));
    },
    get mark() {
      const isPale = colord(body).brightness() > 0.7;
      return isPale ? darker(tail ?? body, 0.35) : lighter(head, isDark(head) ? 0.6 : 0.35);
    },
    pattern: look.pattern ?? PATTERNS[id % PATTERNS.length],
    face: look.face ?? "happy",
  };
}

/**
 * No two snakes share a colour. A wish is met unless an earlier snake has made it too. Each of the
 * others has the usual colour of its place, unless that was wished for. The usual ones begin with
 * the landscape's `first`, and end with those that are lost on its floor.
 */
export function chooseColours(
  looks: readonly (SnakeLook | undefined)[],
  first: SnakeColourName,
  lost: readonly SnakeColourName[] = [],
): SnakeColourName[] {
  const wishes = looks.map((look) => look?.colour);
  const usual = [...new Set([first, ...Object.keys(COLOURINGS) as SnakeColourName[]])]
    .sort((a, b) => Number(lost.includes(a)) - Number(lost.includes(b)));
  const settled = usual.map((colour, id) => {
    const wish = wishes[id];
    if (wish && wishes.indexOf(wish) === id) return wish;
    return wishes.includes(colour) ? null : colour;
  });
  const spare = usual.filter((colour) => !settled.includes(colour));
  return settled.map((colour) => colour ?? spare.shift()!);
}
