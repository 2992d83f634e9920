/** The board of an old phone: one ink, and ten by ten dots to a cell. All is drawn heading up. */
import { colord } from "colord";
import { mix } from "../colour.ts";
import { box, type Drawing, fill, place, square } from "../drawing.ts";
import type { Look, LookKind } from "../look.ts";
import { SHADES, type Theme } from "./theme.ts";

// deno-fmt-ignore
const SPRITES = {
  head: `..######.. .########. ########## ########## #..####..#
         #..####..# ########## ########## ########## .########.`,
  dead: `.......... ...####... .########. #.#.##.#.# ##.####.##
         #.#.##.#.# ########## ########## .########. ..######..`,
  bend: `.......... .......... .....##### ...####### ...###.###
         ..###.#### ..######## ..######## ..######.. ..######..`,
  tail: `..######.. ..######.. ..######.. ...####... ...####...
         ...####... ....##.... ....##.... .....#.... ....#.....`,
  food: `.....###.. ....##.... .###.####. ########## ##....####
         ##.....### ##......## ###....### .########. ..######..`,
  crash: `.......... .##....##. .###..###. ..######.. ...####...
          ...####... ..######.. .###..###. .##....##. ..........`,
};

/** The middle four dots of a straight body, row by row. They tell the snakes apart. */
const BACKS = [
  "#### #..# .##. #### ####",
  "#### .... .... #### ####",
  "#### #..# #..# #### ####",
  "#..# #..# #..# #..# #..#",
  "..## ..## #### ##.. ##..",
  "#### #### #### #### ####",
];

function dots(sprite: string, colour: string, quarters = 0): Drawing {
  const runs = sprite.split(/\s+/).flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) =>
      box(10 * run.index - 50, 10 * y - 50, 10 * run[0].length, 10)
    )
  );
  return place([fill(runs.join(""), colour)], { turn: quarters / 4 });
}

/** The ink grows paler towards the tail, so that neighbouring coils differ. */
function body(look: Look, { eyes, empty }: Theme): Drawing {
  const { owner = 0, onward = 0, shade = 0, isTail, isGap, isTwin } = look;
  const heading = look.heading ?? onward;
  const ink = mix(eyes, empty, isGap ? 0.75 : (isTwin ? 0.3 : 0.14) + 0.28 * shade / SHADES);
  if (isTail) return dots(SPRITES.tail, ink, onward);
  const swing = (onward - heading + 4) % 4;
  // A bend to the left is one to the right, gone through the other way.
  if (swing % 2 === 1) return dots(SPRITES.bend, ink, swing === 1 ? heading : onward + 2);
  const half = BACKS[owner % BACKS.length].replace(/\S+/g, "..#$&#..");
  return dots(`${half} ${half}`, ink, onward);
}

const WALL = [-49, -24, 1, 26].flatMap((x, _, all) => all.map((y) => box(x, y, 23, 23))).join("");

export const DOTS: Partial<Record<LookKind, (look: Look, theme: Theme) => Drawing>> = {
  empty: () => [],
  wall: (_, { eyes }) => [fill(WALL, eyes, 0.26)],
  food: (_, { eyes }) => dots(SPRITES.food, eyes),
  head: ({ heading, dead }, { eyes }) => dots(SPRITES[dead ? "dead" : "head"], eyes, heading ?? 2),
  body,
  ghost: (_, { eyes }) => [fill(square(60), eyes, 0.2)],
};

export function crashDots({ eyes, empty }: Theme): Drawing {
  return [fill(square(100), empty), ...dots(SPRITES.crash, eyes)];
}

/** Any drawing in three tones of the screen's ink. */
export function monochrome(drawing: Drawing, { eyes, empty }: Theme): Drawing {
  return drawing.map((shape) => {
    const brightness = colord(shape.colour).brightness();
    const paleness = brightness < 0.4 ? 0 : brightness < 0.7 ? 0.4 : 1;
    return { ...shape, colour: mix(eyes, empty, paleness) };
  });
}
