import { type Drawing, line, place } from "../drawing.ts";

/** Digits as lines, so that a picture needs no typeface. Each is 64 high, around the origin. */
const NUMERALS = [
  "M0-32C-26-32-26 32 0 32S26-32 0-32z",
  "M-14-20L3-32V32",
  "M-17-21C-8-38 18-35 17-15C16-1-8 16-18 32H19",
  "M-16-24C-2-39 18-30 16-16Q14-3-3-2Q18-2 18 15C17 34-6 37-18 24",
  "M10 32V-32L-20 14H21",
  "M15-32H-13L-16-2C0-12 18-4 18 13C18 34-6 37-18 24",
  "M12-30C-14-38-19-10-18 10C-17 40 19 38 18 12C17-10-12-10-18 8",
  "M-18-32H18L-6 32",
  "M0-2C-22-6-20-32 0-32S22-6 0-2C-26 2-24 32 0 32S26 2 0-2z",
  "M-12 30C14 38 19 10 18-10C17-40-19-38-18-12C-17 10 12 10 18-8",
];

/** From one digit to the next. */
export const NUMERAL_WIDTH = 58;

/** A whole number, centred on the origin. */
export function numberDrawing(number: number, colour: string, scale = 1, weight = 16): Drawing {
  const digits = [...String(number)];
  const row = digits.flatMap((digit, at) => {
    const x = (at - (digits.length - 1) / 2) * NUMERAL_WIDTH;
    return place([line(NUMERALS[Number(digit)], colour, weight)], { x });
  });
  return place(row, { scale });
}
