/** Where the panel goes, for a window and a game. */
import type { State } from "../model/state.ts";

/** Beside the board; as a low bar under a wide board; or under the board of a tall window. */
export type Layout = "beside" | "with-bar" | "tall";

export interface Window {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
}

/** As in the style sheets, in rem: the panel beside the board, the bar under it, and the margins. */
const PANEL_WIDTH = 220 / 14;
const BAR_HEIGHT = 7.2;
const MARGINS = 2.2;
/** The bar must make the cells so much larger to be worth it, and far more if it is to be crowded. */
const WORTHWHILE = 1.1;
const WORTH_CROWDING = 1.4;
/** It has room for so many snakes and twists together. */
const BAR_ROOM = 3;
/** An arena is about as wide as it is high. */
const ARENA = { width: 1, height: 1 };

export function measureWindow(): Window {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return { width: innerWidth, height: innerHeight, rem };
}

export function layoutOf({ status, frame }: State, { width, height, rem }: Window): Layout {
  const { seats, options, settings, level } = status;
  const { view, battle } = frame;
  if (width / height <= 9 / 10) return "tall";
  if (settings.theme === "retro" || battle) return "beside";
  const board = view.kind === "grid" ? view : ARENA;
  const cellWith = (across: number, down: number): number =>
    Math.min(
      (width - (across + MARGINS) * rem) / board.width,
      (height - (down + MARGINS) * rem) / board.height,
    );
  const twists = options.twists.length + (level?.twists?.length ?? 0);
  const gain = seats.length + twists <= BAR_ROOM ? WORTHWHILE : WORTH_CROWDING;
  return cellWith(0, BAR_HEIGHT) >= gain * cellWith(PANEL_WIDTH, 0) ? "with-bar" : "beside";
}
