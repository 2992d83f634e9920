import { below, fraction, type Random } from "../random.ts";
import { fieldFor, middleOf, randomPoint } from "./field.ts";
import {
  ahead,
  type Angle,
  bearing,
  CIRCLE,
  distance,
  HALF,
  type Point,
  rotate,
} from "./geometry.ts";
import { supplyFood } from "./pellets.ts";
import { speedOf } from "./presets.ts";
import { type Snake, SPACING, STEPS_A_SECOND } from "./snake.ts";
import { SpatialIndex } from "./spatial_index.ts";
import type { Arena, Rules } from "./state.ts";

/** A place this far from every snake is as good as any. */
const ELBOW_ROOM = 120;
const PLACES_TRIED = 24;
/** Several people start on a ring round the middle, whose radius grows by this much for each. */
const RING_GROWTH = 14;

/** How much each segment of a grown rival turns. The least keeps its tail inside the border. */
const BEND = { least: 3, most: 8 };

/** No grown rival begins nearer than this to a body, or to where a head is about to go. */
const LEEWAY = 50;
const POSES_TRIED = 200;

/** How a snake lies. */
interface Pose {
  readonly head: Point;
  readonly heading: Angle;
  readonly curl: number;
}

/** A fresh arena. One person starts in the middle, heading right. */
export function createArena(rules: Rules, random: Random): Arena {
  const arena = emptyArena(rules, random);
  const { people, preset: { headStart }, version = Infinity } = rules;
  for (let id = 0; id < rules.snakes; id++) arena.snakes.push(unbornSnake(id));
  for (const snake of arena.snakes.slice(0, people)) placePerson(arena, snake);
  const rivals = arena.snakes.slice(people);
  if (headStart > 0 && version >= 3) placeGrownRivals(arena, rivals);
  else {
    for (const snake of rivals) spawn(arena, snake);
    // The earlier rules let each rival grow where it stood, across whoever lay there.
    for (const snake of headStart > 0 ? rivals : []) {
      const length = grownLength(arena);
      placeGrown(arena, snake, randomPose(arena, snake.head, length), length);
    }
  }
  supplyFood(arena);
  return arena;
}

/** A field with no snakes and no food. */
export function emptyArena(rules: Rules, random: Random): Arena {
  const field = fieldFor(rules);
  return {
    ...field,
    rules,
    random,
    tick: 0,
    outcome: "playing",
    snakes: [],
    marks: new SpatialIndex(field),
    pellets: new SpatialIndex(field),
    food: 0,
    remains: new Set(),
    pelletsMade: 0,
    mostPellets: 0,
    events: [],
  };
}

/** Several people face away from each other, the first to the left. */
function placePerson(arena: Arena, snake: Snake): void {
  const { people } = arena.rules;
  if (people === 1) return placeSnake(arena, snake, middleOf(arena), 0);
  const heading = rotate(HALF, Math.round(CIRCLE * snake.id / people));
  const { preset } = arena.rules;
  const out = SPACING * preset.buildOf(preset.startLength).segments + RING_GROWTH * people;
  placeSnake(arena, snake, ahead(middleOf(arena), heading, out), heading);
}

/** Makes the rivals look as if they had been playing for a while, each out of the others' way. */
function placeGrownRivals(arena: Arena, rivals: readonly Snake[]): void {
  const { preset, people } = arena.rules;
  const persons = arena.snakes.slice(0, people);
  const taken = new SpatialIndex<Point>(arena);
  for (const person of persons) {
    for (const point of [...person.trail, ...runway(arena, person, preset.safeSteps)]) {
      taken.add(point);
    }
  }
  const covered = (pose: Pose, length: number): Point[] => [
    ...layOut(pose.head, pose.heading, preset.buildOf(length).segments, pose.curl),
    ...runway(arena, pose, STEPS_A_SECOND),
  ];
  const isClear = (pose: Pose, length: number): boolean =>
    persons.every(({ head }) => distance(head, pose.head) >= preset.startGap) &&
    covered(pose, length).every((point) =>
      taken.around(point, LEEWAY).every((other) => distance(point, other) >= LEEWAY)
    );
  const findPose = (length: number): Pose | undefined => {
    for (let tries = 0; tries < POSES_TRIED; tries++) {
      const pose = randomPose(arena, randomPoint(arena, preset.startMargin, arena.random), length);
      if (isClear(pose, length)) return pose;
    }
  };
  // The longest go first, while there is most room.
  const grown = rivals.map((snake) => ({ snake, length: grownLength(arena) }));
  for (const { snake, length } of grown.sort((a, b) => b.length - a.length)) {
    const pose = findPose(length);
    // With no room it starts small, and passes through others for a while as any new snake does.
    if (!pose) spawn(arena, snake);
    else {
      placeGrown(arena, snake, pose, length);
      for (const point of covered(pose, length)) taken.add(point);
    }
  }
}

