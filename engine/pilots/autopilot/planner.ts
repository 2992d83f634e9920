import type { Cell } from "../../grid/cells.ts";
import { NEVER } from "../../grid/forecast.ts";
import type { Snake } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";
import { circuitToFood } from "./circuit.ts";
import type { Escape } from "./escape.ts";
import { laneCell, type Lanes } from "./lanes.ts";
import { Search } from "./search.ts";
import { Trail } from "./trail.ts";

/**
 * Plans from meal to meal for a snake that is tidy when it is handed over, and never loses it:
 * after each meal the snake is tidy, or has an escape. docs/dev/autopilot.md gives the argument.
 */
export class Planner {
  readonly #trail: Trail;
  #escape: Escape = { turns: [], optional: [] };

  constructor(
    readonly grid: Grid,
    readonly snake: Snake,
    readonly lanes: Lanes,
    readonly search: Pick<Search, "run"> = new Search(lanes),
  ) {
    this.#trail = new Trail(lanes);
  }

  /** The cells up to the next meal, or part of the way. All must be driven before asking again. */
  route(): Cell[] {
    const food = this.#food();
    this.#trail.load(this.snake);
    return this.#onBoard(this.#searchedRoute(food) ?? this.#sureRoute(food));
  }

  /** A safe route to food that keeps off some free cells. It may take over from one half driven. */
  routeAround(shunned: readonly Cell[]): Cell[] | null {
    const { freeAt } = this.#trail.load(this.snake);
    for (const cell of shunned) freeAt[laneCell(this.lanes, cell)] ||= NEVER;
    const route = this.#searchedRoute(this.#food());
    return route && this.#onBoard(route);
  }

  #food(): Set<Cell> {
    return new Set(this.grid.food.map((cell) => laneCell(this.lanes, cell)));
  }

  #onBoard(route: readonly Cell[]): Cell[] {
    const { twin, spare } = this.lanes;
    return route.map((cell) => cell === twin && this.grid.food.includes(spare) ? spare : cell);
  }

  #searchedRoute(food: ReadonlySet<Cell>): Cell[] | null {
    const { rules, twists, vacant } = this.grid;
    // On a board with no empty cell, food may be owed, and turn up in the middle of a route.
    if (vacant === 0 || food.size === 0) return null;
    // An escape reckons with one food at a time, and with one cell of growth from each.
    // Any twist may bring more of either.
    const mustBeTidy = rules.food > 1 || twists.length > 0 || this.snake.growing > 1;
    const found = this.search.run(this.#trail, food, mustBeTidy);
    if (!found) return null;
    this.#escape = found.escape;
    return found.turns.map((turn) => this.lanes.target[turn]);
  }

  /** Follows the escape until the snake is tidy, eats, or can pass the food by. */
  #sureRoute(food: ReadonlySet<Cell>): Cell[] {
    const trail = this.#trail;
    const { target, roundabouts } = this.lanes;
    if (trail.tidyAt === 0) return circuitToFood(trail, food);

    const { turns, optional } = this.#escape;
    const [meal] = food;
    const route: Cell[] = [];
    while (turns.length > 0 && route.at(-1) !== meal) {
      if (optional[0] === roundabouts[meal * 2] || optional[0] === roundabouts[meal * 2 + 1]) {
        return route.length > 0 ? route : circuitToFood(trail, food, optional[0]);
      }
      optional.shift();
      route.push(target[turns.shift()!]);
    }
    return route;
  }
}
