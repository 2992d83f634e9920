import { inset, middleOf } from "../../../../engine/arena/field.ts";
import { REMAINS_STEPS } from "../../../../engine/arena/pellets.ts";
import { PRESETS } from "../../../../engine/arena/presets.ts";
import type { Pellet } from "../../../../engine/arena/state.ts";
import type { DrawContext } from "./context.ts";
import { type Sprite, traceCircle } from "./sprites.ts";

const LINES_APART = 50;
/** The border's line and the glow inside it: widths in units, and how solid each is. */
const BORDER_BANDS = [[18, 0.06], [12, 0.08], [7, 0.14], [3, 1]];
/** In the arena, remains lie in close rows. They are drawn small, so as not to look like a body. */
const REMAINS_SIZE = { arena: 0.75, swarm: 1.15 };
/** A fruit fills less of its cell than a bead does, and a small one must still be seen. */
const FRUIT_SIZE = 3.8;
/** No food is drawn with a smaller radius. */
const MIN_FOOD = 4.6;
const APPEAR_STEPS = 15;
const FADE_STEPS = 300;

/** The ground, which speed is judged by, and what lies beyond the deadly border. */
export function drawField(context: DrawContext): void {
  const { surface, camera, view, cast: { palette } } = context;
  const { left, top, right, bottom } = camera;
  if (palette.ground === "lines") drawLines(context);
  else surface.pave(palette);
  if (view.isRound) return surface.fillAround(middleOf(view), view.width / 2, palette.beyond);

  const { width, height } = view;
  const sliver = 0.25 / camera.scale;
  if (left < -sliver) surface.fill([left, top, -left, bottom - top], palette.beyond);
  if (top < -sliver) surface.fill([left, top, right - left, -top], palette.beyond);
  if (right > width + sliver) surface.fill([width, top, right, bottom - top], palette.beyond);
  if (bottom > height + sliver) surface.fill([left, height, right - left, bottom], palette.beyond);
  for (const [band, alpha] of BORDER_BANDS) {
    for (const x of [0, width - band]) surface.fill([x, 0, band, height], palette.border, alpha);
    for (const y of [0, height - band]) surface.fill([0, y, width, band], palette.border, alpha);
  }
}

function drawLines({ surface, camera, cast: { palette } }: DrawContext): void {
  const { left, top, right, bottom } = camera;
  const pixel = 1 / camera.scale;
  const first = (edge: number): number => Math.ceil(edge / LINES_APART) * LINES_APART;
  surface.fill([left, top, right - left, bottom - top], palette.floor);
  for (let x = first(left); x < right; x += LINES_APART) {
    surface.fill([x, top, pixel, bottom - top], palette.joints);
  }
  for (let y = first(top); y < bottom; y += LINES_APART) {
    surface.fill([left, y, right - left, pixel], palette.joints);
  }
}

/** The border of a round field. It is a curve, so the pen draws it. */
export function drawRim({ pen, camera, view, cast: { palette } }: DrawContext): void {
  const corners = [[0, 0], [1, 0], [0, 1], [1, 1]].map(([x, y]) => camera.pointAt(x, y));
  if (!view.isRound || corners.every((at) => inset(view, at) > 2 * BORDER_BANDS[0][0])) return;
  pen.strokeStyle = palette.border;
  for (const [band, alpha] of BORDER_BANDS) {
    Object.assign(pen, { lineWidth: 2 * band, globalAlpha: alpha }).beginPath();
    traceCircle(pen, middleOf(view), view.width / 2 - band + 2);
    pen.stroke();
  }
}

export function drawPellets(context: DrawContext, pellets: Iterable<Pellet>): void {
  const { surface, camera, tick, calm } = context;
  for (const pellet of pellets) {
    if (!camera.shows(pellet, 30)) continue;
    const age = tick - pellet.born;
    if (pellet.from === null) {
      surface.stamp(spriteOf(context, pellet, calm ? 1 : swellOf(pellet, age)), pellet);
    } else {
      const shimmer = calm ? 1 : 0.88 + 0.12 * Math.sin(age / 10 + pellet.id);
      const left = Math.min(1, 0.2 + (REMAINS_STEPS - age) / FADE_STEPS);
      surface.stamp(spriteOf(context, pellet), pellet, shimmer * left);
    }
  }
}

export function spriteOf({ sprites, view, cast }: DrawContext, pellet: Pellet, size = 1): Sprite {
  const { food, fruit, glows } = cast.palette;
  const radius = size * PRESETS[view.preset].pelletRadius(pellet.worth);
  if (pellet.from !== null) {
    return sprites.pellet(cast.skinOf(pellet.from).body, radius * REMAINS_SIZE[view.preset], glows);
  }
  if (fruit) return sprites.drawing(cast.fruit, FRUIT_SIZE * radius ** 0.68);
  return sprites.pellet(food[pellet.id % food.length], Math.max(size * MIN_FOOD, radius), glows);
}

/** Food swells into being, and then breathes. */
function swellOf({ id, born }: Pellet, age: number): number {
  const grown = born === 0 ? 1 : Math.max(0.2, Math.min(1, age / APPEAR_STEPS));
  return grown * (1 + 0.07 * Math.sin(age / 14 + id));
}
