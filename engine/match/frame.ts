import type { BattleFrame } from "../battle/messages.ts";
import type { Cell } from "../grid/cells.ts";
import type { GridView } from "../grid/view.ts";
import type { RouteStep } from "../pilots/way_out/search.ts";
import type { View } from "./world.ts";

export type Phase =
  /** For a steering key. */
  | "waiting"
  | "playing"
  | "paused"
  /** A moment to find one's snake before it moves. Keys are queued already. */
  | "resuming"
  /** The break between two rounds. */
  | "between"
  | "over";

/** How far a game was wound back: to the last way out of a trap, to before a slip, or as asked. */
export interface Rewound {
  readonly moves: number;
  /** `unknown` is after a crash from which no way out was found. */
  readonly reason: "trapped" | "slipped" | "unknown" | "asked";
}

/** What practice adds to a frame. */
export interface Practice {
  /** Until the snake has moved. */
  readonly rewound?: Rewound;
  /** Whether the game is still running backwards. */
  readonly isWinding?: boolean;
  /** Then: the snakes a tick earlier, to which they glide back. */
  readonly earlier?: Pick<GridView, "snakes" | "twins">;
}

/** A way out, from where the head is now. */
export interface Route {
  readonly head: Cell;
  readonly steps: readonly RouteStep[];
}

/** The part of a frame that is the same for every viewer. */
export interface FrameState {
  readonly phase: Phase;
  /** Milliseconds until the next frame is due. Absent while the clock stands still. */
  readonly interval?: number;
  /** How many times faster than its own speed the game runs. Null while a person steers. */
  readonly pace: number | null;
  /** While the autopilot steers: the cells that it means to visit next, if they were asked for. */
  readonly plan: readonly Cell[] | null;
  /** The autopilot steers, but cannot promise to win. */
  readonly unproven?: boolean;
  /** Whether the autopilot has steered in this game, which then enters no score table. */
  readonly assisted: boolean;
  /** The cells of the ghost, head first. */
  readonly ghost?: readonly Cell[];
  readonly battle?: BattleFrame;
  readonly practice?: Practice;
  readonly route?: Route;
  /** In a replay: how far it has come. */
  readonly replay?: { readonly tick: number; readonly ticks: number };
}

/** One picture of a game. */
export interface Frame extends FrameState {
  readonly view: View;
}
