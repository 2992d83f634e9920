import { between, type Point } from "../../../../engine/arena/geometry.ts";
import { SPACING } from "../../../../engine/arena/snake.ts";
import type { PatternName } from "../../../../engine/store/looks.ts";
import type { FieldPalette } from "../../../art/themes/arena_palettes.ts";
import type { DrawContext, Figure } from "./context.ts";
import type { Circle } from "./raster.ts";
import type { Shades } from "./skin.ts";

/** A tube is discs, so many to a radius. */
const DISCS_A_RADIUS = 2.5;
/** The tail narrows over so many discs, by so many units. More would hide what a head can hit. */
const TAPER = { discs: 14, units: 5.5 };
/** A disc is painted when no outline that is still to come can touch it, and so on inwards. */
const LAYERS_APART = 6;
/** Where the light falls on a tube and where its shadow lies, in radii. */
const LIGHT = -0.16;
const SHADOW = 0.3;
/** An emblem is on every third bead. */
const EMBLEMS_APART = 3;

/** A spot on the back, in radii: how large, how far to the right, and whether it is a ring. */
interface Spot {
  readonly size: number;
  readonly side?: number;
  readonly hollow?: boolean;
  /** Whether it is drawn out into a line, as far as the disc before. */
  readonly joined?: boolean;
}

/** For each disc, counted from the head: whether it has the second colour, or else its spot. */
const MARKINGS: Record<PatternName, (disc: number) => boolean | Spot> = {
  scales: (disc) => disc % 3 === 0 && { size: 0.2, side: disc % 2 ? 0.3 : -0.3 },
  bands: (disc) => disc % 8 >= 5,
  spots: (disc) => disc % 4 === 0 && { size: 0.36, side: disc % 8 ? 0.25 : -0.25 },
  racer: () => ({ size: 0.25, joined: true }),
  diamonds: (disc) => disc % 6 < 5 && { size: 0.5 - 0.17 * Math.abs(disc % 6 - 2) },
  zigzag: (disc) => ({ size: 0.3, side: 0.38 * Math.sin(disc * Math.PI / 5) }),
  tiger: (disc) => disc % 4 === 3,
  stars: (disc) => disc % 6 === 0 && { size: 0.52, hollow: true },
  plain: () => false,
};

/** How far apart the points of a figure are to be. */
export function spacingOf({ beads }: FieldPalette, radius: number): number {
  // The radius is rounded, so that a pattern does not creep along the body with every meal.
  return beads ? SPACING * Math.floor(radius / SPACING) : Math.round(radius) / DISCS_A_RADIUS;
}

/** The light under a boosting snake, which runs in waves from head to tail. */
export function drawGlow(context: DrawContext, { snake, body }: Figure): void {
  const { surface, camera, sprites, cast, tick, calm } = context;
  const reach = snake.radius + 13;
  const glow = sprites.glow(cast.skinOf(snake.id).body, reach);
  const stride = cast.palette.beads ? 2 : 4;
  for (let at = 0; at < body.length; at += stride) {
    if (!camera.shows(body[at], reach)) continue;
    const wave = Math.sin(at / stride / 1.5 - tick / 4);
    surface.stamp(glow, body[at], calm ? 0.8 : 0.72 + 0.28 * wave);
  }
}

export function drawBody(context: DrawContext, figure: Figure): void {
  if (context.cast.palette.beads) drawBeads(context, figure);
  else drawTube(context, figure);
}

/**
 * From tail to head, in layers that follow each other closely. So the body is one tube with no
 * seams, and yet it passes over itself where it crosses.
 */
