import assert from "node:assert/strict";
import type { Frame } from "../engine/match/frame.ts";
import { resolveOptions } from "../engine/options/modes.ts";
import { canPlaySound } from "../ui/desktop/window/audio.ts";
import { Cues } from "../ui/page/sound/cues.ts";
import { EFFECTS } from "../ui/page/sound/effects.ts";
import { MUSIC } from "../ui/page/sound/music.ts";
import { mixTune, phrase, pitchOf, type Tune } from "../ui/page/sound/synth.ts";

const RATE = 22050;
const SINE = [[1, 1, 0]] as const;

function samplesOf(tune: Tune) {
  const samples = new Float32Array(Math.round(tune.seconds * RATE));
  Array.from(mixTune(tune, samples, RATE));
  return samples;
}

const peakOf = (samples: Float32Array) =>
  samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
const music = samplesOf(MUSIC);

Deno.test("a phrase is read with its holds and rests", () => {
  const notes = phrase("C4 - . | F#4 Bb2 - -", { voice: SINE, loudness: 1, step: 1, ring: 0 });
  assert.deepEqual(notes.map(({ pitch, start, length }) => [pitch, start, length]), [[60, 0, 2], [
    66,
    3,
    1,
  ], [46, 4, 3]]);
});

Deno.test("A4 has 440 waves a second", () => {
  const note = { voice: SINE, pitch: pitchOf("A4"), start: 0, length: 1, loudness: 1 };
  const samples = samplesOf({ notes: [note], seconds: 1 });
  assert.equal(samples.filter((x, at) => x > 0 && samples[at - 1] <= 0).length, 440);
});

Deno.test("each effect can be heard, and begins and ends without a click", () => {
  for (const [name, effect] of Object.entries(EFFECTS)) {
    const samples = samplesOf(effect), peak = peakOf(samples);
    assert.ok(peak > 0.1, name);
    assert.ok(peakOf(samples.subarray(0, 3)) < peak / 50, name);
    assert.equal(peakOf(samples.subarray(-100)), 0, name);
  }
});

Deno.test("the music and any two effects together do not clip", () => {
  const [first, second] = Object.values(EFFECTS).map(samplesOf).map(peakOf).sort((a, b) => b - a);
  assert.ok(peakOf(music) > 0.1);
  assert.ok(peakOf(music) + first + second < 1, `${[peakOf(music), first, second]}`);
});

Deno.test("the music sounds across its seam as if it had been played twice", () => {
  const again = MUSIC.notes.map((note) => ({ ...note, start: note.start + MUSIC.seconds }));
  const notes = [...MUSIC.notes, ...again].filter(({ start }) =>
    Math.abs(start - MUSIC.seconds) < 2
  );
  const twice = samplesOf({ notes, seconds: 2 * MUSIC.seconds });
  const around = twice.subarray(music.length - 1000, music.length + 1000);
  assert.ok(peakOf(around.subarray(950, 1000)) > 0.001);
  assert.ok(peakOf(around.map((x, at) => x - music.at(at - 1000)!)) < 1e-4);
});

const ALIVE = { death: null }, DEAD = { death: "wall" };

/** As much of a frame as the cues look at. An event is written `ate 0`. */
function frame(phase: string, events: string[] = [], view = {}, rest = {}) {
  const happened = events.map((event) => event.split(" ")).map(([kind, id]) => ({
    kind,
    snake: +id,
  }));
  const usual = { kind: "grid", outcome: "playing", winner: null, snakes: [ALIVE], followed: [0] };
  const whole = { ...usual, events: happened, ...view };
  return { phase, pace: 1, view: whole, ...rest } as unknown as Frame;
}

/** The effects of frames that follow one in play, `apart` milliseconds from each other. */
function heard(
  choices: Parameters<typeof resolveOptions>[0],
  frames: Frame[],
  apart = 120,
  best = 0,
) {
  const options = resolveOptions(choices, { seed: 1, today: "2026-01-01" });
  const cues = new Cues(frame("playing"));
  const seats = Array.from({ length: options.players }, (_, id) => ({ snakes: [id], own: true }));
  const status = { options, seats, best } as never;
  return frames.flatMap((next, at) => cues.take({ ...next }, status, at * apart));
}

