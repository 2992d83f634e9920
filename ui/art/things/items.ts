/** One row of art for each kind of item. */
import { HEADINGS } from "../../../engine/grid/cells.ts";
import type { ItemKind } from "../../../engine/grid/items.ts";
import { BLACK, darker, lighter, WHITE } from "../colour.ts";
import {
  box,
  circle,
  type Drawing,
  faded,
  fill,
  line,
  outlined,
  oval,
  place,
  type Point,
  polar,
  polygon,
  square,
  starPath,
} from "../drawing.ts";
import { joinsAt, type Look } from "../look.ts";
import type { Theme } from "../themes/theme.ts";
import { FLOOR_SHADOW } from "./fruit.ts";
import { numberDrawing } from "./numerals.ts";
import { iceDrawing, patchPath, wallDrawing } from "./walls.ts";

interface ItemArt {
  readonly colour: string;
  /** Two characters of ASCII for the terminal. */
  readonly text: string | ((look: Look) => string);
  /** `food` is the drawing of the food that carries the item, if it is of that layer. */
  draw(look: Look, theme: Theme, food: Drawing): Drawing;
}

const INK = "#26222f";
const GOLD = "#ffc82b";
const WOOD = "#c98a45";
/** The partners of a pair share one of these, and a number. */
const PAIR_COLOURS = ["#7b2ff7", "#0a84d8", "#d81b8c", "#0a8f6a", "#c75b00"];

function pairColour({ number = 0 }: Look): string {
  return PAIR_COLOURS[Math.max(0, number - 1) % PAIR_COLOURS.length];
}

/** A number across a whole thing, with an outline. */
function label(number: number, scale = 0.72): Drawing {
  return place([...numberDrawing(number, INK, scale, 34), ...numberDrawing(number, WHITE, scale)], {
    y: 8,
  });
}

/** Where a snake leaves the board or comes back, and no warp is. */
export const HOLE: Drawing = [
  ...outlined(circle(0, 0, 47), darker(PAIR_COLOURS[0], 0.6), PAIR_COLOURS[0], 16),
  line(circle(0, 0, 41), lighter(PAIR_COLOURS[0], 0.6), 5),
];

/** The three by three cells round a mine. */
export const MINE_REACH: Drawing = [
  line(square(288, 26), "#f0421c", 7, 0.8),
];

const ARCH = "M-33 43V-8a33 33 0 0 1 66 0V43z";

/** A golden gate. Shut, it counts the meals that it waits for; open, light pours out of it. */
export function exitDrawing(needed?: number): Drawing {
  return [
    ...outlined(ARCH, needed ? "#6a3fd0" : "#ffe36a", "#6b4300", 28),
    ...outlined(ARCH, needed ? "#6a3fd0" : "#fff3a8", GOLD, 17),
    ...needed
      ? place(numberDrawing(needed, WHITE, needed > 9 ? 0.46 : 0.62, 19), { y: 7 })
      : [fill(oval(0, 8, 25, 35), WHITE), fill("M0-22L21 4H9V33H-9V4H-21z", "#12a04a")],
    ...place(outlined(starPath(5, 12, 6), "#fff3a8", "#6b4300", 5), { y: -37 }),
  ];
}

/** The light round an open exit. It is wider than a cell. */
export const EXIT_GLOW: Drawing = [
  ...[150, 132, 116, 102, 90, 79, 69].map((radius) => fill(circle(0, 0, radius), "#fff07a", 0.13)),
  fill(starPath(12, 145, 52), WHITE, 0.45),
  ...place(exitDrawing(), { scale: 1.3 }),
];

/** A mine counts down from 6. */
function fuseOf(left: number): number {
  return Math.ceil(6 * left);
}

/** The line round a dial, from the top, for a share of the way. */
function arc(radius: number, share: number): string {
  const steps = Math.ceil(24 * share);
  const points = Array.from(
    { length: steps + 1 },
    (_, at) => polar(radius, share * at / steps - 0.25),
  );
  return steps > 0 ? polygon(points).slice(0, -1) : "";
}

/** The wedge of a round-cornered square from a share of the way round it to the top. */
function spentCorner(share: number): string {
  const edge = Array.from({ length: 49 }, (_, at): Point => {
    const [x, y] = polar(100, share + (1 - share) * at / 48 - 0.25);
    const reach = 50 / (x ** 8 + y ** 8) ** (1 / 8);
    return [x * reach, y * reach];
  });
  return share < 1 ? polygon([[0, 0], ...edge]) : "";
}

