import { ahead, distance, inset } from "./geometry.ts";
import { courseOf, isBoost, type Move, steer } from "./move.ts";
import {
  addPellet,
  fadeRemains,
  LARGE,
  placeFood,
  radiusOf,
  REMAINS,
  removePellet,
  scatterRemains,
  supplyFood,
} from "./pellets.ts";
import {
  type Death,
  HIT_DISTANCE,
  PACE,
  PACES_A_SEGMENT,
  pacesOf,
  RADIUS,
  segmentAt,
  type Snake,
  SPACING,
  START_LENGTH,
} from "./snake.ts";
import { liftSnake, spawn } from "./starts.ts";
import type { Arena } from "./state.ts";

/** Where boosting sheds length, it costs a segment in this many steps. */
export const SHED_STEPS = 20;

const STAGES = [moveSnakes, shedLength, feedSnakes, judgeCollisions, fadeRemains, supplyFood];

/** Plays a sixtieth of a second, in place. `moves` has one for each snake. */
export function step(arena: Arena, moves: readonly Move[]): void {
  arena.events = [];
  if (arena.outcome !== "playing") return;
  arena.tick++;
  for (const stage of STAGES) stage(arena, moves);
}

function moveSnakes(arena: Arena, moves: readonly Move[]): void {
  for (const snake of arena.snakes) {
    const move = moves[snake.id];
    snake.heading = steer(snake.heading, courseOf(move));
    snake.boosting = isBoost(move) && (!arena.rules.shed || snake.length > START_LENGTH);
    const paces = pacesOf(snake.boosting);
    snake.head = ahead(snake.head, snake.heading, paces * PACE);
    snake.progress += paces;
    if (snake.progress >= PACES_A_SEGMENT) leaveMark(arena, snake);
  }
}

function leaveMark(arena: Arena, snake: Snake): void {
  snake.progress -= PACES_A_SEGMENT;
  const { x, y } = ahead(snake.head, snake.heading, -snake.progress * PACE);
  const mark = { x, y, snake: snake.id, serial: snake.trail[0].serial + snake.trail.length };
  snake.trail.push(mark);
  arena.marks.add(mark);
  trimTail(arena, snake);
}

function trimTail(arena: Arena, snake: Snake): void {
  if (snake.trail.length > snake.length) arena.marks.remove(snake.trail.shift()!);
}

function shedLength(arena: Arena): void {
  if (!arena.rules.shed) return;
  for (const snake of arena.snakes) {
    if (!snake.boosting || ++snake.strain < SHED_STEPS) continue;
    snake.strain = 0;
    snake.length--;
    addPellet(arena, snake.trail[0], REMAINS, snake.id);
    trimTail(arena, snake);
  }
}

function feedSnakes(arena: Arena): void {
  for (const snake of arena.snakes) {
    snake.worstHunger = Math.max(snake.worstHunger, ++snake.hunger);
    for (const pellet of arena.pellets.around(snake.head, RADIUS + radiusOf(LARGE))) {
      if (distance(snake.head, pellet) > RADIUS + radiusOf(pellet.worth)) continue;
      removePellet(arena, pellet);
      if (pellet.from === null) placeFood(arena, pellet.worth);
      snake.length += pellet.worth;
      snake.hunger = 0;
      arena.events.push({ kind: "ate", snake: snake.id, pellet });
    }
  }
}

interface Crash {
  readonly snake: Snake;
  readonly cause: Death;
  readonly killer: number | null;
}

/** All crashes are found before any is applied, so two heads that meet both die. */
function judgeCollisions(arena: Arena): void {
  const crashes = arena.snakes.map((snake) => crashOf(arena, snake)).filter((crash) => !!crash);
  for (const crash of crashes) bury(arena, crash);
  for (const { snake } of crashes) {
    if (snake.id < arena.rules.people) arena.outcome = "over";
    else spawn(arena, snake);
  }
}

function crashOf(arena: Arena, snake: Snake): Crash | null {
  if (inset(arena, snake.head) <= RADIUS) return { snake, cause: "wall", killer: null };
  let killer: number | null = null, nearest = HIT_DISTANCE;
  // A segment is never further than `SPACING` from its mark.
  for (const mark of arena.marks.around(snake.head, HIT_DISTANCE + SPACING)) {
    if (mark.snake === snake.id) continue;
    const gap = distance(snake.head, segmentAt(arena.snakes[mark.snake], mark));
    if (gap <= nearest) [killer, nearest] = [mark.snake, gap];
  }
  return killer === null ? null : { snake, cause: "body", killer };
}

function bury(arena: Arena, { snake, cause, killer }: Crash): void {
  snake.death = cause;
  snake.deaths++;
  if (killer === null) snake.wallDeaths++;
  else arena.snakes[killer].kills++;
  scatterRemains(arena, snake);
  liftSnake(arena, snake);
  arena.events.push({ kind: "died", snake: snake.id, cause, killer, at: snake.head });
}
