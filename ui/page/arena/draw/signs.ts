/** The names that go with the heads. No name is printed over another. */
import { distance, type Point, type Size } from "../../../../engine/arena/geometry.ts";
import type { Pellet } from "../../../../engine/arena/state.ts";
import type { ArenaView } from "../../../../engine/arena/view.ts";
import type { Bounds } from "../camera.ts";
import type { DrawContext, Figure } from "./context.ts";
import { spriteOf } from "./field.ts";
import { RING_GAP } from "./head.ts";
import { stamp, traceCircle } from "./sprites.ts";

export interface Tag extends Size {
  readonly head: Point;
  /** How far from the head's middle it must stay. */
  readonly clearance: number;
}

/**
 * The middle of each tag: above its head, or else below it, and whole within the bounds. The first
 * tags choose first, and one that finds no room has none.
 */
export function placeTags(tags: readonly Tag[], bounds: Bounds): (Point | null)[] {
  const taken: (Point & Size)[] = [];
  return tags.map(({ head, clearance, width, height }) => {
    const x = Math.max(bounds.left + width / 2, Math.min(bounds.right - width / 2, head.x));
    const isFree = (y: number): boolean =>
      y - height / 2 >= bounds.top && y + height / 2 <= bounds.bottom &&
      taken.every((other) =>
        2 * Math.abs(other.x - x) >= other.width + width ||
        2 * Math.abs(other.y - y) >= other.height + height
      );
    const y = [-1, 1].map((side) => head.y + side * (clearance + height / 2)).find(isFree);
    if (y === undefined) return null;
    taken.push({ x, y, width, height });
    return { x, y };
  });
}

/** `figures` has the most important first. Those that are `ringed` have a beacon. */
export function drawNames(
  context: DrawContext,
  figures: readonly Figure[],
  ringed: readonly Figure[],
): void {
  const { pen, camera, sprites, cast } = context;
  const tags = figures.filter(({ body }) => camera.shows(body[0], 0)).map((figure) => {
    const { snake, body: [head] } = figure;
    const label = sprites.label(
      cast.nameOf(snake.id),
      cast.skinOf(snake.id).ink,
      cast.palette.halo,
    );
    const hasRing = ringed.includes(figure) || snake.safeFor > 0;
    const clearance = 1.2 * snake.radius + (hasRing ? RING_GAP : 0);
    const size = { width: label.width / camera.scale, height: label.height / camera.scale };
    return { label, head, clearance, ...size };
  });
  placeTags(tags, camera).forEach((at, index) => {
    if (at) stamp(pen, tags[index].label, at, camera.scale);
  });
}

/** Draws every snake of an overview, a dot for each person, and a frame round what the camera shows. */
export function drawMinimap(
  canvas: HTMLCanvasElement,
  overview: NonNullable<ArenaView["overview"]>,
  { view, camera, cast }: DrawContext,
): void {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  if (width === 0) return;
  const scale = width / view.width;
  const pixel = devicePixelRatio / scale;
  const { halo, ink } = cast.palette;
  // Setting the size also wipes the canvas.
  Object.assign(canvas, { width, height: Math.round(view.height * scale) });
  const pen = canvas.getContext("2d")!;
  pen.scale(scale, scale);
  pen.fillStyle = `${halo}d8`;
  pen.fillRect(0, 0, view.width, view.height);

  Object.assign(pen, { lineCap: "round", lineJoin: "round", lineWidth: 1.6 * pixel });
  overview.forEach((points, snake) => {
    pen.strokeStyle = cast.skinOf(snake).body;
    pen.beginPath();
    // A line of no length would not be drawn.
    pen.moveTo(points[0] + 1, points[1]);
    for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
    pen.stroke();
  });

  Object.assign(pen, { strokeStyle: `${ink}aa`, fillStyle: ink, lineWidth: pixel });
  pen.strokeRect(camera.left, camera.top, camera.right - camera.left, camera.bottom - camera.top);
  pen.beginPath();
  traceCircle(pen, camera.pointAt(0.5, 0.5), 2.5 * pixel);
  for (const [x, y] of overview.slice(0, view.people)) traceCircle(pen, { x, y }, 2 * pixel);
  pen.fill();
}

// Signs at the edge of the picture, which point to the nearest food that is out of sight.

/** Signs make up the food that is shown to so many. */
const FOODS_SHOWN = 4;
const RADIUS = 11;
const TIP = 18;

/** Where the line from a head to a place that is out of sight comes within `margin` of the edge. */
export function edgeTowards(head: Point, place: Point, bounds: Bounds, margin: number): Point {
  const shareOf = (from: number, to: number, least: number, most: number): number => {
    if (to < least) return (least + margin - from) / (to - from);
    return to > most ? (most - margin - from) / (to - from) : 1;
  };
  const share = Math.min(
    shareOf(head.x, place.x, bounds.left, bounds.right),
    shareOf(head.y, place.y, bounds.top, bounds.bottom),
  );
  return { x: head.x + share * (place.x - head.x), y: head.y + share * (place.y - head.y) };
}

export function drawSignposts(context: DrawContext, head: Point, pellets: Iterable<Pellet>): void {
  const { pen, camera, cast: { palette } } = context;
  const foods = [...pellets].filter(({ from }) => from === null);
  const unseen = foods.filter((food) => !camera.shows(food, 0))
    .sort((a, b) => distance(head, a) - distance(head, b));
  const wanted = Math.max(0, FOODS_SHOWN - (foods.length - unseen.length));
  const taken: Point[] = [];
  for (const food of unseen.slice(0, wanted)) {
    const at = edgeTowards(head, food, camera, TIP + 2);
    if (taken.some((other) => distance(other, at) < 2 * RADIUS)) continue;
    taken.push(at);
    const angle = Math.atan2(food.y - head.y, food.x - head.x);
    Object.assign(pen, { fillStyle: palette.halo, globalAlpha: 0.6 }).beginPath();
    pen.arc(at.x, at.y, RADIUS, angle + 0.8, angle - 0.8);
    pen.lineTo(at.x + TIP * Math.cos(angle), at.y + TIP * Math.sin(angle));
    pen.closePath();
    pen.fill();
    Object.assign(pen, { strokeStyle: palette.ink, lineWidth: 1.2, globalAlpha: 1 }).stroke();
    stamp(pen, spriteOf(context, { ...food, worth: 1 }, 0.7), at, camera.scale);
  }
}