/** `sign` lies on a square of 20. The coin's ring runs out with its time. */
function bonus(colour: string, text: string, sign: string): ItemArt {
  const mark = (scale: number): Drawing =>
    place([fill(sign, WHITE)], { x: -10 * scale, y: -10 * scale, scale });
  return {
    colour,
    text,
    draw: ({ left = 1 }, { style }) =>
      style === "squares"
        ? [fill(square(100, 22), colour), fill(spentCorner(left), BLACK, 0.67), ...mark(4.3)]
        : [
          fill(circle(0, 0, 49), darker(colour, 0.5)),
          line(arc(42, left), lighter(colour, 0.75), 8),
          fill(circle(0, 0, 36), colour),
          ...mark(3.1),
        ],
  };
}

const BONUS_SIGNS = {
  double: "M10 2l2.4 5 5.4.7-4 3.8 1 5.4L10 14.3 5.2 17l1-5.4-4-3.8L7.6 7z",
  halve: `M3 8.5h14v3H3z${circle(10, 4.7, 2.2)}${circle(10, 15.3, 2.2)}`,
  life: "M10 17.5C-3 9 5-1 10 6c5-7 13 3 0 11.5z",
  reverse: "M2 6.5L8 2v3h9v3H8v3zM18 13.5L12 9v3H3v3h9v3z",
};

const WING = "M8 4C16-26 34-40 47-38C50-26 46-18 40-14C44-6 36 2 28 0C26 10 14 12 8 4z";
/** Points into the corner that food flies to. */
const DART = outlined("M46-46v36L10-46z", "#ffd83d", INK, 7);
const LEFT_WING = "M-8 4C-16-26-34-40-47-38C-50-26-46-18-40-14C-44-6-36 2-28 0C-26 10-14 12-8 4z";

const CRACKS = ["M-6-42l9 22l-13 14l10 16", "M-42 6l20-8l12 16l16-12l18 12l18-6M0 10l-4 32"];

/** By the bits of the closed sides. Each sketches the walls round the food. */
// deno-fmt-ignore
const SHIELD_TEXTS = [
  "()", "^^", "(]", "^]", "__", "==", "_]", "=]", "[)", "[^", "[]", "/\\", "[_", "[=", "\\/", "##",
];

