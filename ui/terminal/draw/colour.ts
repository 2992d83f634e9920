import { type Rgb, rgbOf } from "../../art/colour.ts";

/** How many colours a terminal has. With none, the game is drawn in plain characters. */
export type Depth = "none" | "16" | "256" | "true";

type Environment = (name: string) => string | undefined;

export function depthOf(environment: Environment, isWindows = false): Depth {
  const term = environment("TERM") ?? "";
  if (environment("NO_COLOR") || /^(dumb|vt\d+)|-m(ono)?$/.test(term)) return "none";
  if (/truecolor|24bit/i.test(environment("COLORTERM") ?? "")) return "true";
  if (/direct|kitty|alacritty|ghostty|wezterm|foot/.test(term) || isWindows) return "true";
  return term.includes("256") ? "256" : "16";
}

/** Whether the terminal shows more than ASCII. Only a locale that names another encoding says no. */
export function hasUnicode(environment: Environment): boolean {
  const locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(environment).find(Boolean) ?? "";
  return !locale.includes(".") || /utf-?8/i.test(locale);
}

/** The parameters that set the colour `#rrggbb`, or the nearest that there is. */
export function colourCode(colour: string, depth: Depth, layer: "ink" | "paper"): string {
  const rgb = rgbOf(colour);
  const base = layer === "ink" ? 30 : 40;
  if (depth === "true") return `${base + 8};2;${rgb.join(";")}`;
  if (depth === "256") {
    const index = isGreyish(rgb) ? nearest([...CUBE, ...GREYS], rgb) : nearest(CUBE, vivid(rgb));
    return `${base + 8};5;${16 + index}`;
  }
  const index = basicColour(rgb);
  return String(index < 8 ? base + index : base + 52 + index);
}

/** Black or white, whichever reads better on the colour. */
export function inkOn(colour: string): string {
  const [red, green, blue] = rgbOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 120 ? "#000000" : "#ffffff";
}

const LEVELS = [0, 95, 135, 175, 215, 255];

/** Colours 16 to 255: a cube, and then a ramp of greys. */
const CUBE = LEVELS.flatMap((red) =>
  LEVELS.flatMap((green) => LEVELS.map((blue) => [red, green, blue] as const))
);
const GREYS = Array.from({ length: 24 }, (_, step) => 8 + 10 * step)
  .map((level): Rgb => [level, level, level]);

/** The cube has few dark colours, so a dark green would else be nearest to a grey. */
function isGreyish(rgb: Rgb): boolean {
  return Math.min(...rgb) >= 0.6 * Math.max(...rgb);
}

/** The cube is coarse, and a colour that is rounded towards grey looks washed out. */
function vivid([red, green, blue]: Rgb): Rgb {
  const mean = (red + green + blue) / 3;
  const away = (level: number): number => mean + 1.4 * (level - mean);
  return [away(red), away(green), away(blue)];
}

/** A change of hue counts beside the plain distance, or a red apple would come out orange. */
function nearest(palette: readonly Rgb[], [red, green, blue]: Rgb): number {
  const distances = palette.map((colour) => {
    const [r, g, b] = [colour[0] - red, colour[1] - green, colour[2] - blue];
    const hue = (r - g) ** 2 + (g - b) ** 2 + (b - r) ** 2;
    return 3 * r ** 2 + 4 * g ** 2 + 2 * b ** 2 + 2 * hue;
  });
  return distances.indexOf(Math.min(...distances));
}

/** Every terminal has its own 16 colours, so only the hue and the brightness can be matched. */
function basicColour(rgb: Rgb): number {
  const most = Math.max(...rgb);
  const least = Math.min(...rgb);
  if (most - least < 48) return most < 64 ? 0 : most < 160 ? 8 : most < 224 ? 7 : 15;
  const [red, green, blue] = rgb.map((level) => Number(level > (most + least) / 2));
  return red + 2 * green + 4 * blue + (most > 215 ? 8 : 0);
}

/** What the environment tells of a terminal and its keyboard. */
export interface Abilities {
  readonly depth: Depth;
  /** A guess, for the time before the first key. */
  readonly isAzerty: boolean;
}

export function abilitiesOf(
  environment: (name: string) => string | undefined,
  os: string,
  ascii: boolean,
): Abilities {
  const isPlain = ascii || !hasUnicode(environment);
  const locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(environment).find(Boolean) ?? "";
  return {
    depth: isPlain ? "none" : depthOf(environment, os === "windows"),
    isAzerty: /^(fr_FR|\w\w_BE)/.test(locale),
  };
}
