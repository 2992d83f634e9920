import type { Move } from "../../grid/cells.ts";
import { gaugesOf } from "../../grid/foresee.ts";
import { type GridReport, reportGrid } from "../../grid/position.ts";
import { type GridSnapshot, restoreGrid, snapshotGrid } from "../../grid/snapshot.ts";
import { copyGrid, type Grid } from "../../grid/state.ts";
import { step } from "../../grid/step.ts";
import type { Rounds } from "../../grid/view.ts";
import { GridViewer } from "../../grid/viewer.ts";
import type { LevelSettings } from "../../levels/level.ts";
import { hasGoal, judgeLevel, settingsOf } from "../../levels/stars.ts";
import { defaultsOf, MODES } from "../../options/modes.ts";
import type { Options } from "../../options/options.ts";
import { createRandom } from "../../random.ts";
import type { Judgement, Standing } from "../result.ts";
import type { Pulse, World } from "../world.ts";
import { setUpGrid } from "./grid_setup.ts";

/** With a rising speed, each point shortens a step by this share, down to `FASTEST` of its time. */
const QUICKENING = 0.025;
const FASTEST = 0.4;

/** The share of its time that a step takes after so many points, where the speed rises. */
export function quickening(points: number): number {
  return Math.max(FASTEST, (1 - QUICKENING) ** points);
}

/** All that has happened to a world since it was set up, as plain JSON. */
export interface GridWorldSnapshot {
  readonly grid: GridSnapshot;
  readonly rounds: Rounds | null;
  readonly banked: readonly number[];
  readonly lastMeal: number;
}

/** The grid rules, set up from options and played round after round. */
export class GridWorld implements World {
  #rounds: Rounds | null = null;
  /** What each snake scored in the rounds before this one. */
  banked: readonly number[] = [];
  #lastMeal = 0;

  constructor(
    readonly options: Options,
    /** The version of the rules. */
    readonly rules: number,
    public grid: Grid = setUpGrid(options, createRandom(options.seed), rules),
  ) {
    const toWin = MODES[options.mode].roundsToWin;
    if (toWin) this.#rounds = { number: 1, toWin, wins: grid.snakes.map(() => 0), winner: null };
  }

  get rounds(): Rounds | null {
    return this.#rounds;
  }

  step(moves: readonly number[]): void {
    const { grid } = this;
    if (grid.outcome !== "playing") return this.#nextRound();
    step(grid, moves as readonly Move[]);
    if (grid.events.some(({ kind }) => kind === "ate")) this.#lastMeal = grid.tick;
    if (grid.outcome !== "playing" && this.#rounds) {
      const winner = this.#lastStanding();
      const wins = this.#rounds.wins.map((won, id) => won + Number(id === winner));
      this.#rounds = { ...this.#rounds, wins, winner };
    }
  }

  pulse(): Pulse {
    const { outcome, tick, events } = this.grid;
    const rounds = this.#rounds;
    if (outcome !== "playing") {
      return rounds && Math.max(...rounds.wins) < rounds.toWin ? "between" : "over";
    }
    if (tick === 0 && rounds && rounds.number > 1) return "starting";
    const revived = events.some(({ kind, snake }) => kind === "revived" && snake === 0);
    return revived && this.options.players === 1 ? "waiting" : "running";
  }

  interval(): number {
    const { speed, accelerate } = this.options;
    if (!accelerate) return speed;
    const lead = Math.max(...this.grid.snakes.map(({ score }) => score));
    return speed * quickening(lead);
  }

  isStale(): boolean {
    return this.grid.tick - this.#lastMeal >= 10 * this.grid.map.length;
  }

  scores(): number[] {
    return this.grid.snakes.map(({ id, score }) => score + (this.banked[id] ?? 0));
  }

  isInPlay(snake: number): boolean {
    return this.grid.snakes[snake].lives > 0;
  }

  judge(): Judgement {
    const { grid, options } = this;
    const rounds = this.#rounds;
    const scores = this.scores();
    const standings = grid.snakes.map(({ id, crash }): Standing => ({
      score: scores[id],
      hasScored: scores[id] > 0,
      death: crash?.cause ?? null,
      ...rounds ? { roundsWon: rounds.wins[id] } : splitsOf(grid, id),
    }));
    if (rounds) {
      // The last round's ending is not the match's.
      const isOver = this.pulse() === "over";
      const whole = { ending: null, isTeam: false, clearing: null, standings };
      return {
        ...whole,
        outcome: isOver ? "over" : "playing",
        first: isOver ? rounds.winner : null,
      };
    }
    const level = settingsOf(options);
    const isDuel = options.players === 0 && grid.outcome !== "playing" && scores.length > 1;
    return {
      outcome: grid.outcome,
      ending: grid.ending,
      first: isDuel ? this.#lastStanding() : grid.winner,
      isTeam: level !== null && hasGoal(level),
      clearing: level && judgeLevel(options, grid, isEased(options, level)),
      standings,
    };
  }

  viewer(own: readonly number[] = []): GridViewer {
    return new GridViewer(this, own);
  }

  report(): GridReport {
    return reportGrid(this.grid);
  }

  fork(): GridWorld {
    const copy = new GridWorld(this.options, this.rules, copyGrid(this.grid));
    copy.#rounds = this.#rounds;
    copy.banked = this.banked;
    copy.#lastMeal = this.#lastMeal;
    return copy;
  }

  snapshot(): GridWorldSnapshot {
    const grid = snapshotGrid(this.grid);
    return { grid, rounds: this.#rounds, banked: this.banked, lastMeal: this.#lastMeal };
  }

  /** The world of a snapshot that was taken with these options and rules. */
  static restored(options: Options, rules: number, data: unknown): GridWorld {
    const { grid, rounds, banked, lastMeal } = data as GridWorldSnapshot;
    const world = new GridWorld(options, rules);
    world.grid = restoreGrid(world.grid, grid);
    world.#rounds = rounds;
    world.banked = banked;
    world.#lastMeal = lastMeal;
    return world;
  }

  /** Whom the ending went to, or else the only snake alive. A round that ends otherwise is a draw. */
  #lastStanding(): number | null {
    const alive = this.grid.snakes.filter(({ crash }) => !crash);
    return this.grid.winner ?? (alive.length === 1 ? alive[0].id : null);
  }

  #nextRound(): void {
    if (!this.#rounds || this.pulse() !== "between") return;
    this.banked = this.scores();
    this.#rounds = { ...this.#rounds, number: this.#rounds.number + 1, winner: null };
    this.grid = setUpGrid(this.options, this.grid.random, this.rules);
    this.#lastMeal = 0;
  }
}

function splitsOf(grid: Grid, id: number): Pick<Standing, "splits"> {
  const finished = gaugesOf(grid).find(({ name, snake, value, max }) =>
    name === "sprint" && snake === id && value === max
  );
  // The gauge's last mark is the time now.
  return finished ? { splits: finished.marks!.slice(0, -1) } : {};
}

/** Whether options may make a level easier. Any twist that it does not bring counts, since most help with some goal. */
function isEased(options: Options, level: LevelSettings): boolean {
  const usual = defaultsOf(options.mode);
  return options.speed > (level.speed ?? usual.speed) ||
    options.food > usual.food ||
    options.lives > defaultsOf("campaign").lives ||
    options.length !== usual.length ||
    (options.rivals > 0 && options.difficulty === "easy") ||
    options.twists.some((twist) => !level.twists?.includes(twist));
}
