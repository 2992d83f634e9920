import type { PresetName } from "../../../engine/arena/presets.ts";
import type { ThemeName } from "../../../engine/store/looks.ts";

/** How a field looks under one theme. Colours are `#rrggbb`. */
export interface FieldPalette {
  readonly ground: "meadow" | "honeycomb" | "lines";
  readonly floor: string;
  /** The lines, or the joints between the tiles. */
  readonly joints: string;
  readonly border: string;
  readonly beyond: string;
  /** Names and marks that lie on the floor, and the rim that sets them off. */
  readonly ink: string;
  readonly halo: string;
  /** The ring round a crash, and the word of a kill. */
  readonly alarm: string;
  /** Each pellet has one of these. With `fruit`, food is the player's own fruit instead. */
  readonly food: readonly string[];
  readonly fruit?: boolean;
  /** Whether rivals wear the theme's own few colours, and so cannot be named after theirs. */
  readonly fewColours?: boolean;
  /** Whether pellets give light. */
  readonly glows: boolean;
  /** The line round every snake, in place of a darker shade of its own colour. */
  readonly outline?: string;
  /** Whether bodies are rows of shaded balls, with an emblem for a pattern. */
  readonly beads?: boolean;
}

const HONEYCOMB: FieldPalette = {
  ground: "honeycomb",
  floor: "#1d2742",
  joints: "#101628",
  border: "#ff4d6a",
  beyond: "#2b0c1c",
  ink: "#ffffff",
  halo: "#0a0e1a",
  alarm: "#ffd24a",
  food: ["#ff6b81", "#ffb347", "#ffe95c", "#7bed6b", "#4fe3e0", "#6fa8ff", "#d08bff"],
  glows: true,
};

const MEADOW: FieldPalette = {
  ...HONEYCOMB,
  ground: "meadow",
  floor: "#b2dd62",
  joints: "#96c94c",
  border: "#e8402f",
  beyond: "#1f5a30",
  halo: "#173d20",
  fruit: true,
};

const NIGHT_MEADOW: FieldPalette = {
  ...MEADOW,
  floor: "#27404d",
  joints: "#1c303c",
  border: "#ff4d6a",
  beyond: "#1c0f18",
  halo: "#0a141a",
};

const THEMES: Record<Exclude<ThemeName, "mode">, FieldPalette> = {
  dark: { ...HONEYCOMB, floor: "#28303b", joints: "#161b22", beyond: "#250e11" },
  contrast: {
    ...HONEYCOMB,
    ground: "lines",
    floor: "#000000",
    joints: "#333333",
    border: "#ffffff",
    beyond: "#4a0000",
    halo: "#000000",
    food: ["#ff40ff"],
    fewColours: true,
    glows: false,
    outline: "#000000",
  },
  colorblind: {
    ground: "honeycomb",
    floor: "#f4f1e8",
    joints: "#dedacb",
    border: "#000000",
    beyond: "#5c5c5c",
    ink: "#111111",
    halo: "#ffffff",
    alarm: "#000000",
    food: ["#d55e00"],
    fewColours: true,
    glows: false,
  },
  lcd: {
    ground: "lines",
    floor: "#b4c88a",
    joints: "#a6ba7e",
    border: "#232e1c",
    beyond: "#66784f",
    ink: "#232e1c",
    halo: "#b4c88a",
    alarm: "#232e1c",
    food: ["#232e1c"],
    fewColours: true,
    glows: false,
    outline: "#232e1c",
  },
  retro: {
    ground: "lines",
    floor: "#000000",
    joints: "#12161d",
    border: "#ff5348",
    beyond: "#2a0b0c",
    ink: "#ffffff",
    halo: "#000000",
    alarm: "#ffd24a",
    food: ["#ffffff"],
    glows: true,
    beads: true,
  },
};

export function paletteFor(theme: ThemeName, preset: PresetName): FieldPalette {
  if (theme === "dark" && preset === "arena") return NIGHT_MEADOW;
  if (theme !== "mode") return THEMES[theme];
  return preset === "arena" ? MEADOW : HONEYCOMB;
}
