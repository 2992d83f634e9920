import type { Cell, Move } from "../grid/cells.ts";
import { type GridReport, reportGrid } from "../grid/report.ts";
import { createGrid } from "../grid/starts.ts";
import type { Grid, GridEvent } from "../grid/state.ts";
import { step } from "../grid/step.ts";
import { openBoard } from "../levels/open_board.ts";
import { createRandom } from "../random.ts";
import { type GridView, viewGrid } from "./grid_view.ts";
import { MODES } from "./modes.ts";
import type { Options } from "./options.ts";
import type { Pulse, World } from "./world.ts";

/** The grid rules, set up from options. */
export class GridWorld implements World {
  readonly grid: Grid;
  /** The cells that changed since the last view; null while the next must be whole. */
  #unseen: Set<Cell> | null = null;
  #events: readonly GridEvent[] = [];
  #lastMeal = 0;

  constructor(readonly options: Options) {
    const { players, length, lives, food } = options;
    const board = openBoard(options, options.walls, [MODES[options.mode].start(options)]);
    const rules = { snakes: players, people: players, length, lives, food };
    this.grid = createGrid(board, rules, createRandom(options.seed));
  }

  step(moves: readonly number[]): void {
    step(this.grid, moves as readonly Move[]);
    this.#events = this.grid.events;
    if (this.#events.some(({ kind }) => kind === "ate")) this.#lastMeal = this.grid.tick;
    if (this.#unseen) { for (const cell of this.grid.changed) this.#unseen.add(cell); }
  }

  pulse(): Pulse {
    return this.grid.outcome === "playing" ? "running" : "over";
  }

  interval(): number {
    return this.options.speed;
  }

  isStale(): boolean {
    return this.grid.tick - this.#lastMeal >= 10 * this.grid.map.length;
  }

  scores(): number[] {
    return this.grid.snakes.map((snake) => snake.score);
  }

  view(whole: boolean): GridView {
    const view = viewGrid(this.grid, whole ? null : this.#unseen, this.#events);
    this.#unseen = new Set();
    this.#events = [];
    return view;
  }

  report(): GridReport {
    return reportGrid(this.grid);
  }
}
