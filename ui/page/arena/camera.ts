import type { Point, Size } from "../../../engine/arena/geometry.ts";
import { type ArenaView, SIGHT } from "../../../engine/match/arena_view.ts";

/** The area, in square units, that a following camera shows. */
const AREA_SHOWN = 760 * 760;
/** The camera keeps this far inside what the views cover, as it runs behind them. */
const SIGHT_MARGIN = 50;

/** Which part of the field fills a canvas. */
export class Camera {
  /** Canvas pixels to a unit. */
  readonly scale: number;
  /** The canvas's edges, in units. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;

  constructor(canvas: Size, view: Pick<ArenaView, "follows" | "width" | "height">, head: Point) {
    const centre = view.follows ? head : { x: view.width / 2, y: view.height / 2 };
    this.scale = view.follows
      ? followingScale(canvas)
      : Math.min(canvas.width / view.width, canvas.height / view.height);
    const across = canvas.width / this.scale / 2, down = canvas.height / this.scale / 2;
    [this.left, this.right] = [centre.x - across, centre.x + across];
    [this.top, this.bottom] = [centre.y - down, centre.y + down];
  }

  /** Whether anything within `reach` of a point is on the canvas. */
  shows({ x, y }: Point, reach: number): boolean {
    return x + reach > this.left && x - reach < this.right &&
      y + reach > this.top && y - reach < this.bottom;
  }

  /** The point of the field at shares of the canvas's width and height. */
  pointAt(across: number, down: number): Point {
    return {
      x: this.left + across * (this.right - this.left),
      y: this.top + down * (this.bottom - this.top),
    };
  }
}

function followingScale({ width, height }: Size): number {
  return Math.max(
    Math.sqrt(width * height / AREA_SHOWN),
    width / 2 / (SIGHT.x - SIGHT_MARGIN),
    height / 2 / (SIGHT.y - SIGHT_MARGIN),
  );
}
