/** Pilots for a run that react late and slip, as people do. The figures are guesses, not measured on people. */
import { type Move, ONWARD, opposite } from "../../engine/grid/cells.ts";
import type { Grid } from "../../engine/grid/state.ts";
import type { RunWorld } from "../../engine/match/worlds/run_world.ts";
import { RunPilot } from "../../engine/pilots/run_pilot.ts";
import { below, fraction, type Random } from "../../engine/random.ts";
import { FIRST_PICK, OFFERED } from "../../engine/run/names.ts";

export interface Hands {
  /** From seeing something new to acting on it. */
  readonly reactionMs: number;
  /** The standard deviation of the moment at which a key is pressed. */
  readonly jitterMs: number;
  /** The share of turns that go wrong however slow the game is: forgotten, or made the wrong way. */
  readonly blunders: number;
}

export const HANDS = {
  weak: { reactionMs: 400, jitterMs: 44, blunders: 0.022 },
  middling: { reactionMs: 320, jitterMs: 36, blunders: 0.016 },
  strong: { reactionMs: 250, jitterMs: 30, blunders: 0.011 },
} satisfies Record<string, Hands>;

/** After these there is a new thing to go for, and after those the head is somewhere else. */
const NEWS = ["ate", "unlocked", "warned", "bumped", "struck"];
const SHOCKS = ["reversed", "teleported"];

/** It takes any card with the same chance, so that the cards can be compared. */
export class SlippingPlayer {
  #pilot: RunPilot | null = null;
  /** The milliseconds until it knows where to go, and until it knows where it is. */
  #aimless = 0;
  #lost = 0;

  constructor(
    private readonly world: RunWorld,
    private readonly hands: Hands,
    private readonly random: Random,
  ) {}

  move(): number {
    const { grid, progress } = this.world.run;
    if (progress.offer) return FIRST_PICK + below(this.random, OFFERED);
    return grid.snakes[0].crash ? ONWARD : this.#steer(grid);
  }

  #steer(grid: Grid): Move {
    const { reactionMs, jitterMs, blunders } = this.hands;
    const step = this.world.interval();
    if (this.#pilot?.grid !== grid) this.#pilot = new RunPilot(grid, this.random);
    const isStill = this.world.pulse() === "waiting";
    const happened = (kinds: string[]): boolean =>
      grid.events.some(({ kind }) => kinds.includes(kind));
    // A key that is pressed in the course of this step still counts for it.
    this.#aimless = (happened(NEWS) ? reactionMs : this.#aimless) - step;
    this.#lost = (happened(SHOCKS) ? reactionMs : this.#lost) - step;
    if (this.#lost > 0 && !isStill) return ONWARD;
    const move = this.#pilot.move(this.#aimless <= 0 || isStill);
    if (isStill || move === ONWARD || move === grid.snakes[0].heading) return move;
    if (fraction(this.random) < blunders) return below(this.random, 2) ? opposite(move) : ONWARD;
    // A key is aimed at the middle of its step.
    return jitterMs * normal(this.random) > step / 2 ? ONWARD : move;
  }
}

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - fraction(random))) * Math.cos(2 * Math.PI * fraction(random));
}
