import assert from "node:assert/strict";
import { ROUTE } from "../../engine/levels/campaign/route.ts";
import { DEFAULT_SETTINGS, patched, type SettingsPatch } from "../../engine/store/settings.ts";
import { mealOf, nibbleOf } from "../../ui/page/sound/effects.ts";
import { loudnessOf, turnedBus } from "../../ui/page/sound/mod.ts";
import { moodOf } from "../../ui/page/sound/mood.ts";
import { Band, Conductor, PIECES } from "../../ui/page/sound/music/mod.ts";
import { barOf, chordAt, lengthOf } from "../../ui/page/sound/music/piece.ts";
import { pitchOf, readLine, wordsOf } from "../../ui/page/sound/notation.ts";
import type { Speaker } from "../../ui/page/sound/speaker.ts";
import type { Tune } from "../../ui/page/sound/synth.ts";
import { Table } from "../session/table.ts";

const G_MAJOR = wordsOf("G4 A4 B4 C4 D4 E4 F#4").map((name) => pitchOf(name) % 12);

Deno.test("every piece is in key, in whole phrases, and its melody fits its bars and chords", () => {
  for (const [name, piece] of Object.entries(PIECES)) {
    const bars = piece.parts[0].line.split("|");
    assert.equal(bars.length, lengthOf(piece), name);
    assert.equal(bars.length % 8, 0, name);
    assert.equal(new Set(bars.map((bar) => wordsOf(bar).length)).size, 1, name);
    for (const [index, bar] of bars.entries()) {
      const where = `${name}, bar ${index + 1}`;
      const { notes } = barOf(piece, index, 4);
      assert.ok(notes.every(({ pitch }) => G_MAJOR.includes(pitch % 12)), where);
      // Other notes may pass, but one that begins a bar or is held belongs to the chord.
      const stressed = readLine(bar).filter(({ at, steps }) => at === 0 || steps > 2);
      for (const { word, at } of stressed) {
        const chord = chordAt(piece, index, at / wordsOf(bar).length);
        assert.ok(chord.some((pitch) => (pitchOf(word) - pitch) % 12 === 0), `${where}: ${word}`);
      }
    }
  }
});

Deno.test("a chain climbs for twelve meals, and then stays near the top", () => {
  const top = ({ notes }: Tune) => notes.at(-1)!.pitch;
  const pitches = Array.from({ length: 99 }, (_, at) => top(mealOf(at + 1)));
  assert.ok(pitches.slice(1, 12).every((pitch, at) => [1, 2].includes(pitch - pitches[at])));
  assert.ok(pitches.slice(12).every((pitch) => pitch >= pitches[7] && pitch <= pitches[11]));
  assert.ok(pitches.every((pitch) => G_MAJOR.includes(pitch % 12)));
  assert.deepEqual([13, 14].map(nibbleOf), [1, 2].map(nibbleOf));
});

Deno.test("each chapter has its own piece, and no level falls back on the meadow's", () => {
  const { frame, status } = new Table({ mode: "campaign" });
  const pieces = ROUTE.map((stage) =>
    moodOf(frame, { ...status, options: { ...status.options, stage } }).piece
  );
  assert.deepEqual([0, 18, 37, 48].map((at) => pieces[at]), ["garden", "town", "wilds", "depths"]);
  assert.ok(!pieces.includes("meadow"));
});

Deno.test("the layers join one by one as a snake grows", () => {
  const table = new Table({ seed: 1, width: 10, height: 10 }, { autopilot: true });
  const layers = Array.from({ length: 800 }, () => moodOf(table.ticks(1).frame, table.status))
    .map(({ layers }) => layers);
  assert.deepEqual([...new Set(layers)], [0, 1, 2, 3, 4]);
  for (const mode of ["wrap", "versus", "campaign", "arena", "swarm"] as const) {
    const { frame, status } = new Table({ mode });
    assert.equal(moodOf(frame, status).layers, 0, mode);
  }
});

