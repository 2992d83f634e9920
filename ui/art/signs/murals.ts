/**
 * The one large drawing of each showpiece, in the units of its level's board. It is soft and has no
 * outline, so that nobody takes it for a wall.
 */
import {
  circle,
  type Drawing,
  faded,
  fill,
  line,
  oval,
  place,
  polar,
  starPath,
} from "../drawing.ts";
import type { Theme } from "../themes/theme.ts";
import { rosette } from "./landmarks.ts";

export interface Mural {
  readonly drawing: Drawing;
  /** Whether it glows through the dark, instead of lying on the floor. */
  readonly glows?: boolean;
}

/** Makes a round drawing as wide as the board, and puts it at a place. */
function widened(drawing: Drawing, by: number, x: number, y: number): Drawing {
  return drawing.map((shape) => {
    const [a, b, c, d, e, f] = shape.transform ?? [1, 0, 0, 1, 0, 0];
    return { ...shape, transform: [a * by, b, c * by, d, e * by + x, f + y] };
  });
}

const PETAL = "M300 0C480-210 780-170 960 0C780 170 480 210 300 0z";
/** Each seed is turned from the last by the golden angle, as in the flower. */
const SEEDS = Array.from(
  { length: 150 },
  (_, at) => circle(...polar(30 * at ** 0.5, at * 0.382), 11),
);

const SUNFLOWER = widened(
  [
    ...rosette([fill(PETAL, "#ffbe3d")], 12, 0.5),
    ...rosette([fill(PETAL, "#ffe066"), line("M420 0H820", "#ffcf47", 14)], 12),
    fill(circle(0, 0, 420), "#e0a04a"),
    fill(circle(0, 0, 385), "#c4883f"),
    fill(SEEDS.join(""), "#dba45a"),
  ],
  1.55,
  1850,
  1050,
);

function cog(x: number, y: number, scale: number): Drawing {
  return place([
    ...rosette([line("M230 0H275", "#b4b0e0", 70)], 12),
    line(circle(0, 0, 205), "#b4b0e0", 90),
    ...rosette([line("M0 0H200", "#b4b0e0", 44)], 5),
  ], { x, y, scale });
}

const STROKES: Record<string, string> = {
  I: "M0-45V45",
  V: "M-22-45L0 45L22-45",
  X: "M-22-45L22 45M22-45L-22 45",
};

function roman(numeral: string, x: number, y: number): Drawing {
  return [...numeral].flatMap((letter, at) =>
    place([line(STROKES[letter], "#d3b67a", 17)], {
      x: x + 62 * (at - (numeral.length - 1) / 2),
      y,
    })
  );
}

const CLOCK: Drawing = [
  ...cog(400, 760, 1),
  ...cog(470, 1330, 0.85),
  ...cog(3300, 1400, 1),
  ...cog(3230, 830, 0.85),
  ...widened(
    [
      fill(circle(0, 0, 800), "#e8c66a"),
      fill(circle(0, 0, 735), "#fff6dc"),
      line(circle(0, 0, 430), "#f3e3b8", 12),
      ...rosette([line("M650 0H690", "#e5cf9a", 9)], 60),
      ...rosette([line("M620 0H690", "#d3b67a", 24)], 12),
      fill(starPath(12, 330, 170), "#faeac0"),
    ],
    1.33,
    1850,
    1100,
  ),
  ...roman("XII", 1850, 590),
  ...roman("III", 2540, 1100),
  ...roman("VI", 1850, 1610),
  ...roman("IX", 1160, 1100),
];

const ERUPTION: Drawing = [
  ...faded(
    [1500, 1200, 930, 680].map((reach) => fill(oval(1850, 850, reach, reach / 2), "#ff5a1f")),
    0.1,
  ),
  ...place([
    fill(starPath(11, 720, 300), "#ff8a2a", 0.28),
    fill(starPath(11, 440, 200), "#ffc23d", 0.3),
  ], { x: 1850, y: 820 }),
  fill("M200 2100Q1000 1650 1450 860Q1850 960 2250 860Q2700 1650 3500 2100z", "#2b2026"),
  fill("M2250 860Q2700 1650 3500 2100H2500Q2350 1400 2080 900z", "#231a20"),
  fill(
    "M1450 860Q1850 960 2250 860L2400 1120Q2300 1240 2220 1100Q2260 1620 2100 1600Q2000 1560 2000 1240" +
      "Q1920 1140 1900 1400Q1900 1960 1760 1940Q1660 1900 1700 1260Q1620 1120 1560 1380Q1440 1560 1440 1160" +
      "Q1360 1200 1310 1100z",
    "#8f2f17",
  ),
  line("M1560 990Q1850 1070 2140 990M1800 1240V1740M2110 1180V1440", "#b8481a", 36),
];

const SCALES = [
  [1250, 830],
  [1450, 780],
  [1400, 920],
  [1600, 900],
  [1650, 700],
  [2350, 880],
  [2550, 900],
  [1400, 1580],
  [1650, 1600],
  [1900, 1620],
  [2150, 1600],
  [2400, 1590],
]
  .map(([x, y]) => `M${x - 55} ${y}q55 70 110 0`);
const BROW =
  "M1060 1040Q960 760 1300 680Q1600 620 1750 520Q2150 430 2450 640Q2650 770 2950 760Q3160 800 3080 1000H1500V1090z";
const JAW =
  "M1090 1400H1500V1500H2900Q2950 1620 2760 1690Q1900 1780 1350 1660Q1100 1580 1090 1400z";
const HORNS =
  "M1330 680Q950 620 690 370Q760 760 1090 830zM1720 530Q1500 430 1400 220Q1380 520 1520 630z";
const FANGS =
  "M2490 1000l60 190l60-190zM2890 1000l60 130l60-130zM2290 1500l60-130l60 130zM2690 1500l60-130l60 130z";

/** It lies where the walls do, which are the dragon's head. */
const DRAGON: Drawing = [
  fill(BROW + JAW, "#e0301c", 0.3),
  line(BROW + JAW, "#ff6a2a", 14, 0.55),
  fill(HORNS + FANGS, "#ffe3a8", 0.4),
  line(SCALES.join(""), "#ff6a2a", 13, 0.45),
  ...[200, 150].map((reach) => fill(oval(2050, 740, 1.4 * reach, reach), "#ffb02e", 0.1)),
  fill("M1860 720Q2050 670 2240 750Q2050 880 1860 720z", "#ffc82b"),
  fill(oval(2070, 755, 20, 56) + oval(2930, 860, 44, 26), "#1a0808"),
  line("M1830 690Q2050 630 2270 730", "#ff6a2a", 26, 0.8),
  line("M3020 760q110-70 50-170t70-190", "#c9b8b8", 26, 0.22),
];

/** By the landscape that belongs to the showpiece alone. */
const MURALS: Partial<Record<string, Mural>> = {
  sunflower: { drawing: SUNFLOWER },
  belfry: { drawing: CLOCK },
  volcano: { drawing: ERUPTION },
  hoard: { drawing: DRAGON, glows: true },
};

export function muralOf({ landscape }: Theme): Mural | undefined {
  return landscape ? MURALS[landscape] : undefined;
}
