/** A sign for each reward and curse of a run, as large as a cell. */
import type { CurseName, RewardName } from "../../../engine/run/names.ts";
import { WHITE } from "../colour.ts";
import { box, circle, type Drawing, fill, line, outlined, place, starPath } from "../drawing.ts";
import type { Look } from "../look.ts";
import type { Theme } from "../themes/theme.ts";
import { fruitDrawing } from "../things/fruit.ts";
import { sampleDrawing } from "../things/things.ts";

export const INK = "#26222f";
export const GOLD = "#ffc82b";
const RED = "#ee3b34";
const GREEN = "#35b833";
const STEEL = "#c9d2de";

/** A line with a dark edge, which shows on any ground. */
export function stroke(path: string, colour: string, width = 12): Drawing {
  return [line(path, INK, width + 9), line(path, colour, width)];
}

export const HEART = "M0 38C-68-6-28-58 0-22C28-58 68-6 0 38z";
const apple = (x: number, y: number, scale: number): Drawing =>
  place(fruitDrawing("apple", RED), { x, y, scale });

const REWARD_SIGNS: Record<RewardName, Drawing> = {
  backdoor: [
    ...outlined(box(-12, -42, 44, 84, 6), "#b0733c", INK, 8),
    ...stroke("M-42 0H14m-16-16l16 16l-16 16", GOLD, 10),
  ],
  hardhead: [
    ...outlined("M-36 18a36 42 0 0 1 72 0z", GOLD, INK, 8),
    ...outlined(box(-46, 16, 92, 14, 6), GOLD, INK, 8),
    line("M0-22V4", INK, 7),
  ],
  tunnel: [
    ...stroke("M-38-8C-38 46 38 46 38-14m-13 12l13-14l9 16", GOLD, 9),
    ...outlined(circle(0, -14, 19), GREEN, INK, 8),
  ],
  nip: [
    ...stroke("M-14 16L26-40M14 16L-26-40", STEEL, 9),
    ...stroke(circle(-22, 28, 13) + circle(22, 28, 13), RED, 7),
  ],
  recoil: [
    ...outlined(box(28, -42, 16, 84), STEEL, INK, 8),
    ...stroke("M-36-30L18 0L-36 30m8-20l-8 20l22 6", GOLD, 9),
  ],
  reflex: [
    ...outlined("M-26-38H26L5 0L26 38H-26L-5 0z", "#d5f3ff", INK, 8),
    fill("M0 10L17 36H-17zM-11-18H11L0 0z", GOLD),
    ...stroke("M-30-40H30M-30 40H30", "#b0733c", 6),
  ],
  tongue: [...stroke("M-44 14C-24-26-8 34 16 0l22-22M16 0l28 8", "#f0355a", 10)],
  arrow: [...stroke("M-36 36L34-34M6-38H38V-6M-40 16h22v24", GOLD, 9)],
  lasso: [...apple(0, -8, 0.55), ...stroke(`${circle(0, -8, 34)}M14 24q-4 22-40 18`, "#e0ad70", 7)],
  scrape: [
    ...outlined(box(-46, 20, 92, 20), STEEL, INK, 8),
    ...stroke("M-4 2H36", GREEN, 18),
    ...place(outlined(starPath(6, 28, 11), GOLD, INK, 6), { x: -22, y: -10 }),
  ],
  windfall: [
    line("M-30-42v16M-14-44v10M24-42v22", WHITE, 6),
    ...apple(-20, 4, 0.6),
    ...apple(20, 20, 0.6),
  ],
  gut: [
    ...outlined(box(-26, 0, 24, 38, 9), "#fff3d6", INK, 8),
    ...outlined("M-46 4a32 36 0 0 1 64 0z", "#8f35d6", INK, 8),
    ...stroke("M10 22l12 14l22-34", "#5fe06a", 9),
  ],
  sapper: [
    line("M2-22q4-22 24-16", INK, 8),
    ...outlined(circle(-6, 10, 32), "#454b5c", INK, 8),
    ...apple(-6, 10, 0.5),
    ...place(outlined(starPath(6, 17, 7), GOLD, INK, 4), { x: 30, y: -34 }),
  ],
  life: outlined(HEART, RED, INK),
};

/** The curses that put a thing on the board are known by it, and the others by their emblems. */
const CURSE_THINGS: Partial<Record<CurseName, Omit<Look, "kind">>> = {
  winged: { item: "wings" },
  shy: { item: "shy", number: 3 },
  poison: { item: "toadstool" },
  masonry: { item: "brick" },
  keys: { item: "key", number: 0 },
  numbers: { item: "number", number: 1 },
  mines: { item: "mine", left: 1 },
  ice: { item: "ice" },
  shield: { item: "shield", sides: 5 },
  portal: { item: "portal", number: 0 },
  statues: { item: "statue", number: 3 },
};

export function signOf(name: RewardName | CurseName, theme: Theme): Drawing {
  if (name in REWARD_SIGNS) return REWARD_SIGNS[name as RewardName];
  const thing = CURSE_THINGS[name as CurseName];
  return sampleDrawing(thing ? { kind: "item", ...thing } : { kind: "emblem", twist: name }, theme);
}
