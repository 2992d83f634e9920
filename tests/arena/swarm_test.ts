import assert from "node:assert/strict";
import { inset } from "../../engine/arena/field.ts";
import {
  ahead,
  bearing,
  CIRCLE,
  distance,
  HALF,
  QUARTER,
  turnBetween,
} from "../../engine/arena/geometry.ts";
import { moveOf, RIGHT } from "../../engine/arena/move.ts";
import { addPellet } from "../../engine/arena/pellets.ts";
import { PRESETS } from "../../engine/arena/presets.ts";
import { ArenaWorld, setUpArena } from "../../engine/match/worlds/arena_world.ts";
import { defaultsOf } from "../../engine/options/modes.ts";
import { ArenaPilots } from "../../engine/pilots/arena/pilots.ts";
import { temperOf } from "../../engine/pilots/arena/temper.ts";
import { createRandom } from "../../engine/random.ts";
import { BOOST, CRUISE, open, pelletsOf, play, type Pose, pose } from "./poses.ts";

const MIDDLE = { x: 1050, y: 1050, heading: 0 };
const CIRCLING = moveOf(RIGHT);
/** On normal, the snakes with these ids have these characters. */
const COILER = 3;
const COWARD = 4;

const swarm = (...poses: Pose[]) => pose(poses, { preset: PRESETS.swarm, shed: true });
const total = (worths: { worth: number }[]) => worths.reduce((sum, { worth }) => sum + worth, 0);

Deno.test("the swarm starts with sixty rivals of many sizes and plenty of food, all inside", () => {
  const { arena } = open({ mode: "swarm", players: 1 });
  const lengths = arena.snakes.map(({ length }) => length);
  assert.deepEqual([lengths.length, lengths[0]], [61, 10]);
  assert(Math.max(...lengths) > 800 && lengths.filter((length) => length < 100).length > 20);
  assert(arena.snakes.slice(1).every(({ head }) => distance(head, arena.snakes[0].head) >= 450));
  assert(arena.food > 2500);
  assert([...pelletsOf(arena), ...arena.marks.all()].every((at) => inset(arena, at) > 0));
});

Deno.test("the border is a circle, and remains fall inside it", () => {
  for (const heading of [0, 54, 250]) {
    const arena = swarm({ ...MIDDLE, heading, length: 300 });
    play(arena, 600);
    const [{ death, head, radius }] = arena.snakes;
    assert.equal(death, "wall");
    assert(Math.abs(distance(head, MIDDLE) + radius - 1050) <= 2);
    assert(pelletsOf(arena).every((pellet) => inset(arena, pellet) > 0));
  }
});

Deno.test("a longer snake is thicker, and turns wider", () => {
  const [small, big] = [10, 3000].map((length) => {
    const arena = swarm({ ...MIDDLE, length });
    const [snake] = arena.snakes;
    let diameter = 0;
    for (let tick = 0; tick < 200; tick++) {
      play(arena, 1, CIRCLING);
      diameter = Math.max(diameter, distance(snake.head, MIDDLE));
    }
    return [Math.round(snake.radius), Math.round(diameter)];
  });
  assert.deepEqual([small, big], [[9, 43], [22, 107]]);
});

Deno.test("food is drawn in from beside the head, but not from far", () => {
  const arena = swarm(MIDDLE);
  for (const y of [1075, 1090]) addPellet(arena, { x: 1100, y }, 1, 0);
  play(arena, 60);
  assert.deepEqual([arena.snakes[0].length, pelletsOf(arena).map(({ y }) => y)], [11, [1090]]);
});

Deno.test("a boost doubles the speed, and leaves what it costs behind, down to the start", () => {
  const arena = swarm({ ...MIDDLE, x: 400, length: 20 });
  const [snake] = arena.snakes;
  play(arena, 60, BOOST);
  assert.deepEqual([Math.round(snake.head.x), snake.length], [640, 15]);
  play(arena, 90, BOOST);
  assert.deepEqual([snake.length, snake.boosting, total(pelletsOf(arena))], [10, false, 10]);
});

Deno.test("a new snake passes through others, and they through it, until its time is up", () => {
  for (const [safe, deaths] of [[0, 0], [1, 0], [null, 1]] as const) {
    const arena = swarm({ ...MIDDLE, x: 1000 }, {
      x: 1050,
      y: 1150,
      heading: QUARTER,
      length: 500,
    });
    if (safe !== null) arena.snakes[safe].safeUntil = PRESETS.swarm.safeSteps;
    play(arena, 60);
    assert.equal(arena.snakes[0].deaths, deaths);
  }
  assert.equal(open({ mode: "swarm", players: 1 }).arena.snakes[0].safeUntil, 180);
});

