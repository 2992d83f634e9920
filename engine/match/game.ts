import { GridControls } from "./grid_controls.ts";
import { GridWorld } from "./grid_world.ts";
import { MoveLog } from "./move_log.ts";
import type { Options } from "./options.ts";
import type { Controls, World } from "./world.ts";

/** A game is its options and its moves. Play, replay, `simulate` and tests all advance one. */
export class Game {
  readonly world: World;
  readonly controls: Controls;
  readonly log = new MoveLog();

  /** Throws a `Refusal` if the snakes do not fit the board. */
  constructor(readonly options: Options) {
    const world = new GridWorld(options);
    this.world = world;
    this.controls = new GridControls(world);
  }

  /** Plays one tick: with the given moves, or else with those of the people and pilots. */
  advance(moves: readonly number[] = this.controls.moves()): void {
    this.log.add(moves);
    this.world.step(moves);
  }
}
