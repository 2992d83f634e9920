/** The hand in which all signs are drawn: flat colours, each with a darker line round it. */
import { darker, mix, rgbOf } from "../colour.ts";
import { type Drawing, line, outlined } from "../drawing.ts";

export const PAINTS = {
  ink: "#26222f",
  white: "#ffffff",
  red: "#f0443a",
  orange: "#ff8f24",
  gold: "#ffc82b",
  green: "#4cc23f",
  pine: "#239550",
  sky: "#7fd4fa",
  blue: "#3a8df0",
  purple: "#a25cf0",
  pink: "#ff86b8",
  wood: "#c98a45",
  sand: "#f6dca0",
  stone: "#b4bcc9",
} as const;

export function solid(path: string, colour: string, edge = 8): Drawing {
  return outlined(path, colour, darker(colour, 0.55), edge);
}

/** A thick line. */
export function rod(path: string, colour: string, width: number, edge = 8): Drawing {
  return [line(path, darker(colour, 0.55), width + edge), line(path, colour, width)];
}

/** A sign of what is not won yet: grey, with a trace of its colours. */
export function dulled(drawing: Drawing): Drawing {
  return drawing.map((shape) => {
    const [red, green, blue] = rgbOf(shape.colour);
    const light = Math.round((0.3 * red + 0.6 * green + 0.1 * blue) / 2.55) / 100;
    return { ...shape, colour: mix(mix("#2a2f3b", "#c4cad6", light), shape.colour, 0.22) };
  });
}
