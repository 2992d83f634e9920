import type { Random } from "../random.ts";
import { fieldFor, randomPoint } from "./field.ts";
import { ahead, type Angle, bearing, distance, type Point } from "./geometry.ts";
import { supplyFood } from "./pellets.ts";
import { type Snake, SPACING, START_LENGTH } from "./snake.ts";
import { SpatialIndex } from "./spatial_index.ts";
import type { Arena, Rules } from "./state.ts";

const BORDER_MARGIN = 100;
/** A place this far from every snake is as good as any. */
const ELBOW_ROOM = 120;
const PLACES_TRIED = 24;

/** A fresh arena. A person starts in the middle, heading right. */
export function createArena(rules: Rules, random: Random): Arena {
  const size = fieldFor(rules);
  const arena: Arena = {
    ...size,
    rules,
    random,
    tick: 0,
    outcome: "playing",
    snakes: [],
    marks: new SpatialIndex(size),
    pellets: new SpatialIndex(size),
    food: 0,
    remains: new Set(),
    pelletsMade: 0,
    mostPellets: 0,
    events: [],
  };
  for (let id = 0; id < rules.snakes; id++) {
    const snake = unbornSnake(id);
    arena.snakes.push(snake);
    if (id < rules.people) placeSnake(arena, snake, middleOf(arena), 0);
    else spawn(arena, snake);
  }
  supplyFood(arena);
  return arena;
}

/** Starts a snake anew, away from the border and from the others, heading inwards. */
export function spawn(arena: Arena, snake: Snake): void {
  let best = middleOf(arena), mostRoom = -1;
  for (let tries = 0; tries < PLACES_TRIED && mostRoom < ELBOW_ROOM; tries++) {
    const place = randomPoint(arena, BORDER_MARGIN, arena.random);
    const room = arena.marks.around(place, ELBOW_ROOM)
      .reduce((least, mark) => Math.min(least, distance(place, mark)), ELBOW_ROOM);
    if (room > mostRoom) [best, mostRoom] = [place, room];
  }
  placeSnake(arena, snake, best, bearing(best, middleOf(arena)));
}

/** Lays a snake out straight behind `head`, in place of the body that it had. */
export function placeSnake(
  arena: Arena,
  snake: Snake,
  head: Point,
  heading: Angle,
  length = START_LENGTH,
): void {
  liftSnake(arena, snake);
  const first = (snake.trail.at(-1)?.serial ?? -1) + 1;
  const trail = Array.from({ length }, (_, index) => {
    const { x, y } = ahead(head, heading, (index + 1 - length) * SPACING);
    return { x, y, snake: snake.id, serial: first + index };
  });
  for (const mark of trail) arena.marks.add(mark);
  const fresh = { boosting: false, progress: 0, strain: 0, hunger: 0, death: null };
  Object.assign(snake, { head, heading, trail, length, ...fresh } satisfies Partial<Snake>);
}

/** Takes a snake's body out of the others' way. */
export function liftSnake(arena: Arena, snake: Snake): void {
  for (const mark of snake.trail) arena.marks.remove(mark);
}

function middleOf({ width, height }: Arena): Point {
  return { x: width / 2, y: height / 2 };
}

function unbornSnake(id: number): Snake {
  return {
    id,
    head: { x: 0, y: 0 },
    heading: 0,
    boosting: false,
    trail: [],
    progress: 0,
    length: 0,
    strain: 0,
    death: null,
    kills: 0,
    deaths: 0,
    wallDeaths: 0,
    hunger: 0,
    worstHunger: 0,
  };
}
