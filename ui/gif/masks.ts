/** Which pixels a shape covers, and how much of each. */
import { pointsOnPath } from "points-on-path";
import type { Point, Shape } from "../art/drawing.ts";

/** How far a polygon may stray from the curve that it stands for, in the units of a drawing. */
const TOLERANCE = 0.1;
/** A row of pixels is sampled on so many lines, which smooths the edges. */
const SAMPLE_LINES = 4;

/** A shape is placed to within one of so many parts of a pixel, and its size and turn more finely. */
const PLACES_A_PIXEL = 64;
const SCALE_STEPS = 100_000;
/** With more masks than this, all are forgotten. */
const MAX_MASKS = 20_000;
/** The cover of a whole pixel. */
export const COVERED = 255;

/** A rectangle of pixels. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Where the origin of a drawing lands on a canvas, and how many pixels a unit has. */
export interface Projection {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Mask extends Area {
  /** For each pixel of the area, from 0 to `COVERED`. */
  readonly cover: Uint8ClampedArray;
}

/** Most shapes come again and again, in other colours and other cells. Each is worked out once. */
export class Masks {
  /** By the path, and then by how it is laid on the pixels. */
  readonly #known = new Map<string, Map<string, Mask>>();
  #count = 0;

  of({ path, width = 0, transform }: Shape, { x, y, scale }: Projection): Mask {
    const [a, b, c, d, e, f] = transform ?? [1, 0, 0, 1, 0, 0];
    const across = Math.round((x + scale * e) * PLACES_A_PIXEL);
    const down = Math.round((y + scale * f) * PLACES_A_PIXEL);
    const left = Math.floor(across / PLACES_A_PIXEL);
    const top = Math.floor(down / PLACES_A_PIXEL);
    const pose = [a, b, c, d].map((factor) => Math.round(factor * scale * SCALE_STEPS));
    pose.push(across - left * PLACES_A_PIXEL, down - top * PLACES_A_PIXEL, width);
    const mask = this.#remembered(path, pose);
    return { ...mask, left: left + mask.left, top: top + mask.top };
  }

  #remembered(path: string, pose: readonly number[]): Mask {
    const key = pose.join();
    const known = this.#known.get(path)?.get(key);
    if (known) return known;
    if (++this.#count % MAX_MASKS === 0) this.#known.clear();
    const mask = maskOf(path, pose);
    this.#known.set(path, (this.#known.get(path) ?? new Map()).set(key, mask));
    return mask;
  }
}

function maskOf(path: string, [a, b, c, d, x, y, lineWidth]: readonly number[]): Mask {
  const project = ([across, down]: Point): Point => [
    x / PLACES_A_PIXEL + (a * across + c * down) / SCALE_STEPS,
    y / PLACES_A_PIXEL + (b * across + d * down) / SCALE_STEPS,
  ];
  const outlines = outlinesOf(path).map((points) => points.map(project));
  const radius = lineWidth * Math.hypot(a, b) / SCALE_STEPS / 2;
  const area = areaAround(outlines, lineWidth && radius + 0.5);
  const shares = lineWidth ? lineCover(outlines, radius, area) : fillCover(outlines, area);
  const cover = new Uint8ClampedArray(shares.length);
  for (let at = 0; at < cover.length; at++) cover[at] = shares[at] * COVERED;
  return { ...area, cover };
}

function areaAround(outlines: readonly Point[][], margin: number): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const points of outlines) {
    for (const [x, y] of points) {
      left = Math.min(left, Math.floor(x - margin));
      top = Math.min(top, Math.floor(y - margin));
      right = Math.max(right, Math.ceil(x + margin));
      bottom = Math.max(bottom, Math.ceil(y + margin));
    }
  }
  return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

/** A head comes at many turns and places, and reading its paths costs more than painting them. */
const OUTLINES = new Map<string, Point[][]>();
const MAX_OUTLINES = 500;

function outlinesOf(path: string): Point[][] {
  if (OUTLINES.size > MAX_OUTLINES) OUTLINES.clear();
  if (!OUTLINES.has(path)) OUTLINES.set(path, pointsOnPath(path, TOLERANCE));
  return OUTLINES.get(path)!;
}

/** For each pixel of the area, the share of it that polygons cover, by the non-zero rule. */
function fillCover(polygons: readonly Point[][], area: Area): Float32Array {
  const { left, width, height } = area;
  const cover = new Float32Array(width * height);
  crossingsIn(polygons, area).forEach((crossings, sample) => {
    const row = Math.floor(sample / SAMPLE_LINES) * width;
    let winding = 0;
    for (let at = 0; at + 1 < crossings.length; at++) {
      winding += crossings[at].direction;
      if (winding === 0) continue;
      const from = Math.max(0, crossings[at].x - left);
      const to = Math.min(width, crossings[at + 1].x - left);
      for (let x = Math.floor(from); x < to; x++) {
        cover[row + x] += (Math.min(to, x + 1) - Math.max(from, x)) / SAMPLE_LINES;
      }
    }
  });
  return cover;
}

interface Crossing {
  readonly x: number;
  readonly direction: number;
}

/** For each of the area's sample lines: where the polygons' edges cross it, from left to right. */
function crossingsIn(polygons: readonly Point[][], { top, height }: Area): Crossing[][] {
  const lines: Crossing[][] = [];
  while (lines.length < height * SAMPLE_LINES) lines.push([]);
  for (const points of polygons) {
    for (let at = 0; at < points.length; at++) {
      const from = points[at];
      const to = points[(at + 1) % points.length];
      const first = Math.max(0, Math.floor((Math.min(from[1], to[1]) - top) * SAMPLE_LINES));
      const end = Math.min(lines.length, (Math.max(from[1], to[1]) - top) * SAMPLE_LINES);
      for (let sample = first; sample < end; sample++) {
        const y = top + (sample + 0.5) / SAMPLE_LINES;
        if (from[1] <= y === to[1] <= y) continue;
        const x = from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1]);
        const line = lines[sample];
        let place = line.length;
        for (; place > 0 && line[place - 1].x > x; place--) line[place] = line[place - 1];
        line[place] = { x, direction: Math.sign(to[1] - from[1]) };
      }
    }
  }
  return lines;
}

/** For each pixel of the area, the share of it that is within `radius` of a line. */
function lineCover(lines: readonly Point[][], radius: number, area: Area): Float32Array {
  const { left, top, width, height } = area;
  const cover = new Float32Array(width * height);
  for (const points of lines) {
    for (let at = 1; at < points.length; at++) {
      const [fromX, fromY] = points[at - 1];
      const [toX, toY] = points[at];
      const across = toX - fromX;
      const down = toY - fromY;
      const firstRow = Math.max(0, Math.floor(Math.min(fromY, toY) - radius - 1) - top);
      const lastRow = Math.min(height - 1, Math.ceil(Math.max(fromY, toY) + radius) - top);
      const firstColumn = Math.max(0, Math.floor(Math.min(fromX, toX) - radius - 1) - left);
      const lastColumn = Math.min(width - 1, Math.ceil(Math.max(fromX, toX) + radius) - left);
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          const pixel = row * width + column;
          const x = left + column + 0.5 - fromX;
          const y = top + row + 0.5 - fromY;
          const reach = (x * across + y * down) / (across * across + down * down || 1);
          const along = Math.max(0, Math.min(1, reach));
          const distance = Math.sqrt((x - along * across) ** 2 + (y - along * down) ** 2);
          cover[pixel] = Math.max(cover[pixel], Math.min(radius + 0.5 - distance, 2 * radius));
        }
      }
    }
  }
  return cover;
}
