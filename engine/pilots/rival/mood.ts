import { lengthOf, type Snake } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";

/** What each thing is worth when moves are compared. */
const CONTENT = { room: 100, clash: -30, upperHand: 3, food: 1, straight: 0.05, whim: 0.04 };
const RESTLESS = { ...CONTENT, upperHand: 0.5, whim: 1.2 };
const STARVING = { ...CONTENT, upperHand: 0, food: 200 };

/** Going without food changes a rival's mind: it varies its path, and in the end stakes its life. */
export class Mood {
  /** The ticks since its own score changed, and since anybody's did. */
  hunger = 0;
  #famine = 0;
  #scores: number[];

  constructor(private readonly grid: Grid, private readonly me: Snake) {
    this.#scores = grid.snakes.map(({ score }) => score);
  }

  /** Whether it would now stake its life for a meal. */
  get isStarving(): boolean {
    return this.#famine > this.grid.floor.length + 6 * this.#lap;
  }

  get #lap(): number {
    return lengthOf(this.me) + this.grid.width + this.grid.height;
  }

  /** The worth of things on this tick. */
  next(): typeof CONTENT {
    const { grid, me } = this;
    const fed = grid.snakes.filter(({ id, score }) => score !== this.#scores[id]);
    this.#scores = grid.snakes.map(({ score }) => score);
    this.hunger = fed.includes(me) ? 0 : this.hunger + 1;
    this.#famine = fed.length > 0 ? 0 : this.#famine + 1;
    if (this.isStarving) return STARVING;
    // Restless only by turns, since whims alone would never get it far.
    return Math.floor(this.hunger / this.#lap) % 3 === 2 ? RESTLESS : CONTENT;
  }
}
