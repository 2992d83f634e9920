import type { FaceName, FruitName, PatternName } from "../../../engine/store/looks.ts";
import type { Drawing } from "../drawing.ts";

/** Colours, each as `#rrggbb`. The page turns these into CSS variables of the same names. */
export interface Palette {
  /** The line between the cells of the retro board. */
  readonly gap: string;
  readonly empty: string;
  /** The floor of every second cell. */
  readonly checker: string;
  readonly wall: string;
  readonly food: string;
  readonly eyes: string;
  readonly crash: string;
  /** What is drawn on the bare floor: the ghost, the autopilot's path, the ring round a head. */
  readonly trace: string;
  /** What the dark twist hides things under. */
  readonly night: string;
  /** Around the board: panel, popups and menu. */
  readonly paper: string;
  readonly card: string;
  readonly ink: string;
  readonly faint: string;
  readonly rule: string;
  readonly accent: string;
  readonly onAccent: string;
}

/** How one snake looks. */
export interface Skin {
  readonly head: string;
  readonly body: string;
  /** The body's colour in `SHADES` steps from neck to tail. */
  readonly shades: readonly string[];
  /** The colour of its pattern. */
  readonly mark: string;
  /** A line all round a snake whose colour would be lost on the floor. */
  readonly halo?: string;
  readonly pattern: PatternName;
  readonly face: FaceName;
  /** Of a boss: makes its head out of an ordinary one. */
  readonly dress?: (head: Drawing) => Drawing;
}

export const SHADES = 14;

/** What walls are made of. `trim` is the colour of their details: moss, blossom or foam. */
export interface Material {
  readonly kind: "stone" | "hedge" | "water" | "rock" | "timber" | "solid";
  readonly colour: string;
  readonly trim: string;
}

/** A small thing that is strewn over the floor. */
export interface Sprig {
  readonly kind: "tuft" | "flower" | "clover" | "pebbles" | "ripple" | "star" | "crack" | "leaf";
  readonly colour: string;
}

export interface Theme extends Palette {
  /** Gliding tubes, a phone's dots, or flat squares. Only tubes glide. */
  readonly style: "tubes" | "dots" | "squares";
  /** For each snake, by its id. */
  readonly snakes: readonly Skin[];
  readonly fruit: FruitName;
  /** Those of the game. A few show on the snake itself. */
  readonly twists: readonly string[];
  readonly walls: Material;
  /** Of a wide patch of wall that stands free, such as a pond. */
  readonly pools: Material;
  readonly sprigs: readonly Sprig[];
  /** The landscape that a level has asked for, where the theme shows it. It may have a mural. */
  readonly landscape?: string;
  /** Whether a line of `gap` runs between the cells. */
  readonly lines?: boolean;
  /** Of squares: the second tone of the first snake. */
  readonly inlay?: string;
  /** Of squares: a painted lawn lies behind the cells, in place of `empty`. */
  readonly scenery?: boolean;
  readonly scoreAbove?: boolean;
  /** What stands in for it on a terminal with 16 colours, where its tints would run together. */
  readonly basic?: () => Theme;
}
