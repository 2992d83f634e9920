import { ahead, CIRCLE, type Point, QUARTER, rotate } from "../../../../engine/arena/geometry.ts";
import { PRESETS } from "../../../../engine/arena/presets.ts";
import type { DrawContext, Figure } from "./context.ts";
import type { Pen } from "../../board/canvas.ts";
import { stamp, traceCircle } from "./sprites.ts";

/** How far the beacon and the shield lie outside a head. */
export const RING_GAP = 18;
/** A head's drawing has a cell this much wider than the body. */
const HEAD_SIZE = 1.2;
/** A face is not drawn with a smaller radius than this, in CSS pixels. */
const MIN_HEAD_PIXELS = 6.5;

export function drawHead(context: DrawContext, figure: Figure): void {
  const { pen, camera, sprites, cast } = context;
  const { snake, body: [head] } = figure;
  if (!camera.shows(head, 2 * snake.radius + RING_GAP)) return;
  const skin = cast.skinOf(snake.id);
  pen.save();
  pen.translate(head.x, head.y);
  if (cast.palette.beads) drawEyes(pen, figure);
  else {
    const face = snake.dead ? skin.heads.dead : snake.boosting ? skin.heads.eager : skin.heads.calm;
    pen.rotate(2 * Math.PI * snake.heading / CIRCLE);
    const radius = Math.max(
      HEAD_SIZE * snake.radius,
      MIN_HEAD_PIXELS * devicePixelRatio / camera.scale,
    );
    stamp(pen, sprites.drawing(face, radius), { x: 0, y: 0 }, camera.scale);
  }
  pen.restore();
  if (snake.safeFor > 0 && context.view.tick > 0) drawShield(context, figure);
}

/** On a bead at the pen's origin. */
function drawEyes(pen: Pen, { snake: { heading, radius, dead } }: Figure): void {
  const brow = ahead({ x: 0, y: 0 }, heading, 2.6);
  const eyes = [-QUARTER, QUARTER].map((side) => ahead(brow, rotate(heading, side), 4.3));
  pen.scale(radius / 8, radius / 8);
  pen.fillStyle = "#fff";
  pen.beginPath();
  for (const eye of eyes) traceCircle(pen, eye, 3.9);
  pen.fill();
  if (dead) return drawCrosses(pen, eyes);
  pen.fillStyle = "#111";
  pen.beginPath();
  for (const eye of eyes) traceCircle(pen, ahead(eye, heading, 1.3), 2.2);
  pen.fill();
}

function drawCrosses(pen: Pen, eyes: readonly Point[]): void {
  Object.assign(pen, { strokeStyle: "#111", lineWidth: 1.4 }).beginPath();
  for (const { x, y } of eyes) {
    for (const slant of [-2.4, 2.4]) {
      pen.moveTo(x - 2.4, y - slant);
      pen.lineTo(x + 2.4, y + slant);
    }
  }
  pen.stroke();
}

/** An arc round a new snake's head, which runs down with its time of safety. */
function drawShield({ pen, view, cast }: DrawContext, { snake, body: [head] }: Figure): void {
  const left = snake.safeFor / PRESETS[view.preset].safeSteps;
  Object.assign(pen, { strokeStyle: `${cast.palette.ink}b0`, lineWidth: 2.5 }).beginPath();
  pen.arc(head.x, head.y, snake.radius + RING_GAP, -Math.PI / 2, (2 * left - 0.5) * Math.PI);
  pen.stroke();
}

/** A ring round a person's head, to find it by, with a tip where it is heading. */
export function drawBeacon({ pen, cast }: DrawContext, { snake, body: [head] }: Figure): void {
  const colour = snake.dead ? cast.palette.alarm : cast.palette.ink;
  const radius = snake.radius + RING_GAP;
  const tip = new Path2D();
  for (const [turn, out] of snake.dead ? [] : [[-17, 0], [0, 11], [17, 0]]) {
    const { x, y } = ahead(head, rotate(snake.heading, turn), radius + out);
    tip.lineTo(x, y);
  }
  Object.assign(pen, { fillStyle: colour, lineJoin: "round" }).beginPath();
  traceCircle(pen, head, radius);
  // A dark line under it sets it off from a bright ground.
  for (const [strokeStyle, lineWidth] of [[`${cast.palette.halo}90`, 5], [colour, 2.5]]) {
    Object.assign(pen, { strokeStyle, lineWidth }).stroke();
    pen.stroke(tip);
  }
  pen.fill(tip);
}
