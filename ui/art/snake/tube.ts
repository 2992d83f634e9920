/** One cell's length of a snake's body: a straight piece or a quarter circle, of any thickness. */
import { type Heading, opposite } from "../../../engine/grid/cells.ts";
import type { PatternName } from "../../../engine/store/looks.ts";
import { BLACK, darker, lighter, mix } from "../colour.ts";
import {
  CELL,
  circle,
  type Drawing,
  fill,
  HALF,
  Memo,
  type Point,
  polygon,
  polygonOf,
  type Shape,
} from "../drawing.ts";
import { NEIGHBOURS } from "../look.ts";
import type { Skin } from "../themes/theme.ts";

/** Half the body's thickness. What it leaves of a cell is the gap between coils. */
export const GIRTH = 39;
const RIM = 5;
const HALO = 6;
/** A bead is so much thicker than the body, and hangs on a thread of dots of this radius. */
const BEAD = 1.18;
const THREAD = 8;
/** The colour runs a little into the next cell, so that no seam shows between two. */
const OVERLAP = 0.025;
const CURVE_STEPS = 8;

/** `along` runs from 0, where the snake came into the cell, to 1, where it went on. */
export interface Piece {
  readonly heading: Heading;
  readonly onward: Heading;
  /** The part of it that is drawn. Past 0 and 1 it runs on straight. */
  readonly from?: number;
  readonly to?: number;
  /** Half its thickness, where that is not `GIRTH` all along. */
  readonly girthAt?: (along: number) => number;
  /** How far it swings to one side of the middle line. */
  readonly swayAt?: (along: number) => number;
  readonly isGap?: boolean;
  /** It is a ball. */
  readonly isBead?: boolean;
}

/** A point of the middle line, and the way forward there. */
export interface Station {
  readonly x: number;
  readonly y: number;
  readonly aheadX: number;
  readonly aheadY: number;
}

export function stationAt({ heading, onward }: Piece, along: number): Station {
  const [inX, inY] = NEIGHBOURS[heading];
  if (!isBend({ heading, onward })) {
    const [aheadX, aheadY] = NEIGHBOURS[onward];
    return { x: aheadX * CELL * (along - 0.5), y: aheadY * CELL * (along - 0.5), aheadX, aheadY };
  }
  const [outX, outY] = NEIGHBOURS[onward];
  const within = Math.max(0, Math.min(1, along));
  const cos = Math.cos(within * Math.PI / 2);
  const sin = Math.sin(within * Math.PI / 2);
  const aheadX = inX * cos + outX * sin;
  const aheadY = inY * cos + outY * sin;
  const beyond = CELL * (along - within);
  return {
    x: HALF * (outX * (1 - cos) - inX * (1 - sin)) + aheadX * beyond,
    y: HALF * (outY * (1 - cos) - inY * (1 - sin)) + aheadY * beyond,
    aheadX,
    aheadY,
  };
}

function isBend({ heading, onward }: Pick<Piece, "heading" | "onward">): boolean {
  return heading !== onward && heading !== opposite(onward);
}

/** Polygons on the snake's back. Each point is `along` a cell, and from -1 to 1 across the body. */
type Marks = readonly (readonly Point[])[];

function blot(along: number, across: number, size: number, points = 12, dent = 1): Point[] {
  return Array.from({ length: points }, (_, at) => {
    const angle = 2 * Math.PI * at / points;
    const reach = size * (at % 2 ? dent : 1);
    return [along + reach * Math.cos(angle) * GIRTH / CELL, across + reach * Math.sin(angle)];
  });
}

function chevron(along: number): Point[] {
  const edge = (lead: number): Point[] =>
    [-0.62, -0.35, 0, 0.35, 0.62].map((
      across,
    ) => [along + lead * (1 - (across / 0.62) ** 2), across]);
  return [...edge(0.24), ...edge(0.11).reverse()];
}