function drawTube(context: DrawContext, { snake, body }: Figure): void {
  const { surface, camera, cast } = context;
  if (!body.some((at) => camera.shows(at, 1.5 * snake.radius))) return;
  const skin = cast.skinOf(snake.id);
  const shades = snake.dead || snake.safeFor > 0 && context.view.tick > 0
    ? skin.faded
    : skin.shades;
  const shadesAt = (disc: number): Shades => shades[Math.floor(shades.length * disc / body.length)];
  const marking = MARKINGS[skin.pattern];
  const line = Math.max(1 / camera.scale, snake.radius / 10);
  const tapered = Math.min(TAPER.discs, 0.7 * body.length);
  // A short snake would be all tail.
  const taper = TAPER.units * Math.min(1, 0.15 + tapered / TAPER.discs);
  const radiusAt = (disc: number): number => {
    const narrowed = Math.max(0, 1 - (body.length - 1 - disc) / tapered);
    return snake.radius - taper * narrowed * narrowed;
  };
  const sides = body.map((at, disc) => circleAt(at, radiusAt(disc) - line / 2));
  const outlines = sides.map((side) => circleAt(side, side.radius + line));
  const backs = sides.map((side) =>
    circleAt(shifted(side, LIGHT * side.radius), 0.68 * side.radius)
  );
  const isShown = (disc: number): boolean =>
    disc >= 0 && disc < body.length && camera.shows(body[disc], 1.5 * snake.radius);
  // The next disc of a layer hides all but a crescent of this one.
  const paint = (layer: readonly Circle[], disc: number, shade: keyof Shades): void =>
    surface.disc(layer[disc], shadesAt(disc)[shade], disc > 0 ? layer[disc - 1] : undefined);

  for (let disc = body.length - 1; disc >= -3 * LAYERS_APART; disc--) {
    if (isShown(disc)) paint(outlines, disc, "outline");
    const filled = disc + LAYERS_APART;
    if (isShown(filled)) paint(sides, filled, marking(filled) === true ? "markSide" : "side");
    const lit = filled + LAYERS_APART;
    if (isShown(lit)) paint(backs, lit, marking(lit) === true ? "mark" : "back");
    const spotted = lit + LAYERS_APART;
    const spot = spotted > 2 && isShown(spotted) && marking(spotted);
    if (typeof spot === "object") {
      drawSpot(context, body, spotted, radiusAt(spotted), spot, shadesAt(spotted));
    }
  }
}

function drawSpot(
  { surface }: DrawContext,
  body: readonly Point[],
  disc: number,
  radius: number,
  { size, side = 0, hollow, joined }: Spot,
  shades: Shades,
): void {
  const { x, y } = body[disc];
  const before = body[disc - 1];
  const aside = side * radius / (Math.hypot(before.x - x, before.y - y) || 1);
  const at = { x: x - (before.y - y) * aside, y: y + (before.x - x) * aside };
  surface.disc(circleAt(at, size * radius), shades.mark);
  if (joined) surface.disc(circleAt(between(at, before, 0.5), size * radius), shades.mark);
  if (hollow) surface.disc(circleAt(at, size * radius / 2), shades.back);
}

/** Shadows go under all the bodies. */
export function drawShadow({ surface, camera, cast }: DrawContext, { snake, body }: Figure): void {
  if (cast.shadow === null || snake.dead) return;
  const untapered = body.length - Math.min(TAPER.discs, 0.7 * body.length) / 2;
  for (let disc = 0; disc < untapered; disc += 2) {
    if (!camera.shows(body[disc], 2 * snake.radius)) continue;
    const isThin = disc >= body.length - TAPER.discs;
    const above = circleAt(body[disc], snake.radius - (isThin ? TAPER.units : 0));
    surface.disc(
      circleAt(shifted(body[disc], SHADOW * snake.radius), snake.radius),
      cast.shadow,
      above,
    );
  }
}

function circleAt({ x, y }: Point, radius: number): Circle {
  return { x, y, radius };
}

function shifted({ x, y }: Point, by: number): Point {
  return { x: x + by / 2, y: y + by };
}

function drawBeads(
  { surface, camera, sprites, view, cast }: DrawContext,
  { snake, body }: Figure,
): void {
  const skin = cast.skinOf(snake.id);
  const bead = sprites.bead(skin.body, snake.radius, snake.id < view.people);
  const emblem = sprites.drawing(skin.emblem, snake.radius);
  // A dead snake is a ghost over its own remains.
  const alpha = snake.dead || snake.safeFor > 0 && view.tick > 0 ? 0.4 : 1;
  for (let at = body.length - 1; at >= 0; at--) {
    if (!camera.shows(body[at], 3 * snake.radius)) continue;
    surface.stamp(bead, body[at], at === 0 ? 1 : alpha);
    // Each bead covers half of the one behind it, so that one's emblem goes on afterwards.
    const hasEmblem = at % EMBLEMS_APART === 1 && at + 1 < body.length;
    if (hasEmblem) surface.stamp(emblem, body[at + 1], alpha);
  }
}