Deno.test("of two heads that cross, only the one that runs into the other dies", () => {
  const arena = swarm({ ...MIDDLE, x: 1014, length: 100 }, {
    ...MIDDLE,
    y: 1000,
    heading: QUARTER,
  });
  play(arena, 30);
  assert.deepEqual(arena.snakes.map(({ kills, deaths }) => [kills, deaths]), [[1, 0], [0, 1]]);
});

Deno.test("a dead snake leaves about three fifths of its length, in large pellets", () => {
  const arena = swarm({ ...MIDDLE, length: 2000 });
  play(arena, 600);
  assert(Math.abs(total(pelletsOf(arena)) / 2000 - 0.6) < 0.05);
  assert(pelletsOf(arena).length < 200);
});

/** Plays a person's `move` against one rival of a character. */
function against(character: number, rival: Pose, move: number, steps: number, length = 60) {
  const arena = swarm({ ...MIDDLE, length }, rival);
  const temper = temperOf("swarm", "normal", character);
  const pilots = new ArenaPilots(arena, () => temper, createRandom(1));
  const [person, snake] = arena.snakes;
  let wound = 0;
  let nearest = Infinity;
  for (let tick = 0; tick < steps && !person.death; tick++) {
    const seenAt = bearing(person.head, snake.head);
    play(arena, 1, move, pilots.move(snake));
    wound += turnBetween(seenAt, bearing(person.head, snake.head));
    nearest = Math.min(nearest, distance(person.head, snake.head));
  }
  return { person, snake, laps: Math.abs(wound) / CIRCLE, nearest };
}

Deno.test("a long coiler closes its ring round a person, and draws it tight", () => {
  for (const side of [0, 100, 300]) {
    const rival = { ...ahead(MIDDLE, side, 180), heading: (side + QUARTER) % CIRCLE, length: 2000 };
    const { snake, laps, nearest } = against(COILER, rival, CIRCLING, 1200);
    assert(laps > 2 && nearest < 70 && snake.deaths === 0, `${laps} laps, ${nearest} away`);
  }
});

Deno.test("a coiler leaves a newcomer alone", () => {
  const rival = { ...ahead(MIDDLE, 0, 180), heading: QUARTER, length: 2000 };
  assert(against(COILER, rival, CIRCLING, 600, 10).laps < 1);
});

Deno.test("a coward turns and runs from a head that comes at it", () => {
  const { snake, nearest } = against(COWARD, { x: 1250, y: 1050, heading: HALF }, CRUISE, 120);
  assert(nearest > 40 && Math.abs(turnBetween(0, snake.heading)) < QUARTER);
});

Deno.test("in a minute of swarm rivals grow and kill, and none runs into the border", () => {
  const { arena, advance } = open({ mode: "swarm", rivals: 30 });
  advance(3600);
  const sum = (key: "kills" | "wallDeaths") => arena.snakes.reduce((sum, s) => sum + s[key], 0);
  assert(sum("kills") > 8);
  assert.equal(sum("wallDeaths"), 0);
  assert(arena.snakes.filter(({ length }) => length > 100).length > 15);
});

Deno.test("the swarm's rules give the result that its stored replays rely on", () => {
  const options = { ...defaultsOf("swarm"), seed: 7, players: 0, rivals: 20 };
  const endings = [2, 3].map((version) => {
    const arena = setUpArena(options, version);
    for (let turn = 0; turn < 60; turn++) {
      play(arena, 37, ...arena.snakes.map(({ id }) => (id * 131 + turn * turn * 17) % 870));
    }
    const deaths = arena.snakes.reduce((sum, { deaths }) => sum + deaths, 0);
    return [arena.snakes[0].head, deaths, arena.pelletsMade];
  });
  assert.deepEqual(endings, [
    [{ x: 2016.4531116300705, y: 582.0828311431322 }, 62, 6569],
    [{ x: 2038.7986636706614, y: 1547.0028220769216 }, 59, 6074],
  ]);
});

Deno.test("nobody starts in another's way: all can go straight on for a second", () => {
  for (const [seed, rivals] of [[1, 60], [2, 60], [3, 60], [4, 8], [5, 15], [6, 200]]) {
    const { arena } = new ArenaWorld({ ...defaultsOf("swarm"), seed, rivals, players: seed % 4 });
    assert.deepEqual(play(arena, 60).filter(({ kind }) => kind === "died"), [], `seed ${seed}`);
  }
});
