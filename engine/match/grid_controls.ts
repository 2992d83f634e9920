import { type Cell, type Move, ONWARD } from "../grid/cells.ts";
import type { Snake } from "../grid/snake.ts";
import type { Grid } from "../grid/state.ts";
import { type Autopilot, createAutopilot } from "../pilots/autopilot/mod.ts";
import { createRival } from "../pilots/rival.ts";
import { createRandom, type Random } from "../random.ts";
import type { GridWorld } from "./grid_world.ts";
import { TurnQueue } from "./turn_queue.ts";
import type { Controls, Handover, Input } from "./world.ts";

/** The pilots of one grid. A new round has a new grid, and so new pilots. */
interface Crew {
  readonly grid: Grid;
  readonly rivals: { move(): Move }[];
  /** Made when it is first needed, and dropped when its plans no longer hold. */
  autopilot: Autopilot | null;
}

/** Steers a grid's snakes: people through their key queues, the others by pilots. */
export class GridControls implements Controls {
  readonly handover?: Handover;
  readonly #queues: TurnQueue[];
  readonly #random: Random;
  #crew: Crew | null = null;

  constructor(private readonly world: GridWorld) {
    const { players, seed } = world.options;
    this.#queues = Array.from({ length: players }, () => new TurnQueue());
    this.#random = createRandom(seed, 1);
    if (players > 0) {
      this.handover = {
        engaged: false,
        plan: (): readonly Cell[] => this.#crew?.autopilot?.plan() ?? [],
      };
    }
  }

  accept(input: Input): boolean {
    if (input.type !== "steer" || input.player >= this.#queues.length) return false;
    if (input.player === 0) this.handover!.engaged = false;
    const { crash, heading } = this.world.grid.snakes[input.player];
    return !crash && this.#queues[input.player].press(input.heading, heading);
  }

  moves(): Move[] {
    const { grid } = this.world;
    const crew = this.#crew?.grid === grid ? this.#crew : this.#crew = this.#hire(grid);
    return grid.snakes.map((snake) => {
      const queue = this.#queues[snake.id];
      if (snake.crash || grid.outcome !== "playing") return ONWARD;
      if (!queue) return crew.rivals[snake.id - this.#queues.length].move();
      return snake.id === 0 && this.handover!.engaged ? this.#flyFor(crew, snake) : queue.take();
    });
  }

  /** A snake that died or was turned round must not make the turns that were meant for it before. */
  settle(): void {
    for (const { kind, snake } of this.world.grid.events) {
      if (kind === "died" || kind === "reversed") this.#queues[snake]?.clear();
      if (kind === "revived" && snake === 0 && this.#crew) this.#crew.autopilot = null;
    }
    if (this.#crew && !this.handover?.engaged) this.#crew.autopilot = null;
  }

  clear(): void {
    for (const queue of this.#queues) queue.clear();
  }

  #flyFor(crew: Crew, snake: Snake): Move {
    this.#queues[snake.id].clear();
    return (crew.autopilot ??= createAutopilot(crew.grid, snake.id)).move();
  }

  #hire(grid: Grid): Crew {
    const { players, difficulty } = this.world.options;
    const rivals = grid.snakes.slice(players).map(({ id }) =>
      createRival(grid, id, difficulty, this.#random)
    );
    return { grid, rivals, autopilot: null };
  }
}
