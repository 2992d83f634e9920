import { isDark } from "../art/colour.ts";
import { markColourOf, type Pattern, patternOf } from "../art/themes/squares.ts";
import type { Theme } from "../art/themes/theme.ts";
import { readable } from "./floor/older_css.ts";

/** Adds style sheets in a way that the page's content security policy allows. */
export function addStyles(...sources: string[]): void {
  const sheets = sources.map((source) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(readable(source));
    return sheet;
  });
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, ...sheets];
}

/** The patterns of the retro squares: backgrounds, in which `--mark` is a shade of the body's colour. */
const PATTERN_IMAGES: Record<Pattern, string> = {
  plain: "none",
  stripes: "repeating-linear-gradient(45deg, var(--mark) 0 12.5%, transparent 0 33.3%)",
  dot: "radial-gradient(closest-side, var(--mark) 42%, transparent 50%)",
  checks: "repeating-conic-gradient(var(--mark) 0 25%, transparent 0 50%)",
  ring: "radial-gradient(closest-side, transparent 36%, var(--mark) 44% 68%, transparent 76%)",
  bars:
    "linear-gradient(transparent 20%, var(--mark) 0 40%, transparent 0 60%, var(--mark) 0 80%, transparent 0)",
  cross: "linear-gradient(transparent 38%, var(--mark) 0 62%, transparent 0), " +
    "linear-gradient(90deg, transparent 38%, var(--mark) 0 62%, transparent 0)",
  corner: "linear-gradient(135deg, var(--mark) 40%, transparent 0)",
};

const sheet = new CSSStyleSheet();

/** Turns a theme into CSS variables and classes, in place of the last one's. */
export function applyTheme(theme: Theme): void {
  const snakes = theme.style === "squares"
    ? theme.snakes.map((_, id) => squareRule(theme, id))
    : [];
  sheet.replaceSync(readable([rootRule(theme), ...snakes].join("\n")));
  if (!document.adoptedStyleSheets.includes(sheet)) {
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
}

function rootRule(theme: Theme): string {
  const colours = Object.entries(theme)
    .filter(([, value]) => typeof value === "string" && value.startsWith("#"))
    .map(([name, value]) => `--${name.replace(/[A-Z]/, "-$&").toLowerCase()}: ${value};`);
  const [{ head, body }] = theme.snakes;
  const gap = theme.lines ? "max(var(--pixel), round(down, 1px, var(--pixel)))" : "0px";
  return `:root { ${colours.join(" ")} --head: ${head}; --body: ${body}; --gap-width: ${gap};
    color-scheme: ${isDark(theme.paper) ? "dark" : "light"} }`;
}

function squareRule(theme: Theme, id: number): string {
  const { head, body } = theme.snakes[id];
  const mark = markColourOf(body, theme);
  const pattern = id === 0 && theme.inlay
    ? `--pattern: linear-gradient(${theme.inlay} 0 0); --pattern-size: 60% 60%`
    : `--pattern: ${PATTERN_IMAGES[patternOf(id)]}`;
  // On a dark field a dark outline would only make the head look smaller.
  const outline = isDark(theme.paper) ? body : theme.eyes;
  return `.snake${id} { --head: ${head}; --body: ${body}; --outline: ${outline};
    --mark: ${mark}; ${pattern} }`;
}
