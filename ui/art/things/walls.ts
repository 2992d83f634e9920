/** Walls, which join their neighbours into hedges, masonry and water. */
import { DOWN, HEADINGS, LEFT, RIGHT, UP } from "../../../engine/grid/cells.ts";
import { BLACK, darker, lighter, mix, WHITE } from "../colour.ts";
import {
  box,
  circle,
  type Drawing,
  fill,
  HALF,
  line,
  oval,
  place,
  polar,
  starPath,
} from "../drawing.ts";
import { joinsAt } from "../look.ts";
import type { Material } from "../themes/theme.ts";

/** How far a patch keeps from each open side of its cell: up, right, down, left. */
type Insets = readonly [number, number, number, number];

/**
 * The outline of a cell's share of a patch. It runs to the cell's edge where the patch goes on, is
 * round at an outer corner, and has a notch at an inner one.
 */
export function patchPath(joins: number, insets: Insets, radius: number): string {
  const corners = HEADINGS.map((side) => {
    const next = (side + 1) % 4;
    // Each corner is drawn as if it were the upper right one, and turned into its place.
    const at = (right: number, up: number): string =>
      [[right, -up], [up, right], [-right, up], [-up, -right]][side].join(" ");
    const up = HALF - insets[side];
    const right = HALF - insets[next];
    if (joinsAt(joins, side) && joinsAt(joins, next)) {
      if (joinsAt(joins, 4 + side)) return at(HALF, HALF);
      return `${at(right, HALF)}Q${at(right, up)} ${at(HALF, up)}`;
    }
    if (joinsAt(joins, side)) return at(right, HALF);
    if (joinsAt(joins, next)) return at(HALF, up);
    return `${at(right - radius, up)}Q${at(right, up)} ${at(right, up - radius)}`;
  });
  return `M${corners.join("L")}z`;
}

/** A shadow, a dark front and a top, which make a wall stand up from the floor. */
function block(joins: number, side: string, top: string, radius: number, inset = 2): Drawing {
  return [
    fill(patchPath(joins, [20, inset, 0, inset], radius), BLACK, 0.16),
    fill(patchPath(joins, [inset, inset, 9, inset], radius), side),
    fill(patchPath(joins, [inset + 4, inset + 4, 28, inset + 4], radius - 4), top),
  ];
}

function stone(joins: number, variant: number, { colour, trim }: Material): Drawing {
  const left = joinsAt(joins, LEFT) ? -HALF : -44;
  const right = joinsAt(joins, RIGHT) ? HALF : 44;
  const top = joinsAt(joins, UP) ? -47 : -44;
  const bottom = joinsAt(joins, DOWN) ? 47 : 24;
  const height = (bottom - top - 6) / 2;
  const lower = bottom - height;
  // The lower course is set off by half a stone, whose halves lie in two cells.
  const half = (edge: number, towards: number): string =>
    `M${edge} ${lower}H${towards * 11}q${-towards * 8} 0 ${-towards * 8} 8V${bottom - 8}` +
    `q0 8 ${towards * 8} 8H${edge}z`;
  const whole = box(Math.max(left, -47), top, Math.min(right, 47) - Math.max(left, -47), height, 8);
  const moss = oval(-18, top + 12, 17, 10) + oval(2, top + 9, 12, 7) + circle(-22, top + 22, 7);
  return [
    ...block(joins, darker(colour, 0.4), darker(colour, 0.3), 14),
    fill(whole, [colour, lighter(colour, 0.2), darker(colour, 0.08)][variant % 3]),
    fill(half(left, -1) + half(right, 1), lighter(colour, 0.08)),
    line(`M-34 ${top + 7}H32`, lighter(colour, 0.4), 4, 0.7),
    ...variant === 4 ? [fill(moss, trim)] : [],
  ];
}

function hedge(joins: number, variant: number, { colour, trim }: Material): Drawing {
  const open = HEADINGS.filter((side) => !joinsAt(joins, side));
  // Round bunches of leaves break each open edge.
  const bunches = (radius: number, rise: number): string =>
    open.flatMap((side) =>
      [-22, 22].map((along) =>
        side % 2 === 0
          ? circle(along, side === UP ? -22 : 16 - rise, radius)
          : circle(side === RIGHT ? 22 : -22, along - (along > 0 ? 6 + rise / 2 : 0), radius)
      )
    ).join("");
  const side = darker(colour, 0.32);
  const spots = [0, 1, 2].map((at) => polar(21, at / 3 + variant * 0.13));
  const leaves = spots.map(([x, y]) => `M${x - 10} ${y - 4}q10-15 20 0`).join("");
  const hollows = spots.map(([x, y]) => `M${-x - 8} ${-y - 6}q8 11 16 0`).join("");
  const blossom = circle(spots[0][0], spots[0][1] - 8, 7) + circle(spots[1][0], spots[1][1], 5);
  const [shadow, front, top] = block(joins, side, colour, 30, 9);
  return [
    shadow,
    front,
    fill(bunches(28, 0), side),
    top,
    fill(bunches(23, 12), colour),
    line(hollows, darker(colour, 0.18), 6),
    line(leaves, mix(lighter(colour, 0.2), trim, 0.12), 7),
    ...variant % 3 === 1 ? [fill(blossom, trim)] : [],
  ];
}

