/** What is strewn over the floor. It is faint and small, so that nobody takes it for food. */
import { mix } from "../colour.ts";
import { circle, type Drawing, fill, line, oval, place, polar, starPath } from "../drawing.ts";
import type { Sprig, Theme } from "../themes/theme.ts";

function petals(count: number, distance: number, radius: number): string {
  return Array.from(
    { length: count },
    (_, at) => circle(...polar(distance, at / count - 0.25), radius),
  )
    .join("");
}

const SPRIGS: Record<Sprig["kind"], (colour: string) => Drawing> = {
  tuft: (colour) => [line("M-11 14Q-12 2-20-5M0 14Q-1-4 2-16M11 14Q12 3 20-3", colour, 7)],
  flower: (colour) => [
    fill(petals(5, 12, 8.5), colour),
    fill(circle(0, 0, 6), mix(colour, "#f5b81c", 0.7)),
  ],
  clover: (colour) => [fill(petals(3, 11, 10), colour), line("M0 0Q0 16 6 22", colour, 4)],
  pebbles: (colour) => [fill(oval(-8, 4, 13, 9) + oval(14, -8, 7, 5) + oval(15, 13, 5, 4), colour)],
  ripple: (colour) => [line("M-26 2q7-10 13 0t13 0t13 0t13 0", colour, 6)],
  star: (colour) => [fill(starPath(4, 20, 6), colour)],
  crack: (colour) => [line("M-24-12l14 8l6-5l10 14l17 5M6 5l-5 14", colour, 4)],
  leaf: (colour) => [
    fill("M-15 15C-20-8-2-19 19-19C19 2 8 20-15 15z", colour),
    line("M-21 21L-10 10", colour, 4),
  ],
};

export function floorDrawing(variant: number, { sprigs }: Theme): Drawing {
  if (sprigs.length === 0) return [];
  const { kind, colour } = sprigs[variant % sprigs.length];
  const [x, y] = polar(17, variant * 0.382);
  return place(SPRIGS[kind](colour), { x, y, scale: 0.85 + 0.15 * (variant % 3) });
}
