/** `deno task sound [FOLDER]`: writes a minute of each piece, and the effects, as WAV files. */
import { BOOST, EFFECTS, mealOf, nibbleOf } from "../ui/page/sound/effects.ts";
import type { PieceName } from "../ui/page/sound/mood.ts";
import { Conductor, PIECES } from "../ui/page/sound/music/mod.ts";
import { type Channels, mixTune, type Note, type Tune, tuneOf } from "../ui/page/sound/synth.ts";

export const RATE = 44100;
const LAYER_SECONDS = 11;

export function render(tune: Tune, channelCount = 2, rate = RATE): Channels {
  const length = Math.round(tune.seconds * rate);
  const channels = Array.from({ length: channelCount }, () => new Float32Array(length));
  Array.from(mixTune(tune, channels, rate));
  return channels;
}

export function later({ notes }: Tune, seconds: number): Note[] {
  return notes.map((note) => ({ ...note, start: note.start + seconds }));
}

/** A minute of a piece, as a game plays it whose snake earns every layer in that time. */
export function minuteOf(piece: PieceName): Tune {
  const conductor = new Conductor();
  const notes: Note[] = [];
  for (let time = 0; time < 60;) {
    const layers = Math.min(4, Math.floor(time / LAYER_SECONDS));
    const { tune, seconds } = conductor.nextBar({ piece, layers });
    notes.push(...later(tune, time));
    time += seconds;
  }
  return tuneOf(...notes);
}

/** A long chain of meals, one of pellets, a boost, and then each of the other effects. */
function allEffects(): Tune {
  const chain = (soundOf: (chain: number) => Tune, gap: number): Tune =>
    tuneOf(...Array.from({ length: 18 }, (_, at) => later(soundOf(at + 1), at * gap)).flat());
  const boost = tuneOf(...[0, 1, 2].flatMap((second) => later(BOOST, second)));
  return [chain(mealOf, 0.4), chain(nibbleOf, 0.1), boost, ...Object.values(EFFECTS)]
    .reduce((all, next) => tuneOf(...all.notes, ...later(next, all.seconds + 0.4)));
}

function wavOf(channels: Channels): Uint8Array {
  const { length: count } = channels, bytes = 2 * count * channels[0].length;
  const file = new Uint8Array(44 + bytes), view = new DataView(file.buffer);
  file.set(new TextEncoder().encode(`RIFF....WAVEfmt ${".".repeat(20)}data`));
  const words = { 4: 36 + bytes, 16: 16, 24: RATE, 28: 2 * count * RATE, 40: bytes };
  const halves = { 20: 1, 22: count, 32: 2 * count, 34: 16 };
  for (const [at, value] of Object.entries(words)) view.setUint32(Number(at), value, true);
  for (const [at, value] of Object.entries(halves)) view.setUint16(Number(at), value, true);
  for (let at = 0; at < bytes / 2; at++) {
    view.setInt16(44 + 2 * at, 32767 * channels[at % count][Math.floor(at / count)], true);
  }
  return file;
}

if (import.meta.main) {
  const [folder = "dist/sound"] = Deno.args;
  const pieces = (Object.keys(PIECES) as PieceName[]).map((name) =>
    [name, minuteOf(name)] as const
  );
  await Deno.mkdir(folder, { recursive: true });
  for (const [name, tune] of [...pieces, ["effects", allEffects()] as const]) {
    await Deno.writeFile(`${folder}/${name}.wav`, wavOf(render(tune)));
    console.log(`Wrote ${folder}/${name}.wav`);
  }
}
