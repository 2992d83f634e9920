import type { Status } from "../../../engine/session/protocol.ts";
import { beatsOf } from "../../model/scene/moments.ts";
import type { Feed } from "../link.ts";
import { Cues } from "./cues.ts";
import { type Effect, EFFECTS } from "./effects.ts";
import { MUSIC } from "./music.ts";
import { Speaker } from "./speaker.ts";

/** Gives the game its effects and music from now on. */
export function playSounds(source: Feed & { readonly status: Status }): void {
  const cues = new Cues(source.frame);
  let heard = source.frame;
  let heardResult = source.status.credit !== null;
  let speaker: Speaker | undefined;
  /** The timers of a countdown's ticks. */
  let beats: ReturnType<typeof setTimeout>[] = [];

  function play(effect: Effect): void {
    const { muted, volume } = source.status.settings;
    if (!muted && volume > 0) speaker?.play(EFFECTS[effect]);
  }

  function follow(): void {
    const { frame, status: { settings, options } } = source;
    const effects = frame === heard ? [] : cues.take(frame, source.status, performance.now());
    if (frame.phase !== heard.phase) {
      if (beats.length > 0 && frame.phase === "playing") effects.push("go");
      beats.forEach(clearTimeout);
      beats = beatsOf(frame).map((delay) => setTimeout(() => play("tick"), delay));
    }
    // The result comes a moment after the last frame.
    const { credit } = source.status;
    if (credit?.achievements.length && !heardResult) effects.push("award");
    heardResult = credit !== null;
    heard = frame;
    const volume = settings.muted ? 0 : settings.volume / 100;
    // Opening the sound system holds up the page, so it is done well before the first sound.
    if (volume > 0) speaker ??= openSpeaker();
    if (!speaker) return;
    // The ear takes equal ratios for equal steps, which the square comes close to.
    speaker.loudness = volume ** 2;
    effects.forEach(play);

    const hasMusic = volume > 0 && settings.music && options.mode === "garden";
    if (hasMusic) speaker.prepare(MUSIC);
    if (hasMusic && frame.phase === "playing") speaker.startLoop(MUSIC);
    else speaker.stopLoop(frame.phase === "over" || frame.phase === "waiting");
  }

  follow();
  source.listen(follow);
}

function openSpeaker(): Speaker {
  const speaker = new Speaker();
  for (const effect of Object.values(EFFECTS)) speaker.prepare(effect);
  const unlocked = new AbortController();
  for (const type of ["keydown", "click"]) {
    const unlock = (): Promise<void> => speaker.wake().then(() => unlocked.abort());
    addEventListener(type, unlock, { capture: true, signal: unlocked.signal });
  }
  return speaker;
}
