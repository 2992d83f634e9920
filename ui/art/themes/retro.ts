/** The colours of the first release, which `--theme retro` keeps. */
import type { Mode } from "../../../engine/options/options.ts";
import { lighter } from "../colour.ts";
import { type Colouring, skinOf } from "./skins.ts";
import type { Material, Skin, Theme } from "./theme.ts";

// deno-fmt-ignore
const OTHER_BODIES = [
  "#1f62d6", "#e07000", "#9333c9", "#008b94", "#d6338f", "#8a5a2b", "#7d8a00", "#4b3fb5",
  "#b59300", "#00946a", "#a3365c", "#3d8fc4", "#c4553d", "#5f7d3a", "#8c6bb8",
];
/** For a sky-blue field, on which the blues and teals above would be lost. */
// deno-fmt-ignore
const DEEP_BODIES = [
  "#12237a", "#b34700", "#6a1b9a", "#1d1d1d", "#ad1457", "#5d3a1a", "#4d5600", "#7a0c0c", "#004d40",
];

/** A theme, with what its skins are made from in their place. */
type Recipe = Omit<Theme, "snakes"> & { readonly snakes: Parameters<typeof skinsOf> };

function skinsOf(first: Colouring, bodies = OTHER_BODIES, lighten = 0): Skin[] {
  const others = OTHER_BODIES.map((_, at): Colouring => {
    const body = lighter(bodies[at % bodies.length], lighten);
    return [lighter(body, 0.6), body];
  });
  return [first, ...others].map((colouring, id) => skinOf(colouring, id));
}

const FLAT: Material = { kind: "solid", colour: "#808080", trim: "#808080" };

const CLASSIC: Recipe = {
  style: "squares",
  fruit: "apple",
  walls: FLAT,
  pools: FLAT,
  sprigs: [],
  twists: [],
  night: "#0c0f14",
  checker: "#d7d7d7",
  gap: "#ffffff",
  empty: "#d7d7d7",
  wall: "#808080",
  food: "#ff0000",
  eyes: "#1b2a12",
  crash: "#b00020",
  trace: "#1b2a12",
  paper: "#ffffff",
  card: "#f1f4f0",
  ink: "#1c241c",
  faint: "#566156",
  rule: "#d3dad2",
  accent: "#087408",
  onAccent: "#ffffff",
  snakes: [["#ffff00", "#009700"]],
  lines: true,
};

const DARK: Recipe = {
  ...CLASSIC,
  gap: "#12161b",
  empty: "#20262e",
  wall: "#566170",
  food: "#ff5d5d",
  trace: "#e8edf2",
  paper: "#12161b",
  card: "#20262e",
  ink: "#e8edf2",
  faint: "#a3aebb",
  rule: "#3a4450",
  accent: "#5fd97a",
  onAccent: "#0b1a0f",
  snakes: [["#ffe95c", "#35b859"], OTHER_BODIES, 0.2],
};

const OWN_LOOKS: Partial<Record<string, Recipe>> = {
  wrap: {
    ...CLASSIC,
    empty: "#29a9fc",
    gap: "#4fb8fd",
    wall: "#0b4a78",
    food: "#ff3939",
    accent: "#0a65a8",
    snakes: [["#00aa00", "#00ff00"], DEEP_BODIES],
  },
  garden: {
    ...DARK,
    empty: "#24361f",
    wall: "#6b4a2b",
    food: "#ffe018",
    paper: "#151d12",
    card: "#24301f",
    faint: "#adbca4",
    rule: "#41533a",
    snakes: [["#b6ff7a", "#12a012"], OTHER_BODIES, 0.2],
    lines: false,
    inlay: "#55f048",
    scenery: true,
  },
  arena: DARK,
  swarm: DARK,
};

export function retroTheme(mode: Mode): Theme {
  const recipe = OWN_LOOKS[mode] ?? CLASSIC;
  return { ...recipe, checker: recipe.empty, snakes: skinsOf(...recipe.snakes) };
}
