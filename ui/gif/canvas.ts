import { pointsOnPath } from "points-on-path";
import { rgbOf } from "../art/colour.ts";
import type { Drawing, Point, Shape } from "../art/drawing.ts";

/** How far a polygon may stray from the curve that it stands for, in the units of a drawing. */
const TOLERANCE = 0.1;
/** A row of pixels is sampled on so many lines, which smooths the edges. */
const SAMPLE_LINES = 4;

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

/** Pixels, each as 0xrrggbb, on which drawings are painted. */
export class Canvas {
  readonly pixels: Uint32Array;
  /** For each row, the columns from which and up to which it has been touched. */
  readonly #from: number[];
  readonly #to: number[];

  constructor(readonly width: number, readonly height: number, background: string) {
    const [red, green, blue] = rgbOf(background);
    this.pixels = new Uint32Array(width * height).fill(red << 16 | green << 8 | blue);
    this.#from = Array(height).fill(0);
    this.#to = Array(height).fill(width);
  }

  touchAll(): void {
    this.#touch({ left: 0, top: 0, width: this.width, height: this.height });
  }

  /** The parts of rows whose pixels may have changed since the last call, from the top down. */
  takeTouched(): Area[] {
    const touched: Area[] = [];
    this.#from.forEach((left, top) => {
      if (left < this.#to[top]) touched.push({ left, top, width: this.#to[top] - left, height: 1 });
    });
    this.#from.fill(this.width);
    this.#to.fill(0);
    return touched;
  }

  /** Copies an area of another canvas to (x, y). */
  copy(from: Canvas, { left, top, width, height }: Area, x = left, y = top): void {
    this.#touch({ left: x, top: y, width, height });
    for (let row = 0; row < height; row++) {
      const start = (top + row) * from.width + left;
      const target = (y + row) * this.width + x;
      // Most rows are a cell wide, and a loop is quicker than making a view of them.
      for (let at = 0; at < width; at++) this.pixels[target + at] = from.pixels[start + at];
    }
  }

  paint(drawing: Drawing, projection: Projection): void {
    for (const shape of drawing) if (shape.path) this.#paintShape(shape, projection);
  }

  #paintShape(shape: Shape, { x, y, scale }: Projection): void {
    const [a, b, c, d, e, f] = shape.transform ?? [1, 0, 0, 1, 0, 0];
    const project = ([across, down]: Point): Point => [
      x + scale * (a * across + c * down + e),
      y + scale * (b * across + d * down + f),
    ];
    const outlines = outlinesOf(shape.path).map((points) => points.map(project));
    const radius = (shape.width ?? 0) * scale * Math.hypot(a, b) / 2;
    const area = this.#areaAround(outlines.flat(), radius + 1);
    if (!area) return;
    const cover = shape.width ? lineCover(outlines, radius, area) : fillCover(outlines, area);
    this.#blend(area, cover, shape);
    this.#touch(area);
  }

  #touch({ left, top, width, height }: Area): void {
    for (let row = top; row < top + height; row++) {
      this.#from[row] = Math.min(this.#from[row], left);
      this.#to[row] = Math.max(this.#to[row], left + width);
    }
  }

  #areaAround(points: readonly Point[], margin: number): Area | null {
    const xs = points.map(([x]) => x);
    const ys = points.map(([, y]) => y);
    const left = Math.max(0, Math.floor(Math.min(...xs) - margin));
    const top = Math.max(0, Math.floor(Math.min(...ys) - margin));
    const width = Math.min(this.width, Math.ceil(Math.max(...xs) + margin)) - left;
    const height = Math.min(this.height, Math.ceil(Math.max(...ys) + margin)) - top;
    return width > 0 && height > 0 ? { left, top, width, height } : null;
  }

  #blend({ left, top, width }: Area, cover: Float32Array, { colour, opacity = 1 }: Shape): void {
    const [red, green, blue] = rgbOf(colour);
    for (let at = 0; at < cover.length; at++) {
      if (cover[at] === 0) continue;
      const share = Math.min(1, cover[at]) * opacity;
      const place = (top + Math.floor(at / width)) * this.width + left + at % width;
      const old = this.pixels[place];
      this.pixels[place] = mixed(old >> 16, red, share) << 16 |
        mixed(old >> 8 & 255, green, share) << 8 | mixed(old & 255, blue, share);
    }
  }
}

function mixed(old: number, level: number, share: number): number {
  return old * (1 - share) + level * share + 0.5 | 0;
}

/** Most paths come again and again, and reading one costs more than painting it. */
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
      for (let pixel = firstRow * width; pixel < (lastRow + 1) * width; pixel++) {
        const x = left + pixel % width + 0.5 - fromX;
        const y = top + Math.floor(pixel / width) + 0.5 - fromY;
        const reach = (x * across + y * down) / (across * across + down * down || 1);
        const along = Math.max(0, Math.min(1, reach));
        const distance = Math.sqrt((x - along * across) ** 2 + (y - along * down) ** 2);
        cover[pixel] = Math.max(cover[pixel], Math.min(radius + 0.5 - distance, 2 * radius));
      }
    }
  }
  return cover;
}
