import { FULL_HEALTH } from "../../grid/snake.ts";
import type { FastPosition } from "./fast_position.ts";
import { MAX_CELLS, Territories } from "./territories.ts";

/**
 * What each trait of a snake adds to the log odds that it wins a duel: while the snakes are short,
 * and once they are long. `scripts/tune_expert.ts` fits these to games of self-play.
 */
export const WORTHS = {
  /** The square root of the cells that it reaches first, so that the last few count most. */
  room: [0.49, 0.72],
  /** Those cells in tens: all, the ones beside a wall, and the ones still under a body. */
  cells: [-0.25, -0.23],
  rim: [-0.28, -0.19],
  body: [-0.12, -0.14],
  /** The share of its length for which it has no room. */
  shutIn: [-1.8, -1.2],
  /** The food that it reaches first, and how near the nearest is, up to 1. */
  food: [0.065, 0.035],
  nearFood: [0.52, 0.25],
  /** Its health up to 1, and in tens what it lacks to get to food with some to spare. */
  health: [0.14, 0.3],
  hunger: [-0.3, -0.3],
  /** By how much it is longer: from -1 to 1, where the first cells count most, and in cells. */
  lead: [1.7, 2.1],
  bulk: [0.13, -0.07],
};
export type Worths = Readonly<Record<string, readonly number[]>>;

const [ROOM, CELLS, RIM, BODY, SHUT_IN, FOOD, NEAR_FOOD, HEALTH, HUNGER, LEAD, BULK] = Object
  .keys(WORTHS).keys();

/** The worths are those of 11×11, so cells on another board are counted as if it had this many. */
const TUNED_CELLS = 121;
/** The snakes are long once, laid end to end, they would cross the board so many times. */
const LONG_IN_SIDES = 5.5;
/** How much less than other room a cell is worth that drains health. */
const HAZARD_DISCOUNT = 0.75;
/** With no food of its own, a snake is taken to be so many ticks from a meal. */
const FAR_FROM_FOOD = 20;
const SPARE_HEALTH = 15;
/** A lead of so many cells is worth half of any lead, and none is counted past the second figure. */
const CLEAR_LEAD = 3;
const MAX_BULK = 12;
/** Where tails stay, each cell is a tick of life and nothing else counts. */
const WORTH_OF_LAST_CELLS = 0.1;

/** Tells how good a position is for the first snake of its cast, without playing on. */
export class Appraiser {
  /** The work done so far, in cells looked at. */
  steps = 0;
  /** After `appraise`: the first snake's traits less the mean of the others', as `WORTHS` lists them. */
  readonly traits: Float64Array;
  /** After `appraise`: how long the snakes are, from 0 to 1. */
  lateness = 0;
  readonly #territories: Territories;
  readonly #early: Float64Array;
  readonly #late: Float64Array;
  readonly #scale: number;

  constructor(private readonly position: FastPosition, worths: Worths = WORTHS) {
    this.#territories = new Territories(position);
    this.#early = Float64Array.from(Object.values(worths), ([early]) => early);
    this.#late = Float64Array.from(Object.values(worths), ([, late]) => late);
    this.traits = new Float64Array(this.#early.length);
    this.#scale = TUNED_CELLS / Math.min(MAX_CELLS, position.grid.floor.length);
  }

  /** The log odds that the snake wins, in thousandths. */
  appraise(): number {
    const { traits, position: { cast, length, tailsStay, grid } } = this;
    this.steps += this.#territories.survey();
    for (let trait = 0; trait < traits.length; trait++) traits[trait] = 0;
    let lengths = 0;
    for (let index = 0; index < cast.length; index++) {
      this.#addTraits(cast[index], index === 0 ? 1 : -1 / (cast.length - 1));
      lengths += length[cast[index]];
    }
    if (tailsStay) return Math.round(1000 * WORTH_OF_LAST_CELLS * 10 * traits[CELLS]);
    const late = Math.min(1, lengths / (LONG_IN_SIDES * Math.sqrt(grid.floor.length)));
    this.lateness = late;
    let odds = 0;
    for (let trait = 0; trait < traits.length; trait++) {
      odds += traits[trait] * (this.#early[trait] * (1 - late) + this.#late[trait] * late);
    }
    return Math.round(1000 * odds);
  }

  #addTraits(id: number, share: number): void {
    const { traits, position: { cast, length } } = this;
    const lead = length[id] - length[cast[0]];
    traits[LEAD] += share * lead / (Math.abs(lead) + CLEAR_LEAD);
    traits[BULK] += share * Math.max(-MAX_BULK, Math.min(MAX_BULK, lead));
    if (length[id] === 0) {
      traits[SHUT_IN] += share;
      return;
    }
    const { cells, rim, hazard, body, food, toFood, isWhole } = this.#territories.of[id];
    const room = (cells - HAZARD_DISCOUNT * hazard) * this.#scale;
    traits[ROOM] += share * Math.sqrt(room);
    traits[CELLS] += share * room / 10;
    traits[RIM] += share * rim * Math.sqrt(this.#scale) / 10;
    traits[BODY] += share * body * this.#scale / 10;
    if (isWhole) traits[SHUT_IN] += share * Math.max(0, 1 - cells / length[id]);
    traits[FOOD] += share * food;
    if (toFood > 0) traits[NEAR_FOOD] += share * 4 / (3 + toFood);
    const health = Math.min(FULL_HEALTH, this.position.health[id]);
    traits[HEALTH] += share * health / FULL_HEALTH;
    traits[HUNGER] += share * Math.max(0, (toFood || FAR_FROM_FOOD) + SPARE_HEALTH - health) / 10;
  }
}
