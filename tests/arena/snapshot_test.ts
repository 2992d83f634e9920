import assert from "node:assert/strict";
import { ArenaWorld } from "../../engine/match/worlds/arena_world.ts";
import { open, pelletsOf } from "./poses.ts";

const stored = (world: ArenaWorld) => JSON.parse(JSON.stringify(world.snapshot()));
const repacked = (text: string, change: (numbers: Float64Array) => Float64Array) =>
  new Uint8Array(change(new Float64Array(Uint8Array.fromBase64(text).buffer)).buffer).toBase64();

for (const choices of [{ rivals: 20, shed: true }, { mode: "swarm", rivals: 12 }] as const) {
  Deno.test(`a restored ${choices.mode ?? "arena"} plays on exactly as the game does`, () => {
    const { world, arena, controls, advance } = open(choices);
    advance(1200);
    assert(arena.remains.size > 0);
    const restored = ArenaWorld.restored(world.options, stored(world));
    for (let tick = 0; tick < 2000; tick++) {
      const moves = controls.moves();
      world.step(moves);
      restored.step(moves);
      assert.deepEqual(restored.arena.events, arena.events);
    }
    assert.deepEqual(restored.arena.snakes, arena.snakes);
    assert.deepEqual(pelletsOf(restored.arena), pelletsOf(arena));
    assert.deepEqual(restored.arena.marks.all(), arena.marks.all());
    assert.deepEqual(restored.report(), world.report());
  });
}

Deno.test("a person who has died stays dead, and out of the way, in a restored game", () => {
  const { world, arena, advance } = open({ players: 2, rivals: 0 });
  arena.snakes[1].heading = 108;
  while (!arena.snakes.some(({ death }) => death)) advance();
  const restored = ArenaWorld.restored(world.options, stored(world)).arena;
  assert.equal(restored.outcome, "playing");
  assert.deepEqual([restored.snakes, restored.marks.all()], [arena.snakes, arena.marks.all()]);
});

Deno.test("a snapshot that is damaged, or is of another game, is refused", () => {
  const { world, advance } = open();
  advance(100);
  const damages = [
    (data) => data.snakes.pop(),
    (data) => data.snakes[0].trail = "",
    (data) => data.snakes[0].heading = 432,
    (data) => data.snakes[0].death = "wall",
    (data) => data.marks = repacked(data.marks, (numbers) => numbers.slice(2)),
    (data) => data.marks = repacked(data.marks, (numbers) => numbers.copyWithin(0, 2, 4)),
    (data) => data.pellets = repacked(data.pellets, (numbers) => numbers.with(4, 99)),
    (data) => data.pellets = repacked(data.pellets, (numbers) => numbers.with(1, NaN)),
    (data) => data.pellets = repacked(data.pellets, (numbers) => numbers.slice(0, -1)),
    (data) => data.pellets = "?",
    (data) => delete data.random,
  ] satisfies ((data: ReturnType<typeof stored>) => unknown)[];
  for (const damage of damages) {
    const data = stored(world);
    damage(data);
    assert.throws(() => ArenaWorld.restored(world.options, data), /snapshot/, String(damage));
  }
  assert.throws(() => ArenaWorld.restored(world.options, null), /snapshot/);
});
