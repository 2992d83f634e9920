import { radiusOf, REMAINS_STEPS } from "../../../engine/arena/pellets.ts";
import type { Pellet } from "../../../engine/arena/state.ts";
import type { Easel } from "./easel.ts";
import { skinOf } from "./skins.ts";
import { type Sprite, stamp } from "./sprites.ts";

const GROUND = "#000", LINES = "#12161d", BORDER = "#ff5348", BEYOND = "#2a0b0c";
const LINES_APART = 50;
/** The border's line and the glow inside it: widths in units, and how solid each is. */
const BORDER_BANDS = [[18, 0.06], [12, 0.08], [7, 0.14], [3, 1]];
const APPEAR_STEPS = 15, FADE_STEPS = 300;

/** The black field, faint lines to judge speed by, and the deadly border. */
export function drawField({ pen, camera, view: { width, height } }: Easel): void {
  const left = Math.max(0, camera.left), across = Math.min(width, camera.right) - left;
  const top = Math.max(0, camera.top), down = Math.min(height, camera.bottom) - top;
  if (camera.left < 0 || camera.top < 0 || camera.right > width || camera.bottom > height) {
    pen.fillStyle = BEYOND;
    pen.fillRect(camera.left, camera.top, camera.right - camera.left, camera.bottom - camera.top);
  }
  pen.fillStyle = GROUND;
  pen.fillRect(left, top, across, down);

  const thin = 1 / camera.scale, first = (edge: number): number => edge - edge % LINES_APART;
  pen.fillStyle = LINES;
  for (let x = first(left); x < left + across; x += LINES_APART) pen.fillRect(x, top, thin, down);
  for (let y = first(top); y < top + down; y += LINES_APART) pen.fillRect(left, y, across, thin);

  pen.fillStyle = BORDER;
  for (const [band, alpha] of BORDER_BANDS) {
    pen.globalAlpha = alpha;
    for (const x of [0, width - band]) pen.fillRect(x, top, band, down);
    for (const y of [0, height - band]) pen.fillRect(left, y, across, band);
  }
}

export function drawPellets(easel: Easel, pellets: Iterable<Pellet>): void {
  const { pen, camera, tick, calm } = easel;
  // Pellets come in runs of one kind, so the last one's sprite mostly serves.
  let last: Pellet | undefined, sprite!: Sprite;
  for (const pellet of pellets) {
    if (!camera.shows(pellet, 20)) continue;
    if (pellet.from !== last?.from || pellet.worth !== last.worth) sprite = spriteOf(easel, pellet);
    last = pellet;
    const age = tick - pellet.born, isFood = pellet.from === null;
    pen.globalAlpha = isFood ? 1 : Math.min(1, 0.2 + (REMAINS_STEPS - age) / FADE_STEPS);
    stamp(pen, sprite, pellet, isFood && !calm ? swellOf(pellet, age) : 1);
  }
  pen.globalAlpha = 1;
}

export function spriteOf({ sprites, view }: Easel, { from, worth }: Pellet): Sprite {
  const colour = from === null ? "#ffffff" : skinOf(from, view.people).colour;
  return sprites.pellet(colour, radiusOf(worth));
}

/** Food swells into being, and then breathes. */
function swellOf({ id, born }: Pellet, age: number): number {
  const grown = born === 0 ? 1 : Math.max(0.2, Math.min(1, age / APPEAR_STEPS));
  return grown * (1 + 0.07 * Math.sin(age / 14 + id));
}
