/** One row of art for each thing on a board. Page, terminal and GIF only paint it. */
import { opposite, RIGHT } from "../../../engine/grid/cells.ts";
import { ITEM_LAYERS } from "../../../engine/grid/items.ts";
import { mix } from "../colour.ts";
import { circle, type Drawing, fill, place, square } from "../drawing.ts";
import { joinsAt, type Look, type LookKind } from "../look.ts";
import { shadeOf } from "../snake/figure.ts";
import { headDrawing, mirrored } from "../snake/head.ts";
import { tubeDrawing } from "../snake/tube.ts";
import { crashDots, DOTS, monochrome } from "../themes/dots.ts";
import { crashSquare, SQUARES } from "../themes/squares.ts";
import type { Theme } from "../themes/theme.ts";
import { darkDrawing, lampGlow } from "./darkness.ts";
import { emblemOf } from "./emblems.ts";
import { floorDrawing } from "./floor.ts";
import { fruitDrawing } from "./fruit.ts";
import { ITEMS } from "./items.ts";
import { patchPath, wallDrawing } from "./walls.ts";
import { landingDrawing, warpColour, warpDrawing, warpText } from "./warps.ts";

export interface Art {
  readonly colour: string;
  /** Two characters, for a terminal to write on the colour. */
  readonly text: string;
  /** Two characters of ASCII for a terminal with no colours, where they differ from `text`. */
  readonly plain?: string;
  /** The colour where there is no room for characters, if it differs. */
  readonly bare?: string;
  /** `food` is the drawing of the food in the cell, for an item that it carries. */
  draw(food: Drawing): Drawing;
}

/** By heading: up, right, down, left, and none yet. */
const EYES = ["''", " :", "..", ": ", "oo"];
const NOSES = ["@^", "@>", "@v", "<@", "@@"];
/** In plain characters, each snake has a letter. */
const LETTERS = "SBCDEGHKMNPRTUWZ";
/** By the snake's id: the squares' patterns, and lines by the bits of the sides that they join. */
const SQUARE_TEXTS = ["  ", "//", "..", "::", "[]", "==", "><", "_|"];
const LINES = [" ╹╺┗╻┃┏ ╸┛━ ┓", " ║═╚║║╔ ═╝═ ╗", " ╵╶╰╷│╭ ╴╯─ ╮", " ╹╺┗╻┇┏ ╸┛┅ ┓"];

function bodyText({ owner = 0, heading, onward = RIGHT, isTail }: Look, { style }: Theme): string {
  if (style === "squares") return SQUARE_TEXTS[owner % SQUARE_TEXTS.length];
  const signs = LINES[owner % LINES.length];
  const joins = 1 << onward | (isTail ? 0 : 1 << opposite(heading ?? onward));
  return signs[joins] + (joinsAt(joins, RIGHT) ? signs[0b1010] : " ");
}

