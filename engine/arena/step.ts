import { inset } from "./field.ts";
import { ahead, distance } from "./geometry.ts";
import { courseOf, isBoost, type Move, steer } from "./move.ts";
import {
  addPellet,
  fadeRemains,
  placeFood,
  removePellet,
  scatterRemains,
  supplyFood,
} from "./pellets.ts";
import { pacesOf } from "./presets.ts";
import {
  type Death,
  hitDistance,
  PACE,
  PACES_A_SEGMENT,
  segmentAt,
  type Snake,
  SPACING,
} from "./snake.ts";
import { liftSnake, spawn } from "./starts.ts";
import { type Arena, isSafe } from "./state.ts";

const PARTS_OF_A_STEP = [
  moveSnakes,
  shedLength,
  feedSnakes,
  judgeCollisions,
  fadeRemains,
  supplyFood,
];

/** Plays a sixtieth of a second, in place. `moves` has one for each snake. */
export function step(arena: Arena, moves: readonly Move[]): void {
  arena.events = [];
  if (arena.outcome !== "playing") return;
  arena.tick++;
  for (const part of PARTS_OF_A_STEP) part(arena, moves);
}

function moveSnakes(arena: Arena, moves: readonly Move[]): void {
  const { tick, rules: { shed, preset } } = arena;
  for (const snake of arena.snakes) {
    if (snake.death) continue;
    const move = moves[snake.id];
    // Angles are whole, so a rate of 2.5 turns by 2 and 3 in turn.
    const turn = Math.floor(tick * snake.turnRate) - Math.floor((tick - 1) * snake.turnRate);
    snake.heading = steer(snake.heading, courseOf(move), turn);
    snake.boosting = isBoost(move) && (!shed || snake.length > preset.startLength);
    const paces = pacesOf(preset, snake.boosting);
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
  while (snake.trail.length > snake.segments) arena.marks.remove(snake.trail.shift()!);
}

function shedLength(arena: Arena): void {
  const { shed, preset: { shedding } } = arena.rules;
  if (!shed) return;
  for (const snake of arena.snakes) {
    if (snake.death || !snake.boosting || ++snake.strain < shedding.steps) continue;
    const worth = shedding.worthOf(snake.length);
    snake.strain = 0;
    resize(arena, snake, snake.length - worth);
    addPellet(arena, snake.trail[0], worth, snake.id);
    trimTail(arena, snake);
  }
}

function feedSnakes(arena: Arena): void {
  const { preset } = arena.rules;
  for (const snake of arena.snakes) {
    if (snake.death) continue;
    snake.worstHunger = Math.max(snake.worstHunger, ++snake.hunger);
    const reach = snake.radius * (1 + preset.suction.radii) + preset.suction.units;
    for (const pellet of arena.pellets.around(snake.head, reach + preset.maxPelletRadius)) {
      if (distance(snake.head, pellet) > reach + preset.pelletRadius(pellet.worth)) continue;
      removePellet(arena, pellet);
      if (pellet.from === null) placeFood(arena, pellet.worth);
      resize(arena, snake, snake.length + pellet.worth);
      snake.hunger = 0;
      snake.meals++;
      arena.events.push({ kind: "ate", snake: snake.id, pellet });
    }
  }
}

/** Gives a snake a length, and the build that goes with it. Its tail follows as it moves. */
export function resize(arena: Arena, snake: Snake, length: number): void {
  Object.assign(snake, arena.rules.preset.buildOf(length));
  snake.length = length;
}

interface Crash {
  readonly snake: Snake;
  readonly cause: Death;
  readonly killer: number | null;
}

/**
 * All crashes are found before any is applied, so two heads that meet both die. A rival starts
 * again; a person stays dead, and the game ends with the last one.
 */
function judgeCollisions(arena: Arena): void {
  const { snakes, rules: { people } } = arena;
  const crashes = snakes.map((snake) => crashOf(arena, snake)).filter((crash) => !!crash);
  for (const crash of crashes) bury(arena, crash);
  for (const { snake } of crashes) {
    if (snake.id >= people) spawn(arena, snake);
    else if (snakes.slice(0, people).every(({ death }) => death)) arena.outcome = "over";
  }
}

function crashOf(arena: Arena, snake: Snake): Crash | null {
  if (snake.death) return null;
  if (inset(arena, snake.head) <= snake.radius) return { snake, cause: "wall", killer: null };
  if (isSafe(arena, snake)) return null;

  const { preset } = arena.rules;
  const nose = ahead(snake.head, snake.heading, preset.nose * snake.radius);
  let killer: number | null = null;
  let nearest = Infinity;
  // A segment is never further than `SPACING` from its mark.
  const reach = hitDistance(snake.radius, preset.maxRadius) + SPACING;
  for (const mark of arena.marks.around(nose, reach)) {
    const other = arena.snakes[mark.snake];
    if (other === snake || isSafe(arena, other)) continue;
    const gap = distance(nose, segmentAt(other, mark));
    if (gap > hitDistance(snake.radius, other.radius) || gap > nearest) continue;
    killer = other.id;
    nearest = gap;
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
