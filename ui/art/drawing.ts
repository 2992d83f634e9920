/**
 * Art is vector data: a list of shapes, painted in order. The page turns it into SVG, and the GIF
 * into pixels. What is drawn for one cell lies around the origin, with y growing downwards.
 */

/** The side of a cell, in the units of a drawing. */
export const CELL = 100;
export const HALF = CELL / 2;

/** As in SVG's `matrix(...)`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];
export type Point = readonly [x: number, y: number];

export interface Shape {
  /** An SVG path. */
  readonly path: string;
  readonly colour: string;
  /** With a width, the path is a line with round ends and bends. Without, it is filled. */
  readonly width?: number;
  readonly opacity?: number;
  readonly transform?: Matrix;
}

export type Drawing = readonly Shape[];

export function fill(path: string, colour: string, opacity?: number): Shape {
  return { path, colour, opacity };
}

export function line(path: string, colour: string, width: number, opacity?: number): Shape {
  return { path, colour, width, opacity };
}

export function oval(x: number, y: number, across: number, down: number): string {
  const arc = `a${across} ${down} 0 1 1`;
  return `M${x - across} ${y}${arc} ${2 * across} 0${arc} ${-2 * across} 0z`;
}

export function circle(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

export function box(left: number, top: number, width: number, height: number, radius = 0): string {
  if (radius === 0) return `M${left} ${top}h${width}v${height}h${-width}z`;
  const arc = `a${radius} ${radius} 0 0 1`;
  const across = width - 2 * radius;
  const down = height - 2 * radius;
  return `M${left + radius} ${top}h${across}${arc} ${radius} ${radius}` +
    `v${down}${arc} ${-radius} ${radius}h${-across}${arc} ${-radius} ${-radius}` +
    `v${-down}${arc} ${radius} ${-radius}z`;
}

/** A square around the origin. */
export function square(side: number, radius = 0): string {
  return box(-side / 2, -side / 2, side, side, radius);
}

export function polygon(points: readonly Point[]): string {
  return polygonOf(points.flat());
}

/** The same from x and y in turn, which leaves less garbage where polygons are made for each picture. */
export function polygonOf(coordinates: readonly number[]): string {
  return `M${coordinates.map(tidy).join(" ")}z`;
}

/** The point at a distance from the origin. `turn` is a share of a full turn, clockwise from east. */
export function polar(distance: number, turn: number): Point {
  const angle = 2 * Math.PI * turn;
  return [tidy(distance * Math.cos(angle)), tidy(distance * Math.sin(angle))];
}

/** A star that points up. */
export function starPath(points: number, outer: number, inner: number): string {
  const corner = (at: number): Point => polar(at % 2 ? inner : outer, at / points / 2 - 0.25);
  return polygon(Array.from({ length: 2 * points }, (_, at) => corner(at)));
}

/** A filled shape with a line round it. */
export function outlined(path: string, colour: string, outline: string, width = 9): Drawing {
  return [line(path, outline, width), fill(path, colour)];
}

export function faded(drawing: Drawing, opacity: number): Drawing {
  return drawing.map((shape) => ({ ...shape, opacity: (shape.opacity ?? 1) * opacity }));
}

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  /** A share of a full turn, clockwise. */
  readonly turn?: number;
  readonly scale?: number;
}

/** A drawing that moves as a whole. */
export interface Sprite extends Placement {
  readonly drawing: Drawing;
}

/** Scales a drawing, turns it, and moves it. */
export function place(drawing: Drawing, { x = 0, y = 0, turn = 0, scale = 1 }: Placement): Drawing {
  const cos = scale * Math.cos(2 * Math.PI * turn);
  const sin = scale * Math.sin(2 * Math.PI * turn);
  return drawing.map((shape) => {
    const [a, b, c, d, e, f] = shape.transform ?? [1, 0, 0, 1, 0, 0];
    const transform: Matrix = [
      cos * a - sin * b,
      sin * a + cos * b,
      cos * c - sin * d,
      sin * c + cos * d,
      cos * e - sin * f + x,
      sin * e + cos * f + y,
    ];
    return { ...shape, transform };
  });
}

/** A tenth of a unit is finer than any screen shows, and keeps paths short. */
function tidy(value: number): number {
  return Math.round(value * 10) / 10;
}

/** One snake goes through fewer shapes than this. When there are more, all are forgotten. */
const MAX_KEPT = 5000;

/** A gliding snake takes the same shapes again and again, so each is worked out once. */
export class Memo<T> {
  readonly #kept = new Map<string, T>();

  /** `key` holds all that the result depends on. */
  get(key: readonly unknown[], make: () => T): T {
    const name = key.join();
    const known = this.#kept.get(name);
    if (known !== undefined) return known;
    if (this.#kept.size >= MAX_KEPT) this.#kept.clear();
    const made = make();
    this.#kept.set(name, made);
    return made;
  }
}