Deno.test("people's snakes are heard, and the computer's are not", () => {
  const frames = ["ate 0", "ate 1", "ate 2", "bonus 1", "died 2", "revived 0", "died 0"]
    .map((event) => frame("playing", [event]));
  assert.deepEqual(heard({ mode: "rivals", players: 2 }, frames), ["eat", "eat", "bonus", "die"]);
  assert.deepEqual(heard({ mode: "rivals", players: 0 }, frames), []);
  const arena = frame("playing", ["ate 0", "ate 0", "died 1"], { kind: "arena" });
  assert.deepEqual(heard({ mode: "arena" }, [arena]), ["nibble"]);
});

Deno.test("a meal on every frame of a hurried second is heard three times", () => {
  const meals = (pace: number) => Array(60).fill(frame("playing", ["ate 0"], {}, { pace }));
  assert.equal(heard({}, meals(16), 16).length, 3);
  assert.equal(heard({ speed: 16 }, meals(1), 16).length, 3);
  assert.equal(heard({}, meals(1)).length, 60);
});

Deno.test("each ending has its sound, once", () => {
  const won = frame("over", [], { outcome: "won" });
  assert.deepEqual(heard({}, [won, won]), ["win"]);
  assert.deepEqual(heard({}, [frame("over", ["died 0"], { outcome: "over", snakes: [DEAD] })]), [
    "die",
  ]);
  assert.deepEqual(heard({}, [frame("over", [], { outcome: "won", ending: "full" })]), ["fanfare"]);
  const duel = { outcome: "over", winner: 1, snakes: [DEAD, ALIVE] };
  const round = [
    frame("between", ["died 0"], duel),
    frame("paused", [], duel),
    frame("between", [], duel),
  ];
  assert.deepEqual(heard({ mode: "versus" }, round), ["die", "round"]);
  assert.deepEqual(heard({ mode: "versus" }, [frame("over", ["died 0"], duel)]), ["die", "win"]);
  assert.deepEqual(heard({ mode: "rivals" }, [frame("over", ["died 0"], duel)]), ["die"]);
});

Deno.test("passing the best score is heard once, and not in a first game", () => {
  const meals = [1, 2, 3, 4].map((score) => frame("playing", [], { snakes: [{ score }] }));
  assert.deepEqual(heard({}, meals, 120, 2), ["best"]);
  assert.deepEqual(heard({}, meals, 120, 0), []);
});

Deno.test("a replay is heard while it plays, but not while it is wound", () => {
  const meal = (phase: string) => frame(phase, ["ate 0"], {}, { replay: { tick: 1, ticks: 9 } });
  assert.deepEqual(heard({}, [meal("playing"), frame("paused"), meal("paused"), meal("over")]), [
    "eat",
  ]);
});

Deno.test("sound needs an output and its plugins, on Linux alone", () => {
  const plugins = (...names: string[]) => ({
    "/usr/lib64/gstreamer-1.0": names.map((name) => `libgst${name}.so`),
  });
  const pipeline = ["coreelements", "app", "audioconvert", "audioresample", "autodetect"];
  const all = plugins(...pipeline, "pulseaudio", "alsa"), server = { "/run/me/pulse": ["native"] };
  const can = (folders: Record<string, string[]>, env = {}, os = "linux") =>
    canPlaySound({
      os,
      arch: "x86_64",
      env: { XDG_RUNTIME_DIR: "/run/me", ...env },
      list: (folder) => folders[folder] ?? [],
    });

  assert.ok(can({}, {}, "darwin"));
  assert.ok(can({ ...all, ...server }));
  assert.ok(can({ ...all, "/dev/snd": ["pcmC0D0p"] }));
  assert.ok(
    can({ ...all, "/mnt/wslg": ["PulseServer"] }, { PULSE_SERVER: "unix:/mnt/wslg/PulseServer" }),
  );
  assert.ok(!can(all));
  assert.ok(!can({ ...all, "/dev/snd": ["timer", "pcmC0D0c"] }));
  assert.ok(!can({ ...all, ...server }, { PULSE_SERVER: "unix:/gone/native" }));
  assert.ok(!can({ ...all, ...server }, { GST_PLUGIN_SYSTEM_PATH: "" }));
  assert.ok(!can({ ...plugins(...pipeline, "alsa"), ...server }));
  assert.ok(!can({ ...plugins("pulseaudio"), ...server }));
});