function strip(acrossAt: (along: number) => number, half: number): Point[] {
  const edge = (side: number): Point[] =>
    Array.from(
      { length: 9 },
      (_, at) => [at / 7 - 1 / 14, acrossAt(at / 7 - 1 / 14) + side * half],
    );
  return [...edge(-1), ...edge(1).reverse()];
}

const PATTERNS: Record<PatternName, Marks> = {
  scales: [chevron(0.12), chevron(0.62)],
  bands: [[[0.32, -1], [0.5, -1], [0.68, -1], [0.68, 1], [0.5, 1], [0.32, 1]]],
  spots: [blot(0.25, -0.3, 0.36), blot(0.75, 0.34, 0.3)],
  racer: [strip(() => 0, 0.24)],
  diamonds: [[[0.08, 0], [0.29, -0.35], [0.5, -0.7], [0.71, -0.35], [0.92, 0], [0.71, 0.35], [
    0.5,
    0.7,
  ], [0.29, 0.35]]],
  zigzag: [strip((along) => 0.42 * Math.cos(2 * Math.PI * along), 0.24)],
  tiger: [[[0.1, -1], [0.4, -1], [0.25, 0.3]], [[0.6, 1], [0.9, 1], [0.75, -0.3]]],
  stars: [blot(0.5, 0, 0.78, 10, 0.45)],
  plain: [],
};

/** How each layer of a body is painted, given the body's colour at that place. */
const TONES = {
  shadow: (path) => fill(path, BLACK, 0.17),
  halo: (path, _colour, { halo = BLACK }) => fill(path, halo),
  rim: (path, colour) => fill(path, rimOf(colour)),
  flank: (path, colour) => fill(path, darker(colour, 0.13)),
  back: (path, colour) => fill(path, colour),
  shine: (path, colour) => fill(path, lighter(colour, 0.24)),
  marks: (path, colour, { mark, pattern }) =>
    fill(path, mix(colour, mark, pattern === "scales" ? 0.5 : 0.85)),
  bead: (path, _colour, { head }) => fill(path, lighter(head, 0.25)),
} satisfies Record<string, (path: string, colour: string, skin: Skin) => Shape>;

/** A piece's layers without their colours, so that all shades of all snakes can share them. */
export type Outline = readonly (readonly [tone: keyof typeof TONES, path: string])[];

export function dyed(outline: Outline, colour: string, skin: Skin): Drawing {
  return outline.filter(([tone]) => tone !== "halo" || skin.halo).map(([tone, path]) =>
    TONES[tone](path, colour, skin)
  );
}

/** A piece that fills its cell, with the same girth all along. */
export function tubeDrawing(
  piece: Pick<Piece, "heading" | "onward" | "isGap" | "isBead">,
  colour: string,
  skin: Skin,
): Drawing {
  const key = [skin.pattern, piece.heading, piece.onward, piece.isGap, piece.isBead];
  return dyed(wholePieces.get(key, () => tubeOutline(piece, skin.pattern)), colour, skin);
}

const wholePieces = new Memo<Outline>();

export function tubeOutline(piece: Piece, pattern: PatternName): Outline {
  const { from = 0, to = 1, girthAt = () => GIRTH } = piece;
  if (to <= from) return [];
  if (piece.isGap) return threadOutline(piece);
  if (piece.isBead) return beadOutline(piece, pattern);
  const sectionAt = (along: number): Section => {
    const { x, y, aheadX, aheadY } = stationAt(piece, along);
    const sway = piece.swayAt?.(along) ?? 0;
    return { x: x - aheadY * sway, y: y + aheadX * sway, aheadX, aheadY, girth: girthAt(along) };
  };
  // A gliding snake needs new outlines for most pictures, so all layers share these sections.
  const steps = isBend(piece) ? CURVE_STEPS : piece.girthAt ? 6 : 1;
  const sections = Array.from(
    { length: steps + 1 },
    (_, step) => sectionAt(from + (to - from) * step / steps),
  );
  const [first, last] = [from - 2.5 * OVERLAP, to + 2.5 * OVERLAP];
  const marks = PATTERNS[pattern].map((points) => {
    const coordinates: number[] = [];
    for (const [along, across] of points) {
      const { x, y, aheadX, aheadY, girth } = sectionAt(Math.max(first, Math.min(last, along)));
      const aside = across * Math.max(0, girth - RIM);
      coordinates.push(x - aheadY * aside, y + aheadX * aside);
    }
    return polygonOf(coordinates);
  });
  return [
    ["shadow", ribbon(sections, (girth) => girth, 9)],
    ["halo", ribbon(sections, (girth) => girth + HALO)],
    ["rim", ribbon(sections, (girth) => girth)],
    ["flank", ribbon(sections, (girth) => girth - RIM, 0, OVERLAP)],
    ["back", ribbon(sections, (girth) => (girth - RIM) * 0.8, -6, 1.5 * OVERLAP)],
    ["shine", ribbon(sections, (girth) => girth * 0.11, -19, 2 * OVERLAP)],
    ["marks", marks.join("")],
  ];
}

