import type { Random } from "../random.ts";
import type { Point, Size } from "./geometry.ts";
import type { Preset } from "./presets.ts";
import type { Death, Mark, Snake } from "./snake.ts";
import type { SpatialIndex } from "./spatial_index.ts";

export interface Rules {
  /** Which version of the rules, for an old recording. Else the latest. */
  readonly version?: number;
  readonly preset: Preset;
  /** The first `people` snakes stay dead; the others come back. */
  readonly snakes: number;
  readonly people: number;
  /** Whether boosting costs length. */
  readonly shed: boolean;
}

export interface Pellet extends Point {
  readonly id: number;
  /** The length that it gives. */
  readonly worth: number;
  /** The snake that it came from; null for food. */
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

/** A box, or the circle that fits in it. */
export interface Field extends Size {
  readonly isRound: boolean;
}

export interface Arena extends Field {
  readonly rules: Rules;
  readonly random: Random;
  tick: number;
  outcome: Outcome;
  readonly snakes: Snake[];
  /** The trails of all living snakes. */
  readonly marks: SpatialIndex<Mark>;
  /** Food and remains. */
  readonly pellets: SpatialIndex<Pellet>;
  /** How many pellets are food. */
  food: number;
  /** Oldest first. */
  readonly remains: Set<Pellet>;
  pelletsMade: number;
  mostPellets: number;
  /** What happened in the last step. */
  events: ArenaEvent[];
}

/** Whether a snake is so new that it passes through others, and they through it. */
export function isSafe(arena: Arena, snake: Snake): boolean {
  return arena.tick < snake.safeUntil;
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
