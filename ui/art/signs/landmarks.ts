/** What stands in the middle of each chapter's map: its showpiece. Each is two cells a side. */
import type { Chapter } from "../../../engine/levels/campaign/route.ts";
import { box, circle, type Drawing, fill, line, oval, place } from "../drawing.ts";
import { PAINTS, rod, solid } from "./strokes.ts";

const { ink, white, red, orange, gold, pine, sand } = PAINTS;
const EDGE = 5;
const shape = (path: string, colour: string): Drawing => solid(path, colour, EDGE);

/** A drawing that points right, so many times round the origin. */
export function rosette(drawing: Drawing, count: number, first = 0): Drawing {
  return Array.from({ length: count }, (_, at) => place(drawing, { turn: (at + first) / count }))
    .flat();
}

const PETAL = "M22 0Q44-17 66 0Q44 17 22 0z";

const SUNFLOWER: Drawing = [
  ...rod("M0 0Q8 50 0 94", pine, 9, EDGE),
  ...shape("M2 80Q-14 40-58 52Q-44 88 2 80zM4 72Q24 36 62 46Q50 80 4 72z", "#3fae49"),
  ...place([
    ...rosette(shape(PETAL, "#ffa51f"), 12, 0.5),
    ...rosette(shape(PETAL, "#ffd92b"), 12),
    ...shape(circle(0, 0, 31), "#8a5226"),
    fill(oval(-11, -5, 4, 6) + oval(11, -5, 4, 6), ink),
    fill(oval(-19, 7, 6, 4) + oval(19, 7, 6, 4), "#e0794a"),
    line("M-10 9Q0 20 10 9", ink, 4),
  ], { y: -30 }),
];

const CLOCK_TOWER: Drawing = [
  ...shape(box(-82, 52, 54, 42) + box(28, 52, 54, 42), sand),
  ...shape("M-90 54l14-24h48v24zM90 54l-14-24H28v24z", "#d9603f"),
  fill([-70, -50, 40, 60].map((x) => box(x, 64, 11, 16, 3)).join(""), "#4a6fa5"),
  ...shape(box(-28, 0, 56, 94), "#e9b877"),
  line("M-27 34h16M8 44h19M-27 56h10M14 26h13", "#c9924f", 3),
  ...shape("M-12 94V72a12 12 0 0 1 24 0V94z", "#7a4a22"),
  ...shape(box(-36, -50, 72, 66, 5), sand),
  ...shape("M-44-48Q-14-62 0-96Q14-62 44-48z", "#3f7fb5"),
  ...place([
    ...shape(circle(0, 0, 27), gold),
    fill(circle(0, 0, 22), white),
    ...rosette([line("M17 0h2", ink, 2.5)], 12),
    line("M0-15V0L10 6", ink, 4),
  ], { y: -16 }),
];

const VOLCANO: Drawing = [
  ...shape(
    circle(-26, -68, 18) + circle(2, -76, 21) + circle(30, -66, 17) + circle(0, -52, 18),
    "#cfc8cc",
  ),
  ...shape("M-18-20L-34-56L-12-42L0-72L12-42L34-56L18-20z", gold),
  ...shape("M-96 90Q-44 44-28-24Q0-14 28-24Q44 44 96 90Q0 100-96 90z", "#80605c"),
  fill("M28-22Q44 44 93 89Q60 93 30 94Q40 40 14-18z", "#654a4a"),
  ...shape(
    "M-28-24Q0-14 28-24L37 8Q28 18 22 4Q20 50 8 46Q0 42 0 12Q-8 2-12 20Q-20 38-25 12Q-32 16-36 6z",
    "#ff6a24",
  ),
  line("M-16-12Q0-6 14-11M11 6V28", gold, 4),
  ...shape(circle(-54, -38, 6) + circle(56, -32, 7) + circle(66, -58, 4), orange),
];

const DRAGON: Drawing = [
  ...shape("M-96 92Q-70 46 0 48T96 92z", gold),
  line("M-66 80h10M-36 86h10M4 84h10M44 86h10M66 76h8", "#fff3a8", 5),
  ...shape("M-14 14Q-20-50-70-80Q-66-54-96-36Q-72-32-78-4Q-56-10-46 22z", "#ff9a4a"),
  line("M-68-74Q-50-30-46 16M-68-74Q-76-40-74-10", "#b5481c", 3),
  ...rod("M-44 54Q-90 62-86 26", red, 12, EDGE),
  ...shape("M-98 28l12-22l12 22z", gold),
  ...shape(oval(-12, 40, 48, 31), red),
  ...rod("M14 32Q32 10 26-26", red, 30, EDGE),
  fill(oval(0, 38, 36, 24), red),
  line("M40-6Q40 38 10 60", sand, 10),
  ...shape(oval(-28, 68, 17, 8) + oval(22, 68, 15, 8), "#d8322c"),
  ...shape("M14-52Q0-68 0-88Q18-76 30-58zM34-58Q28-76 34-92Q46-76 48-54z", sand),
  ...shape("M6-38Q8-62 36-60Q54-60 62-44Q92-46 92-26Q90-8 56-10Q8-6 6-38z", red),
  ...shape("M66-18l4 11l5-12zM52-17l4 10l4-10z", white),
  line("M44-20Q66-14 88-22", "#6b1410", 3.5),
  fill(oval(40, -40, 9, 9), "#ffe14a"),
  fill(oval(42, -40, 3, 7) + circle(80, -34, 3), ink),
  line("M28-52L52-45", "#6b1410", 4),
];

export const LANDMARKS: Record<Chapter, Drawing> = {
  garden: SUNFLOWER,
  town: CLOCK_TOWER,
  wilds: VOLCANO,
  depths: DRAGON,
};
