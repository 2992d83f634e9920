/** Nobody listens here, so the samples are looked at for all that would hurt an ear. */
import assert from "node:assert/strict";
import { later, minuteOf, RATE, render } from "../../scripts/render_sound.ts";
import { Cues, soundOf } from "../../ui/page/sound/cues.ts";
import { BOOST, EFFECTS, mealOf, nibbleOf } from "../../ui/page/sound/effects.ts";
import type { PieceName } from "../../ui/page/sound/mood.ts";
import { PIECES } from "../../ui/page/sound/music/mod.ts";
import { barOf } from "../../ui/page/sound/music/piece.ts";
import { phrase } from "../../ui/page/sound/notation.ts";
import { type Note, type Tune, tuneOf } from "../../ui/page/sound/synth.ts";
import { Table } from "../session/table.ts";

const SINE = { tones: [[1, 1, 0]] } as const;
const MEALS = Array.from({ length: 12 }, (_, at) => mealOf(at + 1));
const LOUDEST_MUSIC = 0.32;
const CLICK = 0.004;

const mono = (tune: Tune) => render(tune, 1)[0];

function peakOf(samples: Float32Array) {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return peak;
}

function decibelsOf(samples: Float32Array) {
  let sum = 0;
  for (let at = 0; at < samples.length; at++) sum += samples[at] ** 2;
  return 10 * Math.log10(sum / samples.length);
}

/** The fourth difference leaves little of any musical pitch, and triples a sudden step. */
function clickOf(x: Float32Array) {
  let most = 0;
  for (let at = 4; at < x.length; at++) {
    const difference = x[at] - 4 * x[at - 1] + 6 * x[at - 2] - 4 * x[at - 3] + x[at - 4];
    most = Math.max(most, Math.abs(difference) / 3);
  }
  return most;
}

/** Noise is all steps, and a bright overtone looks like them. Both have their note's edges. */
function dulled({ notes, seconds }: Tune): Tune {
  const dull = notes.map((note) => {
    const tones = note.voice.tones?.filter(([multiple]) => multiple <= 2.1);
    return { ...note, voice: { ...note.voice, tones, noise: [] } };
  });
  return { notes: dull, seconds };
}

Deno.test("a phrase is read with its holds and rests", () => {
  const notes = phrase("C4 - . F#4 Bb2 - -", { voice: SINE, loudness: 1, step: 1, ring: 0 });
  assert.deepEqual(
    notes.map(({ pitch, start, length }) => [pitch, start, length]),
    [[60, 0, 2], [66, 3, 1], [46, 4, 3]],
  );
});

Deno.test("A4 has 440 waves a second, and a click in it is found", () => {
  const samples = mono(tuneOf(...phrase("A4", { voice: SINE, loudness: 0.05, step: 1, ring: 0 })));
  assert.equal(samples.filter((x, at) => x > 0 && samples[at - 1] <= 0).length, 440);
  assert.ok(clickOf(samples) < CLICK / 100);
  assert.ok(clickOf(samples.fill(0, RATE / 2 + 10)) > CLICK);
});

for (const name of Object.keys(PIECES) as PieceName[]) {
  Deno.test(`a minute of ${name} neither clips, clicks nor jumps in loudness`, () => {
    const minute = minuteOf(name), bar = Math.round(PIECES[name].bar * RATE);
    for (const samples of render(minute)) {
      assert.ok(peakOf(samples) < LOUDEST_MUSIC, `peak ${peakOf(samples)}`);
      const levels = Array.from(
        { length: Math.floor(60 * RATE / bar) },
        (_, at) => decibelsOf(samples.subarray(at * bar, (at + 1) * bar)),
      );
      // The same range for all, so that no world is louder than the last.
      assert.ok(levels.every((level) => level > -32 && level < -25), `${levels}`);
      assert.ok(levels.slice(1).every((level, at) => Math.abs(level - levels[at]) < 3.5));
    }
    assert.ok(clickOf(mono(dulled(minute))) < CLICK);
  });

  Deno.test(`each layer of ${name} can be heard beside the melody and the bass`, () => {
    const piece = PIECES[name];
    const levelOf = (layer: number) => {
      const alone = { ...piece, parts: piece.parts.filter((part) => part.layer === layer) };
      return decibelsOf(mono({ ...barOf(alone, 3, 4), seconds: piece.bar }));
    };
    const under = [1, 2, 3, 4].map((layer) => levelOf(0) - levelOf(layer));
    assert.ok(under.every((decibels) => decibels > 2 && decibels < 18), `${under}`);
  });
}

Deno.test("each effect can be heard, and has no click at either end or between", () => {
  const all = [...Object.entries({ ...EFFECTS, nibble: nibbleOf(1) }), ...Object.entries(MEALS)];
  for (const [name, effect] of all) {
    const samples = mono(effect), peak = peakOf(samples);
    assert.ok(peak > 0.1 && peak < 0.36, `${name}: ${peak}`);
    assert.ok(peakOf(samples.subarray(0, 3)) < peak / 50, name);
    assert.equal(peakOf(samples.subarray(-100)), 0, name);
    assert.ok(clickOf(mono(dulled(effect))) < CLICK, name);
  }
});

Deno.test("the loudest music and any two effects together do not clip", () => {
  const peaks = [...Object.values(EFFECTS), ...MEALS].map(mono).map(peakOf).sort((a, b) => b - a);
  assert.ok(LOUDEST_MUSIC + peaks[0] + peaks[1] < 1, `${peaks}`);
});

Deno.test("nor do they clip in the busiest game, a run with all its boons", () => {
  const table = new Table({ mode: "run", seed: 1 }, { autopilot: true });
  const cues = new Cues(table.frame, table.status), notes: Note[] = [];
  table.session.connect((update) => {
    if (update.type !== "frame") return;
    const { time } = table.clock;
    for (const cue of cues.take(update.frame, table.status, time)) {
      notes.push(...later(soundOf(cue), time / 1000));
    }
  });
  table.wait(300_000);
  const peak = peakOf(render(tuneOf(...notes), 1, RATE / 2)[0]);
  assert.ok(notes.length > 200 && LOUDEST_MUSIC + peak < 1, `${peak}`);
});

Deno.test("the hum goes round with no click and no dip", () => {
  const once = mono(dulled(BOOST)), twice = Float32Array.from([...once, ...once]);
  const around = (at: number) => decibelsOf(twice.subarray(at - RATE / 8, at + RATE / 8));
  assert.ok(clickOf(twice) < CLICK / 10);
  assert.ok(Math.abs(around(RATE) - around(RATE / 2)) < 0.5);
});

Deno.test("a blast and a near miss are mostly noise", () => {
  for (const effect of [EFFECTS.blast, EFFECTS.nearMiss]) {
    assert.ok(decibelsOf(mono(effect)) - decibelsOf(mono(dulled(effect))) > 3);
  }
});