export const ITEMS: Record<ItemKind, ItemArt> = {
  ice: {
    colour: "#a5e3fa",
    text: "~~",
    draw: ({ joins = 0, variant = 0 }, { style }) =>
      style === "tubes" ? iceDrawing(joins, variant) : [
        fill(patchPath(joins, [1, 1, 1, 1], 30), "#62b8e6"),
        fill(patchPath(joins, [7, 7, 7, 7], 25), "#bdebfd"),
        line("M-26 6L4-24M-8 20L24-12", WHITE, 7, 0.9),
      ],
  },
  mark: {
    colour: "#e8b04a",
    text: "><",
    draw: (look) => [
      fill(square(88, 10), "#e2ab63", 0.5),
      line("M-43-20v-23h23M20-43h23v23M43 20v23H20M-20 43h-23V20", "#5e3613", 10),
      line(circle(0, 0, 22), pairColour(look), 8),
      fill(circle(0, 0, 9), pairColour(look)),
    ],
  },
  warning: {
    colour: "#f5b81c",
    text: "!!",
    draw: ({ left = 1 }) =>
      faded([
        fill(square(100), GOLD),
        fill("M-50-50h25L-50-25zM25-50h25v25L-25 50h-25V25z", INK),
      ], 0.85 - 0.5 * left),
  },
  hazard: {
    colour: "#9a5fc0",
    text: "%%",
    draw: ({ joins = 0 }) => [
      fill(patchPath(joins, [2, 2, 2, 2], 30), "#7a2fb0", 0.45),
      line(circle(-18, -14, 10) + circle(20, 18, 7), "#ecd2ff", 4, 0.8),
    ],
  },
  blast: {
    colour: "#ff7a1a",
    text: "**",
    draw: ({ left = 1 }) =>
      place([
        fill(starPath(8, 50, 33), "#f0421c"),
        fill(starPath(8, 36, 23), "#ffa51f"),
        fill(circle(0, 0, 15), "#fff3b0"),
      ], { scale: 0.7 + 0.3 * left }),
  },
  exit: {
    colour: "#1fa855",
    text: ({ number }) => number ? `E${number > 9 ? "+" : number}` : "EX",
    draw: ({ number }, { style }) =>
      style === "tubes" ? exitDrawing(number) : [
        ...outlined("M-38 44V-6a38 38 0 0 1 76 0V44z", number ? "#a9adb5" : "#5fe08a", INK, 8),
        fill("M-27 44V-5a27 27 0 0 1 54 0V44z", number ? "#7a4a22" : "#0f5a30"),
        ...number
          ? place(numberDrawing(number, WHITE, number > 9 ? 0.42 : 0.58), { y: 10 })
          : [fill("M0-18L20 8H8V34H-8V8H-20z", "#fff7b8")],
      ],
  },
  double: bonus("#e68a00", "*2", BONUS_SIGNS.double),
  halve: bonus("#1273de", "/2", BONUS_SIGNS.halve),
  life: bonus("#e0218a", "+1", BONUS_SIGNS.life),
  reverse: bonus("#7b2ff7", "<>", BONUS_SIGNS.reverse),
  toadstool: {
    colour: "#8a35c9",
    text: "-3",
    draw: () => [
      FLOOR_SHADOW,
      ...outlined("M-14 0H14L19 38Q0 45-19 38z", "#f5ecd7", "#5a4632", 8),
      ...outlined("M-43 6C-44-54 44-54 43 6Q0 16-43 6z", "#8f35d6", "#3d1263", 8),
      fill(circle(-22, -8, 8) + circle(3, -24, 9) + circle(24, -5, 7), "#c8ff5a"),
      line("M-7 22v3M7 22v3", INK, 5),
    ],
  },
  key: {
    colour: GOLD,
    text: "o-",
    draw(look) {
      const key = `${circle(-22, 0, 17)}M-5 0H44M26 0v17M42 0v15`;
      return [
        FLOOR_SHADOW,
        ...place([
          line(key, "#6b4300", 21),
          line(key, GOLD, 12),
          fill(circle(-22, 0, 8), pairColour(look)),
        ], { turn: -0.11, scale: 0.94 }),
      ];
    },
  },
  mine: {
    colour: "#3a3548",
    text: ({ left = 1 }) => `M${fuseOf(left)}`,
    draw: ({ left = 1 }) => [
      fill(circle(0, 0, 49), "#fff3d6", 0.85),
      line(arc(43, left), left < 0.35 ? "#f0281c" : "#ff8a1a", 10),
      line("M8-14L20-27", INK, 13),
      fill(circle(0, 3, 33), "#332f42"),
      ...place(numberDrawing(fuseOf(left), WHITE, 0.56), { y: 3 }),
      ...place(outlined(starPath(5, 15, 7), "#ffe14a", "#f0421c", 5), { x: 26, y: -31 }),
    ],
  },
  crate: {
    colour: WOOD,
    text: "[]",
    draw: (look) => [
      fill(box(-46, -30, 92, 80, 10), BLACK, 0.16),
      ...outlined(box(-42, -44, 84, 84, 7), "#e2ab63", "#5e3613", 8),
      fill(box(-29, -31, 58, 58), "#a96a2c"),
      line("M-27-29l54 54M27-29l-54 54", "#e2ab63", 12),
      ...outlined(circle(0, -2, 11), pairColour(look), WHITE, 6),
    ],
  },
  brick: {
    colour: "#c4553d",
    text: "#=",
    draw: ({ joins = 0 }) =>
      wallDrawing(joins, 0, { kind: "stone", colour: "#d9603f", trim: WHITE }),
  },
  statue: {
    colour: "#9c9fa8",
    text: ({ number = 3 }) => `#${number}`,
    draw({ joins = 0, number = 3 }) {
      const age = Math.max(0, 3 - number);
      return [
        fill(patchPath(joins, [20, 20, 14, 20], 28), "#4a4c55"),
        ...outlined(circle(0, 0, 43), ["#9aa0ab", "#b1b1b2", "#cbc5b8"][age], "#4a4c55"),
        line("M-26-12q9 13 17 0q9 13 18 0q8 13 17 0M-18 10q9 13 18 0q9 13 18 0", "#e9ebef", 6),
        line(CRACKS.slice(0, age).join(""), "#33353c", 6),
      ];
    },
  },
  portal: {
    colour: "#7b2ff7",
    text: ({ number = 0 }) => `(${"abcdefghijklmnopqrstuvwxyz"[number % 26]}`,
    draw: (look, _, food) => [
      ...outlined(circle(0, 0, 43), lighter(pairColour(look), 0.6), pairColour(look), 14),
      line(arc(46, 0.2), WHITE, 5),
      ...place([line(arc(46, 0.2), WHITE, 5)], { turn: 0.5 }),
      ...place(food, { scale: 0.74 }),
    ],
  },
  wings: {
    colour: "#ff6a5c",
    text: "}{",
    draw: ({ heading }, _, food) => [
      ...outlined(WING + LEFT_WING, "#8fd3ff", "#1f4f8f", 7),
      ...place(food, { y: 11, scale: 0.76 }),
      ...heading == null ? [] : place(DART, { turn: heading / 4 }),
    ],
  },
  shy: {
    colour: "#ff5c8a",
    text: ({ number }) => number === 0 ? "zz" : "oo",
    draw: ({ number }, _, food) => [
      line("M-12 24l-4 19h-9M12 24l4 19h9", INK, 7),
      ...place(food, { y: -5, scale: 0.88 }),
      ...number === 0
        ? [line("M-23 0q8 8 16 0M7 0q8 8 16 0", INK, 6), fill("M38-32q14 22 0 22t0-22z", "#58b8f5")]
        : [
          ...outlined(circle(-14, 0, 12) + circle(14, 0, 12), WHITE, INK, 4),
          fill(circle(-11, 1, 6) + circle(11, 1, 6), INK),
        ],
    ],
  },
  rot: {
    colour: "#c9502a",
    text: ({ number = 5 }) => `+${number}`,
    draw: ({ number = 5 }, _, food) => [
      ...food,
      ...[oval(-16, 16, 12, 10), oval(12, -6, 11, 9), oval(-18, -6, 10, 9), oval(0, 14, 24, 19)]
        .slice(0, Math.max(0, 5 - number)).map((spot) => fill(spot, "#5c4018", 0.8)),
      ...label(number),
    ],
  },
  number: {
    colour: "#e0342c",
    text: ({ number = 1, solid }) => solid ? `[${number}` : `(${number}`,
    draw: ({ number = 1, solid }, _, food) =>
      solid
        ? [...outlined(square(78, 16), "#8d93a1", "#41454f"), ...numberDrawing(number, WHITE, 0.68)]
        : [...food, ...label(number)],
  },
  chest: {
    colour: "#8a5526",
    text: "[?",
    draw: (look) => [
      FLOOR_SHADOW,
      ...outlined("M-42 38V-12Q-42-36-18-36H18Q42-36 42-12V38z", "#b06a2c", "#46260c", 8),
      fill(box(-32, -34, 11, 72) + box(21, -34, 11, 72), GOLD),
      line("M-42-4H42", "#46260c", 6),
      ...outlined(circle(0, 3, 14), pairColour(look), GOLD, 7),
      line("M0-1v9", WHITE, 6),
    ],
  },
  cage: {
    colour: "#6f7788",
    text: "||",
    draw(look, _, food) {
      const bars = "M-40 42V-14Q-40-44 0-44T40-14V42zM-14-42V42M14-42V42";
      return [
        ...place(food, { y: 4, scale: 0.78 }),
        line(bars, "#2f3440", 11),
        line(bars, lighter(pairColour(look), 0.55), 5),
      ];
    },
  },
  gold: {
    colour: GOLD,
    text: "$$",
    draw: (_, __, food) => [
      ...outlined(starPath(10, 54, 38), GOLD, "#a86a00", 5),
      fill(circle(0, 0, 38), "#fff3b0"),
      ...food,
    ],
  },
  shield: {
    colour: "#d0342c",
    text: ({ sides = 9 }) => SHIELD_TEXTS[sides],
    draw({ sides = 9 }, _, food) {
      const plate = [
        ...outlined(box(-46, -47, 92, 23, 8), "#6f9fe0", "#1c2a47", 7),
        line("M-30-36h.1M0-36h.1M30-36h.1", WHITE, 8),
      ];
      const closed = HEADINGS.filter((side) => joinsAt(sides, side));
      return [
        ...place(food, { scale: 0.72 }),
        ...closed.flatMap((side) => place(plate, { turn: side / 4 })),
      ];
    },
  },
};