const THINGS: Record<LookKind, (look: Look, theme: Theme) => Art> = {
  empty: ({ variant }, theme) => ({
    colour: theme.empty,
    text: "  ",
    draw: () => variant === undefined ? [] : floorDrawing(variant, theme),
  }),
  wall({ joins = 0, variant = 0, isPool }, theme) {
    const material = isPool ? theme.pools : theme.walls;
    return {
      colour: isPool && theme.style === "tubes" && theme.basic ? material.colour : theme.wall,
      text: "  ",
      plain: "##",
      draw: () => wallDrawing(joins, variant, material),
    };
  },
  food: (_, { food, fruit }) => ({
    colour: food,
    text: "()",
    plain: "ff",
    draw: () => fruitDrawing(fruit, food),
  }),
  head({ owner = 0, heading, dead, isTwin }, theme) {
    const skin = isTwin ? mirrored(theme.snakes[owner]) : theme.snakes[owner];
    return {
      colour: skin.head,
      // With no eyes, the pale head of another snake would be lost on the floor.
      bare: owner > 0 ? mix(skin.body, theme.trace, 0.6) : skin.head,
      text: dead ? "xx" : EYES[heading ?? 4],
      plain: dead ? "xx" : NOSES[heading ?? 4].replaceAll("@", owner === 0 ? "@" : "&"),
      draw: () =>
        place(headDrawing(skin, { dead }), {
          turn: ((heading ?? RIGHT) - 1) / 4,
          scale: 0.78,
        }),
    };
  },
  body(look, theme) {
    const { owner = 0, heading, onward = RIGHT, isGap, isBead, isTwin, dead } = look;
    const skin = theme.snakes[owner];
    const piece = { heading: heading ?? onward, onward, isGap, isBead };
    return {
      colour: mix(skin.body, theme.empty, isGap ? 0.8 : dead || isTwin ? 0.35 : 0),
      text: isGap ? "· " : bodyText(look, theme),
      plain: isGap ? ", " : LETTERS[owner].repeat(2),
      draw: () => tubeDrawing(piece, shadeOf(look, skin), skin),
    };
  },
  item(look, theme) {
    const { colour, text, draw } = ITEMS[look.item!];
    return {
      colour: look.item === "number" && look.solid ? "#7d8391" : colour,
      text: typeof text === "string" ? text : text(look),
      draw: (food) => draw(look, theme, food),
    };
  },
  warp: (look) => ({
    colour: warpColour(look),
    text: warpText(look),
    draw: () => warpDrawing(look),
  }),
  landing: (look, { empty }) => ({
    colour: mix(warpColour(look), empty, 0.6),
    text: warpText(look),
    draw: () => landingDrawing(look),
  }),
  ghost: ({ joins = 0 }, { empty, trace }) => ({
    colour: mix(empty, trace, 0.18),
    text: "--",
    plain: "::",
    draw: () => [fill(patchPath(joins, [22, 22, 22, 22], 28), trace, 0.18)],
  }),
  plan: (_, { empty, trace }) => ({
    colour: empty,
    bare: mix(empty, trace, 0.12),
    text: " ·",
    plain: "' ",
    draw: () => [fill(circle(0, 0, 11), trace, 0.6)],
  }),
  emblem({ twist = "" }, { card }) {
    const { drawing, text } = emblemOf(twist) ?? { drawing: [], text: "  " };
    return { colour: card, text, draw: () => drawing };
  },
  dark: (look, theme) => ({
    colour: theme.night,
    text: "  ",
    plain: "`.",
    draw: () => darkDrawing(look, theme),
  }),
};

export function artOf(look: Look, theme: Theme): Art {
  if (look.hit) return { colour: theme.crash, text: "XX", draw: () => [] };
  return THINGS[look.kind](look, theme);
}

/** The picture of one cell, from what lies in it, bottom first. The floor's colour is not in it. */
export function cellDrawing(looks: readonly Look[], theme: Theme): Drawing {
  const isCarried = ({ item }: Look): boolean => item !== undefined && ITEM_LAYERS[item] === "food";
  const things = looks.filter((look) => !isCarried(look)).flatMap((look) => {
    const own = lookDrawing(look, theme, []);
    if (look.kind !== "food") return own;
    return looks.filter(isCarried).reduce((food, item) => lookDrawing(item, theme, food), own);
  });
  return looks.at(-1)?.corners ? [...lampGlow(theme), ...things] : things;
}

/** One thing by itself, for a legend. */
export function sampleDrawing(look: Look, theme: Theme): Drawing {
  const isCarried = look.item && ITEM_LAYERS[look.item] === "food";
  const drawing = cellDrawing(isCarried ? [{ kind: "food" }, look] : [look], theme);
  // What is drawn in the floor's own ink would be lost without the floor.
  const needsFloor = theme.style === "dots" || look.kind === "ghost" || look.kind === "plan";
  return needsFloor ? [fill(square(100, 12), theme.empty), ...drawing] : drawing;
}

function lookDrawing(look: Look, theme: Theme, food: Drawing): Drawing {
  const usual = (): Drawing => THINGS[look.kind](look, theme).draw(food);
  switch (theme.style) {
    case "tubes":
      return look.isMoving ? [] : usual();
    case "squares":
      return look.hit ? crashSquare(theme) : SQUARES[look.kind]?.(look, theme) ?? usual();
    case "dots":
      if (look.kind === "dark") return usual();
      return look.hit
        ? crashDots(theme)
        : DOTS[look.kind]?.(look, theme) ?? monochrome(usual(), theme);
  }
}
