import type { Cell } from "../../grid/cells.ts";
import { NOWHERE } from "../../grid/snake.ts";
import { createRandom, fraction } from "../../random.ts";
import { type Deadline, Distances } from "./distances.ts";
import { type Escape, EscapeFinder } from "./escape.ts";
import type { Turn } from "./lanes.ts";
import { Prospects } from "./prospects.ts";
import { Trail } from "./trail.ts";

const WORK = 24000;
const MOST = 100;
const FRESH = 0.25;
const KEEP = 0.9;
const HUG = 0;
const LONGER = 0.3;
const SHORTER = 0.15;
const CAREFUL = 0.2;
const TRIES = 6;
const SPREAD = 4;

/** Two routes between the same cells differ by a multiple of this, on a board of whole blocks. */
const DETOUR = 4;

export interface Found {
  readonly turns: readonly Turn[];
  readonly cost: number;
  /** What makes it safe to eat there. It has no turns if the snake arrives tidy. */
  readonly escape: Escape;
}

/** Looks for the safe route to food that costs least, by changing the best so far at random. */
export class Search {
  readonly #random = createRandom(0);
  readonly #trail: Trail;
  readonly #distances: Distances;
  readonly #prospects: Prospects;
  readonly #escapes: EscapeFinder;
  readonly #tried = new Set<number>();
  readonly #turns: Int32Array;
  /** For each cell of the best route: the turn that it takes there. */
  readonly #bestTurnAt: Int32Array;
  #best: Found | null = null;
  #mayOwe = false;

  constructor(readonly start: Trail) {
    const { lanes } = start;
    this.#trail = new Trail(lanes);
    this.#distances = new Distances(start);
    this.#prospects = new Prospects(lanes);
    this.#escapes = new EscapeFinder(lanes);
    this.#turns = new Int32Array(4 * lanes.rim);
    this.#bestTurnAt = new Int32Array(lanes.rim);
  }

  run(food: ReadonlySet<Cell>, mayOwe: boolean): Found | null {
    this.#distances.reset(food);
    this.#tried.clear();
    this.#bestTurnAt.fill(NOWHERE);
    this.#best = null as Found | null;
    this.#mayOwe = mayOwe;
    const random = this.#random;
    const budget = Math.max(
      4,
      Math.min(MOST, 2 * this.start.length, WORK / this.start.lanes.cells.length),
    );
    const earliest = [mayOwe ? this.#earliest(false) : 0, 0];
    for (let tries = 0; tries < TRIES * budget && this.#tried.size < budget; tries++) {
      const best = this.#best;
      const careful = !mayOwe || fraction(random) < (best || tries < 4 ? CAREFUL : 0.5);
      if (!best || tries < FRESH * budget) {
        const least = earliest[+careful] ||= this.#earliest(careful);
        const extra = Math.floor(fraction(random) * fraction(random) * (best ? SPREAD : tries / 2));
        if (least + DETOUR * extra < this.#turns.length) {
          this.#consider(this.#deadline(least + DETOUR * extra, careful), NOWHERE);
        }
      } else {
        const roll = fraction(random), moves = best.turns.length;
        const change = roll < LONGER ? 1 : roll < LONGER * 1.3 ? 2 : roll > 1 - SHORTER ? -1 : 0;
        this.#consider(
          this.#deadline(moves + DETOUR * change, careful),
          Math.floor(fraction(random) * moves),
        );
      }
    }
    return this.#best;
  }

  #deadline(arrival: number, careful: boolean): Deadline {
    if (!careful) return { arrival, tidy: Infinity };
    return { arrival, tidy: this.#mayOwe ? Math.max(arrival, this.start.tidyAt) : arrival };
  }

  #earliest(careful: boolean): number {
    const cells = this.start.lanes.cells.length;
    const direct = this.#distances.fromHead(this.#deadline(2 * cells, false));
    let low = 0, high = Math.ceil(cells / DETOUR);
    const meets = (detours: number): boolean => {
      const arrival = direct + DETOUR * detours;
      return this.#distances.fromHead(this.#deadline(arrival, careful)) <= arrival;
    };
    for (let probe = 0; probe < high; probe = probe * 2 + 1) {
      if (meets(probe)) high = probe;
      else low = probe + 1;
    }
    while (low < high) {
      const middle = (low + high) >> 1;
      if (meets(middle)) high = middle;
      else low = middle + 1;
    }
    return direct + DETOUR * low;
  }

  #consider(deadline: Deadline, kept: number): void {
    if (!this.#walk(deadline, kept)) return;
    const trail = this.#trail, turns = this.#turns, moves = trail.time;
    if (!this.#mayOwe && trail.tidyAt > moves) return;
    let hash = 0;
    for (let move = 0; move < moves; move++) {
      hash = (Math.imul(hash, 1000003) + turns[move]) & 0x3fffffff;
    }
    if (this.#tried.has(hash)) return;
    this.#tried.add(hash);

    const limit = this.#best?.cost ?? Infinity, cost = this.#prospects.cost(trail, limit);
    const escape = cost < limit && this.#escapes.find(trail);
    if (!escape) return;
    for (const turn of this.#best?.turns ?? []) this.#bestTurnAt[turn >> 1] = NOWHERE;
    this.#best = { turns: Array.from(turns.subarray(0, moves)), cost, escape };
    for (const turn of this.#best.turns) this.#bestTurnAt[turn >> 1] = turn;
  }

  #walk(deadline: Deadline, kept: number): boolean {
    const distances = this.#distances.within(deadline), { arrival, tidy } = deadline;
    const trail = this.#trail.copy(this.start), { target } = trail.lanes, random = this.#random;
    const old = this.#best?.turns ?? [];
    let parted = kept === NOWHERE;
    for (let time = 1; time <= arrival; time++) {
      const around = trail.head * 2, across = around + 1;
      const mayGoAround = trail.isOpen(around, time) &&
        distances[target[around]] <= arrival - time && trail.untidyUntil(around) <= tidy;
      const mayCross = trail.isOpen(across, time) && distances[target[across]] <= arrival - time &&
        trail.untidyUntil(across) <= tidy;
      if (!mayGoAround && !mayCross) return false;
      let turn = mayCross ? across : around;
      if (mayGoAround && mayCross) {
        const known = kept === NOWHERE ? NOWHERE : this.#bestTurnAt[trail.head];
        if (!parted) turn = old[time - 1] ^ Number(time > kept);
        else if (known !== NOWHERE && fraction(random) < KEEP) turn = known;
        else {
          turn = around + Number(fraction(random) < 0.5);
          if (HUG > 0 && trail.untidyUntil(turn) > time && fraction(random) < HUG) turn ^= 1;
          if (HUG < 0 && trail.untidyUntil(turn ^ 1) > time && fraction(random) < -HUG) turn ^= 1;
        }
      }
      parted ||= turn !== old[time - 1];
      trail.take(this.#turns[time - 1] = turn);
      if (distances[trail.head] === 0) return parted;
    }
    return false;
  }
}
