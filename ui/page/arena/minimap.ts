import type { ArenaView } from "../../../engine/match/arena_view.ts";
import type { Camera } from "./camera.ts";
import { skinOf, tint } from "./skins.ts";
import { traceCircle } from "./sprites.ts";

/** Draws every snake of a view's overview, and a frame round what the camera shows. */
export function drawMinimap(canvas: HTMLCanvasElement, view: ArenaView, camera: Camera): void {
  if (!view.overview) return;
  const width = Math.round(canvas.clientWidth * devicePixelRatio), scale = width / view.width;
  if (width === 0) return;
  // Setting the size also wipes the canvas.
  Object.assign(canvas, { width, height: Math.round(view.height * scale) });
  const pen = canvas.getContext("2d")!, pixel = devicePixelRatio / scale;
  pen.scale(scale, scale);
  Object.assign(pen, { lineCap: "round", lineJoin: "round", lineWidth: 1.6 * pixel });
  view.overview.forEach((points, snake) => {
    pen.strokeStyle = tint(skinOf(snake, view.people).colour, 0.15);
    pen.beginPath();
    // A line of no length would not be drawn.
    pen.moveTo(points[0] + 1, points[1]);
    for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
    pen.stroke();
  });

  Object.assign(pen, { strokeStyle: "#fffa", fillStyle: "#fff", lineWidth: pixel });
  pen.strokeRect(camera.left, camera.top, camera.right - camera.left, camera.bottom - camera.top);
  pen.beginPath();
  traceCircle(pen, camera.pointAt(0.5, 0.5), 2.5 * pixel);
  pen.fill();
}
