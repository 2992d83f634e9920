import { ONWARD } from "../grid/cells.ts";
import type { GridWorld } from "./grid_world.ts";
import { TurnQueue } from "./turn_queue.ts";
import type { Controls, Input } from "./world.ts";

export class GridControls implements Controls {
  readonly #queues: TurnQueue[];

  constructor(private readonly world: GridWorld) {
    this.#queues = Array.from({ length: world.options.players }, () => new TurnQueue());
  }

  accept({ player, heading }: Input): boolean {
    const queue = this.#queues[player], snake = this.world.grid.snakes[player];
    return queue !== undefined && !snake.crash && queue.press(heading, snake.heading);
  }

  moves(): number[] {
    return this.world.grid.snakes.map(({ id, crash }) => {
      if (!crash) return this.#queues[id].take();
      this.#queues[id].clear();
      return ONWARD;
    });
  }

  clear(): void {
    for (const queue of this.#queues) queue.clear();
  }
}
