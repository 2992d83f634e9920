/** The world of each kind of game. What a kind can do is in `engine/options/kinds.ts`. */
import type { Grid } from "../../grid/state.ts";
import type { Kind } from "../../options/kinds.ts";
import { kindOf } from "../../options/modes.ts";
import type { Options } from "../../options/options.ts";
import type { Seat } from "../seats.ts";
import { type Tally, tallyArena, tallyGrid } from "../tally.ts";
import type { Controls, World } from "../world.ts";
import { ArenaControls } from "./arena_controls.ts";
import { ArenaWorld, setUpArena } from "./arena_world.ts";
import { GridControls } from "./grid_controls.ts";
import { GridWorld } from "./grid_world.ts";
import { RunControls } from "./run_controls.ts";
import { RunWorld } from "./run_world.ts";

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

const WORLDS: Record<Kind, (setup: WorldSetup) => Machinery> = {
  grid: ({ options, rules, seats, snapshot }) =>
    onGrid(
      snapshot ? GridWorld.restored(options, rules, snapshot) : new GridWorld(options, rules),
      seats,
    ),
  battle: ({ options, rules, seats, layOut }) =>
    onGrid(new GridWorld(options, rules, layOut!()), seats),
  run({ options, snapshot }): Machinery {
    const world = snapshot ? RunWorld.restored(options, snapshot) : new RunWorld(options);
    const count = (tally: Tally): void => {
      // While a card is chosen, the grid still holds the events of its last tick.
      if (world.hasTicked) tallyGrid(tally, world.grid, 0);
    };
    return { world, controls: new RunControls(world), count };
  },
  arena({ options, rules, seats, snapshot }): Machinery {
    const world = snapshot
      ? ArenaWorld.restored(options, snapshot)
      : new ArenaWorld(options, setUpArena(options, rules));
    const controls = new ArenaControls(world, seats);
    return { world, controls, count: (tally, snake) => tallyArena(tally, world.arena, snake) };
  },
};

export function setUpWorld(setup: WorldSetup): Machinery {
  return WORLDS[kindOf(setup.options)](setup);
}

function onGrid(world: GridWorld, seats: readonly Seat[]): Machinery {
  const controls = new GridControls(world, seats);
  return { world, controls, count: (tally, snake) => tallyGrid(tally, world.grid, snake) };
}
