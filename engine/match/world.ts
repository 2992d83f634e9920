import type { ArenaView } from "../arena/view.ts";
import type { Cell, Heading } from "../grid/cells.ts";
import type { Outcome } from "../grid/state.ts";
import type { GridView } from "../grid/view.ts";
import type { RunView } from "../run/names.ts";
import type { ArenaInput } from "./aim.ts";
import type { Judgement } from "./result.ts";

/** The view of any kind of game that has a board of cells. */
export type CellView = GridView & { readonly run?: RunView };
export type View = CellView | ArenaView;

/** How a game stands, as `simulate` prints it. Each kind of world has more to say. */
export interface Report {
  readonly outcome: Outcome;
  readonly ticks: number;
}

/** What a world needs from the clock after a step. */
export type Pulse =
  /** The next step, on time. */
  | "running"
  /** Nothing, until a person steers: the only one has a new snake, or a card to pick. */
  | "waiting"
  /** A round has ended; after a break, the next step sets up another. */
  | "between"
  /** A round has been set up; the people need a moment to find their snakes. */
  | "starting"
  | "over";

/** One screen's sight of a world. It remembers what that screen has been shown. */
export interface Viewer {
  /** What to draw: everything if `whole`, else what has changed since the last view. */
  view(whole: boolean): View;
}

/** The rules of one kind of game, as a match drives them. Options and moves decide all of it. */
export interface World {
  /** One small whole number for each snake, which only this kind of world understands. */
  step(moves: readonly number[]): void;
  pulse(): Pulse;
  /** Milliseconds until the next step. */
  interval(): number;
  /** Whether a game that nobody watches has gone on long enough. */
  isStale(): boolean;
  /** The score of each snake, people first. */
  scores(): number[];
  /** Whether a snake is alive, or has a life to come. */
  isInPlay(snake: number): boolean;
  judge(): Judgement;
  /** Sees this world as the person does whose snakes are `own`; with none, as a watcher. */
  viewer(own?: readonly number[]): Viewer;
  report(): Report;
  /** A copy that plays on apart from this world. */
  fork(): World;
  /** All of its state, as plain JSON. */
  snapshot(): unknown;
}

/** What a person does to a snake. */
export type Input =
  | { readonly type: "steer"; readonly heading: Heading }
  /** Takes a card that is on offer: by default, the one that the keys are on. */
  | { readonly type: "pick"; readonly card?: number }
  | ArenaInput;

/** The switch between the first person and the autopilot. */
export interface Handover {
  engaged: boolean;
  /** Whether the board or a twist voids the proof that the autopilot wins. */
  isUnproven(): boolean;
  /** The cells that the autopilot means to visit next. */
  plan(): readonly Cell[];
}

/** Who steers: turns people's input and pilots' choices into the moves of the next step. */
export interface Controls {
  /** True if the input is one that starts a waiting game. */
  accept(input: Input, snake: number): boolean;
  moves(): readonly number[];
  /** Drops the input that has not been acted on. */
  clear(): void;
  /** Called after each step, to take in what happened in it. */
  settle?(): void;
  /** Absent where the computer cannot take over. */
  readonly handover?: Handover;
}
