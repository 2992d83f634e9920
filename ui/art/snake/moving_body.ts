/** A gliding body: its neck, its tapering tail, its bulges, and its ends in warps. */
import { isChecked, type Size } from "../../../engine/grid/cells.ts";
import type { PatternName } from "../../../engine/store/looks.ts";
import { circle, Memo, type Sprite } from "../drawing.ts";
import type { Skin } from "../themes/theme.ts";
import {
  centreOf,
  clamp,
  type Figure,
  type Link,
  MEAL_REACH,
  MEAL_SPEED,
  MEAL_TICKS,
  shadeOf,
  smooth,
  stepped,
  TAPER,
  youthOf,
} from "./figure.ts";
import { dyed, GIRTH, type Outline, type Piece, stationAt, tubeOutline } from "./tube.ts";

/** In cells: how far the tail's tip, and the body's front, lie behind the middle of their cells. */
const TIP = 0.46;
const NECK = 0.15;
/** In cells: how far a body reaches into a warp. */
const WARP_DEPTH = 0.5;
/** Stands for the tip in every link that it does not cut short. */
const ELSEWHERE = -1;
const TIP_GIRTH = 12;
/** A short snake tapers over this share of its length, and keeps its full girth before that. */
const TAPERING_SHARE = 0.8;
/** The tail ends in a pale bead, by which it is found among the coils. */
const TIP_BEAD = 5;
const MEAL_GIRTH = 14;
/** The tail's tip takes so many places in a cell. Its soft taper, and the hidden neck, take fewer. */
const BODY_STEPS = 24;
const TAPER_STEPS = 8;
const NECK_STEPS = 4;
/** A bulge is soft, so it does with so many places in a cell, and so many sizes. */
const BULGE_PLACES = 8;
const BULGE_SIZES = 4;

const outlines = new Memo<Outline>();

/** What shapes one link. Each place is given as `along` the link, as in a `Piece`. */
interface Form {
  /** Half its thickness, where it neither tapers nor swells. */
  readonly girth: number;
  readonly neck: number;
  readonly tip: number;
  /** Where the tail is thinnest, and over how many cells it tapers. */
  readonly thinnest: number;
  readonly taper: number;
  /** To which side the tail swings in this cell: 1 or -1. */
  readonly side: number;
  readonly bulges: readonly { readonly place: number; readonly girth: number }[];
}

/** Tail first. */
export function bodySprites(figure: Figure, board: Size, skin: Skin, time: number): Sprite[] {
  const { isTwin, dead } = figure;
  return figure.links.toReversed().map((link) => {
    const { heading, onward, shade, isGap, isBead, warpsIn, warpsOut } = link;
    const form = formOf(link, figure, board, time);
    const key = [skin.pattern, heading, onward, isGap, isBead, warpsIn, warpsOut];
    const { bulges, ...shape } = form;
    const outline = outlines.get(
      [...key, ...Object.values(shape), ...bulges.map(Object.values)],
      () => linkOutline(link, form, skin.pattern),
    );
    const drawing = dyed(outline, shadeOf({ shade, isTwin, dead }, skin), skin);
    return { drawing, ...centreOf(board, link.cell) };
  });
}

/** What lies too far off to matter is cut to one value, so that equal shapes have equal forms. */
function formOf(
  { index, cell, warpsIn, warpsOut }: Link,
  { size, headMoved, overhang, tailStep, meals }: Figure,
  board: Size,
  time: number,
): Form {
  const lag = (hasMoved: boolean, steps: number): number => hasMoved ? stepped(1 - time, steps) : 0;
  // These two are in cells behind the middle of the head's cell.
  const neck = NECK + lag(headMoved, NECK_STEPS);
  const tip = size - 1 + TIP + overhang + tailStep * lag(headMoved, BODY_STEPS);
  const length = tip - NECK - lag(headMoved, BODY_STEPS);
  const girth = GIRTH * youthOf(size).girth;
  const along = (behind: number): number => stepped(index + 0.5 - behind, 1000);
  const bulges = meals.map((ticks) => {
    const age = ticks - lag(headMoved, BODY_STEPS);
    const fullness = stepped(clamp(1.6 * (1 - age / MEAL_TICKS)), BULGE_SIZES);
    return { place: stepped(along(age * MEAL_SPEED), BULGE_PLACES), girth: MEAL_GIRTH * fullness };
  });
  const isThin = along(tip) > -TAPER || girth < GIRTH || warpsIn || warpsOut;
  return {
    girth,
    neck: Math.min(2, along(neck)),
    tip: along(tip) < (warpsIn ? -WARP_DEPTH : 0) ? ELSEWHERE : along(tip),
    thinnest: Math.max(-TAPER, along(stepped(tip, TAPER_STEPS))),
    taper: Math.min(TAPER, stepped(TAPERING_SHARE * length, TAPER_STEPS)),
    side: isThin && isChecked(board, cell) ? 1 : -1,
    bulges: bulges.filter(({ place, girth }) =>
      girth > 0 && Math.abs(place - 0.5) < MEAL_REACH + 0.5
    ),
  };
}

function linkOutline(
  link: Link,
  { girth: full, neck, tip, thinnest, taper, side, bulges }: Form,
  pattern: PatternName,
): Outline {
  const tipGirth = TIP_GIRTH * (full / GIRTH) ** 2;
  const girthAt = (along: number): number => {
    const fullness = Math.sin(clamp((along - thinnest) / taper) * Math.PI / 2);
    let swelling = 0;
    for (const { place, girth } of bulges) {
      swelling = Math.max(
        swelling,
        girth * smooth(clamp(1 - Math.abs(along - place) / MEAL_REACH)),
      );
    }
    const girth = tipGirth + (full - tipGirth) * fullness + swelling;
    // Past the cell's edge, it narrows into a warp.
    const sunk = link.warpsIn || link.warpsOut ? Math.max(0, -along, along - 1) : 0;
    return girth * (1 - 1.5 * sunk);
  };
  const swayAt = (along: number): number =>
    side * Math.max(0, GIRTH - girthAt(along)) * Math.sin(Math.PI * clamp(along));
  const isEven = full === GIRTH && thinnest <= -taper && bulges.length === 0 && !link.warpsIn &&
    !link.warpsOut;
  const piece: Piece = {
    ...link,
    from: Math.max(link.warpsIn ? -WARP_DEPTH : 0, tip),
    // A head shrinks into a warp, and would no longer hide the neck's end.
    to: link.warpsOut ? Math.min(1 + WARP_DEPTH, neck + 0.3) : Math.min(1, neck),
    girthAt: isEven ? undefined : girthAt,
    swayAt,
  };
  const tube = tubeOutline(piece, pattern);
  if (link.isGap || link.isBead || tip < 0 || tip >= 1) return tube;
  const { aheadX, aheadY, ...middle } = stationAt(piece, tip);
  const x = middle.x - aheadY * swayAt(tip);
  const y = middle.y + aheadX * swayAt(tip);
  const end = (inset: number): string => circle(x, y, girthAt(tip) + TIP_BEAD - inset);
  return [...tube, ["rim", end(0)], ["bead", end(5)]];
}
