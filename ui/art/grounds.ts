/** The land outside the wall, at dusk. It is dim, so that nobody takes any of it for part of the game. */
import { createRandom, fraction } from "../../engine/random.ts";
import { darker, mix } from "./colour.ts";
import {
  box,
  CELL,
  circle,
  type Drawing,
  fill,
  oval,
  place,
  polar,
  type Shape,
} from "./drawing.ts";
import type { Theme } from "./themes/theme.ts";
import { floorDrawing } from "./things/floor.ts";

/** In cells, from the board's top left corner. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The board's light reaches so many cells out. */
const GLOW_CELLS = 7;
const SPRIG_SHARE = 0.2;
const BUSH_SHARE = 0.075;

/** Fills `whole`. Nothing stands on the board, or behind the panel's words. */
export function groundsDrawing(theme: Theme, whole: Area, board: Area, panel: Area): Drawing {
  const { paper, empty } = theme;
  const sprigs = theme.sprigs.map(({ kind, colour }) => ({
    kind,
    colour: mix(paper, colour, 0.3),
  }));
  const [floor, things, bushes]: Shape[][] = [[], [], []];
  for (let y = Math.floor(whole.top); y < whole.bottom + 1; y++) {
    for (let x = Math.floor(whole.left); x < whole.right; x++) {
      // Each cell has its own chance, so that the land stays as it is when the window grows.
      const random = createRandom(((x + 500) * 1000 + y + 500) >>> 0);
      const [luck, size] = [fraction(random), fraction(random)];
      const [fromBoard, fromPanel] = [board, panel].map((area) => distance(x + 0.5, y + 0.5, area));
      if (fromBoard === 0 && distance(x + 1, y + 1, board) === 0) continue;
      const light = Math.max(0, 1 - fromBoard / GLOW_CELLS) * Math.min(1, 0.3 + fromPanel / 2);
      const tint = ((x + y) % 2 === 0 ? 0.025 : 0) * (1 + light) + 0.09 * light ** 2;
      floor.push(fill(box(x * CELL, y * CELL, CELL + 2, CELL + 2), mix(paper, empty, tint)));
      const at = { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
      const room = Math.min(fromBoard, fromPanel);
      if (room > 1.6 && luck < BUSH_SHARE * Math.min(1.5, room / 4)) {
        const scale = Math.min(room / 2, 0.7 + size);
        bushes.push(...place(bush(theme, size), { ...at, scale }));
      } else if (room > 0.4 && luck > 1 - SPRIG_SHARE) {
        things.push(...place(floorDrawing(Math.floor(size * 99), { ...theme, sprigs }), at));
      }
    }
  }
  return [...floor, ...things, ...bushes];
}

function distance(x: number, y: number, { left, top, right, bottom }: Area): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** A round clump in the land's own colour: a bush, a reef or a heap of stones. */
function bush({ paper, empty, walls }: Theme, chance: number): Drawing {
  const lobes = (spread: number, radius: number, lift: number): string =>
    [0, 1, 2, 3, 4, 5].map((lobe) => {
      const [x, y] = polar(spread, lobe / 6 + chance);
      return circle(x - lift / 2, 0.85 * y - lift, radius + 5 * (lobe % 3));
    }).join("") + circle(-lift / 2, -lift, spread);
  const tone = (share: number): string => mix(paper, mix(empty, walls.trim, 0.5), share);
  return [
    fill(oval(10, 34, 98, 72), darker(paper, 0.25)),
    fill(lobes(50, 36, 0), tone(0.1)),
    fill(lobes(36, 28, 14), tone(0.18)),
    fill(lobes(16, 15, 30), tone(0.26)),
  ];
}
