import { ONWARD } from "../../grid/cells.ts";
import { canTurn } from "../../grid/foresee.ts";
import { pickFrom, RunPilot } from "../../pilots/run_pilot.ts";
import { createRandom, type Random } from "../../random.ts";
import { FIRST_PICK } from "../../run/names.ts";
import { type Tally, tallyGrid } from "../tally.ts";
import type { Controls, Handover, Input } from "../world.ts";
import { TurnQueue } from "./grid_controls.ts";
import type { Machinery, WorldSetup } from "./machinery.ts";
import { RunWorld } from "./run_world.ts";

const PILOT_STREAM = 1;

export function setUpRun({ options, snapshot }: WorldSetup): Machinery {
  const world = snapshot ? RunWorld.restored(options, snapshot) : new RunWorld(options);
  const count = (tally: Tally): void => {
    // While a card is chosen, the grid still holds the events of its last tick.
    if (world.hasTicked) tallyGrid(tally, world.grid, 0);
  };
  return { world, controls: new RunControls(world), count };
}

/** Steers the one snake of a run, and picks its cards: by the keys, or by the autopilot. */
class RunControls implements Controls {
  readonly handover: Handover = { engaged: false, isUnproven: () => true, plan: () => [] };
  readonly #queue = new TurnQueue();
  readonly #random: Random;
  /** What a person has done about the offer. */
  #choice: number | null = null;
  #pilot: RunPilot | null = null;

  constructor(private readonly world: RunWorld) {
    this.#random = createRandom(world.options.seed, PILOT_STREAM);
  }

  accept(input: Input): boolean {
    const { grid, progress: { offer, cursor } } = this.world.run;
    if (input.type === "aim" || (input.type === "pick" && !offer)) return false;
    this.handover.engaged = false;
    if (input.type === "pick") this.#choice = FIRST_PICK + (input.card ?? cursor);
    else if (offer) this.#choice = input.heading;
    else return !grid.snakes[0].crash && this.#queue.press(input.heading, grid.snakes[0].heading);
    return true;
  }

  moves(): number[] {
    const { grid, progress: { offer } } = this.world.run;
    const [snake] = grid.snakes;
    const { engaged } = this.handover;
    if (offer) {
      return [engaged ? FIRST_PICK + pickFrom(offer, this.#random) : this.#choice ?? ONWARD];
    }
    // A turn that cannot be made yet, as on ice, waits and is not lost.
    if (snake.crash || !canTurn(grid, snake)) return [ONWARD];
    if (!engaged) return [this.#queue.take()];
    this.#queue.clear();
    if (this.#pilot?.grid !== grid) this.#pilot = new RunPilot(grid, this.#random);
    return [this.#pilot.move()];
  }

  /** A snake that died or was turned round must not make the turns that were meant for it before. */
  settle(): void {
    this.#choice = null;
    const { events } = this.world.grid;
    if (events.some(({ kind, snake }) => snake === 0 && (kind === "died" || kind === "reversed"))) {
      this.#queue.clear();
    }
  }

  clear(): void {
    this.#choice = null;
    this.#queue.clear();
  }
}
