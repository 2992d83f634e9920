import { colourCode, type Depth } from "../colour.ts";
import type { Line, Span } from "../lines.ts";

/**
 * Two rows of the code in each row of characters, so that it fits 80×24. It is black on white
 * whatever the theme, as some cameras read nothing else, and so it needs colours.
 */
export function qrLines(code: readonly string[], depth: Depth): Line[] {
  if (depth === "none") return [];
  const colourOf = (module: string): string => module === "1" ? "#000000" : "#ffffff";
  // Some terminals leave gaps between rows of full blocks. A background fills its whole cell.
  const cellOf = (upper: string, lower = "0"): Span => {
    const paper = colourCode(colourOf(upper), depth, "paper");
    if (upper === lower) return { text: " ", style: { paper } };
    return { text: "▄", style: { paper, ink: colourCode(colourOf(lower), depth, "ink") } };
  };
  return code.filter((_, y) => y % 2 === 0).map((upper, row) =>
    Array.from(upper, (module, x) => cellOf(module, code[2 * row + 1]?.[x]))
  );
}
