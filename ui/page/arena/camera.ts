import type { Point, Size } from "../../../engine/arena/geometry.ts";
import { SIGHT } from "../../../engine/arena/view.ts";

/** The area, in square units, that a following camera shows at a zoom of 1. */
const AREA_SHOWN = 760 * 760;
/** The camera keeps this far inside what the views cover, as it runs behind them. */
const SIGHT_MARGIN = 60;

/** A camera on a small field shows so much of what lies beyond its border. */
const VERGE = 26;
/** Where figures lie over the picture's edges, it shows more, so that they hide no head. */
export const WIDE_VERGE = 130;

/** What lies within this share of the way to the edge is under no figures. */
const WELL_INSIDE = 0.55;

export type Bounds = Pick<Camera, "left" | "top" | "right" | "bottom">;

/** How near the camera of a small field is: it draws back as its snake grows. */
export function nearZoomOf(segments: number): number {
  return Math.min(1.1, 0.62 + segments / 250);
}

/** Which part of the field fills a canvas. */
export class Camera {
  /** The canvas's edges, in units. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;

  /** `scale` is canvas pixels to a unit. */
  private constructor(canvas: Size, centre: Point, readonly scale: number) {
    const across = canvas.width / scale / 2;
    const down = canvas.height / scale / 2;
    this.left = centre.x - across;
    this.right = centre.x + across;
    this.top = centre.y - down;
    this.bottom = centre.y + down;
  }

  /** Shows a whole field. */
  static over(canvas: Size, { width, height }: Size): Camera {
    const scale = Math.min(canvas.width / width, canvas.height / height);
    return new Camera(canvas, { x: width / 2, y: height / 2 }, scale);
  }

  /** Keeps a head in the middle. */
  static on(canvas: Size, head: Point, zoom: number): Camera {
    const scale = Math.max(
      Math.sqrt(canvas.width * canvas.height / AREA_SHOWN) / zoom,
      canvas.width / 2 / (zoom * SIGHT.x - SIGHT_MARGIN),
      canvas.height / 2 / (zoom * SIGHT.y - SIGHT_MARGIN),
    );
    return new Camera(canvas, head, scale);
  }

  /** Follows a head over a small field, and stops at the field's edges. */
  static near(canvas: Size, field: Size, head: Point, zoom: number, verge = VERGE): Camera {
    const scale = Math.sqrt(canvas.width * canvas.height / AREA_SHOWN) / zoom;
    const within = (at: number, pixels: number, side: number): number => {
      const play = Math.max(0, side / 2 + verge - pixels / scale / 2);
      return Math.max(side / 2 - play, Math.min(side / 2 + play, at));
    };
    const x = within(head.x, canvas.width, field.width);
    const y = within(head.y, canvas.height, field.height);
    return new Camera(canvas, { x, y }, scale);
  }

  /** How much further it must draw back from a head, at least 1, to show the nearest of others well. */
  wideningFor(head: Point, others: readonly Point[]): number {
    const needed = others.map(({ x, y }) =>
      Math.max(
        Math.abs(x - head.x) / (this.right - this.left),
        Math.abs(y - head.y) / (this.bottom - this.top),
      ) * 2 / WELL_INSIDE
    );
    return others.length > 0 ? Math.max(1, Math.min(...needed)) : 1;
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
