/** How each boss looks, and the picture that shows how it is trapped. Heads face right. */
import type { BossName, Mood } from "../../../engine/run/names.ts";
import type { SnakeLook } from "../../../engine/store/looks.ts";
import { stillOfText } from "../cards.ts";
import { WHITE } from "../colour.ts";
import { circle, type Drawing, fill, line, outlined, place, starPath } from "../drawing.ts";
import type { StillPicture } from "../still.ts";
import { type Colouring, skinOf } from "../themes/skins.ts";
import type { Skin } from "../themes/theme.ts";
import { arrow, bang } from "./cards.ts";
import { GOLD, INK, stroke } from "./signs.ts";

interface BossArt {
  readonly colouring: Colouring;
  readonly look: SnakeLook;
  /** What lies under its head, and what over it. */
  readonly under: Drawing;
  readonly over: Drawing;
  /** The trap, as in `cards.ts`, and what is drawn over that. */
  readonly trap: readonly [string, Drawing];
}

/** A boss's head is so many times as large as another snake's. */
const HEAD_SCALE = 1.4;

/** One path for each side of the head. */
function pair(path: (side: number) => string): string {
  return path(-1) + path(1);
}

const HORNS = pair((s) =>
  `M-26 ${s * 34}C-62 ${s * 50} -52 ${s * 88} -18 ${s * 82}S26 ${s * 72} 44 ${s * 62}`
);
const ZS = stroke("M-20-62h22l-22 24h22M14-92h30l-30 32h30", WHITE, 7);
const FROST = [
  fill(starPath(6, 82, 62), "#bfe9ff", 0.55),
  line(starPath(6, 82, 62), WHITE, 5),
];
const SNORT = stroke("M70-16l22-12M74 0h26M70 16l22 12", WHITE, 6);

const BOSSES: Record<BossName, BossArt> = {
  ram: {
    colouring: ["#c9764a", "#8c3b24", "#4d2118"],
    look: { pattern: "tiger", face: "fierce" },
    under: stroke(HORNS, "#f6e7c1", 19),
    over: stroke(circle(66, 0, 10), GOLD, 5),
    trap: [".....A. .....^. >B!!!^! .....^.", [
      ...arrow("M260 250H420", 430, 250),
      ...bang(505, 250),
    ]],
  },
  glutton: {
    colouring: ["#ffb3c7", "#f2609b", "#b02e78"],
    look: { pattern: "spots", face: "happy" },
    under: outlined(pair((s) => circle(14, s * 42, 27)), "#ff8fb0", "#7a2247"),
    over: outlined(
      `M-30-22H-52V22H-30z${[-20, 0, 20].map((y) => circle(-58, y, 15)).join("")}`,
      WHITE,
      INK,
      6,
    ),
    trap: ["..>>>v. >>>Bxv. ...x.v. ...A<<.", []],
  },
  wheel: {
    colouring: ["#c98fff", "#7b2ff7", "#35147a"],
    look: { pattern: "diamonds", face: "crown" },
    under: [
      ...outlined("M10 0C10-96-76-84-78 0S10 96 10 0z", "#7b2ff7", INK),
      line(pair((s) => circle(-36, s * 50, 10)), GOLD, 7),
    ],
    over: [],
    trap: [".A<<<.. ...x^.. >>>B^.. ....^<<", []],
  },
  ghost: {
    colouring: ["#f4fbff", "#c4e4f5", "#6f8fd0"],
    look: { pattern: "stars", face: "lashes" },
    under: [
      fill(circle(0, 0, 84), "#9fe8ff", 0.25),
      ...outlined(
        "M20-52C-10-84-50-74-88-60l20 22l-26 18l24 20l-24 20l26 18l-20 22C-50 74-10 84 20 52z",
        "#e6f6ff",
        "#4a5f96",
        7,
      ),
    ],
    over: [],
    trap: ["....... ..x.... >>Bx.A< ..x...^", [line("M470 250h-1M430 250h-1M390 250h-1", INK, 18)]],
  },
};
const MOODS: Partial<Record<Mood, Drawing>> = {
  asleep: ZS,
  frozen: FROST,
  rearing: SNORT,
  charging: SNORT,
};

/** A theme that is chosen for its colours lends the boss those of its second snake: `own`. */
export function bossSkin(name: BossName, mood: Mood, own?: Skin): Skin {
  const { colouring, look, under, over } = BOSSES[name];
  const face = mood === "asleep" ? "sleepy" : look.face;
  return {
    ...skinOf(own ? [own.head, own.body] : colouring, 1, { ...look, face }),
    dress: (head) =>
      place([...under, ...head, ...over, ...MOODS[mood] ?? []], { scale: HEAD_SCALE }),
  };
}

export function trapPicture(name: BossName): StillPicture {
  const [text, over] = BOSSES[name].trap;
  return { ...stillOfText(text), over: () => over };
}

/** The mood in which the picture shows each boss. */
export const TRAPPED_MOODS: Record<BossName, Mood> = {
  ram: "roaming",
  glutton: "asleep",
  wheel: "roaming",
  ghost: "frozen",
};
