/** What each kind of game is given, and what it gives back, when a game is set up. */
import type { Grid } from "../../grid/state.ts";
import type { Options } from "../../options/options.ts";
import type { Seat } from "../seats.ts";
import type { Tally } from "../tally.ts";
import type { Controls, World } from "../world.ts";

export interface WorldSetup {
  readonly options: Options;
  readonly rules: number;
  readonly seats: readonly Seat[];
  /** What `World.snapshot` gave, if the game is not at its start. */
  readonly snapshot?: unknown;
  /** A battle's board, which options cannot describe. */
  readonly layOut?: () => Grid;
}

/** A world, with what steers its snakes, and what counts a person's deeds in the last tick. */
export interface Machinery {
  readonly world: World;
  readonly controls: Controls;
  count(tally: Tally, snake: number): void;
}
