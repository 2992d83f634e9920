import type { Angle, Point } from "./geometry.ts";
import type { PresetName } from "./presets.ts";
import type { Death } from "./snake.ts";
import type { ArenaEvent, Field, Outcome, Pellet } from "./state.ts";

/** An arena, as one screen needs it for one picture: what is in sight of the followed snakes. */
export interface ArenaView extends Field {
  readonly kind: "arena";
  readonly preset: PresetName;
  readonly tick: number;
  readonly outcome: Outcome;
  /** Whether trails and pellets are listed in full, or only what is new since the last view. */
  readonly whole: boolean;
  /** So many of the first snakes are people's. */
  readonly people: number;
  /** The viewer's own snakes. A watcher has none. */
  readonly mine: readonly number[];
  /** One snake for each camera: the viewer's own, or the leader for a watcher and for the dead. */
  readonly followed: readonly number[];
  /** Whether cameras must follow, as the field is too large to show. */
  readonly follows: boolean;
  /** How far down the playfield the first followed head is, from 0 to 1. */
  readonly focusY: number;
  /** Those of the longest of the viewer's own snakes, or of the snake that a watcher follows. */
  readonly score: number;
  readonly kills: number;
  readonly death: Death | null;
  /** The top ten, and the people and followed snakes that are not among them. */
  readonly ranking: readonly Rank[];
  readonly snakes: readonly ArenaSnakeView[];
  /** Pellets that have come into sight, and the ids of those that have gone. */
  readonly pellets: readonly Pellet[];
  readonly gone: readonly number[];
  /** For the minimap, now and then: x and y of points along each living snake, head first. */
  readonly overview: readonly (readonly number[])[] | null;
  /** The meals in sight, and every death. */
  readonly events: readonly ArenaEvent[];
}

export type Rank = readonly [place: number, snake: number, length: number];

export interface ArenaSnakeView extends Point {
  readonly id: number;
  /** How often it has started again. When this changes, the trail starts anew. */
  readonly life: number;
  readonly heading: Angle;
  readonly boosting: boolean;
  readonly dead: boolean;
  /** For how many more steps it passes through other snakes. */
  readonly safeFor: number;
  readonly radius: number;
  readonly segments: number;
  /** How far the head is past the newest mark. */
  readonly lead: number;
  /** x and y of each mark that is new to the viewer, oldest first. */
  readonly marks: readonly number[];
}

/** How far from a followed head a camera may show anything, at a zoom of 1. */
export const SIGHT = { x: 720, y: 600 } as const;

/** How far the camera of a snake with this radius draws back. */
export function zoomOf(preset: PresetName, radius: number): number {
  return preset === "arena" ? 1 : 0.45 + radius / 30;
}

/** A game opens on a view that may be so much wider, and closes in over so many steps. */
export const OPENING = { zoom: 2.2, steps: 80 } as const;

/** How much of the opening's extra width is left at a tick, from 1 to 0. */
export function openingAt(tick: number): number {
  const left = Math.max(0, 1 - tick / OPENING.steps);
  return left * left * (3 - 2 * left);
}
