import { PRESETS } from "../../arena/presets.ts";
import { type ArenaReport, reportArena } from "../../arena/report.ts";
import { STEPS_A_SECOND } from "../../arena/snake.ts";
import { type ArenaSnapshot, restoreArena, snapshotArena } from "../../arena/snapshot.ts";
import { createArena } from "../../arena/starts.ts";
import { type Arena, type ArenaEvent, copyArena, type Rules } from "../../arena/state.ts";
import { step } from "../../arena/step.ts";
import { ArenaViewer } from "../../arena/viewer.ts";
import { MODES } from "../../options/modes.ts";
import type { Options } from "../../options/options.ts";
import { createRandom } from "../../random.ts";
import type { Judgement } from "../result.ts";
import type { Pulse, World } from "../world.ts";

/** What happened longer ago than this is of no use to a picture. */
const RECENT_STEPS = STEPS_A_SECOND;

/** The arena rules, set up from options. */
export class ArenaWorld implements World {
  /** The events of the latest steps, oldest first. A picture may cover several steps. */
  readonly #recent: (readonly ArenaEvent[])[] = [];

  constructor(
    readonly options: Options,
    readonly arena: Arena = setUpArena(options),
  ) {}

  /** The world that `data` is a snapshot of. Throws if it is none, or that of another game. */
  static restored(options: Options, data: unknown): ArenaWorld {
    const arena = restoreArena(rulesOf(options), data);
    if (!arena) throw new Error("The snapshot does not fit this arena");
    return new ArenaWorld(options, arena);
  }

  snapshot(): ArenaSnapshot {
    return snapshotArena(this.arena);
  }

  step(moves: readonly number[]): void {
    step(this.arena, moves);
    this.#recent.push(this.arena.events);
    if (this.#recent.length > RECENT_STEPS) this.#recent.shift();
  }

  pulse(): Pulse {
    return this.arena.outcome === "playing" ? "running" : "over";
  }

  interval(): number {
    return 1000 / STEPS_A_SECOND;
  }

  isStale(): boolean {
    return this.arena.tick >= 60 * STEPS_A_SECOND;
  }

  scores(): number[] {
    return this.arena.snakes.map((snake) => snake.length);
  }

  isInPlay(snake: number): boolean {
    return !this.arena.snakes[snake].death;
  }

  /** Rivals are not ranked beside people, as they have a head start and come back when they die. */
  judge(): Judgement {
    const { snakes, rules: { people }, outcome } = this.arena;
    const standings = snakes.slice(0, people || undefined).map((
      { length, meals, death, kills },
    ) => (
      { score: length, hasScored: meals > 0, death, kills }
    ));
    return { outcome, ending: null, first: null, isTeam: false, clearing: null, standings };
  }

  viewer(own: readonly number[] = []): ArenaViewer {
    return new ArenaViewer(this.arena, this.#recent, own);
  }

  report(): ArenaReport {
    return reportArena(this.arena);
  }

  fork(): ArenaWorld {
    return new ArenaWorld(this.options, copyArena(this.arena));
  }
}

/** The arena in which a game begins. The versions of the rules differ in nothing after that. */
export function setUpArena(options: Options, version?: number): Arena {
  return createArena({ ...rulesOf(options), version }, createRandom(options.seed));
}

function rulesOf({ mode, players, rivals, shed }: Options): Rules {
  const preset = PRESETS[MODES[mode].arena ?? "arena"];
  return { preset, people: players, snakes: Math.max(1, players + rivals), shed };
}
