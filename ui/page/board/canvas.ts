/** Paints drawings on a canvas. A picture that stands still costs less so than as hundreds of paths. */
import type { Drawing } from "../../art/drawing.ts";

export type Pen = CanvasRenderingContext2D;

/** Paints in the pen's present units. */
export function paintDrawing(pen: Pen, drawing: Drawing): void {
  pen.lineCap = pen.lineJoin = "round";
  for (const { path, colour, width, opacity = 1, transform } of drawing) {
    pen.save();
    if (transform) pen.transform(...transform);
    pen.globalAlpha = opacity;
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = width ?? 1;
    pen[width ? "stroke" : "fill"](new Path2D(path));
    pen.restore();
  }
}

/** Clears a canvas, and gives it the screen's own pixels, but no more than `mostPixels` to a side. */
export function freshPen(canvas: HTMLCanvasElement, mostPixels: number): Pen {
  const { clientWidth: width, clientHeight: height } = canvas;
  const scale = Math.min(devicePixelRatio, mostPixels / Math.max(width, height));
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const pen = canvas.getContext("2d")!;
  pen.scale(canvas.width / width, canvas.height / height);
  return pen;
}
