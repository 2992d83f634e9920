import type { Size } from "../grid/cells.ts";
import type { Spot } from "../levels/open_board.ts";
import type { Choices, Mode, Options } from "./options.ts";

/** A mode: its defaults, and the settings of the rules that a player does not choose. */
export interface Preset {
  readonly defaults: Choices;
  /** Where a snake starts when it is the only one. */
  readonly start: (playfield: Size) => Spot;
}

const CLASSIC: Omit<Options, "mode" | "seed"> = {
  width: 20,
  height: 20,
  walls: true,
  speed: 120,
  accelerate: false,
  length: 2,
  food: 1,
  lives: 1,
  players: 1,
  rivals: 0,
};

export const MODES: Readonly<Record<Mode, Preset>> = {
  classic: {
    defaults: {},
    start: ({ width, height }) => ({ x: width >> 1, y: height >> 1, heading: null }),
  },
};

/** The options of a new game. `seed` counts only where the choices have none. */
export function resolveOptions(choices: Choices, seed: number): Options {
  const mode = choices.mode ?? "classic";
  return { ...CLASSIC, ...MODES[mode].defaults, mode, seed, ...choices };
}
