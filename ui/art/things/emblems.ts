/** Signs for the twists that put nothing of their own on the board. */
import { WHITE } from "../colour.ts";
import { box, circle, type Drawing, fill, line, outlined } from "../drawing.ts";

const INK = "#26222f";
const RED = "#ee3b34";
const HORSESHOE = "M-24 28V-8a24 24 0 0 1 48 0V28";
const DASHES = "M-33 33l8-8M-4 4l8-8M25-25l8-8";
const SPIRAL = "M-38 38V-36H36V36H-12V-10H10V12";
const ARROWS = "M34-16H-34m16-16l-16 16l16 16M-34 24H34m-16-16l16 16l-16 16";

const DRAWINGS = {
  magnet: [
    line(HORSESHOE, INK, 30),
    line(HORSESHOE, RED, 22),
    line("M-24 26v2M24 26v2", "#e3e8f0", 22),
  ],
  flip: [line(ARROWS, INK, 19), line(ARROWS, "#ffd83d", 11)],
  hunger: [
    ...outlined(box(-48, -17, 96, 34, 15), WHITE, INK, 9),
    fill(box(-42, -11, 32, 22, 10), RED),
  ],
  peaceful: outlined("M0 36C-66-6-26-56 0-22C26-56 66-6 0 36z", "#ff7fae", "#8c1f4d"),
  timed: [
    line("M-11-43H11M0-43v10", INK, 11),
    ...outlined(circle(0, 4, 36), WHITE, INK, 14),
    fill("M0 4V-26A30 30 0 0 1 28 15z", RED),
  ],
  dark: [
    ...outlined("M12-42A43 43 0 1 0 42 14A34 34 0 0 1 12-42z", "#ffe98a", INK),
  ],
  holes: [line(DASHES, "#17591a", 34), line(DASHES, "#35b833", 24)],
  trail: [line(SPIRAL, "#17591a", 20), line(SPIRAL, "#35b833", 12)],
  sprint: [
    ...outlined(box(-34, -38, 72, 48), WHITE, INK, 8),
    fill(
      [0, 2, 5, 7, 8, 10].map((at) => box(at % 4 * 18 - 34, (at >> 2) * 16 - 38, 18, 16)).join(""),
      INK,
    ),
    line("M-36-40V44", INK, 10),
  ],
};

export type EmblemName = keyof typeof DRAWINGS;

/** With two characters for the terminal. */
const TEXTS: Record<EmblemName, string> = {
  magnet: "(U",
  flip: "><",
  hunger: "[-",
  peaceful: "<3",
  timed: "(L",
  dark: "C*",
  holes: "- ",
  trail: "@=",
  sprint: "|>",
};

export function emblemOf(twist: string): { drawing: Drawing; text: string } | null {
  const name = twist as EmblemName;
  return name in DRAWINGS ? { drawing: DRAWINGS[name], text: TEXTS[name] } : null;
}

/** In a cell's lower right corner. */
export const PADLOCK: Drawing = [
  line("M11 16V6a13 13 0 0 1 26 0V16", INK, 15),
  line("M11 16V6a13 13 0 0 1 26 0V16", "#e3e8f0", 7),
  ...outlined(box(3, 15, 42, 30, 6), "#e3e8f0", INK, 8),
  line("M24 26v8", INK, 7),
];
