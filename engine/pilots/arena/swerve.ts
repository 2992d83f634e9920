/** Keeping alive: of the ways that a snake could go, the safe one nearest to its wish. */
import {
  ahead,
  type Angle,
  distance,
  inset,
  type Point,
  QUARTER,
  rotate,
  turnBetween,
} from "../../arena/geometry.ts";
import { type Move, moveOf, steer, turningRadius } from "../../arena/move.ts";
import { HIT_DISTANCE, PACE, pacesOf, RADIUS, type Snake } from "../../arena/snake.ts";
import type { Arena } from "../../arena/state.ts";

/** A way is tried out in legs of this many steps: 8 units at cruising speed. */
const LEG_STEPS = 6;
/** With the berth, this looks some 50 units ahead. */
const LEGS = 5;
/** The room that a pilot likes to have, beyond what would kill it. */
const BERTH = 7;
/** The turns away from the present heading that are tried. */
const FAN = [0, 12, -12, 24, -24, 48, -48, 72, -72, 108, -108, 156, -156, 210, -210];
/** What a crash weighs against a close shave, and a close shave against a detour. */
const CRASH = 50, SHAVE = 1, DETOUR = 0.004;

/** Where a snake would like to go. */
export interface Wish {
  readonly angle: Angle;
  readonly boost: boolean;
}

/** The border is always heeded; other snakes only if `isAlert`. */
export function swerve(arena: Arena, snake: Snake, wish: Wish, isAlert: boolean): Move {
  const obstacles = isAlert ? obstaclesNear(arena, snake) : [];
  const risk = (angle: Angle, boost = false): number =>
    riskOf(arena, snake, obstacles, { angle, boost });
  if (wish.boost && risk(wish.angle, true) === 0) return moveOf(wish.angle, true);

  let best = wish.angle, least = risk(best);
  for (const turn of FAN) {
    const angle = rotate(snake.heading, turn);
    const detour = Math.abs(turnBetween(angle, wish.angle)) * DETOUR;
    if (detour >= least) continue;
    const cost = detour + risk(angle);
    if (cost < least) [best, least] = [angle, cost];
  }
  return moveOf(best);
}

/** The other snakes' bodies, and where their heads are about to be. */
function obstaclesNear(arena: Arena, snake: Snake): Point[] {
  const reach = LEGS * legOf(true) + HIT_DISTANCE + BERTH;
  const obstacles: Point[] = [];
  for (const mark of arena.marks.around(snake.head, reach)) {
    if (mark.snake === snake.id) continue;
    obstacles.push(mark);
    const { trail, head, heading, boosting } = arena.snakes[mark.snake];
    if (mark !== trail.at(-1)) continue;
    for (let leg = 0; leg < 4; leg++) obstacles.push(ahead(head, heading, leg * legOf(boosting)));
  }
  return obstacles;
}

/** 0 for a clear way. The sooner the trouble, the more it weighs. */
function riskOf(arena: Arena, snake: Snake, obstacles: Point[], { angle, boost }: Wish): number {
  let { head, heading } = snake, risk = 0;
  for (let leg = 1; leg <= LEGS; leg++) {
    head = ahead(head, steer(heading, angle, LEG_STEPS / 2), legOf(boost));
    heading = steer(heading, angle, LEG_STEPS);
    // A body may have moved on by the time that the head gets there; the border will not.
    if (leg === 1) risk += CRASH * Math.max(0, -roomToTurn(arena, head, heading));
    const room = Math.min(inset(arena, head), gapTo(obstacles, head));
    if (room < BERTH) risk += (room < 0 ? CRASH : SHAVE * (BERTH - room)) / leg;
  }
  return risk;
}

/** How far from the border a head stays if it circles to its better side, less half a berth. */
function roomToTurn(arena: Arena, head: Point, heading: Angle): number {
  const radius = turningRadius(false);
  const room = (side: number): number => inset(arena, ahead(head, rotate(heading, side), radius));
  return Math.max(room(-QUARTER), room(QUARTER)) - radius - RADIUS - BERTH / 2;
}

function gapTo(obstacles: Point[], head: Point): number {
  let nearest = Infinity;
  for (const obstacle of obstacles) nearest = Math.min(nearest, distance(head, obstacle));
  return nearest - HIT_DISTANCE;
}

function legOf(boost: boolean): number {
  return LEG_STEPS * pacesOf(boost) * PACE;
}
