import { type Cell, HEADINGS } from "../../grid/cells.ts";
import { NEVER } from "../../grid/forecast.ts";
import { type FastPosition, FOR_GOOD } from "./fast_position.ts";

/** On a large board the survey stops once it has shared out so many cells. */
export const MAX_CELLS = 450;

/** The cells that one snake reaches before any other. */
export class Territory {
  /** How many there are, the head's included. */
  cells = 0;
  /** How many of them lie beside a wall, drain health, are still under a body, or hold food. */
  rim = 0;
  hazard = 0;
  body = 0;
  food = 0;
  /** The ticks to the nearest of that food; 0 if there is none. */
  toFood = 0;
  /** The cells in the order in which they were reached. Those from `spread` on are the frontier. */
  readonly reached = new Int32Array(4 * MAX_CELLS);
  spread = 0;
  /** Of the body cells on its border, the one that will be free first, and on which tick. */
  door: Cell = 0;
  opensAt = FOR_GOOD;

  /** Whether the survey came to its end, and was not cut short. */
  get isWhole(): boolean {
    return this.spread === this.cells;
  }

  startAt(head: Cell): void {
    this.reached[0] = head;
    this.cells = 1;
    this.spread =
      this.rim =
      this.hazard =
      this.body =
      this.food =
      this.toFood =
        0;
    this.opensAt = FOR_GOOD;
  }
}

/**
 * Shares the board out among the cast of a position, by a flood from every head at once. It flows
 * into a body's cells once the tail has left them, and waits for that where it has the room to.
 */
export class Territories {
  /** At each snake's id. That of a dead snake means nothing. */
  readonly of: readonly Territory[];
  /** 1 for each cell beside a wall. */
  readonly #rim: Uint8Array;
  /** For each cell, the number of the last survey that gave it away. For a wall, `NEVER`. */
  readonly #taken: Int32Array;
  readonly #longestFirst: Int32Array;
  #survey = 0;

  constructor(private readonly position: FastPosition) {
    const { next, food, grid: { floor, snakes } } = position;
    this.of = snakes.map(() => new Territory());
    this.#longestFirst = new Int32Array(snakes.length);
    this.#taken = new Int32Array(food.length).fill(NEVER);
    this.#rim = new Uint8Array(food.length);
    for (const cell of floor) this.#taken[cell] = 0;
    for (const cell of floor) {
      this.#rim[cell] = Number(HEADINGS.some((way) => this.#taken[next[cell * 4 + way]] > 0));
    }
  }

  /** Shares out the position as it stands, and gives the number of cells that it looked at. */
  survey(): number {
    const living = this.#lineUp();
    this.#survey++;
    let cells = 0;
    for (let ticks = 1, flows = true; flows && cells < MAX_CELLS; ticks++) {
      flows = false;
      for (let place = 0; place < living; place++) {
        const territory = this.of[this.#longestFirst[place]];
        cells += this.#spread(territory, ticks);
        flows ||= !territory.isWhole || territory.opensAt < FOR_GOOD;
      }
    }
    return cells;
  }

  /** Of two that reach a cell at once, it goes to the longer, or else to the later of the cast. */
  #lineUp(): number {
    const { cast, length, head } = this.position;
    const order = this.#longestFirst;
    let living = 0;
    for (let index = cast.length - 1; index >= 0; index--) {
      const id = cast[index];
      if (length[id] === 0) continue;
      this.of[id].startAt(head[id]);
      let at = living++;
      for (; at > 0 && length[order[at - 1]] < length[id]; at--) order[at] = order[at - 1];
      order[at] = id;
    }
    return living;
  }

  /** Adds the cells that a snake can enter so many ticks from now, and gives their number. */
  #spread(territory: Territory, ticks: number): number {
    const { position } = this;
    const { next, food, toll, tick: now } = position;
    const { reached, cells: before } = territory;
    const taken = this.#taken;
    const survey = this.#survey;
    let { cells, door, opensAt } = territory;
    if (opensAt <= now + ticks) {
      if (taken[door] < survey) {
        taken[reached[cells++] = door] = survey;
        territory.body++;
      }
      opensAt = FOR_GOOD;
    }
    for (let index = territory.spread; index < before; index++) {
      for (let exit = reached[index] * 4, end = exit + 4; exit < end; exit++) {
        const cell = next[exit];
        if (taken[cell] >= survey) continue;
        const freeAt = position.freeAt(cell);
        if (freeAt <= now + ticks) {
          taken[reached[cells++] = cell] = survey;
          territory.rim += this.#rim[cell];
          territory.food += food[cell];
          territory.body += Number(freeAt > now + 1);
          if (toll[cell] > 0) territory.hazard++;
        } else if (freeAt < opensAt) {
          door = cell;
          opensAt = freeAt;
        }
      }
    }
    if (territory.toFood === 0 && territory.food > 0) territory.toFood = ticks;
    territory.spread = before;
    territory.cells = cells;
    territory.door = door;
    // With no cell left to go to, it can pass only as many ticks as it has cells.
    territory.opensAt = cells === before && opensAt - now > cells ? FOR_GOOD : opensAt;
    return cells - before;
  }
}
