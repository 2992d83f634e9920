/** A theme's name, a mode and the players' wishes make the `Theme` that is painted. */
import type { Mode } from "../../../engine/options/options.ts";
import type { SnakeLook, ThemeName } from "../../../engine/store/looks.ts";
import { BLACK, darker, isDark, lighter, mix, WHITE } from "../colour.ts";
import { type Landscape, type LandscapeName, LANDSCAPES } from "./landscapes.ts";
import { retroTheme } from "./retro.ts";
import { chooseColours, type Colouring, COLOURINGS, MAX_SNAKES, skinOf } from "./skins.ts";
import type { Material, Skin, Theme } from "./theme.ts";

export type { Theme };

/** What a theme may depend on, beside the mode. */
export interface Setting {
  /** In place of the mode's own landscape. */
  readonly landscape?: LandscapeName;
  /** For each snake, by its id. */
  readonly looks?: readonly (SnakeLook | undefined)[];
  /** The viewer's own snake, whose fruit is served. */
  readonly own?: number;
  readonly twists?: readonly string[];
}

const MODE_LANDSCAPES: Partial<Record<string, LandscapeName>> = {
  wrap: "sea",
  garden: "garden",
  versus: "court",
  rivals: "autumn",
  battle: "autumn",
  daily: "dawn",
  campaign: "garden",
  arena: "garden",
  swarm: "slate",
};

/** The Okabe–Ito colours, which stay apart under the common kinds of colour blindness. */
const SAFE: readonly Colouring[] = [
  ["#f0e442", "#0072b2"],
  ["#f7c65c", "#e69f00"],
  ["#e6abcb", "#cc79a7"],
  ["#5fcfae", "#009e73"],
  ["#9ad4f5", "#56b4e9"],
  ["#bbbbbb", "#333333"],
  ["#faf6b8", "#b8a800"],
];

const BRIGHT: readonly Colouring[] = [
  ["#ffff00", "#00ffff"],
  ["#ffc470", "#ffa030"],
  ["#9cff9c", "#50ff50"],
  ["#b8c8ff", "#90a8ff"],
  ["#ffb8cc", "#ff90b0"],
  ["#f6f6b0", "#e8e870"],
  ["#dcc4ff", "#c8a0ff"],
];

/** The walls where nothing hurts. */
const CUSHIONS: Material = { kind: "hedge", colour: "#f9b4d2", trim: WHITE };

const LCD_INK = "#1f2b18";

const THEMES: Record<ThemeName, (mode: Mode, setting: Setting) => Theme> = {
  mode: (mode, setting) => ({
    ...inLandscape(LANDSCAPES[setting.landscape ?? MODE_LANDSCAPES[mode] ?? "meadow"], setting),
    landscape: setting.landscape,
  }),
  dark: (_, setting) => inLandscape(LANDSCAPES.slate, setting),
  contrast(_, setting) {
    const walls: Material = { kind: "solid", colour: WHITE, trim: BLACK };
    return {
      ...inLandscape(
        { floor: [BLACK, "#141414"], surround: BLACK, walls, sprigs: [], snake: "sky" },
        setting,
      ),
      snakes: skinsFrom(BRIGHT, setting),
      food: "#ff8cff",
      crash: "#e00000",
      trace: WHITE,
      night: "#303030",
      ink: WHITE,
      faint: WHITE,
      rule: WHITE,
      accent: "#ffff00",
      basic: undefined,
    };
  },
  colorblind(_, setting) {
    const landscape: Landscape = {
      floor: ["#f4f1e8", "#e9e5d8"],
      surround: "#14304a",
      walls: { kind: "stone", colour: "#686c72", trim: "#9aa0a8" },
      sprigs: [{ kind: "tuft", colour: "#d3cebb" }, { kind: "pebbles", colour: "#d8d3c2" }],
      snake: "blue",
    };
    const colours = { snakes: skinsFrom(SAFE, setting), food: "#d55e00", crash: BLACK };
    const basic = (): Theme => ({ ...retroTheme("classic"), ...colours, style: "tubes" });
    return { ...inLandscape(landscape, setting), ...colours, basic };
  },
  lcd(_, setting) {
    const walls: Material = { kind: "solid", colour: "#6f8450", trim: LCD_INK };
    const floor = ["#b4c88a", "#b4c88a"] as const;
    return {
      ...inLandscape({ floor, surround: "#242d20", walls, sprigs: [], snake: "black" }, setting),
      style: "dots",
      snakes: skinsFrom([[BLACK, "#33452a"]], setting),
      food: "#e4f0c4",
      eyes: LCD_INK,
      crash: LCD_INK,
      trace: LCD_INK,
      night: "#4c5c3a",
      paper: "#a3b878",
      card: "#b4c88a",
      ink: LCD_INK,
      faint: "#2f3f25",
      rule: "#6f8450",
      accent: LCD_INK,
      onAccent: "#c6dc96",
    };
  },
  retro: retroTheme,
};

/** Where the score stands is the mode's affair under every theme. */
export function themeFor(name: ThemeName, mode: Mode, setting: Setting = {}): Theme {
  return { ...THEMES[name](mode, setting), scoreAbove: mode === "wrap" };
}

function inLandscape(landscape: Landscape, { looks = [], own = 0, twists = [] }: Setting): Theme {
  const { floor: [empty, checker], surround, sprigs } = landscape;
  const isSoft = twists.includes("peaceful") && landscape.walls.kind !== "solid";
  const walls = isSoft ? CUSHIONS : landscape.walls;
  const pools = landscape.pools ?? walls;
  const colours = chooseColours(looks, landscape.snake, landscape.lost);
  const halo = isDark(empty) ? "#e6ecf5" : darker(surround, 0.45);
  return {
    style: "tubes",
    snakes: colours.map((colour, id) =>
      Object.assign(
        skinOf(COLOURINGS[colour], id, looks[id]),
        landscape.lost?.includes(colour) && { halo },
      )
    ),
    fruit: looks[own]?.fruit ?? "apple",
    walls,
    pools,
    sprigs,
    twists,
    basic: () => ({ ...retroTheme(isDark(empty) ? "arena" : "classic"), style: "tubes" }),
    gap: checker,
    empty,
    checker,
    wall: walls.colour,
    food: isDark(empty) ? "#ff6457" : "#f0342c",
    eyes: "#1c1a2b",
    crash: "#c8102e",
    trace: isDark(empty) ? "#f2f5f8" : darker(surround, 0.2),
    night: mix(darker(surround, 0.7), "#070a18", 0.5),
    paper: surround,
    card: lighter(surround, 0.09),
    ink: lighter(surround, 0.97),
    faint: lighter(surround, 0.76),
    rule: lighter(surround, 0.24),
    accent: "#ffd83d",
    onAccent: "#2b2100",
  };
}

/** These themes keep their own colours, which they are chosen for, but wear pattern and face. */
function skinsFrom(colourings: readonly Colouring[], { looks = [] }: Setting): Skin[] {
  return Array.from(
    { length: MAX_SNAKES },
    (_, id) => skinOf(colourings[id % colourings.length], id, looks[id]),
  );
}
