import assert from "node:assert/strict";
import { distance } from "../../engine/arena/geometry.ts";
import { segmentsOf } from "../../engine/arena/snake.ts";
import { OPENING, SIGHT, zoomOf } from "../../engine/arena/view.ts";
import { Camera } from "../../ui/page/arena/camera.ts";
import { Playhead } from "../../ui/page/arena/painter.ts";
import { ArenaScene } from "../../ui/page/arena/scene.ts";
import { open, pelletsOf } from "./poses.ts";

const ids = (items: Iterable<{ id: number }>) => new Set(Array.from(items, ({ id }) => id));

for (const rivals of [6, 60]) {
  Deno.test(`views add up to what is in sight, with ${rivals} snakes and steps between`, () => {
    const { viewer, arena, advance } = open({ rivals, shed: true }), scene = new ArenaScene();
    for (let turn = 0; turn < 300; turn++) {
      advance(1 + turn % 13);
      scene.apply(JSON.parse(JSON.stringify(viewer.view(false))));
      const { head } = arena.snakes[0];
      const zoom = arena.tick < OPENING.steps ? OPENING.zoom : 1;
      const isSeen = ({ x, y }: typeof head) =>
        rivals === 6 ||
        Math.abs(x - head.x) <= zoom * SIGHT.x && Math.abs(y - head.y) <= zoom * SIGHT.y;
      assert.deepEqual(ids(scene.pellets.values()), ids(pelletsOf(arena).filter(isSeen)));
      const seen = arena.snakes.filter(({ trail }) => trail.some(isSeen));
      assert.deepEqual(new Set(scene.snakes.keys()), ids(seen));
      for (const snake of seen) {
        const drawn = scene.bodyAt(scene.snakes.get(snake.id)!, arena.tick);
        const gaps = segmentsOf(snake).map((segment, at) => distance(segment, drawn[at]));
        assert(gaps.pop()! <= 8.2 && gaps.every((gap) => gap < 0.2), `snake ${snake.id}`);
      }
    }
  });
}

Deno.test("with 200 rivals a step's view stays small, and ranks the top ten and the first", () => {
  const { world, viewer, advance } = open({ rivals: 200 });
  advance(301);
  viewer.view(false);
  advance();
  const view = viewer.view(false), lengths = world.scores().sort((a, b) => b - a);
  assert(JSON.stringify(view).length < 3000);
  assert.deepEqual(view.ranking.slice(0, 10).map((rank) => rank[2]), lengths.slice(0, 10));
  assert.equal(view.ranking.filter(([, snake]) => snake === 0).length, 1);
});

Deno.test("a page that joins late has the picture within a second, or when the game stops", () => {
  const { viewer, advance } = open(), scene = new ArenaScene();
  viewer.view(true);
  advance(5);
  scene.apply(viewer.view(false));
  assert.equal(scene.snakes.size, 0);
  assert(viewer.view(false).whole, "a second view of one step");
  advance(55);
  scene.apply(viewer.view(false));
  assert.equal(scene.snakes.size, 6);
});

Deno.test("a following camera shows nothing that views leave out, in any window", () => {
  for (const [width, height] of [[550, 550], [3000, 400], [300, 2000]]) {
    for (const zoom of [zoomOf("arena", 8), zoomOf("swarm", 8), zoomOf("swarm", 30)]) {
      const { right, bottom } = Camera.on({ width, height }, { x: 0, y: 0 }, zoom);
      assert(right < zoom * SIGHT.x - 30 && bottom < zoom * SIGHT.y - 30);
    }
  }
});

for (const [hertz, speed] of [[60, 1], [144, 1], [60, 4], [60, 0.5]]) {
  Deno.test(`uneven views play evenly at ${hertz} Hz and speed ${speed}, and come to rest`, () => {
    const playhead = new Playhead(), frame = 1000 / hertz;
    const arrival = (tick: number) => tick * 1000 / 60 / speed + tick * 7 % 9 / speed;
    let heard = 0;
    for (let now = 0; now < 4000; now += frame) {
      while (arrival(heard + 1) <= Math.min(now, 3000)) playhead.hear(++heard, arrival(heard));
      const before = playhead.tick;
      playhead.advance(now);
      const pace = (playhead.tick - before) / (speed * 60 / hertz);
      if (now > 1500 && now < 2900) assert(Math.abs(pace - 1) < 0.15, `pace ${pace} at ${now}`);
    }
    assert.deepEqual([playhead.tick, playhead.isMoving], [heard, false]);
  });
}

Deno.test("views of every second step, 20 ms early or late, still play evenly", () => {
  const playhead = new Playhead();
  const arrival = (tick: number) => tick * 1000 / 60 + (tick * 17 % 41 - 20);
  let heard = 0;
  for (let now = 0; now < 4000; now += 1000 / 60) {
    while (arrival(heard + 2) <= now) playhead.hear(heard += 2, arrival(heard));
    const before = playhead.tick;
    playhead.advance(now);
    if (now > 2000) assert(Math.abs(playhead.tick - before - 1) < 0.3, `at ${now}`);
  }
});

Deno.test("a person who dies while others play on is still drawn, with the body that they had", () => {
  const { viewer, arena, advance } = open({ mode: "swarm", players: 2, rivals: 0 });
  const scene = new ArenaScene();
  arena.snakes[1].heading = 108;
  while (!arena.snakes[0].death) {
    advance();
    scene.apply(viewer.view(false));
  }
  const drawn = scene.bodyAt(scene.snakes.get(0)!, arena.tick);
  assert.equal(arena.outcome, "playing");
  assert(segmentsOf(arena.snakes[0]).every((at, index) => distance(at, drawn[index]) <= 8.2));
});
