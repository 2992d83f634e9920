import { ANYWHERE } from "../../grid/board.ts";
import { type Cell, HEADINGS, type Move, ONWARD, opposite } from "../../grid/cells.ts";
import { Forecast } from "../../grid/forecast.ts";
import { foresee, keepsProof, lightsFor } from "../../grid/foresee.ts";
import { lengthOf, NOWHERE, type Snake } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";
import { createRandom } from "../../random.ts";
import { createRival } from "../rival.ts";
import { Improviser } from "./improvise.ts";
import { type Lanes, layLanes } from "./lanes.ts";
import { Planner } from "./planner.ts";
import { lapAround, meets } from "./setbacks.ts";
import { Trail } from "./trail.ts";
import { facesLanes, untangle } from "./untangle.ts";

export interface Autopilot {
  /** The move for the coming tick. Call it once before each `step`. */
  move(): Move;
  /** The cells that the snake means to visit next, nearest first. */
  plan(): readonly Cell[];
}

/**
 * Steers one snake of a live grid. Alone on an open board, from the start of a game, it always
 * wins. Anywhere else it does its best. docs/dev/autopilot.md tells how.
 */
export function createAutopilot(grid: Grid, snake: number): Autopilot {
  return new Pilot(grid, grid.snakes[snake]);
}

/** Whether the twists in play leave the proof of that promise standing. */
export function isProven(grid: Grid): boolean {
  return keepsProof(grid) && !grid.twists.some(({ twist }) => twist.deceives);
}

class Pilot implements Autopilot {
  readonly #random = createRandom(0);
  /** The ways of laying the lanes are slow to work out, and the first will often do. */
  readonly #unlaid: Iterator<Lanes, void>;
  readonly #trails: Trail[] = [];
  readonly #fighter: { move(): Move };
  readonly #improviser: Improviser;
  readonly #forecast: Forecast;
  /** Null until the snake is alone and tidy. */
  #planner: Planner | null = null;
  /** The cells to come, the next one last. */
  #route: Cell[] = [];
  #improvised = false;
  /** Once a setback has been in its way, it eats no meal while one lies about, if it can wait. */
  #isWary = false;
  /** How the last move should have left things. A greater length means a meal. */
  #expected = { tick: -1, head: NOWHERE, length: 0 };

  constructor(readonly grid: Grid, readonly snake: Snake) {
    this.#unlaid = layLanes(grid);
    this.#forecast = new Forecast(grid);
    this.#fighter = createRival(grid, snake.id, "hard", this.#random);
    this.#improviser = new Improviser(grid, snake, this.#random);
  }

  move(): Move {
    const { grid, snake } = this;
    const { tick, head, length } = this.#expected;
    if (snake.crash || grid.outcome !== "playing") return ONWARD;
    // No plan outlasts another snake's next move, or a twist that changes the board.
    const inCompany = grid.snakes.some((other) => other !== snake && other.lives > 0);
    if (inCompany || !keepsProof(grid)) return this.#fighter.move();

    const onCourse = grid.tick === tick && snake.body.head === head;
    if (!onCourse) this.#planner = null;
    if (!onCourse || this.#improvised || lengthOf(snake) > length || this.#route.length === 0) {
      this.#route = this.#newRoute().reverse();
    }
    // Off the lanes, the dark needs a memory for walls, which a rival has.
    if (this.#improvised && lightsFor(grid, [snake.id])) {
      this.#route = [];
      return this.#fighter.move();
    }
    if (!this.#improvised && grid.items.all.length > 0) this.#avoidSetbacks();

    // With nowhere to go, a warp that lands at random is the last hope.
    const cell = this.#route.pop() ?? ANYWHERE;
    this.#expected = { tick: grid.tick + 1, head: cell, length: lengthOf(snake) };
    return HEADINGS.find((way) =>
      grid.next[snake.body.head * 4 + way] === cell && opposite(way) !== snake.heading
    ) ?? ONWARD;
  }

  plan(): readonly Cell[] {
    const { tick, head } = this.#expected;
    if (this.snake.crash || this.grid.outcome !== "playing") return [];
    const ahead = this.#route.toReversed();
    return this.grid.tick < tick && head !== ANYWHERE ? [head, ...ahead] : ahead;
  }

  /** A snake that keeps being halved never fills the board, so it goes round, or waits a lap. */
  #avoidSetbacks(): void {
    const { grid, snake } = this;
    const forecast = this.#forecast;
    foresee(grid, snake, forecast);
    const setbacks = forecast.prizes.filter(({ worth }) => worth < 0);
    const isClear = (route: readonly Cell[]): boolean =>
      !setbacks.some((setback) =>
        (this.#isWary && route.length < setback.until) || meets(setback, route, snake, forecast)
      );
    if (setbacks.length === 0 || isClear(this.#route.toReversed())) return;
    this.#isWary = true;
    const shunned = setbacks.map(({ cell }) => cell);
    const around = this.#planner?.routeAround(shunned);
    const lap = around && isClear(around) ? null : lapAround(grid, snake, forecast, shunned);
    if (around) this.#route = around.reverse();
    if (lap) this.#route.push(...lap.reverse());
  }

  #newRoute(): Cell[] {
    const route = this.#planner?.route() ?? this.#joinLanes();
    this.#improvised = route === null;
    return route ?? this.#improviser.route();
  }

  /** A route on the lanes, if the snake is tidy or can become so. */
  #joinLanes(): Cell[] | null {
    const { grid, snake } = this;
    const tangled: Trail[] = [];
    for (const trail of this.#eachTrail()) {
      if (!facesLanes(grid, snake, trail.load(snake))) continue;
      if (trail.tidyAt === 0) {
        this.#planner = new Planner(grid, snake, trail.lanes);
        return this.#planner.route();
      }
      tangled.push(trail);
    }
    for (const trail of tangled.sort((a, b) => a.tidyAt - b.tidyAt)) {
      const route = untangle(grid, trail, this.#random);
      if (route) return route;
    }
    return null;
  }

  *#eachTrail(): Generator<Trail> {
    yield* this.#trails;
    for (let laid = this.#unlaid.next(); !laid.done; laid = this.#unlaid.next()) {
      const trail = new Trail(laid.value);
      this.#trails.push(trail);
      yield trail;
    }
  }
}
