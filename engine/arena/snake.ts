import { type Angle, between, type Point } from "./geometry.ts";

export const STEPS_A_SECOND = 60;
export const RADIUS = 8;
/** From one segment to the next, along the path of the head. */
export const SPACING = 8;
export const START_LENGTH = 3;
/** A head this near to a segment of another snake dies. */
export const HIT_DISTANCE = 10;

/** Progress is counted in paces, so that both speeds are whole numbers and no error adds up. */
export const PACES_A_SEGMENT = 12;
export const PACE = SPACING / PACES_A_SEGMENT;

/** Paces in one step: 80 units a second, or 120. */
export function pacesOf(boosting: boolean): number {
  return boosting ? 3 : 2;
}

export type Death = "wall" | "body";

/**
 * A mark that a head leaves every `SPACING` units. Marks stand still and the segments slide from
 * one to the next, so a step costs the same however long a snake is.
 */
export interface Mark extends Point {
  readonly snake: number;
  /** How many marks the snake had left before this one, in all its lives. */
  readonly serial: number;
}

export interface Snake {
  readonly id: number;
  head: Point;
  heading: Angle;
  boosting: boolean;
  /** One mark for each segment, the tail's first. */
  trail: Mark[];
  /** Paces since the newest mark. */
  progress: number;
  /** Segments, with those that are still to grow. */
  length: number;
  /** Steps of boost since it last shed a segment. */
  strain: number;
  /** Only a person stays dead. */
  death: Death | null;
  kills: number;
  deaths: number;
  wallDeaths: number;
  /** Steps since it ate or was born, and the most that this has been. */
  hunger: number;
  worstHunger: number;
}

/** Where the segment is that last passed `mark`. */
export function segmentAt({ trail, head, progress }: Snake, mark: Mark): Point {
  const next = mark.serial - trail[0].serial + 1;
  return next === trail.length ? head : between(mark, trail[next], progress / PACES_A_SEGMENT);
}

/** The centres of the segments, head first. */
export function segmentsOf(snake: Snake): Point[] {
  return snake.trail.map((mark) => segmentAt(snake, mark)).reverse();
}
