/** A snake's head, seen from above. It faces right. */
import type { FaceName } from "../../../engine/store/looks.ts";
import { darker, WHITE } from "../colour.ts";
import { box, circle, type Drawing, fill, line, outlined, oval, place, polar } from "../drawing.ts";
import type { Skin } from "../themes/theme.ts";

export interface Expression {
  /** Where the eyes look: a share of a full turn, clockwise from straight ahead. */
  readonly gaze?: number;
  /** How far the mouth is open, and the tongue is out, from 0 to 1. */
  readonly gape?: number;
  readonly tongue?: number;
  readonly worried?: boolean;
  readonly dead?: boolean;
}

const INK = "#1c1a2b";
const TONGUE = "#f0355a";
const SKULL = "M-50 0C-50-30-32-48-6-48C24-48 64-34 64 0S24 48-6 48C-32 48-50 30-50 0z";
/** The skull without its back, where the neck joins it. */
const SNOUT = "M-34-38Q-22-48-6-48C24-48 64-34 64 0S24 48-6 48Q-22 48-34 38";
/** The body's colour runs over the back of the head, to a point between the eyes. */
const NAPE = "M-14-47C-36-44-50-27-50 0S-36 44-14 47";
const CAP = "M-14-47C-36-44-49-30-55-20V20C-49 30-36 44-14 47L-26 12L-16 0L-26-12z";
const EYE_X = -2;
const EYE_Y = 28;

/** One path for each side of the face. `side` is -1 or 1. */
function pair(path: (side: number) => string): string {
  return path(-1) + path(1);
}

function eyeballs(radius: number): string {
  return pair((side) => circle(EYE_X, side * EYE_Y, radius));
}

const SMILE = "M39-19Q61 0 39 19";
const GASP: Drawing = [fill(oval(47, 0, 10, 14), "#6b0f2a")];
/** Tiny pupils, raised brows and two flying drops of sweat. */
const FRIGHT: Drawing = [
  fill(eyeballs(7), INK),
  line(pair((side) => `M-42 ${side * 9}Q-33 ${side * 30} -35 ${side * 50}`), INK, 8),
  ...outlined(
    pair((side) =>
      `M-12 ${side * 62}Q-44 ${side * 62} -42 ${side * 80}Q-24 ${side * 98} -12 ${side * 62}z`
    ),
    "#9fe0ff",
    "#1f6fb0",
    6,
  ),
];

/** What each face wears over its eyes. */
const FACES: Record<FaceName, (skin: Skin) => Drawing> = {
  happy: () => [],
  lashes: () => [
    line("M-20-40l-11-7M-9-49l-5-11M5-49l3-11M-20 40l-11 7M-9 49l-5 11M5 49l3 11", INK, 5),
    fill(pair((side) => oval(33, side * 25, 9, 7)), "#ff7d9c", 0.8),
  ],
  fierce: ({ head }) => [
    fill(pair((side) => `M6 ${side * 7}L-17 ${side * 44}Q-38 ${side * 8} 6 ${side * 7}z`), head),
    line(pair((side) => `M6 ${side * 7}L-19 ${side * 46}`), INK, 8),
  ],
  sleepy: ({ head }) => [
    fill(pair((side) => `M0 ${side * EYE_Y - 21}a21 21 0 1 0 0 42z`), darker(head, 0.14)),
    line(pair((side) => `M0 ${side * 8}v${side * 40}`), INK, 5),
  ],
  shades: () => [
    line("M-10-48V48", INK, 8),
    fill(box(-26, -53, 49, 49, 19) + box(-26, 4, 49, 49, 19), INK),
    line("M-10-22l14-14M-10 34l14-14", WHITE, 5, 0.6),
  ],
  crown: () => [
    ...outlined("M-26-22V22L-60 32L-47 13L-68 0L-47-13L-60-32z", "#ffc82b", "#8a5600", 8),
    fill(circle(-38, 0, 6), "#e8284a"),
  ],
};

/** The mirror's twin has a head of glass, so that nobody takes it for the one that they steer. */
export function mirrored(skin: Skin): Skin {
  return { ...skin, head: "#cfe3f5", body: "#a9c4dc", face: "sleepy" };
}

export function headDrawing(skin: Skin, expression: Expression = {}): Drawing {
  const head = bareHead(skin, expression);
  return skin.dress?.(head) ?? head;
}

function bareHead(skin: Skin, expression: Expression): Drawing {
  const { gaze = 0, gape = 0, tongue = 0, worried, dead } = expression;
  const rim = darker(skin.head, 0.55);
  const jaw = gape > 0 ? oval(18 + 24 * gape, 0, 46, 32 + 11 * gape) : "";
  return [
    ...forkedTongue(gape > 0 ? 0 : dead ? 0.5 : tongue),
    ...skin.halo ? [line(SNOUT + jaw + eyeballs(21), skin.halo, 20)] : [],
    ...outlined(SKULL + jaw, darker(skin.head, 0.1), rim),
    fill(oval(7 + 11 * gape, 0, 54 + 11 * gape, 38), skin.head),
    line(NAPE, darker(skin.body, 0.5), 9),
    fill(CAP, skin.body),
    line("M28-8h1M28 8h1", rim, 6),
    ...gape > 0 ? openMouth(gape) : dead ? [] : worried ? GASP : [line(SMILE, rim, 4.5)],
    ...outlined(eyeballs(worried ? 26 : 21), WHITE, rim, 8),
    ...dead ? crossedEyes() : worried ? FRIGHT : [...pupils(gaze), ...FACES[skin.face](skin)],
  ];
}

function pupils(gaze: number): Drawing {
  const [x, y] = polar(8, gaze);
  const glints = pair((side) => circle(EYE_X - 3, side * EYE_Y - 4, 4));
  return place([fill(eyeballs(12), INK), fill(glints, WHITE)], { x, y });
}

function crossedEyes(): Drawing {
  return [line(pair((side) => `M-12 ${side * EYE_Y - 10}l20 20m0-20l-20 20`), INK, 7)];
}

function forkedTongue(out: number): Drawing {
  if (out <= 0) return [];
  return place([line("M10 0H46l12-9M46 0l12 9", TONGUE, 7)], { x: 6 + 30 * out });
}

function openMouth(gape: number): Drawing {
  const half = 20 + 13 * gape;
  const chin = 56 + 40 * gape;
  return [
    fill(`M36 ${-half}Q44 0 36 ${half}C${chin} ${half} ${chin} ${-half} 36 ${-half}z`, "#6b0f2a"),
    fill(oval(45 + 23 * gape, 0, 3 + 9 * gape, 7 + 8 * gape), TONGUE),
    fill(
      pair((side) =>
        `M38 ${side * (half - 3)}l${4 + 14 * gape} ${side * -7}L39 ${side * (half - 15)}z`
      ),
      WHITE,
    ),
  ];
}
