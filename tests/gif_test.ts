import assert from "node:assert/strict";
import { isChecked, pointOf, RIGHT } from "../engine/grid/cells.ts";
import type { GridView } from "../engine/grid/view.ts";
import { Game } from "../engine/match/game.ts";
import { Replay } from "../engine/match/replay.ts";
import { loadRuns } from "../engine/match/worlds/mod.ts";
import { abilitiesOf, resolveOptions } from "../engine/options/modes.ts";
import { type Choices, MODE_NAMES } from "../engine/options/options.ts";
import { themeFor } from "../ui/art/themes/themes.ts";
import { encodeGif } from "../ui/gif/encode.ts";
import { Scene } from "../ui/model/scene/scene.ts";
import { distance, framesOf } from "./art/pixels.ts";

await loadRuns();

const SMALL = { width: 8, height: 6 };

function gameOf(choices: Choices) {
  return new Game(resolveOptions(choices, { seed: 1, today: "2026-01-01" }));
}

/** The autopilot steers the first snake, and other people go straight on. */
function record(choices: Choices, ticks: number) {
  const game = gameOf(choices);
  if (game.controls.handover) game.controls.handover.engaged = true;
  while (game.log.ticks < ticks && game.world.pulse() !== "over") game.advance();
  return game.recording();
}

const delaysOf = (gif: Uint8Array) => Array.from(framesOf(gif), ({ delay }) => delay);

Deno.test("every grid mode, and the smallest and largest boards, make a GIF", async () => {
  const modes = MODE_NAMES.filter((mode) => abilitiesOf({ mode }).cells).map((mode) => ({ mode }));
  const extremes = [{ width: 4, height: 4 }, { width: 4, height: 128 }, { width: 128, height: 4 }];
  for (const choices of [...modes, ...extremes]) {
    assert.ok(delaysOf(await encodeGif(record(choices, 1), "mode")).length >= 2);
  }
  assert.equal(delaysOf(await encodeGif(record(SMALL, 0), "lcd")).length, 1);
});

Deno.test("at every tick, each cell of the GIF has the colour of what is in it", async () => {
  const recording = record({ ...SMALL, food: 3, length: 6, speed: 60 }, 25);
  const theme = themeFor("mode", "classic");
  const [skin] = theme.snakes;
  const replay = new Replay(recording);
  const scene = new Scene();
  const seen = new Set();
  for (const { colour, width } of framesOf(await encodeGif(recording, "mode"))) {
    const view = replay.world.viewer().view(true) as GridView;
    const side = width / view.width;
    for (const cell of scene.apply(view)) {
      const [x, y] = pointOf(view, cell);
      const look = scene.look(cell);
      const points = [0.3, 0.4, 0.5, 0.6, 0.7];
      const colours = points.flatMap((across) =>
        points.map((down) => colour((x + across) * side, (view.height - y - down) * side))
      );
      const floor = isChecked(scene, cell) ? theme.checker : theme.empty;
      const { wall, food } = theme;
      const body = skin.shades[look.shade ?? 0];
      const kinds: Record<string, string> = { wall, food, empty: floor, head: skin.head, body };
      const wanted = kinds[look.kind];
      // A waiting snake, an open mouth and a tongue reach into the cells beside the head.
      const [headX, headY] = pointOf(view, view.snakes[0].head);
      const away = Math.abs(x - headX) + Math.abs(y - headY);
      if (view.tick === 0 ? away <= 3 : away === 1) continue;
      const nearest = Math.min(...colours.map((found) => distance(found, wanted)));
      assert.ok(
        nearest < (look.kind === "wall" ? 40 : 14),
        `tick ${view.tick}: ${look.kind} ${cell}`,
      );
      seen.add(look.kind);
    }
    replay.step();
  }
  assert.deepEqual(seen, new Set(["wall", "empty", "food", "head", "body"]));
});

Deno.test("a GIF glides, in the player's own colours", async () => {
  const game = gameOf({ ...SMALL, speed: 160 });
  game.advance([RIGHT]);
  game.advance([RIGHT]);
  const looks = [{ colour: "blue" as const }];
  const { head } = themeFor("mode", "classic", { looks }).snakes[0];
  const noses: number[] = [];
  for (const { colour } of framesOf(await encodeGif(game.recording(), "mode", { looks }))) {
    noses.push([...Array(320).keys()].findLast((x) => distance(colour(x, 3.5 * 32), head) < 14)!);
  }
  // A cell has 32 pixels, and is crossed in four frames. The jaw adds a little, and takes it back.
  const steps = noses.slice(2).map((nose, at) => nose - noses[at + 1]);
  assert.equal(steps.length, 7);
  assert.ok(steps.every((step) => step >= 4 && step <= 12), `${steps}`);
});

Deno.test("a short game keeps its speed, dwells on its end, and repeats little", async () => {
  const frames = [...framesOf(await encodeGif(record({}, 4), "retro"))];
  assert.deepEqual(frames.map(({ delay }) => delay), [720, 120, 120, 120, 2500]);
  assert.ok(frames[1].area < frames[0].area / 100);
  const gliding = delaysOf(await encodeGif(record(SMALL, 2), "mode"));
  assert.deepEqual(gliding, [720, 40, 40, 40, 40, 40, 2420]);
});

Deno.test("a long game is sped up to a minute, and lets timers run meanwhile", async () => {
  const recording = record({ width: 10, height: 10, speed: 2000 }, 300);
  const progress: number[] = [];
  let turns = 0;
  const timer = setInterval(() => turns++);
  const gif = await encodeGif(recording, "retro", { onProgress: (done) => progress.push(done) });
  clearInterval(timer);
  assert.equal(Math.round(delaysOf(gif).reduce((sum, delay) => sum + delay) / 1000), 63);
  assert.ok(turns > 0);
  assert.ok(progress.length > 1 && progress.at(-1)! <= 1);
  assert.deepEqual(progress, progress.toSorted((a, b) => a - b));
});

Deno.test("ticks too quick for a GIF share frames", async () => {
  const delays = delaysOf(await encodeGif(record({ ...SMALL, speed: 10 }, 50), "mode"));
  assert.equal(delays.length, 11);
  assert.ok(delays.every((delay) => delay >= 50));
});

Deno.test("a GIF can be called off", async () => {
  const stop = new AbortController();
  const watch = { signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(encodeGif(record(SMALL, 50), "mode", watch), { name: "AbortError" });
});

Deno.test("a GIF ends with its game, however many ticks the recording claims", async () => {
  const game = gameOf(SMALL);
  while (game.world.pulse() !== "over") game.advance([RIGHT]);
  const honest = game.recording();
  const padded = { ...honest, ticks: 2e9 };
  assert.deepEqual(await encodeGif(padded, "retro"), await encodeGif(honest, "retro"));
});
