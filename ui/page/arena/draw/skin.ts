/** A snake's look, worked out into what the field's painters need. */
import type { PatternName } from "../../../../engine/store/looks.ts";
import { darker, isDark, lighter, mix } from "../../../art/colour.ts";
import { type Drawing, fill, place } from "../../../art/drawing.ts";
import { headDrawing } from "../../../art/snake/head.ts";
import type { FieldPalette } from "../../../art/themes/arena_palettes.ts";
import type { Skin } from "../../../art/themes/theme.ts";

/** The colours across one stretch of a tube. */
export interface Shades {
  readonly outline: string;
  readonly side: string;
  readonly back: string;
  readonly mark: string;
  readonly markSide: string;
}

export interface FieldSkin {
  readonly body: string;
  readonly head: string;
  /** The colour of its name. */
  readonly ink: string;
  readonly pattern: PatternName;
  /** From neck to tail; and the same for a snake that others pass through. */
  readonly shades: readonly Shades[];
  readonly faded: readonly Shades[];
  readonly heads: Readonly<Record<"calm" | "eager" | "dead", Drawing>>;
  /** What it has for a pattern where bodies are beads. */
  readonly emblem: Drawing;
}

/** SVG paths within 5 units of the origin. The star is for people. */
const STAR = "M0-5 1.4-1.7 4.8-1.5 2.1.8 3 4.1 0 2.2-3 4.1-2.1.8-4.8-1.5-1.4-1.7Z";
const EMBLEMS = [
  "M-3 0A3 3 0 1 0 3 0 3 3 0 1 0-3 0Z",
  "M0-4.2 4.2 3.2H-4.2Z",
  "M0-4.6 3.6 0 0 4.6-3.6 0Z",
  "M-1.2-4.2h2.4v3h3v2.4h-3v3h-2.4v-3h-3v-2.4h3Z",
  "M-4.4 0A4.4 4.4 0 1 0 4.4 0 4.4 4.4 0 1 0-4.4 0ZM-2.5 0A2.5 2.5 0 1 1 2.5 0 2.5 2.5 0 1 1-2.5 0Z",
  "M-3-3H3V3H-3Z",
];
/** From an emblem's units to a drawing's: a bead is 16 across, and a cell 100. */
const EMBLEM_SCALE = 6.25;
const FADING = 0.5;

/** `rival` counts the rivals from 0, and is null for a person. The viewer's own has a bright rim. */
export function fieldSkinOf(
  skin: Skin,
  palette: FieldPalette,
  rival: number | null,
  isMine: boolean,
): FieldSkin {
  const { body, pattern } = skin;
  const shadesOf = (colour: string, fading: number): Shades => {
    const fade = (shade: string): string => mix(shade, palette.floor, fading);
    return {
      outline: isMine ? palette.ink : fade(palette.outline ?? darker(colour, 0.62)),
      side: fade(darker(colour, 0.17)),
      back: fade(lighter(colour, 0.06)),
      mark: fade(skin.mark),
      markSide: fade(darker(skin.mark, 0.17)),
    };
  };
  // Every pairing of colour and emblem comes in turn, so that two rivals seldom look alike.
  const turn = rival === null ? null : rival + Math.floor(rival / EMBLEMS.length);
  const emblem = turn === null ? STAR : EMBLEMS[turn % EMBLEMS.length];
  const emblemInk = isDark(body) ? fill(emblem, "#ffffff", 0.88) : fill(emblem, "#000000", 0.69);
  // Most of a swarm is never in sight, so what only a picture needs is made when it is asked for.
  let shades: Shades[] | undefined;
  let faded: Shades[] | undefined;
  let heads: FieldSkin["heads"] | undefined;
  return {
    body,
    head: skin.head,
    ink: rival === null || !isDark(palette.floor) || !palette.glows
      ? palette.ink
      : lighter(body, 0.5),
    pattern,
    get shades() {
      return shades ??= skin.shades.map((colour) => shadesOf(colour, 0));
    },
    get faded() {
      return faded ??= skin.shades.map((colour) => shadesOf(colour, FADING));
    },
    get heads() {
      return heads ??= {
        calm: headDrawing(skin),
        eager: headDrawing(skin, { tongue: 0.7 }),
        dead: headDrawing(skin, { dead: true }),
      };
    },
    emblem: place([emblemInk], { scale: EMBLEM_SCALE }),
  };
}
