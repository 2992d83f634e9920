import { gaugesOf } from "../../grid/foresee.ts";
import type { Gauge } from "../../grid/hooks.ts";
import { type GridReport, reportGrid } from "../../grid/position.ts";
import { type GridSnapshot, restoreGrid, snapshotGrid } from "../../grid/snapshot.ts";
import { copyGrid, type Grid } from "../../grid/state.ts";
import { GridViewer } from "../../grid/viewer.ts";
import type { Options } from "../../options/options.ts";
import { mindOf } from "../../run/bosses/mod.ts";
import { courseOf, stopsOf } from "../../run/course.ts";
import {
  GOLD_SCORE,
  type Medal,
  nameOfCard,
  type RunResult,
  type RunView,
} from "../../run/names.ts";
import { liftedFrom } from "../../run/offers.ts";
import {
  lengthCarried,
  outcomeOf,
  type Progress,
  type Run,
  setUpBoard,
  startRun,
  stepRun,
} from "../../run/run.ts";
import type { Judgement } from "../result.ts";
import type { Pulse, Viewer, World } from "../world.ts";
import { quickening } from "./grid_world.ts";

/** How long a replay or the autopilot dwells on each step of an offer. */
const OFFER_MS = 900;

/** Nobody watches a run in which so many steps have gained nothing. */
const STALE_STEPS = 3000;

interface RunSnapshot {
  readonly progress: Progress;
  readonly grid: GridSnapshot;
  readonly steps: number;
  readonly lastGain: number;
}

export interface RunReport extends GridReport {
  readonly run: { readonly cleared: number; readonly cards: readonly string[] };
}

/** A run, as a match drives it. */
export class RunWorld implements World {
  /** A pick is a step too, and each board counts its ticks from 0. */
  #steps = 0;
  #lastGain = 0;
  /** Whether the last step was a tick of the grid. */
  hasTicked = false;

  constructor(readonly options: Options, readonly run: Run = startRun(courseOf(options))) {}

  static restored(options: Options, data: unknown): RunWorld {
    const { progress, grid: saved, steps, lastGain } = data as RunSnapshot;
    const course = courseOf(options);
    const grid = restoreGrid(setUpBoard(course, progress), saved);
    const world = new RunWorld(options, { course, progress, grid, events: [] });
    world.#steps = steps;
    world.#lastGain = lastGain;
    return world;
  }

  // These three are what a `GridViewer` reads.
  readonly rounds = null;

  get grid(): Grid {
    return this.run.grid;
  }

  get banked(): number[] {
    return [this.run.progress.banked];
  }

  step([move]: readonly number[]): void {
    const [score] = this.scores();
    this.hasTicked = !this.run.progress.offer;
    stepRun(this.run, move);
    this.#steps++;
    if (this.scores()[0] > score) this.#lastGain = this.#steps;
  }

  pulse(): Pulse {
    const { grid, progress } = this.run;
    if (outcomeOf(this.run) !== "playing") return "over";
    const isBack = grid.events.some(({ kind, snake }) => kind === "revived" && snake === 0);
    return progress.offer || grid.tick === 0 || isBack ? "waiting" : "running";
  }

  interval(): number {
    const { grid, progress } = this.run;
    if (progress.offer || (grid.tick === 0 && progress.board > 0)) return OFFER_MS;
    const slowings = grid.twists.map(({ twist, own }) => twist.slows?.(grid, own) ?? 1);
    // A chain would take the speed to its limit at once, so it rises with each board's meals.
    const haste = this.options.accelerate ? quickening(grid.snakes[0].meals) : 1;
    return grid.rules.tickMs! * haste * Math.max(...slowings);
  }

  isStale(): boolean {
    return this.#steps - this.#lastGain >= STALE_STEPS;
  }

  scores(): number[] {
    return [this.run.progress.banked + this.grid.snakes[0].score];
  }

  isInPlay(): boolean {
    return this.grid.snakes[0].lives > 0;
  }

  judge(): Judgement {
    const [score] = this.scores();
    const death = this.grid.snakes[0].crash?.cause ?? null;
    return {
      outcome: outcomeOf(this.run),
      ending: null,
      first: null,
      isTeam: false,
      clearing: null,
      standings: [{ score, hasScored: score > 0, death }],
      run: this.#result(),
    };
  }

  viewer(own: readonly number[] = []): Viewer {
    const viewer = new GridViewer(this, own);
    let seen = this.#steps;
    return {
      view: (whole) => {
        const view = viewer.view(whole);
        const outcome = outcomeOf(this.run);
        const events = seen === this.#steps ? view.events : [...view.events, ...this.run.events];
        seen = this.#steps;
        const ending = outcome === "playing" ? null : view.ending;
        return { ...view, outcome, ending, events, run: viewOfRun(this.run) };
      },
    };
  }

  report(): RunReport {
    const { cleared, cards } = this.#result();
    const board = reportGrid(this.grid);
    return {
      ...board,
      outcome: outcomeOf(this.run),
      ticks: this.#steps,
      snakes: board.snakes.with(0, { ...board.snakes[0], score: this.scores()[0] }),
      run: { cleared, cards: cards.map(nameOfCard) },
    };
  }

  fork(): RunWorld {
    const copy = new RunWorld(this.options, { ...this.run, grid: copyGrid(this.grid) });
    copy.#steps = this.#steps;
    copy.#lastGain = this.#lastGain;
    return copy;
  }

  snapshot(): RunSnapshot {
    const { progress, grid } = this.run;
    return { progress, grid: snapshotGrid(grid), steps: this.#steps, lastGain: this.#lastGain };
  }

  #result(): RunResult {
    const { course, progress: { cards, way } } = this.run;
    const boards = stopsOf(course).length;
    const cleared = way.filter(({ isCleared }) => isCleared).length;
    const medal = course.isShort ? medalFor(boards - cleared, this.scores()[0]) : null;
    return { tier: course.tier, boards, cleared, cards, way, medal };
  }
}

/** Bronze for reaching the boss, silver for beating it, and gold for that with a high score. */
function medalFor(boardsLeft: number, score: number): Medal {
  if (boardsLeft > 0) return boardsLeft === 1 ? 1 : 0;
  return score >= GOLD_SCORE ? 3 : 2;
}

function viewOfRun(run: Run): RunView {
  const { course, grid, progress } = run;
  const { board, curses, boons, offer, cursor } = progress;
  const stops = stopsOf(course);
  const { land, boss } = stops[board];
  const gauges = gaugesOf(grid);
  const gauge = (wanted: string): Gauge => gauges.find(({ name }) => name === wanted)!;
  const time = gauge("chainTime");
  return {
    board: board + 1,
    boards: stops.length,
    land,
    chain: { times: gauge("chain").value, left: time.value / time.max! },
    gold: gauge("gold").value,
    boss: boss &&
      {
        name: boss,
        hearts: gauge("boss").value,
        most: gauge("boss").max!,
        mood: mindOf(grid)!.mood,
      },
    curses,
    boons,
    offer: offer && {
      cards: offer,
      cursor,
      lifts: liftedFrom(progress),
      boss: stops[board + 1].boss,
      length: lengthCarried(run),
    },
  };
}
