import assert from "node:assert/strict";
import { HALF, QUARTER } from "../../engine/arena/geometry.ts";
import { LEFT, moveOf, RIGHT } from "../../engine/arena/move.ts";
import { addPellet } from "../../engine/arena/pellets.ts";
import { resize } from "../../engine/arena/step.ts";
import { seatsFor } from "../../engine/match/seats.ts";
import { ArenaControls } from "../../engine/match/worlds/arena_controls.ts";
import { ArenaWorld } from "../../engine/match/worlds/arena_world.ts";
import { BOOST, CRUISE, open, play, pose, SMALL } from "./poses.ts";

const CIRCLING = moveOf(RIGHT);

for (const mode of ["arena", "swarm"] as const) {
  Deno.test(`sixteen people start a ${mode}, and none dies in the first two seconds`, () => {
    const { arena } = open({ mode, players: 16, rivals: 0 });
    assert.deepEqual(play(arena, 120).filter(({ kind }) => kind === "died"), []);
  });
}

Deno.test("the game goes on while a person lives, and the dead neither move, eat nor block", () => {
  const arena = pose([{ x: 30, y: 450, heading: HALF }, { x: 60, y: 380, heading: 0 }], {
    people: 2,
  });
  play(arena, 30, CRUISE, CIRCLING);
  const [dead, living] = arena.snakes;
  const wreck = structuredClone(dead);
  assert.deepEqual([dead.death, arena.outcome], ["wall", "playing"]);
  addPellet(arena, dead.head, SMALL, null);
  play(arena, 100, BOOST, CIRCLING);
  assert.deepEqual(dead, wreck);
  assert(arena.marks.all().every(({ snake }) => snake === living.id));
  play(arena, 1000);
  assert.equal(arena.outcome, "over");
});

Deno.test("each viewer has the camera, the score and the rank of its own snakes", () => {
  const { world, arena } = open({ mode: "swarm", players: 3 });
  resize(arena, arena.snakes[1], 11);
  resize(arena, arena.snakes[2], 12);
  const views = [[1], [0, 2], []].map((own) => world.viewer(own).view(true));
  assert.deepEqual(views.map(({ followed, score }) => [followed, score]), [
    [[1], 11],
    [[0, 2], 12],
    [[2], 12],
  ]);
  assert.deepEqual(
    views.map(({ ranking }) => ranking.slice(10).map((rank) => rank[1])),
    Array(3).fill([2, 1, 0]),
  );
});

Deno.test("a dead person's camera stays for a moment, and then follows one who lives", () => {
  const arena = pose([{ x: 30, y: 450, heading: HALF }, { x: 500, y: 450, heading: QUARTER }], {
    people: 2,
  });
  const viewer = new ArenaWorld(open().world.options, arena).viewer([0]);
  const after = (steps: number) => {
    play(arena, steps, CRUISE, CIRCLING);
    const { followed, death } = viewer.view(false);
    return [followed, death];
  };
  assert.deepEqual([after(30), after(100), after(30)], [[[0], "wall"], [[0], "wall"], [
    [1],
    "wall",
  ]]);
});

Deno.test("a pilot minds a person's snake without spending its length, and hands it back", () => {
  const { world, arena } = open({ mode: "swarm", players: 2, rivals: 0 });
  const seats = seatsFor(world.options);
  const controls = new ArenaControls(world, seats);
  controls.accept({ type: "aim", aim: { kind: "left" }, boost: false, pressed: false }, 1);
  seats[1].driver = { kind: "pilot" };
  for (let tick = 0; tick < 1500; tick++) {
    world.step(controls.moves());
    assert(!arena.snakes[1].boosting);
  }
  assert.deepEqual(arena.snakes.map(({ death }) => death), ["wall", null]);
  seats[1].driver = { kind: "keys" };
  assert.equal(controls.moves()[1], moveOf(LEFT));
});

Deno.test("a game counts as scored from a person's first meal, whatever the rivals eat", () => {
  const arena = pose([{ x: 300, y: 450, heading: 0 }, { x: 300, y: 200, heading: 0 }]);
  const world = new ArenaWorld(open().world.options, arena);
  const scoredAfterMeal = (y: number) => {
    addPellet(arena, { x: 305, y }, SMALL, 1);
    play(arena, 1);
    return world.judge().standings[0].hasScored;
  };
  assert.deepEqual([scoredAfterMeal(200), scoredAfterMeal(450)], [false, true]);
});