Deno.test("a run has the piece of each land, and a boss's for as long as that has a heart", () => {
  const table = new Table({ mode: "run", seed: 1 }, { autopilot: true });
  const pieces = new Set<string>();
  while (table.phase !== "over" && pieces.size < 4) {
    const { piece } = moodOf(table.wait(200).frame, table.status);
    const { land, boss } = table.frame.view.run!;
    assert.equal(piece, boss?.hearts ? "boss" : land);
    pieces.add(piece);
  }
  assert.ok(pieces.has("boss"));
});

Deno.test("a layer fades in, a pause repeats its bar, and a new game takes the next phrase", () => {
  const conductor = new Conductor();
  const assertNext = (asked: number, index: number, layers: number) =>
    assert.deepEqual(
      conductor.nextBar({ piece: "town", layers: asked }).tune,
      barOf(PIECES.town, index, layers),
    );
  assertNext(0, 0, 0);
  assertNext(3, 1, 0.5);
  conductor.pause();
  assertNext(3, 1, 1);
  conductor.endGame();
  conductor.endGame();
  assertNext(0, 4, 0);
  assert.deepEqual(conductor.nextBar({ piece: "boss", layers: 0 }).tune, barOf(PIECES.boss, 0, 0));
});

Deno.test("the band plays each bar just in time, and writes over none that still sounds", async () => {
  const buffers = new Map<{ duration: number }, number>();
  const leads: number[] = [];
  const enough = Promise.withResolvers<void>();
  const speaker = {
    now: 0,
    wake() {},
    synthesise(tune: Tune, _channels: number, spare?: { duration: number }) {
      if (spare && buffers.get(spare)! > speaker.now) enough.reject(new Error("It still sounds"));
      return spare ?? { duration: tune.seconds };
    },
    start(_bus: string, { buffer }: { buffer: { duration: number } }, when: number) {
      buffers.set(buffer, when + buffer.duration);
      if (leads.push(when - speaker.now) === 300) enough.resolve();
      return () => {};
    },
  };
  const band = new Band(speaker as unknown as Speaker);
  const realTimeout = setTimeout;
  Object.assign(globalThis, {
    setTimeout(then: () => void, ms: number) {
      speaker.now += ms / 1000;
      then();
    },
  });
  band.play({ piece: "meadow", layers: 4 });
  await enough.promise.finally(() => {
    band.stop(true);
    globalThis.setTimeout = realTimeout;
  });
  assert.ok(leads.every((lead) => lead > 0 && lead < 1.2));
  assert.ok(buffers.size <= 3, `${buffers.size} buffers`);
});

Deno.test("the volume and the switches govern both buses, and each has its share", () => {
  const loudness = (...patches: SettingsPatch[]) => {
    const settings = patches.reduce(patched, { ...DEFAULT_SETTINGS, volume: 100 });
    return [loudnessOf("music", settings), loudnessOf("effects", settings)];
  };
  assert.deepEqual(loudness({ volume: 50 }), [0.25, 0.25]);
  assert.deepEqual(loudness({ music: false, volumes: { music: 50 } }), [0, 1]);
  assert.deepEqual(loudness({ muted: true }), [0, 0]);
  assert.deepEqual(loudness({ volumes: { music: 50 } }, { volumes: { effects: 0 } }), [0.25, 0]);
});

Deno.test("a new volume is heard on its own bus, and muting is not", () => {
  const turned = (patch: SettingsPatch, from: SettingsPatch = {}) => {
    const before = patched(DEFAULT_SETTINGS, from);
    return turnedBus(before, patched(before, patch));
  };
  assert.equal(turned({ volume: 70 }), "effects");
  assert.equal(turned({ volumes: { music: 50 } }), "music");
  assert.equal(turned({ volume: 70 }, { volumes: { effects: 0 } }), "music");
  const silent = [{ music: false }, { muted: true }, { name: "Ada" }].map((patch) => turned(patch));
  assert.deepEqual(
    [...silent, turned({ muted: false }, { muted: true })],
    Array(4).fill(undefined),
  );
});
