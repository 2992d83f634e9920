import { ANYWHERE } from "../../grid/board.ts";
import { HEADINGS, type Move } from "../../grid/cells.ts";
import type { Snake } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";
import { Appraiser } from "../search/appraiser.ts";
import { FastPosition } from "../search/fast_position.ts";
import { LookAhead } from "../search/look_ahead.ts";
import type { Outlook } from "./outlook.ts";

/** About so many steps of the search take a millisecond on the machine of the performance page. */
const STEPS_A_MS = 60_000;
const MOST_MS = 8;
/** All the computer snakes together think for this share of a tick, which leaves slow machines time. */
const SHARE_OF_TICK = 1 / 8;
/** A battle's turn waits for its bots, so its experts may take longer between them. */
const BATTLE_MS = 40;

const HORIZON = 48;
/** The nearest snake is fought from so many steps away, and others from the second figure. */
const FOE_WITHIN = 16;
const CROWD_WITHIN = 10;
const MOST_FOES = 3;

/**
 * The search sees no food beyond its horizon, and would sit in the middle of the board for ever. So
 * it leans to the move of a hard rival: by so much, and more for each tick that it has not eaten.
 */
const LEANING = { least: 50, perTick: 2, most: 800 };

/** The steps that each expert of a grid may spend on this tick. */
export function stepsToThink({ rules: { tickMs, people }, snakes }: Grid): number {
  const thinkers = snakes.filter(({ id, crash }) => !crash && (!tickMs || id >= people)).length;
  const together = tickMs ? tickMs * SHARE_OF_TICK : BATTLE_MS;
  return Math.floor(STEPS_A_MS * Math.min(MOST_MS, together / Math.max(1, thinkers)));
}

/** Thinks a hard rival's move over, by searching the replies of the snakes nearby. */
export class Expert {
  readonly #position: FastPosition;
  readonly #lookAhead: LookAhead;

  constructor(private readonly outlook: Outlook) {
    this.#position = new FastPosition(outlook.grid, HORIZON);
    this.#lookAhead = new LookAhead(this.#position, new Appraiser(this.#position));
  }

  /** `hunger` is the ticks since it last ate. The outlook must be fresh. */
  reconsider(move: Move, hunger: number): Move {
    const { outlook } = this;
    const { grid, me, forecast } = outlook;
    const ways = outlook.waysOf(me);
    const foes = this.#foes();
    if (ways.length < 2 || foes.length === 0) return move;
    this.#position.load(forecast, [me, ...foes].map(({ id }) => id));
    const lean = Math.min(LEANING.most, LEANING.least + LEANING.perTick * hunger);
    const leanings = HEADINGS.map((heading) => heading === move ? lean : 0);
    const verdict = this.#lookAhead.search(stepsToThink(grid), leanings);
    // The search takes a warp that lands at random for a wall.
    const gamble = verdict?.isLost ? ways.find(({ cell }) => cell === ANYWHERE) : undefined;
    return (gamble ?? verdict)?.heading ?? move;
  }

  #foes(): Snake[] {
    const { outlook } = this;
    const spanTo = ({ body }: Snake): number => outlook.span(outlook.me.body.head, body.head);
    return outlook.forecast.others.toSorted((a, b) => spanTo(a) - spanTo(b))
      .filter((other, place) => spanTo(other) <= (place === 0 ? FOE_WITHIN : CROWD_WITHIN))
      // Any snake that could meet its head on this tick must be reckoned with.
      .filter((other, place) => place < MOST_FOES || spanTo(other) <= 2);
  }
}
