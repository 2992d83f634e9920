/** Small pictures, each shaded once and then stamped thousands of times a second. */
import type { Point } from "../../../../engine/arena/geometry.ts";
import { darker, lighter } from "../../../art/colour.ts";
import { CELL, type Drawing } from "../../../art/drawing.ts";
import { paintDrawing, type Pen } from "../../board/canvas.ts";

/** One of its pixels is one of the canvas's. */
export type Sprite = HTMLCanvasElement;

/** A zooming camera and a feed of names ask for ever new sprites. Past so many, all are dropped. */
const MAX_SPRITES = 1200;
const ORIGIN = { x: 0, y: 0 };

export function traceCircle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** The sprites of one canvas, made as they are first needed. They are asked for in units. */
export class Sprites {
  /** Canvas pixels to a unit. */
  scale = 1;
  /** By what they show, and then by their size in quarters of a pixel. */
  readonly #made = new Map<string | Drawing, Sprite[]>();
  #count = 0;

  /** `textSize` is the height of a name in pixels. */
  constructor(private readonly textSize: number, private readonly fontFamily: string) {}

  /** A shaded ball. A person's has a light rim, to be found at a glance. */
  bead(colour: string, radius: number, isPerson: boolean): Sprite {
    return this.#round(`bead ${colour} ${isPerson}`, radius, 1.125, (pen) => {
      const rim = isPerson ? lighter(colour, 0.55) : darker(colour, 0.45);
      fillRadially(pen, 1, [[0, lighter(colour, 0.3)], [0.45, colour], [0.82, colour], [1, rim]]);
    });
  }

  glow(colour: string, radius: number): Sprite {
    return this.#round(`glow ${colour}`, radius, 1, (pen) => {
      const light = lighter(colour, 0.35);
      fillRadially(pen, 1, [[0.2, `${light}ff`], [0.55, `${light}78`], [1, `${light}00`]]);
    });
  }

  /** A bright bead, in a halo if it `glows`. They are asked for by the thousand, so the key is short. */
  pellet(colour: string, radius: number, glows: boolean): Sprite {
    return this.#round(glows ? colour : `plain ${colour}`, radius, glows ? 2 : 1, (pen) => {
      if (!glows) return fillRadially(pen, 1, [[0, colour]]);
      fillRadially(pen, 2, [[0.4, `${colour}60`], [0.7, `${colour}18`], [1, `${colour}00`]]);
      fillRadially(pen, 1, [[0, lighter(colour, 0.8)], [0.85, colour]]);
    });
  }

  /** A drawing whose cell is twice `radius` across. It is known again by its identity. */
  drawing(drawing: Drawing, radius: number): Sprite {
    return this.#round(drawing, radius, 1.6, (pen) => {
      pen.scale(2 / CELL, 2 / CELL);
      paintDrawing(pen, drawing);
    });
  }

  /** Text is as large at any zoom. */
  label(text: string, colour: string, halo: string, size = 1): Sprite {
    const height = this.textSize * size;
    return this.#remember(`label ${colour} ${halo} ${text}`, Math.round(height), () => {
      const font = `700 ${height}px ${this.fontFamily}`;
      const ruler = document.createElement("canvas").getContext("2d")!;
      ruler.font = font;
      return paint(ruler.measureText(text).width / 2 + height / 4, height * 0.7, (pen) => {
        Object.assign(pen, { font, textAlign: "center", textBaseline: "middle" });
        Object.assign(pen, { lineJoin: "round", lineWidth: height / 4 });
        Object.assign(pen, { strokeStyle: `${halo}cc`, fillStyle: colour });
        pen.strokeText(text, 0, 0);
        pen.fillText(text, 0, 0);
      });
    });
  }

  /** `draw` works in radii, and keeps within `reach` of them. */
  #round(key: string | Drawing, radius: number, reach: number, draw: (pen: Pen) => void): Sprite {
    // Small sprites come in fine steps, and large ones, which cost more to make, in coarse ones.
    const exact = 4 * radius * this.scale;
    const step = 1 + (exact >> 5);
    const quarters = Math.max(1, step * Math.round(exact / step));
    return this.#remember(
      key,
      quarters,
      () =>
        paint(reach * quarters / 4, reach * quarters / 4, (pen) => {
          pen.scale(quarters / 4, quarters / 4);
          draw(pen);
        }),
    );
  }

  #remember(key: string | Drawing, size: number, make: () => Sprite): Sprite {
    const known = this.#made.get(key)?.[size];
    if (known) return known;
    if (++this.#count % MAX_SPRITES === 0) this.#made.clear();
    const sizes = this.#made.get(key) ?? [];
    this.#made.set(key, sizes);
    return sizes[size] = make();
  }
}

/** A canvas that reaches so many pixels from its middle, which is the pen's origin. */
function paint(across: number, down: number, draw: (pen: Pen) => void): Sprite {
  const image = document.createElement("canvas");
  image.width = 2 * Math.ceil(across);
  image.height = 2 * Math.ceil(down);
  // Its pixels may be read, which would stall a GPU.
  const pen = image.getContext("2d", { willReadFrequently: true })!;
  pen.translate(image.width / 2, image.height / 2);
  draw(pen);
  return image;
}

function fillRadially(
  pen: Pen,
  radius: number,
  stops: readonly (readonly [number, string])[],
): void {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [share, colour] of stops) gradient.addColorStop(share, colour);
  pen.fillStyle = gradient;
  pen.beginPath();
  traceCircle(pen, ORIGIN, radius);
  pen.fill();
}

/** Draws a sprite with its middle at a point of the field. `scale` is pixels to a unit. */
export function stamp(pen: Pen, sprite: Sprite, { x, y }: Point, scale: number): void {
  const width = sprite.width / scale;
  const height = sprite.height / scale;
  pen.drawImage(sprite, x - width / 2, y - height / 2, width, height);
}
