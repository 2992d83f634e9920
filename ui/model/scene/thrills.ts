/** Finds what makes a game exciting, for the eye and the ear. None of it changes a score. */
import {
  type Cell,
  distance,
  EMPTY,
  FOOD,
  type Heading,
  neighbour,
  opposite,
} from "../../../engine/grid/cells.ts";
import { NOWHERE } from "../../../engine/grid/snake.ts";
import { type GridView, segmentsOf, type SnakeView } from "../../../engine/grid/view.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import { peopleOf } from "./moments.ts";

/** Something that befalls a snake of this screen's people. */
export interface Thrill {
  readonly kind: "chain" | "nearMiss" | "milestone" | "nearBest";
  readonly snake: number;
  /** Where the head is. Of a near miss: what it did not hit. */
  readonly cell: Cell;
  /**
   * Of a chain: its meals, from 2. Of a milestone: the score that was passed. Near the best: the
   * points that are still needed to beat it. Of a near miss: 0.
   */
  readonly count: number;
}

/** A meal is quick if the way to it was no more than so many steps longer than the shortest. */
const DETOUR = 4;
/** A swerve is a near miss after a run of so many steps, and not again within so many ticks. */
const RUN_UP = 3;
const CALM_TICKS = 12;
/** The last points before the best are counted down, if that is worth beating. */
const LAST_POINTS = 3;
const WORTHY_BEST = 8;

/** The highest of 25, 50, 100, 200, 300 and so on that a score has reached, or 0. */
export function milestoneOf(score: number): number {
  return score >= 100 ? score - score % 100 : [50, 25].find((mark) => score >= mark) ?? 0;
}

interface Trail {
  readonly was: SnakeView;
  /** How many steps it has made in its heading. */
  readonly run: number;
  readonly meal: { readonly cell: Cell; readonly tick: number; readonly chain: number } | null;
  readonly lastScare: number;
}

/** Follows a grid game. Give it every frame: it knows only the walls and bodies that it was shown. */
export class Thrills {
  #view: GridView | null = null;
  #map = new Uint8Array();
  #trails = new Map<number, Trail>();

  /** For one who joins a game that is under way: what its cells hold. */
  know(map: Uint8Array): void {
    this.#map = map.slice();
  }

  /** What a frame brings. A frame that does not follow the one before by a tick brings nothing. */
  take(frame: Frame, status: Status): Thrill[] {
    const { view } = frame;
    if (view.kind !== "grid" || view === this.#view) return [];
    const before = this.#view;
    this.#view = view;
    const isSameBoard = before?.width === view.width && before.height === view.height;
    const steps = isSameBoard ? view.tick - before.tick : -1;
    if (steps < 0) this.#trails.clear();
    const snakes = steps === 0 ? [] : peopleOf(status).flatMap((id) => view.snakes[id] ?? []);
    const thrills = snakes.flatMap((snake) => this.#follow(snake, view, frame, status));
    const cells = view.width * view.height;
    if (this.#map.length !== cells) this.#map = new Uint8Array(cells);
    for (let at = 0; at < view.cells.length; at += 3) {
      this.#map[view.cells[at]] = view.cells[at + 1];
    }
    const isWinding = frame.replay !== undefined && frame.phase === "paused";
    return steps === 1 && !isWinding ? thrills : [];
  }

  #follow(snake: SnakeView, view: GridView, frame: Frame, status: Status): Thrill[] {
    const { id, head, heading, score } = snake;
    const trail = this.#trails.get(id) ?? { was: snake, run: 0, meal: null, lastScare: -Infinity };
    if (snake.death || head === NOWHERE) {
      this.#trails.delete(id);
      return [];
    }
    const { was } = trail;
    let { meal, lastScare } = trail;
    const thrills: Thrill[] = [];
    const add = (kind: Thrill["kind"], count: number, cell = head): void => {
      thrills.push({ kind, snake: id, cell, count });
    };

    if (view.events.some((event) => event.kind === "ate" && event.snake === id)) {
      const isQuick = meal && view.tick - meal.tick <= distance(view, meal.cell, head) + DETOUR;
      meal = { cell: head, tick: view.tick, chain: isQuick ? meal!.chain + 1 : 1 };
      if (meal.chain > 1) add("chain", meal.chain);
    }

    // Who fetches food from beside a wall has to turn there, and the autopilot knows no fear.
    const mayScare = trail.run >= RUN_UP && view.tick - lastScare > CALM_TICKS &&
      trail.meal?.tick !== view.tick - 1 && !status.options.twists?.includes("peaceful") &&
      (frame.pace === null || frame.replay !== undefined);
    const missed = mayScare ? this.#swervedFrom(was, heading, view) : null;
    if (missed !== null) {
      lastScare = view.tick;
      add("nearMiss", 0, missed);
    }

    if (milestoneOf(score) > milestoneOf(was.score)) add("milestone", milestoneOf(score));
    const needed = status.best + 1 - score;
    const isRace = status.best >= WORTHY_BEST && peopleOf(status).length === 1 &&
      !frame.replay && !frame.assisted && !frame.practice && !view.rounds;
    if (isRace && score > was.score && needed > 0 && needed <= LAST_POINTS) add("nearBest", needed);

    const run = heading === was.heading ? trail.run + 1 : 1;
    this.#trails.set(id, { was: snake, run, meal, lastScare });
    return thrills;
  }

  /** The cell that a snake would have crashed into, had it not just turned. */
  #swervedFrom(was: SnakeView, heading: Heading | null, view: GridView): Cell | null {
    if (was.heading === null || heading === was.heading || heading === opposite(was.heading)) {
      return null;
    }
    const ahead = neighbour(view, was.head, was.heading);
    if (this.#map[ahead] === EMPTY || this.#map[ahead] === FOOD) return null;
    // A tail makes way in time.
    return segmentsOf(view, was.body).at(-1)?.cell === ahead ? null : ahead;
  }
}
