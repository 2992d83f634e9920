/** The one thing by which each twist is known, and its card, on which that thing is large. */
import type { TwistName } from "../../../engine/grid/twists/names.ts";
import { darker, isDark, lighter, WHITE } from "../colour.ts";
import { box, circle, type Drawing, fill, place, polar, polygon, starPath } from "../drawing.ts";
import type { Look } from "../look.ts";
import { headDrawing, mirrored } from "../snake/head.ts";
import type { StillPicture } from "../still.ts";
import type { Theme } from "../themes/theme.ts";
import { sampleDrawing } from "../things/things.ts";
import { OBJECTS } from "./objects.ts";
import { PAINTS, rod, solid } from "./strokes.ts";

type Sign = (theme: Theme) => Drawing;

const item = (look: Omit<Look, "kind">): Sign => (theme) =>
  sampleDrawing({ kind: "item", ...look }, theme);
const emblem = (twist: TwistName): Sign => (theme) =>
  sampleDrawing({ kind: "emblem", twist }, theme);
const food: Sign = (theme) => sampleDrawing({ kind: "food" }, theme);
const face: Sign = ({ snakes }) => place(headDrawing(snakes[0]), { scale: 0.62 });
const stoneFace: Sign = ({ snakes: [skin] }) => {
  const head = headDrawing({ ...skin, head: "#c3c7cf", body: "#8f95a1", face: "sleepy" });
  return [
    ...solid(box(-34, 28, 68, 17, 4), "#8f95a1"),
    ...place(head, { turn: 0.25, y: -12, scale: 0.66 }),
  ];
};

/** It comes in over the card's left edge. */
const snake: Sign = (theme) => [
  ...rod("M-90 40Q-50 44-44 20T-10 0", theme.snakes[0].body, 34),
  ...face(theme),
];

const twins: Sign = (theme) => [
  ...place(face(theme), { x: -27, turn: 0.25, scale: 0.72 }),
  ...place(face({ ...theme, snakes: [mirrored(theme.snakes[0])] }), {
    x: 27,
    turn: 0.25,
    scale: 0.72,
  }),
  ...rod("M0-42V42", WHITE, 3, 4),
];

const plate: Sign = () => [
  ...solid(circle(0, 0, 30), WHITE, 6),
  fill(circle(0, 0, 19), "#dfe5ee"),
  ...rod("M-43 34V-30M-50-30v14q7 10 14 0v-14M42 34V-30q11 12 0 34", PAINTS.stone, 4, 5),
];

const flake: Sign = () => {
  const arms = [0, 1, 2, 3, 4, 5].map((at) => {
    const point = (reach: number, aside = 0): string =>
      polar(reach, at / 6 + 0.25 + aside).join(" ");
    return `M0 0L${point(42)}M${point(37, -0.055)}L${point(24)}L${point(37, 0.055)}`;
  });
  return rod(arms.join(""), "#d8f4ff", 6);
};

const beads: Sign = (theme) => [
  ...solid(circle(-17, 0, 2) + circle(-6, 0, 2), theme.snakes[0].body, 4),
  ...solid(circle(-40, 0, 13), theme.snakes[0].body, 6),
  ...place(face(theme), { x: 24, scale: 0.66 }),
];

const closingIn: Sign = () =>
  [0, 1, 2, 3].flatMap((at) =>
    place(rod("M0-50V-20M-13-32L0-18L13-32", PAINTS.gold, 8), { turn: (at + 0.5) / 4 })
  );

/** The colour of its card, its sign, and what stands to the left and right of that on the card. */
const TWISTS: Record<TwistName, readonly [colour: string, sign: Sign, left?: Sign, right?: Sign]> =
  {
    portal: ["#c9a7ff", item({ item: "portal" }), snake, item({ item: "portal" })],
    poison: ["#b5e06a", item({ item: "toadstool" }), food, item({ item: "toadstool" })],
    winged: ["#9fdcff", item({ item: "wings" })],
    shy: ["#ffc2d6", item({ item: "shy" }), snake],
    rotting: [
      "#e8c98a",
      item({ item: "rot", number: 3 }),
      item({ item: "rot", number: 5 }),
      item({ item: "rot", number: 1 }),
    ],
    numbers: [
      "#ffe27a",
      item({ item: "number", number: 1 }),
      snake,
      item({ item: "number", number: 2, solid: true }),
    ],
    keys: ["#6fd6c4", item({ item: "key" }), snake, item({ item: "chest" })],
    crates: ["#8fc4f5", item({ item: "crate" }), snake, item({ item: "mark" })],
    shield: ["#ffd0a0", item({ item: "shield", sides: 0b0111 }), snake],
    magnet: ["#a8e8e0", emblem("magnet"), food, food],
    masonry: ["#f5dfb8", () => OBJECTS.bricks],
    mines: [
      "#ff8d6b",
      item({ item: "mine", left: 0.5 }),
      item({ item: "blast" }),
      item({ item: "blast" }),
    ],
    statues: ["#b9dba4", stoneFace, item({ item: "statue" }), item({ item: "statue", number: 1 })],
    ice: ["#58b7e6", flake],
    shrink: [
      "#8f7ae0",
      closingIn,
      item({ item: "warning", left: 0 }),
      item({ item: "warning", left: 0 }),
    ],
    dark: ["#232a5c", emblem("dark"), () => place(OBJECTS.star, { scale: 0.5 }), food],
    flip: ["#6aa8f5", emblem("flip"), snake, (theme) => place(snake(theme), { turn: 0.5 })],
    mirror: ["#d9c8f5", twins],
    holes: ["#fff0a8", beads],
    trail: ["#ffbf8a", emblem("trail")],
    hunger: ["#ffb65c", plate, snake],
    peaceful: ["#ffe0ee", emblem("peaceful")],
    timed: ["#7fdc9a", emblem("timed")],
    sprint: ["#ff9aa8", emblem("sprint"), snake],
  };

export function twistSign(twist: TwistName, theme: Theme): Drawing {
  return TWISTS[twist][1](theme);
}

/** The sign lies within the middle square, to which a card may be cut down. */
export function twistCard(twist: TwistName): StillPicture {
  const [colour, sign, left, right] = TWISTS[twist];
  const over = (theme: Theme): Drawing => {
    const ground = theme.style === "dots" ? theme.empty : colour;
    const rays = Array.from(
      { length: 10 },
      (_, at) => polygon([[0, 0], polar(400, at / 10), polar(400, (at + 0.5) / 10)]),
    );
    return place([
      fill(box(-300, -200, 600, 400), darker(ground, 0.04)),
      fill(rays.join(""), lighter(ground, isDark(ground) ? 0.05 : 0.16)),
      fill(starPath(24, 158, 150), WHITE, isDark(ground) ? 0.1 : 0.4),
      ...place(left?.(theme) ?? [], { x: -218, y: 40, scale: 1.3 }),
      ...place(right?.(theme) ?? [], { x: 218, y: 40, scale: 1.3 }),
      ...place(sign(theme), { scale: 2.7 }),
    ], { x: 300, y: 200 });
  };
  return { width: 6, height: 4, map: new Uint8Array(24), over };
}
