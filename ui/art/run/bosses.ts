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

/** A boss's head is so many times as large as another snake's: less where it would hide the marks. */
const HEAD_SCALE = { roaming: 1.35, exposed: 1.05 };

/** One path for each side of the head. */
function pair(path: (side: number) => string): string {
  return path(-1) + path(1);
}

const HORNS = pair((s) =>
  `M-26 ${s * 34}C-62 ${s * 50} -52 ${s * 88} -18 ${s * 82}S26 ${s * 72} 44 ${s * 62}`
);
const ZS = stroke("M-20-62h22l-22 24h22M14-92h30l-30 32h30", WHITE, 7);
const FROST = [
  fill(starPath(6, 64, 52), "#6fd0ff", 0.5),
  line(starPath(6, 64, 52), WHITE, 5),
];
const SNORT = stroke("M70-16l22-12M74 0h26M70 16l22 12", WHITE, 6);

const BOSSES: Record<BossName, BossArt> = {
  ram: {
    colouring: ["#c9764a", "#8c3b24", "#4d2118"],
    look: { pattern: "tiger", face: "fierce" },
    under: stroke(HORNS, "#f6e7c1", 19),
    over: stroke(circle(66, 0, 10), GOLD, 5),
    trap: [".....A. v....^. >B!!!^! ...>>^.", [
      ...arrow("M260 250H420", 430, 250),
      ...bang(505, 250),
    ]],
  },
  glutton: {
    colouring: ["#ffb3c7", "#f2609b", "#b02e78"],
    look: { pattern: "spots", face: "happy" },
    under: outlined(pair((s) => circle(16, s * 34, 24)), "#ff8fb0", "#7a2247"),
    over: outlined(
      `M-30-22H-52V22H-30z${[-20, 0, 20].map((y) => circle(-58, y, 15)).join("")}`,
      WHITE,
      INK,
      6,
    ),
    trap: ["....... v.>>v.. >>>Bv.. ...xA..", []],
  },
  wheel: {
    colouring: ["#c98fff", "#7b2ff7", "#35147a"],
    look: { pattern: "diamonds", face: "crown" },
    under: [
      ...outlined("M-10 0C-20-100-126-84-128 0S-20 100-10 0z", "#7b2ff7", INK),
      line(pair((s) => circle(-72, s * 44, 11)), GOLD, 7),
    ],
    over: [],
    trap: ["....... v..xA.. >>>B^.. ....^<.", []],
  },
  ghost: {
    colouring: ["#f4fbff", "#c4e4f5", "#6f8fd0"],
    look: { pattern: "stars", face: "lashes" },
    under: [
      ...outlined(
        "M10-44C-30-62-80-74-128-66l26 26l-32 20l30 20l-30 20l32 20l-26 26C-80 74-30 62 10 44z",
        "#e6f6ff",
        "#4a5f96",
        7,
      ),
    ],
    over: [],
    trap: [
      "....... v.x...v >>Bx.A< ..x....",
      arrow("M500 250H440Q400 250 400 300Q400 350 350 350", 340, 350, 0.5),
    ],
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
  const isExposed = name === "wheel" || mood === "asleep" || mood === "frozen";
  const scale = HEAD_SCALE[isExposed ? "exposed" : "roaming"];
  const face = mood === "asleep" ? "sleepy" : look.face;
  return {
    ...skinOf(own ? [own.head, own.body] : colouring, 1, { ...look, face }),
    dress: (head) => place([...under, ...head, ...over, ...MOODS[mood] ?? []], { scale }),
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
