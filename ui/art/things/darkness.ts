/** The dusk at the rim of a light. */
import { type Drawing, fill, HALF, type Point, polygon } from "../drawing.ts";

export const FULL_LIGHT = 6;

/** What has less light than a veil's level lies under it. Together they darken by degrees. */
const VEILS = [
  [5.5, 0.1],
  [4.5, 0.12],
  [3.5, 0.14],
  [2.7, 0.17],
  [2, 0.2],
  [1.4, 0.27],
  [0.9, 0.36],
  [0.5, 0.5],
  [0.15, 1],
];
const CORNERS: readonly Point[] = [[-HALF, -HALF], [HALF, -HALF], [HALF, HALF], [-HALF, HALF]];

/** `lights` is the light at each corner of the cell, clockwise from the upper left. */
export function duskDrawing(lights: readonly number[], colour: string): Drawing {
  return VEILS.flatMap(([level, opacity]) => {
    const points = CORNERS.flatMap(([x, y], at): Point[] => {
      const next = (at + 1) % 4;
      const share = (level - lights[at]) / (lights[next] - lights[at]);
      const crossing: Point = [
        x + (CORNERS[next][0] - x) * share,
        y + (CORNERS[next][1] - y) * share,
      ];
      return [
        ...lights[at] < level ? [CORNERS[at]] : [],
        ...share > 0 && share < 1 ? [crossing] : [],
      ];
    });
    return points.length > 0 ? [fill(polygon(points), colour, opacity)] : [];
  });
}
