import { type Cell, type Heading, type Move, ONWARD, opposite } from "../../grid/cells.ts";
import { canTurn } from "../../grid/foresee.ts";
import type { Snake } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";
import { type Autopilot, createAutopilot, isProven } from "../../pilots/autopilot/mod.ts";
import { createRival, type Difficulty } from "../../pilots/rival.ts";
import { createRandom, type Random } from "../../random.ts";
import { type Seat, seatsBySnake } from "../seats.ts";
import type { Controls, Handover, Input } from "../world.ts";
import type { GridWorld } from "./grid_world.ts";

const PILOT_STREAM = 1;
/** The snake that the autopilot can take over. */
const FIRST = 0;

/** Steers a grid's snakes as their seats say: people through their key queues, others by pilots. */
export class GridControls implements Controls {
  readonly handover?: Handover;
  readonly #seats: readonly (Seat | undefined)[];
  readonly #queues: TurnQueue[];
  readonly #random: Random;
  /** Pilots are made when they are first needed. A new round has a new grid, and so new pilots. */
  #grid: Grid | null = null;
  #rivals: { move(): Move }[] = [];
  #autopilot: Autopilot | null = null;

  constructor(private readonly world: GridWorld, seats: readonly Seat[]) {
    this.#seats = seatsBySnake(seats);
    this.#queues = world.grid.snakes.map(() => new TurnQueue());
    this.#random = createRandom(world.options.seed, PILOT_STREAM);
    if (this.#seats[FIRST]?.driver.kind === "keys") {
      this.handover = {
        engaged: false,
        isUnproven: (): boolean => !isProven(world.grid),
        plan: (): readonly Cell[] => this.#autopilot?.plan() ?? [],
      };
    }
  }

  accept(input: Input, snake: number): boolean {
    if (input.type !== "steer") return false;
    if (snake === FIRST && this.handover) this.handover.engaged = false;
    const { crash, heading } = this.world.grid.snakes[snake];
    return !crash && this.#queues[snake].press(input.heading, heading);
  }

  moves(): Move[] {
    const { grid } = this.world;
    if (grid !== this.#grid) {
      this.#grid = grid;
      this.#rivals = [];
      this.#autopilot = null;
    }
    return grid.snakes.map((snake) => this.#moveOf(grid, snake));
  }

  /** A snake that died or was turned round must not make the turns that were meant for it before. */
  settle(): void {
    for (const { kind, snake } of this.world.grid.events) {
      if (kind === "died" || kind === "reversed") this.#queues[snake]?.clear();
      if (kind === "revived" && snake === FIRST) this.#autopilot = null;
    }
    if (!this.handover?.engaged) this.#autopilot = null;
  }

  clear(): void {
    for (const queue of this.#queues) queue.clear();
  }

  #moveOf(grid: Grid, snake: Snake): Move {
    const { id, crash } = snake;
    const driver = this.#seats[id]?.driver;
    if (!driver || driver.kind === "bot" || crash || grid.outcome !== "playing") return ONWARD;
    if (driver.kind === "pilot") return this.#rivalMove(grid, id, driver.difficulty);
    const isByHand = id !== FIRST || !this.handover?.engaged;
    // A turn that cannot be made yet, as on ice, waits and is not lost.
    if (isByHand) return canTurn(grid, snake) ? this.#queues[id].take() : ONWARD;
    this.#queues[id].clear();
    this.#autopilot ??= createAutopilot(grid, id);
    return this.#autopilot.move();
  }

  #rivalMove(grid: Grid, id: number, difficulty: Difficulty = this.world.options.difficulty): Move {
    this.#rivals[id] ??= createRival(grid, id, difficulty, this.#random);
    return this.#rivals[id].move();
  }
}

const MOST_TURNS = 3;

/** The turns that a person has asked for and the snake has yet to make, one a tick. */
export class TurnQueue {
  #turns: Heading[] = [];

  /**
   * Judges a key against the last queued heading, or else the snake's own. Only a real turn is
   * queued. False for a reversal, which means nothing at all.
   */
  press(wanted: Heading, heading: Heading | null): boolean {
    const last = this.#turns.at(-1) ?? heading;
    if (last === opposite(wanted)) return false;
    if (last !== wanted && this.#turns.length < MOST_TURNS) this.#turns.push(wanted);
    return true;
  }

  take(): Move {
    return this.#turns.shift() ?? ONWARD;
  }

  clear(): void {
    this.#turns = [];
  }
}
