import type { FruitName } from "../../../engine/store/looks.ts";
import { BLACK, darker, WHITE } from "../colour.ts";
import { circle, type Drawing, fill, line, outlined, oval, type Shape } from "../drawing.ts";

const LEAF = "#55bd3b";
const STALK = "#6b3f1d";

export const FLOOR_SHADOW: Shape = fill(oval(0, 40, 33, 9), BLACK, 0.16);

function flesh(path: string, colour: string): Drawing {
  return outlined(path, colour, darker(colour, 0.42), 8);
}

function leaf(x: number, y: number): Drawing {
  return flesh(`M${x} ${y}c3-13 14-16 27-13c-3 12-14 17-27 13z`, LEAF);
}

function gleam(path: string): Shape {
  return line(path, WHITE, 8, 0.7);
}

const GRAPES = [[0, 28], [-13, 9], [13, 9], [-25, -12], [25, -12], [0, -11]] as const;

/** An apple has the theme's colour for food. */
const FRUITS: Record<FruitName, (colour: string) => Drawing> = {
  apple: (colour) => [
    ...flesh(
      "M0-22C16-36 42-26 41 2C40 28 22 46 0 39C-22 46-40 28-41 2C-42-26-16-36 0-22z",
      colour,
    ),
    fill("M40-6C44 26 22 46 0 39C-14 43-27 38-34 25C-6 38 34 28 40-6z", darker(colour, 0.17)),
    line("M0-19Q-1-33-7-42", STALK, 7),
    ...leaf(2, -31),
    gleam("M-28 2Q-28-12-17-15"),
  ],
  cherries: () => [
    line("M-20 4Q-12-26 6-38Q20-18 22 6", "#3d7d2a", 6),
    ...flesh(circle(-22, 17, 22), "#e0213f"),
    ...flesh(circle(22, 21, 22), "#f0344c"),
    ...leaf(7, -32),
    gleam("M-34 15q1-8 8-10M10 19q1-8 8-10"),
  ],
  strawberry: () => [
    ...flesh("M0-26C22-34 42-22 37 0C32 22 14 43 0 43S-32 22-37 0C-42-22-22-34 0-26z", "#f5344f"),
    line("M-20 0v3M0 2v3M20 0v3M-11 17v3M11 17v3M0 30v3", "#ffe9a3", 6),
    ...flesh("M0-30L-24-36L-15-26L-27-16L-8-19L0-9L8-19L27-16L15-26L24-36z", LEAF),
    line("M0-28V-43", "#3d7d2a", 7),
  ],
  orange: () => [
    ...flesh(circle(0, 5, 38), "#ff9416"),
    fill("M38 2A38 38 0 0 1-30 28C-4 38 32 30 38 2z", "#ee7510"),
    line("M14 12h1M22 2h1M6 22h1", "#d8650a", 5),
    ...leaf(0, -28),
    gleam("M-26 2Q-25-13-13-19"),
  ],
  grapes: () => [
    line("M0-24Q0-36-8-43", STALK, 7),
    ...leaf(2, -30),
    ...GRAPES.flatMap(([x, y]) => flesh(circle(x, y, 14), "#a24fe0")),
    fill(GRAPES.map(([x, y]) => circle(x - 4, y - 5, 4)).join(""), WHITE, 0.65),
  ],
  banana: () => [
    ...flesh("M22-36L33-34C54 10 14 52-38 33L-42 22C-8 24 24 6 22-36z", "#ffd92b"),
    line("M31-18C32 14 4 34-28 29", "#e0a412", 5),
    line("M27-35v-7M-41 27h-2", STALK, 9),
  ],
  melon: () => [
    ...flesh("M-45-14A45 50 0 0 0 45-14z", "#3aa843"),
    fill("M-38-14A38 42 0 0 0 38-14z", "#eefad2"),
    fill("M-33-14A33 36 0 0 0 33-14z", "#fa4457"),
    line("M-17-4l-1 4M0 4v5M17-4l1 4", "#3a1a1a", 6),
  ],
  pear: () => [
    ...flesh("M0-32C16-32 15-12 26 0C42 20 28 43 0 43S-42 20-26 0C-15-12-16-32 0-32z", "#d5df35"),
    fill("M32 12C36 30 22 43 0 43C-12 43-22 39-28 31C-4 38 26 34 32 12z", "#aec427"),
    line("M0-30Q-1-38-6-44", STALK, 7),
    ...leaf(3, -31),
    gleam("M-21 17Q-20 7-13 1"),
  ],
};

export function fruitDrawing(fruit: FruitName, colour: string): Drawing {
  return [FLOOR_SHADOW, ...FRUITS[fruit](colour)];
}
