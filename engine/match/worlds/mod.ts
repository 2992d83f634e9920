/** The world of each kind of game. What a kind can do is in `engine/options/kinds.ts`. */
import type { Kind } from "../../options/kinds.ts";
import { kindOf } from "../../options/modes.ts";
import type { Choices } from "../../options/options.ts";
import type { Seat } from "../seats.ts";
import { tallyArena, tallyGrid } from "../tally.ts";
import { ArenaControls } from "./arena_controls.ts";
import { ArenaWorld, setUpArena } from "./arena_world.ts";
import { GridControls } from "./grid_controls.ts";
import { GridWorld } from "./grid_world.ts";
import type { Machinery, WorldSetup } from "./machinery.ts";

let setUpRun: ((setup: WorldSetup) => Machinery) | undefined;

const WORLDS: Record<Kind, (setup: WorldSetup) => Machinery> = {
  grid: ({ options, rules, seats, snapshot }) =>
    onGrid(
      snapshot ? GridWorld.restored(options, rules, snapshot) : new GridWorld(options, rules),
      seats,
    ),
  battle: ({ options, rules, seats, layOut }) =>
    onGrid(new GridWorld(options, rules, layOut!()), seats),
  run(setup): Machinery {
    if (!setUpRun) throw new Error("A run was set up before `loadRuns`");
    return setUpRun(setup);
  },
  arena({ options, rules, seats, snapshot }): Machinery {
    const world = snapshot
      ? ArenaWorld.restored(options, snapshot)
      : new ArenaWorld(options, setUpArena(options, rules));
    const controls = new ArenaControls(world, seats);
    return { world, controls, count: (tally, snake) => tallyArena(tally, world.arena, snake) };
  },
};

/** A plain start does without the run's rules. Any other program calls this once, as it begins. */
export async function loadRuns(): Promise<void> {
  ({ setUpRun } = await import("./run_controls.ts"));
}

/** Calls `use` when these games can be set up: at once, unless their rules have to be fetched. */
export function withRules<T>(games: readonly Choices[], use: () => T): T | Promise<T> {
  const mustWait = !setUpRun && games.some((game) => kindOf(game) === "run");
  return mustWait ? loadRuns().then(use) : use();
}

export function setUpWorld(setup: WorldSetup): Machinery {
  return WORLDS[kindOf(setup.options)](setup);
}

function onGrid(world: GridWorld, seats: readonly Seat[]): Machinery {
  const controls = new GridControls(world, seats);
  return { world, controls, count: (tally, snake) => tallyGrid(tally, world.grid, snake) };
}
