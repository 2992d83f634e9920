import type { Recording } from "../../engine/match/game.ts";
import { Replay } from "../../engine/match/replay.ts";
import type { Task } from "../../engine/match/task.ts";
import type { CellView } from "../../engine/match/world.ts";
import type { SnakeLook, ThemeName } from "../../engine/store/looks.ts";
import type { Theme } from "../art/themes/theme.ts";
import { themeOfRun } from "../model/run/theme.ts";
import { themeOfGame } from "../model/scene/theme.ts";
import { Camera } from "./camera.ts";

/** A longer game is sped up to fit. */
const LONGEST_MS = 60_000;
/** Ticks that would be shown for less than this share a frame. */
const MIN_FRAME_MS = 50;
/** A tick glides in frames of at least this length, and in no more than so many. */
const GLIDE_FRAME_MS = 40;
const MAX_GLIDE_FRAMES = 4;
/** How long the first picture, the end of a round and the last picture stay. */
const OPENING_MS = 600;
const BREAK_MS = 1000;
const CLOSING_MS = 2500;
/** The event loop gets its turn this often, as a game may be running beside the encoder. */
const SLICE_MS = 10;

export interface GifOptions {
  /** For each snake, by its id. */
  readonly looks?: readonly SnakeLook[];
  /** Stops the work, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears how much is done, from 0 to 1. */
  onProgress?(done: number): void;
}

/** A game on a grid as a looping GIF. */
export async function encodeGif(
  recording: Recording,
  theme: ThemeName,
  { looks = [], signal, onProgress }: GifOptions = {},
): Promise<Uint8Array> {
  const work = filming(recording, theme, looks);
  let busySince = -Infinity;
  for (let step = work.next();; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() - busySince < SLICE_MS) continue;
    onProgress?.(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    busySince = performance.now();
  }
}

/** The same for a program with nothing else to do meanwhile. */
export function* filming(
  recording: Recording,
  theme: ThemeName,
  looks: readonly SnakeLook[] = [],
): Task<Uint8Array> {
  // A recording may claim more ticks than its game lasts, so the game is timed first.
  let total = 0;
  let ticks = 0;
  for (const rehearsal = new Replay(recording); !rehearsal.done; rehearsal.step()) {
    total += rehearsal.world.interval();
    yield 0.1 * ticks++ / recording.ticks;
  }
  const haste = Math.max(1, total / LONGEST_MS);
  const { options, score } = recording;
  const replay = new Replay(recording);
  const { world } = replay;
  const viewer = world.viewer([...Array(options.players).keys()]);
  const first = viewer.view(true) as CellView;
  const themeOfView = ({ run }: CellView): Theme | undefined =>
    run && themeOfRun({ theme, snakes: looks }, run);
  const camera = new Camera(
    first,
    themeOfView(first) ?? themeOfGame(theme, options, looks.slice(0, options.players)),
    score,
  );
  let owed = OPENING_MS;
  for (;; replay.step()) {
    const usual = world.interval() / haste;
    owed += replay.done ? CLOSING_MS : world.pulse() === "between" ? BREAK_MS / haste : usual;
    if (owed >= MIN_FRAME_MS) {
      const view = replay.tick === 0 ? first : viewer.view(false) as CellView;
      if (view.run) camera.restyle(themeOfView(view)!);
      const glides = camera.take(view, world.scores());
      const frames = glides ? Math.min(MAX_GLIDE_FRAMES, Math.floor(usual / GLIDE_FRAME_MS)) : 1;
      for (let frame = 1; frame < frames; frame++) {
        const delay = wholeHundredths(usual / frames);
        camera.shoot(frame / frames, delay);
        owed -= delay;
      }
      camera.shoot(1, wholeHundredths(owed));
      owed -= wholeHundredths(owed);
    }
    if (replay.done) return camera.film.finish();
    yield 0.1 + 0.9 * replay.tick / ticks;
  }
}

/** A GIF counts in hundredths of a second. */
function wholeHundredths(milliseconds: number): number {
  return milliseconds - milliseconds % 10;
}
