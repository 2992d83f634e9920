/**
 * The kinds of game, and what each can do. Ask these, and not which kind it is. A new kind is a row
 * here, and its world in `engine/match/worlds/mod.ts`.
 */
import { ONWARD } from "../grid/cells.ts";
import { FIRST_PICK, OFFERED } from "../run/names.ts";

export interface Abilities {
  /** By four headings, of which the first starts the game; or by an aim that is held. */
  readonly steering: "turns" | "aim";
  /** Whether it has a board of cells, with a size, which a terminal and a GIF can draw. */
  readonly cells: boolean;
  /** Whether the autopilot can steer for a player alone, and a ghost can run beside them. */
  readonly autopilot: boolean;
  readonly ghost: boolean;
  /** Whether a game that has been played can be taken up again from one of its moves, as practice. */
  readonly rewind: boolean;
  /** Whether meals have to be gone after, so that their number is an achievement. */
  readonly scarceFood: boolean;
  /** Whether a room can play it. */
  readonly together: boolean;
  /** The largest number that is a move. */
  readonly maxMove: number;
  /** So many steps of one snake take about a tenth of a second to play again. */
  readonly quickSteps: number;
  /** A room sends one frame for so many steps. */
  readonly stepsAFrame: number;
}

const GRID: Abilities = {
  steering: "turns",
  cells: true,
  autopilot: true,
  ghost: true,
  rewind: true,
  scarceFood: true,
  together: true,
  maxMove: ONWARD,
  quickSteps: 200_000,
  stepsAFrame: 1,
};

export const KINDS = {
  grid: GRID,
  battle: { ...GRID, ghost: false, rewind: false },
  run: {
    ...GRID,
    ghost: false,
    // Three lives are the stake, and the next cards would be known.
    rewind: false,
    together: false,
    maxMove: FIRST_PICK + OFFERED - 1,
    quickSteps: 5_000,
  },
  arena: {
    steering: "aim",
    cells: false,
    autopilot: false,
    ghost: false,
    rewind: false,
    scarceFood: false,
    together: true,
    maxMove: Number.MAX_SAFE_INTEGER,
    quickSteps: 30_000,
    // Its views add up, and a page draws smoothly from every second one.
    stepsAFrame: 2,
  },
} as const satisfies Record<string, Abilities>;

export type Kind = keyof typeof KINDS;
