/** The dark, and the lights in it. */
import { isDark, mix } from "../colour.ts";
import { CELL, type Drawing, fill, HALF, Memo, type Point, polygon, square } from "../drawing.ts";
import type { Lamp, Look } from "../look.ts";
import type { Theme } from "../themes/theme.ts";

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

/** In cells: how far a round light goes past its radius, and over how much of it it fades at most. */
const SPILL = 0.15;
const FADE = 2.4;
/** It fades in so many steps, whose edges are followed on a mesh of so many squares to a cell's side. */
const STEPS = 22;
const MESH = 3;
const FLAME = "#ffb02e";
const EMBER = "#6b2408";

/** A lit cell has `corners`. Lamplight is round and warm; the plainer styles dim from corner to corner. */
export function darkDrawing({ corners, lamps }: Look, theme: Theme): Drawing {
  const { style, night, empty } = theme;
  if (style === "tubes" && lamps) {
    const ember = mix(night, EMBER, !isWarm(theme) ? 0 : isDark(empty) ? 0.3 : 1);
    const veils = lamplights.get([night, ember, ...lamps], () => veilsRound(lamps, night, ember));
    return corners ? veils : [fill(square(CELL), empty), ...lampGlow(theme), ...veils];
  }
  if (!corners?.some(Boolean)) return [fill(square(CELL), night)];
  return VEILS.flatMap(([level, opacity]) => {
    const path = partBelow(level, CORNERS, corners);
    return path ? [fill(path, night, opacity)] : [];
  });
}

/** The warmth on a lit floor. It lies under what is in the cell, which keeps its colours. */
export function lampGlow(theme: Theme): Drawing {
  return isWarm(theme) ? [fill(square(CELL), FLAME, isDark(theme.empty) ? 0.17 : 0.24)] : [];
}

/** Themes with plain walls are chosen for their plain colours. */
function isWarm({ walls }: Theme): boolean {
  return walls.kind !== "solid";
}

export function reachesCell([x, y, radius]: Lamp): boolean {
  const gap = (away: number): number => Math.max(0, Math.abs(away) - 0.5);
  return Math.hypot(gap(x), gap(y)) < radius + SPILL;
}

const lamplights = new Memo<Drawing>();

function veilsRound(lamps: readonly Lamp[], night: string, ember: string): Drawing {
  /** Below 0 in the dark, and from 1 on in full light. */
  const lightAt = ([x, y]: Point): number =>
    Math.max(...lamps.map(([lampX, lampY, radius]) => {
      const depth = radius + SPILL - Math.hypot(x / CELL - lampX, y / CELL - lampY);
      return depth / Math.min(FADE, 0.8 * radius);
    }));
  const squares = Array.from({ length: MESH ** 2 }, (_, at) => {
    const middle = [at % MESH, Math.floor(at / MESH)].map((n) => (n + 0.5) * CELL / MESH - HALF);
    const points = CORNERS.map(([x, y]): Point => [middle[0] + x / MESH, middle[1] + y / MESH]);
    return { points, lights: points.map(lightAt) };
  });
  const brightest = Math.max(...squares.flatMap(({ lights }) => lights));
  /** The share of the floor that shows. It stays high until near the rim, where walls must be seen. */
  const shown = (step: number): number => 1 - (1 - step / STEPS) ** 2;
  return Array.from({ length: STEPS }, (_, at) => STEPS - 1 - at).flatMap((step) => {
    const level = (step + 0.5) / STEPS;
    const path = brightest < level
      ? square(CELL)
      : squares.map(({ points, lights }) => partBelow(level, points, lights)).join("");
    const colour = mix(night, ember, Math.min(1, step / 9));
    return path ? [fill(path, colour, 1 - shown(step) / shown(step + 1))] : [];
  });
}

/** The part of a square that has less light than `level`, given the light at its corners. */
function partBelow(level: number, corners: readonly Point[], lights: readonly number[]): string {
  const points = corners.flatMap(([x, y], at): Point[] => {
    const next = (at + 1) % 4;
    const share = (level - lights[at]) / (lights[next] - lights[at]);
    const crossing: Point = [
      x + (corners[next][0] - x) * share,
      y + (corners[next][1] - y) * share,
    ];
    return [
      ...lights[at] < level ? [corners[at]] : [],
      ...share > 0 && share < 1 ? [crossing] : [],
    ];
  });
  return points.length > 0 ? polygon(points) : "";
}
