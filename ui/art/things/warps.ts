/** Warps. The ends of one share a colour and a number, and the shape says which way it works. */
import { darker, lighter, WHITE } from "../colour.ts";
import { circle, type Drawing, fill, line, outlined, place, starPath } from "../drawing.ts";
import type { Look } from "../look.ts";
import { numberDrawing } from "./numerals.ts";

const COLOURS = ["#7b2ff7", "#e8710a", "#0097a7", "#d81b8c", "#3949ab", "#827717"];
const RANDOM_COLOUR = "#4a4660";
/** A terminal has room for one character of a warp's number. */
const LABELS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function warpColour({ owner = 0, way }: Look): string {
  return way === "random" ? RANDOM_COLOUR : COLOURS[owner % COLOURS.length];
}

export function warpText({ kind, owner = 0, way }: Look): string {
  if (way === "random") return "?%";
  return LABELS[owner % LABELS.length] + (kind === "landing" ? "." : way === "one" ? ">" : "%");
}

/** A round whirl works both ways, a diamond one way, and a star lands anywhere. */
export function warpDrawing(look: Look): Drawing {
  const colour = warpColour(look);
  const rim = darker(colour, 0.45);
  const label = numberDrawing((look.owner ?? 0) + 1, WHITE, 0.56);
  if (look.way === "random") {
    const question = line("M-11-11C-10-26 13-25 12-11C11-2 0-2 0 7M0 20v.5", WHITE, 9);
    return [...outlined(starPath(9, 46, 35), colour, lighter(colour, 0.55), 7), question];
  }
  if (look.way === "one") {
    return [...outlined(starPath(2, 44, 44), colour, rim, 11), ...place(label, { scale: 0.9 })];
  }
  const arm = [line("M0-39A39 39 0 0 1 36-8", lighter(colour, 0.65), 7)];
  return [
    ...outlined(circle(0, 0, 45), colour, rim),
    ...[0, 1, 2].flatMap((at) => place(arm, { turn: at / 3 })),
    fill(circle(0, 0, 29), rim),
    ...label,
  ];
}

/** The open outline of the diamond that leads here. */
export function landingDrawing(look: Look): Drawing {
  const colour = warpColour(look);
  return [
    fill(starPath(2, 44, 44), WHITE, 0.75),
    line("M-16-28L0-44L16-28M28-16L44 0L28 16M16 28L0 44L-16 28M-28 16L-44 0L-28-16", colour, 9),
    ...numberDrawing((look.owner ?? 0) + 1, darker(colour, 0.2), 0.5),
  ];
}
