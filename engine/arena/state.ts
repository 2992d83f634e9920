import type { Random } from "../random.ts";
import type { Point, Size } from "./geometry.ts";
import type { Death, Mark, Snake } from "./snake.ts";
import type { SpatialIndex } from "./spatial_index.ts";

export interface Rules {
  /** The first `people` snakes stay dead; the others come back. */
  readonly snakes: number;
  readonly people: number;
  /** Whether boosting costs length. */
  readonly shed: boolean;
}

export interface Pellet extends Point {
  readonly id: number;
  /** The segments that it gives: 1 for remains, 2 or 3 for white food. */
  readonly worth: number;
  /** The snake that it came from; null for white food. */
  readonly from: number | null;
  readonly born: number;
}

export type ArenaEvent =
  | { readonly kind: "ate"; readonly snake: number; readonly pellet: Pellet }
  | {
    readonly kind: "died";
    readonly snake: number;
    readonly cause: Death;
    readonly killer: number | null;
    readonly at: Point;
  };

export type Outcome = "playing" | "over";

export interface Arena extends Size {
  readonly rules: Rules;
  readonly random: Random;
  tick: number;
  outcome: Outcome;
  readonly snakes: Snake[];
  /** The trails of all living snakes. */
  readonly marks: SpatialIndex<Mark>;
  /** White food and remains. */
  readonly pellets: SpatialIndex<Pellet>;
  /** How many white pellets there are. */
  food: number;
  /** Oldest first. */
  readonly remains: Set<Pellet>;
  pelletsMade: number;
  mostPellets: number;
  /** What happened in the last step. */
  events: ArenaEvent[];
}

/** An arena that goes its own way from here. Marks and pellets never change, so they are shared. */
export function copyArena(arena: Arena): Arena {
  return {
    ...arena,
    random: [...arena.random],
    snakes: arena.snakes.map((snake) => ({ ...snake, trail: [...snake.trail] })),
    marks: arena.marks.copy(),
    pellets: arena.pellets.copy(),
    remains: new Set(arena.remains),
    events: [...arena.events],
  };
}