function water(joins: number, variant: number, { colour, trim }: Material): Drawing {
  const [x, y] = polar(8, variant * 0.3);
  return [
    fill(patchPath(joins, [0, 0, 0, 0], 50), darker(colour, 0.42)),
    fill(patchPath(joins, [14, 6, 5, 6], 42), mix(colour, trim, 0.6)),
    fill(patchPath(joins, [23, 15, 14, 15], 34), colour),
    ...variant % 2 ? [line(`M${x - 18} ${y + 4}q6-9 12 0t12 0t12 0`, trim, 5, 0.75)] : [],
  ];
}

/** The boulders of one cell: where each lies, and its half width and height. */
const BOULDERS = [
  [[0, -8, 43, 37]],
  [[-14, -14, 31, 30], [23, 8, 23, 21]],
  [[14, -16, 32, 29], [-22, 7, 24, 22]],
  [[-22, -22, 23, 22], [23, -18, 22, 24], [-2, 10, 30, 20]],
];

function rock(joins: number, variant: number, { colour, trim }: Material): Drawing {
  const stretch = joinsAt(joins, DOWN) ? 1.18 : 1;
  const boulders = BOULDERS[variant % BOULDERS.length].flatMap(([x, high, across, tall]) => {
    const y = (high + 45) * stretch - 45;
    const down = tall * stretch;
    return [
      fill(oval(x, y, across + 2, down + 3), darker(colour, 0.42)),
      fill(oval(x, y - 1, across - 2, down - 2), darker(colour, 0.08)),
      fill(oval(x - 3, y - 0.25 * down, 0.74 * across, 0.6 * down), lighter(colour, 0.13)),
    ];
  });
  const sprout = fill("M8 22l-9-22l12 7l6-19l6 19l12-7l-9 22z", trim);
  return [
    ...block(joins, darker(colour, 0.45), darker(colour, 0.3), 32),
    ...boulders,
    ...variant === 4 || variant === 1 ? [sprout] : [],
  ];
}

function timber(joins: number, variant: number, { colour, trim }: Material): Drawing {
  const isUpright = !joinsAt(joins, LEFT) || !joinsAt(joins, RIGHT);
  const from = joinsAt(joins, UP) ? -48 : -36;
  const to = joinsAt(joins, DOWN) ? 48 : 16;
  const seams = isUpright ? `M-15 ${from}V${to}M15 ${from}V${to}` : `M-48-22H48M-48 0H48`;
  const nails = isUpright
    ? circle(-29, 0, 4) + circle(29, 0, 4)
    : circle(0, -33, 4) + circle(0, 11, 4);
  return [
    ...block(joins, darker(colour, 0.4), colour, 18),
    line(seams, darker(colour, 0.22), 4),
    line(isUpright ? "M0-26v24" : "M-30-11h30", lighter(colour, 0.22), 5),
    ...variant % 2 ? [fill(nails, trim)] : [],
  ];
}

function solid(joins: number, _: number, { colour }: Material): Drawing {
  return [fill(patchPath(joins, [4, 4, 4, 4], 24), colour)];
}

const MATERIALS = { stone, hedge, water, rock, timber, solid };

export function wallDrawing(joins: number, variant: number, material: Material): Drawing {
  return MATERIALS[material.kind](joins, variant, material);
}

/** What lies on a cell of ice, by its variant. Most of the sheet is bare. */
const ICE_MARKS: readonly Drawing[] = [
  [line("M-24 14L14-24M2 16L20-2", WHITE, 7, 0.75)],
  [],
  [line("M-27-8l15 5l8-11l13 15l18 3M9 1l-6 19", "#eafaff", 3.5, 0.9)],
  [],
  place([fill(starPath(4, 19, 4), WHITE)], { x: 6, y: -4 }),
  [fill(circle(-12, 8, 6) + circle(3, -4, 4) + circle(12, 14, 3), "#eafaff", 0.7)],
  [],
];

/** A frozen pool: a bank of snow in drifts, the shade under it, and the sheet. */
export function iceDrawing(joins: number, variant: number): Drawing {
  const drifts = (grow: number): string =>
    HEADINGS.filter((side) => !joinsAt(joins, side)).map((side) => {
      const size = (variant * 3 + side * 2) % 5;
      const [long, deep] = [20 + 4 * size + grow, 9 + 2.5 * size + grow];
      const along = (variant % 3 - 1) * (4 - size) * 4;
      const out = (side === RIGHT || side === DOWN ? 1 : -1) * (HALF - 13 - 2 * size);
      return side % 2 === 0 ? oval(along, out, long, deep) : oval(out, along, deep, long);
    }).join("");
  return [
    fill(patchPath(joins, [8, 8, 5, 8], 42), "#4f97cf"),
    fill(drifts(4), "#4f97cf"),
    fill(patchPath(joins, [12, 12, 12, 12], 38), WHITE),
    fill(patchPath(joins, [22, 22, 22, 22], 28), "#58b7e6"),
    fill(patchPath(joins, [44, 30, 22, 34], 20), "#93dcf7"),
    fill(drifts(0), WHITE),
    ...ICE_MARKS[variant % ICE_MARKS.length],
  ];
}
