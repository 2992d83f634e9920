/** The pictures on a run's cards: each shows its rule at work. */
import type { CurseName, RewardName } from "../../../engine/run/names.ts";
import { stillOfText, twistCard } from "../cards.ts";
import { WHITE } from "../colour.ts";
import { circle, type Drawing, line, outlined, place, starPath } from "../drawing.ts";
import type { StillPicture } from "../still.ts";
import type { Theme } from "../themes/theme.ts";
import { numberDrawing } from "../things/numerals.ts";
import { GOLD, INK, signOf, stroke } from "./signs.ts";

/** An arrow along a path, whose tip at `x`, `y` points `turn` of a turn clockwise from the right. */
export function arrow(path: string, x: number, y: number, turn = 0): Drawing {
  const tip = place(outlined("M-14-26L26 0L-14 26z", WHITE, INK), { x, y, turn });
  return [...stroke(path, WHITE, 13), ...tip];
}

export function bang(x: number, y: number, scale = 1): Drawing {
  return place(outlined(starPath(8, 46, 22), GOLD, INK, 7), { x, y, scale });
}

function times(count: number, x: number, y: number): Drawing {
  return place([
    ...outlined(circle(0, 0, 54), GOLD, INK, 8),
    line("M-38-12l22 24m0-24l-22 24", INK, 9),
    ...place(numberDrawing(count, INK, 0.7), { x: 16 }),
  ], { x, y });
}

function sign(name: RewardName, x: number, y: number, scale = 1.4): (theme: Theme) => Drawing {
  return (theme) => place(signOf(name, theme), { x, y, scale });
}

/** Six cells by four, as in `cards.ts`, and what is drawn over them. */
const SCENES: Record<RewardName, readonly [string, (theme: Theme) => Drawing]> = {
  backdoor: [
    "#....# #.*..# #.>>A# #....#",
    () => [...arrow("M520 250H560", 565, 250), ...arrow("M10 250H120", 130, 250)],
  ],
  hardhead: ["...#.. .v.#.. .>>A.* ...#..", () => [...bang(420, 190, 0.8), ...bang(410, 320, 0.6)]],
  tunnel: [
    "...v.. .>Av.* .^.v.. .^<<..",
    () => arrow("M290 170Q350 260 430 175", 440, 165, -0.13),
  ],
  nip: ["...v.. .>Av.. .^.v.. .^<<..", sign("nip", 440, 100)],
  recoil: [
    ".....# .....# .>>>A# .....#",
    () => [...bang(505, 250), ...arrow("M440 170Q420 100 330 100H130", 120, 100, 0.5)],
  ],
  reflex: [".....# .....# .>>>A# .....#", sign("reflex", 330, 105, 1.7)],
  tongue: [
    "...... v..... >A...* ......",
    () => stroke("M205 250H500l24-20M500 250l24 20", "#f0355a", 12),
  ],
  arrow: [
    "...... ...... >>>>A* ......",
    () => [...arrow("M40 150H380", 390, 150), ...times(2, 520, 110)],
  ],
  lasso: ["...... .v<<.. .v*^.. .>A^<<", () => times(3, 500, 130)],
  scrape: [
    "...... ...... .>>>A. ######",
    () => [...bang(110, 295, 0.8), ...bang(230, 300, 0.6), ...bang(340, 300, 0.45)],
  ],
  windfall: ["...... *.*>v. ....A. ......", () => arrow("M330 90Q220 10 130 60", 120, 66, 0.41)],
  gut: [
    "...... v..... >>At.* ......",
    () => stroke("M310 120l30 34l56-84", "#5fe06a", 20),
  ],
  sapper: [
    "....#. .m..*. ....*. .>A.#.",
    () => [...arrow("M230 150H350", 360, 150), ...bang(410, 205, 0.6)],
  ],
  life: ["...... v..... >>A... ......", sign("life", 440, 210, 2.3)],
};

export function rewardCard(reward: RewardName): StillPicture {
  const [text, over] = SCENES[reward];
  return { ...stillOfText(text), over };
}

export function curseCard(curse: CurseName): StillPicture {
  return twistCard(curse);
}