/** A cut across the body, at a point of its swaying middle line. */
interface Section extends Station {
  readonly girth: number;
}

/** One layer, shifted down the screen by `drop`, and longer at each end by `overlap` cells. */
function ribbon(
  sections: readonly Section[],
  halfWidthOf: (girth: number) => number,
  drop = 0,
  overlap = 0,
): string {
  const last = sections.length - 1;
  const coordinates = Array<number>(4 * sections.length);
  sections.forEach(({ x, y, aheadX, aheadY, girth }, at) => {
    // Light and shadow shift sideways only, so that they meet those of the next piece.
    const shift = drop * girth / GIRTH * (aheadX - 0.45 * aheadY);
    const half = Math.max(0, halfWidthOf(girth));
    const ahead = CELL * (at === 0 ? -overlap : at === last ? overlap : 0);
    for (let side = -1; side <= 1; side += 2) {
      // Forth along one side, and back along the other.
      const corner = side < 0 ? at : 2 * last + 1 - at;
      const aside = shift + side * half;
      coordinates[2 * corner] = x - aheadY * aside + aheadX * ahead;
      coordinates[2 * corner + 1] = y + aheadX * aside + aheadY * ahead;
    }
  });
  return polygonOf(coordinates);
}

/** A body with gaps is a string of beads. This is the string, which can be crossed. */
function threadOutline(piece: Piece): Outline {
  const dots = (radius: number): string =>
    [0.2, 0.5, 0.8].filter((along) => along >= (piece.from ?? 0)).map((along) => {
      const { x, y } = stationAt(piece, along);
      return circle(Math.round(x), Math.round(y), radius);
    }).join("");
  return [["halo", dots(THREAD + 4)], ["rim", dots(THREAD)], ["shine", dots(THREAD - 3)]];
}

function beadOutline({ from = 0, girthAt, onward }: Piece, pattern: PatternName): Outline {
  // The last one dwindles as the tail leaves its cell.
  const radius = Math.min(47, Math.round(BEAD * (girthAt?.(1) ?? GIRTH) * (1 - from ** 2)));
  if (radius <= RIM) return [];
  const inner = radius - RIM;
  const [aheadX, aheadY] = NEIGHBOURS[onward];
  const marks = PATTERNS[pattern].map((points) =>
    polygon(points.map(([along, across]) => {
      const [forth, aside] = [(along - 0.5) * 1.3 * inner, across * 0.65 * inner];
      return [aheadX * forth - aheadY * aside, aheadY * forth + aheadX * aside];
    }))
  );
  return [
    ["shadow", circle(0, 3, radius)],
    ["halo", circle(0, 0, radius + 3)],
    ["rim", circle(0, 0, radius)],
    ["flank", circle(0, 0, inner)],
    ["back", circle(-2, -4, Math.max(0, inner - 5))],
    ["marks", marks.join("")],
    ["shine", circle(-0.38 * inner, -0.45 * inner, 0.2 * inner)],
  ];
}

export function rimOf(colour: string): string {
  return darker(colour, 0.5);
}
