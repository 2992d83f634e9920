/** Small pictures of things, each of a cell's size, for the campaign's map and for badges. */
import {
  box,
  circle,
  type Drawing,
  fill,
  line,
  oval,
  place,
  polar,
  polygon,
  starPath,
} from "../drawing.ts";
import { PAINTS, rod, solid } from "./strokes.ts";

const { ink, white, red, orange, gold, green, pine, sky, blue, purple, pink, wood, sand, stone } =
  PAINTS;

function hexagon(x: number, y: number): Drawing {
  const path = polygon(Array.from({ length: 6 }, (_, at) => polar(21, (at + 0.5) / 6)));
  return place(solid(path, gold), { x, y });
}

function door(x: number, colour: string): Drawing {
  return [
    ...solid(`M${x - 17} 34V-14a17 17 0 0 1 34 0V34z`, colour),
    fill(circle(x + 7, 8, 4), ink),
  ];
}

export const OBJECTS = {
  daisy: [
    ...solid([0, 1, 2, 3, 4, 5].map((at) => circle(...polar(27, at / 6), 15)).join(""), white),
    ...solid(circle(0, 0, 14), gold),
  ],
  posts: [
    ...rod("M-40-6H40M-40 20H40", sand, 8),
    ...solid([-26, 0, 26].map((x) => `M${x - 8} 38V-24l8-12l8 12V38z`).join(""), wood, 7),
  ],
  duck: [
    ...solid("M32-24l16 6l-16 7z", orange),
    ...solid(`M-42-4Q-20 8 6-4Q40-4 36 16Q30 36-4 36T-42-4z`, gold),
    ...solid(circle(17, -19, 17), gold),
    fill(circle(21, -22, 4), ink),
    line("M-18 14Q-4 26 10 12", "#c98a00", 5),
  ],
  gate: [
    ...rod("M-16 36V-26M16 36V-26M0 36V-32M-32 6H32", white, 5),
    ...rod("M-34 38V-6a34 32 0 0 1 68 0V38", pine, 12),
  ],
  hedge: [
    ...solid("M-40 30Q-52 4-30-4Q-30-30-6-26Q12-42 24-14Q52-10 40 30z", pine),
    fill(circle(-22, 12, 6) + circle(2, -8, 6) + circle(22, 14, 6), pink),
  ],
  rabbit: [
    ...solid(oval(-15, -20, 10, 25) + oval(15, -20, 10, 25) + oval(0, 18, 31, 25), white),
    fill(oval(-15, -22, 4, 16) + oval(15, -22, 4, 16) + oval(0, 24, 6, 4), pink),
    fill(circle(-13, 13, 4) + circle(13, 13, 4), ink),
  ],
  signpost: [
    ...rod("M0 42V-40", wood, 9),
    ...solid("M-24-32H26l14 12l-14 12H-24z", gold),
    ...solid("M24 2H-26l-14 12l14 12H24z", red),
  ],
  tree: [
    ...rod("M0 38V6", wood, 12),
    ...solid(circle(0, -20, 22) + circle(-20, -2, 20) + circle(20, -2, 20), green),
    fill(circle(-20, 0, 7) + circle(2, -22, 7) + circle(19, 2, 7), red),
  ],
  wave: [
    ...solid("M-42 34C-30 24-34-34 10-34Q38-32 36-8Q18-20 10-4Q8 22 42 20V34z", blue),
    line("M-14-6Q-6-26 14-24", white, 7),
  ],
  fountain: [
    ...rod("M0 14V-20Q2-42 22-32Q32-22 32-4M0-20Q-2-42-22-32Q-32-22-32-4", sky, 7),
    ...solid("M-40 12H40Q36 30 12 30v10h-24V30Q-36 30-40 12z", stone),
  ],
  boat: [
    ...solid("M4-42Q34-16 36 10H4z", white),
    ...solid("M-6-28L-32 10H-6z", gold),
    ...solid("M-40 20H40L26 38H-26z", red),
  ],
  doors: [...door(-22, blue), ...door(22, orange)],
  gem: [
    ...solid("M-24-30H24L42-8L0 40L-42-8z", sky),
    line("M-38-8H38M-12-28L-16-8L0 34L16-8L12-28", white, 4),
  ],
  hourglass: [
    ...solid("M-24-36H24Q24-10 5 0Q24 10 24 36H-24Q-24 10-5 0Q-24-10-24-36z", "#e2f5fd"),
    fill("M-16-18H16L0 0zM0 12L21 34H-21z", orange),
    ...rod("M-28-38H28M-28 38H28", wood, 7),
  ],
  road: [
    ...rod("M-34 30H18a15 15 0 0 0 0-30H-18a15 15 0 0 1 0-30H34", stone, 14),
    line("M-30 30h8M-6 30h8M18 30h2M12 0H4M-10 0h-8M-12-30h8M12-30h8", white, 4),
  ],
  drop: [
    ...solid("M0-42C14-18 32-4 32 12a32 30 0 0 1-64 0C-32-4-14-18 0-42z", blue),
    line("M-18 12Q-16 26-4 28", white, 7),
  ],
  heart: [
    ...solid("M0 38C-72-8-28-60 0-22C28-60 72-8 0 38z", red),
    line("M-28-8q0-12 10-13", white, 7),
  ],
  corners: rod("M-34-10v-24h24M10-34h24v24M34 10v24H10M-10 34h-24V10", purple, 12),
  stairs: solid("M-38 36V12h25v-24h25v-24h26V36z", orange),
  tent: [
    ...solid(box(-30, 0, 60, 36), white),
    fill("M-10 36V20a10 10 0 0 1 20 0V36z", ink),
    ...solid("M0-40Q16-12 42 2H-42Q-16-12 0-40z", red),
    fill("M0-36L14 2H-14z", white),
  ],
  bricks: solid(
    box(-40, 14, 36, 19, 3) + box(4, 14, 36, 19, 3) + box(-18, -11, 36, 19, 3) +
      box(-40, -36, 36, 19, 3) + box(4, -36, 36, 19, 3),
    "#e0694a",
    7,
  ),
  butterfly: [
    ...solid(circle(-18, 20, 16) + circle(18, 20, 16), gold),
    ...solid("M0 4C-10-46-52-40-40-10Q-30 10 0 4C10-46 52-40 40-10Q30 10 0 4z", pink),
    fill(circle(-25, -14, 6) + circle(25, -14, 6), white),
    line("M0-16V26", ink, 9),
  ],
  target: [
    ...solid(circle(0, 0, 39), red),
    fill(circle(0, 0, 27), white),
    fill(circle(0, 0, 14), red),
  ],
  star: place(solid(starPath(5, 44, 21), gold), { y: 3 }),
  whirl: rod("M0 2a7 7 0 0 1 14 0a16 16 0 0 1-32 0a26 26 0 0 1 52 0a36 36 0 0 1-46 34", blue, 9),
  honeycomb: [...hexagon(0, -19), ...hexagon(-21, 17), ...hexagon(21, 17)],
  castle: [
    ...solid("M-36 38V-34h14v12h14v-12H8v12h14v-12h14V38z", stone),
    fill("M-12 38V14a12 12 0 0 1 24 0V38z", ink),
  ],
  basket: [
    ...rod("M-26 0a26 36 0 0 1 52 0", wood, 6),
    ...solid(circle(-10, -6, 12), red),
    ...solid(circle(12, -4, 11), green),
    ...solid("M-40 0H40L30 36H-30z", wood),
    line("M-32 13H32M-28 25H28M-14 4V32M14 4V32", sand, 4),
  ],
  island: [
    ...rod("M-2 26Q10 4 2-20", wood, 8),
    ...solid("M2-22Q-24-46-40-10Q-18-24 2-20Q22-20 38-4Q34-48 2-22z", green),
    ...solid("M-40 38Q0 6 40 38z", sand),
  ],
  temple: [
    ...rod("M-26-8V30M0-8V30M26-8V30", white, 10),
    ...solid("M-42-14L0-40L42-14z" + box(-40, 30, 80, 8), sand),
  ],
  maze: rod("M-14 36H36V-36H-36V36M-36 12H-12V-12H12V14", pine, 9),
  ring: [
    ...rod("M14-28A31 31 0 1 1-20-24", green, 14),
    ...solid(oval(6, -28, 19, 15), gold),
    fill(circle(4, -32, 4), ink),
  ],
  crown: [
    ...solid("M-34 30L-42-24L-18-2L0-34L18-2L42-24L34 30z", gold),
    fill(circle(0, 12, 8), red),
  ],
  cup: [
    ...rod("M-22-24H-38Q-38 2-16 4M22-24H38Q38 2 16 4", gold, 6),
    ...solid("M-24-36H24V-10Q22 10 6 14V26H20V38H-20V26H-6V14Q-22 10-24-10z", gold),
    line("M-13-26v16", white, 6),
  ],
  bolt: solid("M12-42L-28 8H-4L-12 42L28-10H4z", gold),
  calendar: [
    ...solid(box(-34, -32, 68, 68, 9), white),
    fill("M-34-12V-24q0-8 8-8H26q8 0 8 8V-12z", red),
    line("M-16 12l11 11l21-23", pine, 9),
  ],
  ghost: [
    ...solid("M-32 38V-6a32 32 0 0 1 64 0V38L16 26L0 38L-16 26z", white),
    fill(oval(-12, -6, 6, 9) + oval(12, -6, 6, 9), ink),
  ],
  flag: [...solid("M-26-36H38L22-15L38 6H-26z", red), ...rod("M-28 40V-38", wood, 7)],
  map: [
    ...solid("M-40-26L-14-34L14-26L40-34V26L14 34L-14 26L-40 34z", sand),
    line("M-28 16Q-16-16 0 4T14 0", wood, 5),
    line("M16-18l14 14m0-14l-14 14", red, 7),
  ],
  book: [
    ...solid(box(-30, -38, 60, 76, 7), blue),
    fill(box(-24, 22, 54, 10, 3), white),
    ...place([fill(starPath(5, 18, 8), gold)], { y: -8 }),
  ],
  glass: [
    ...rod("M0 4V36M-18 38H18", "#e2f5fd", 5),
    ...rod("M8-20L22-42", green, 5),
    ...solid("M-36-26H36L0 10z", pink),
  ],
  globe: [
    ...solid(circle(0, 0, 38), blue),
    fill(
      "M-30-20Q-10-42 2-26Q-2-10-14-6Q-6 14-18 22Q-24 2-36-4zM14-8Q30-20 37-2Q36 24 14 32Q20 12 8 6z",
      green,
    ),
  ],
  helmet: [
    ...solid("M-34 20a34 48 0 0 1 68 0z", gold),
    ...solid(box(-44, 18, 88, 11, 5) + box(-7, -33, 14, 34, 5), orange, 7),
  ],
  broom: [
    ...rod("M34-38L2 4", wood, 8),
    ...solid("M-8-4L12 12Q8 32-6 42Q-30 36-42 16Q-22 12-8-4z", gold),
    line("M-7-1L9 12", red, 7),
  ],
  turn: rod("M24 36V4Q24-14 4-14H-30M-12-34L-32-14L-12 6", orange, 12),
  scissors: [
    ...rod("M-12 16L22-38M12 16L-22-38", stone, 8),
    ...rod(circle(-20, 26, 12) + circle(20, 26, 12), red, 6),
  ],
  trap: [
    ...solid(oval(0, 12, 42, 24), stone),
    fill(oval(0, 12, 30, 14), ink),
    ...solid("M-38 6l7-36l12 26l9-32l10 28l10-28l9 32l12-26l7 36Q0-12-38 6z", white, 6),
  ],
} satisfies Record<string, Drawing>;

export type ObjectName = keyof typeof OBJECTS;