/** Most stay small, and a few are big. */
function grownLength({ rules: { preset }, random }: Arena): number {
  const luck = fraction(random);
  return preset.startLength + Math.floor(preset.headStart * luck * luck * luck * luck);
}

function randomPose({ rules: { preset }, random }: Arena, head: Point, length: number): Pose {
  const { segments } = preset.buildOf(length);
  const bend = Math.max(BEND.least, Math.min(BEND.most, Math.floor(0.6 * CIRCLE / segments)));
  const curl = below(random, 2) === 0 ? bend : -bend;
  // If all headed inwards, they would meet at the person in the middle.
  return { head, heading: below(random, CIRCLE), curl };
}

function placeGrown(arena: Arena, snake: Snake, pose: Pose, length: number): void {
  placeSnake(arena, snake, pose.head, pose.heading, length, pose.curl);
  snake.safeUntil = 0;
}

/** The places that a head passes in so many steps, if it goes straight on. */
function runway(arena: Arena, { head, heading }: Omit<Pose, "curl">, steps: number): Point[] {
  const length = Math.ceil(steps * speedOf(arena.rules.preset, false) / SPACING);
  return Array.from({ length }, (_, index) => ahead(head, heading, (index + 1) * SPACING));
}

/** Starts a snake anew, away from the border and from the others, heading inwards. */
export function spawn(arena: Arena, snake: Snake): void {
  const { people, preset: { startMargin, startGap } } = arena.rules;
  const living = arena.snakes.slice(0, people).filter(({ death }) => !death);
  let best = middleOf(arena);
  let mostRoom = -1;
  for (let tries = 0; tries < PLACES_TRIED && mostRoom < ELBOW_ROOM; tries++) {
    const place = randomPoint(arena, startMargin, arena.random);
    const crowdsPerson = living.some(({ head }) => distance(head, place) < startGap);
    const room = crowdsPerson ? 0 : arena.marks.around(place, ELBOW_ROOM)
      .reduce((least, mark) => Math.min(least, distance(place, mark)), ELBOW_ROOM);
    if (room > mostRoom) [best, mostRoom] = [place, room];
  }
  placeSnake(arena, snake, best, bearing(best, middleOf(arena)));
}

/** Lays a snake out behind `head`, in place of the body that it had. Each segment turns by `curl`. */
export function placeSnake(
  arena: Arena,
  snake: Snake,
  head: Point,
  heading: Angle,
  length = arena.rules.preset.startLength,
  curl = 0,
): void {
  liftSnake(arena, snake);
  const { preset } = arena.rules;
  const { segments, radius, turnRate } = preset.buildOf(length);
  const first = (snake.trail.at(-1)?.serial ?? -1) + 1;
  const trail = layOut(head, heading, segments, curl)
    .map(({ x, y }, index) => ({ x, y, snake: snake.id, serial: first + index }));
  for (const mark of trail) arena.marks.add(mark);
  const body = { head, heading, trail, length, segments, radius, turnRate };
  const fresh = { boosting: false, progress: 0, strain: 0, hunger: 0, death: null };
  const safeUntil = arena.tick + preset.safeSteps;
  Object.assign(snake, { ...body, ...fresh, safeUntil } satisfies Partial<Snake>);
}

/** The places of the segments, the tail's first. */
function layOut(head: Point, heading: Angle, segments: number, curl: number): Point[] {
  const places = [head];
  for (let behind = 1; behind < segments; behind++) {
    // A straight body is measured from the head, as it was in released replays.
    const place = curl === 0
      ? ahead(head, heading, -behind * SPACING)
      : ahead(places[behind - 1], rotate(heading, behind * curl), -SPACING);
    places.push(place);
  }
  return places.reverse();
}

/** Takes a snake's body out of the others' way. */
export function liftSnake(arena: Arena, snake: Snake): void {
  for (const mark of snake.trail) arena.marks.remove(mark);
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
    segments: 0,
    radius: 0,
    turnRate: 0,
    strain: 0,
    safeUntil: 0,
    death: null,
    meals: 0,
    kills: 0,
    deaths: 0,
    wallDeaths: 0,
    hunger: 0,
    worstHunger: 0,
  };
}
