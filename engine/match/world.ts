import type { Heading } from "../grid/cells.ts";
import type { GridReport } from "../grid/report.ts";
import type { GridView } from "./grid_view.ts";

export type View = GridView;
export type Report = GridReport;

/** What a world needs from the clock after a step. */
export type Pulse =
  /** The next step, on time. */
  | "running"
  /** Nothing, until a person steers: the only one has just been given a new snake. */
  | "waiting"
  /** A round has ended; after a break, the next step sets up another. */
  | "between"
  /** A round has been set up; the people need a moment to find their snakes. */
  | "starting"
  | "over";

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
  /** What to draw: everything if `whole`, else what has changed since the last view. */
  view(whole: boolean): View;
  report(): Report;
}

/** What a person does to a snake. */
export type Input = { readonly type: "steer"; readonly player: number; readonly heading: Heading };

/** Who steers: turns people's input and pilots' choices into the moves of the next step. */
export interface Controls {
  /** True if the input is one that starts a waiting game. */
  accept(input: Input): boolean;
  moves(): readonly number[];
  /** Drops the input that has not been acted on. */
  clear(): void;
}
