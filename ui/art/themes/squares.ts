/** The retro board: flat squares. The page has the same in retro.css, where they cost less. */
import { BLACK, isDark, mix, WHITE } from "../colour.ts";
import { box, circle, type Drawing, fill, line, place, square } from "../drawing.ts";
import type { Look, LookKind } from "../look.ts";
import type { Theme } from "./theme.ts";

/** So that snakes differ by more than colour. The first snake has the first, and so on round. */
const PATTERNS = ["plain", "stripes", "dot", "checks", "ring", "bars", "cross", "corner"] as const;
export type Pattern = typeof PATTERNS[number];

export function patternOf(snake: number): Pattern {
  return PATTERNS[snake % PATTERNS.length];
}

const MARKS: Record<Pattern, (colour: string) => Drawing> = {
  plain: () => [],
  stripes: (
    colour,
  ) => [fill("M-50 25l25 25h-25zM-50-42l92 92h-25l-67-67zM-17-50h25L50-8v25z", colour)],
  dot: (colour) => [fill(circle(0, 0, 22), colour)],
  checks: (colour) => [fill(box(0, -50, 50, 50) + box(-50, 0, 50, 50), colour)],
  ring: (colour) => [line(circle(0, 0, 28), colour, 15)],
  bars: (colour) => [fill(box(-50, -30, 100, 20) + box(-50, 10, 100, 20), colour)],
  cross: (colour) => [fill(box(-50, -12, 100, 24) + box(-12, -50, 24, 100), colour)],
  corner: (colour) => [fill("M-50-50h80l-80 80z", colour)],
};

export function markColourOf(body: string, { paper }: Theme): string {
  return mix(body, isDark(paper) ? BLACK : WHITE, 0.55);
}

function squareBody({ owner = 0, dead }: Look, theme: Theme): Drawing {
  const { body } = theme.snakes[owner];
  const ground = fill(square(100), dead && owner > 0 ? mix(body, theme.wall, 0.3) : body);
  if (theme.inlay && owner === 0) return [ground, fill(square(60), theme.inlay)];
  return [ground, ...MARKS[patternOf(owner)](markColourOf(body, theme))];
}

function squareHead({ owner = 0, heading, dead }: Look, theme: Theme): Drawing {
  const ahead = heading == null ? -5 : -20;
  const eyes = circle(-20, ahead, 13) + circle(20, ahead, 13);
  return [
    fill(square(100), theme.eyes),
    fill(square(84), theme.snakes[owner].head),
    ...place([dead ? line(eyes, theme.eyes, 7) : fill(eyes, theme.eyes)], {
      turn: (heading ?? 0) / 4,
    }),
  ];
}

export const SQUARES: Partial<Record<LookKind, (look: Look, theme: Theme) => Drawing>> = {
  empty: () => [],
  wall: (_, { wall }) => [fill(square(100), wall)],
  food: (_, { food }) => [fill(circle(0, 0, 44), food)],
  head: squareHead,
  body: (look, theme) => place(squareBody(look, theme), { scale: look.isGap ? 0.3 : 1 }),
  ghost: (_, { trace }) => [fill(square(76), trace, 0.25)],
};

export function crashSquare({ crash }: Theme): Drawing {
  return [fill(square(100), crash), line("M-25-25l50 50M25-25l-50 50", WHITE, 14)];
}
