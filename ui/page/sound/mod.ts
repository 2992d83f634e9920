import type { Frame } from "../../../engine/match/frame.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import type { Settings } from "../../../engine/store/settings.ts";
import { beatsOf } from "../../model/scene/moments.ts";
import type { Feed } from "../link.ts";
import { type Cue, Cues, isBoosting, soundOf } from "./cues.ts";
import { BOOST, EFFECTS, mealOf, MUSIC_SAMPLE } from "./effects.ts";
import { moodOf } from "./mood.ts";
import type { Band } from "./music/mod.ts";
import { type Bus, Speaker } from "./speaker.ts";

type Source = Feed & { readonly status: Status; readonly isCalm: boolean };

/** In milliseconds: a knock, a gap and a shudder. */
const CRASH_VIBRATION = [60, 40, 110];

/** Gives the game its effects, its music and a phone's vibration from now on. */
export function playSounds(source: Source): void {
  const cues = new Cues(source.frame, source.status);
  let heard = source.frame;
  let heardResult = source.status.credit !== null;
  let chosen = source.status.settings;
  let speaker: Speaker | undefined;
  let music: ReturnType<typeof followWithMusic> | undefined;
  let stopHum: (() => void) | null = null;
  /** The timers of a countdown's ticks. */
  let beats: ReturnType<typeof setTimeout>[] = [];

  function play(cue: Cue): void {
    if (loudnessOf("effects", source.status.settings) > 0) speaker?.play(soundOf(cue));
  }

  function newCues(): Cue[] {
    const { frame, status } = source;
    const due = frame === heard ? [] : cues.take(frame, status, performance.now());
    if (frame.phase !== heard.phase) {
      if (beats.length > 0 && frame.phase === "playing") due.push({ name: "go" });
      beats.forEach(clearTimeout);
      beats = beatsOf(frame).map((delay) => setTimeout(() => play({ name: "tick" }), delay));
    }
    // The result comes a moment after the last frame.
    if (status.credit?.achievements.length && !heardResult) due.push({ name: "award" });
    heardResult = status.credit !== null;
    heard = frame;
    return due;
  }

  function follow(): void {
    const { frame, status: { settings } } = source;
    const before = heard, earlier = chosen, due = newCues();
    chosen = settings;
    if (due.some(({ name }) => name === "die") && isFelt(before, source)) {
      navigator.vibrate?.(CRASH_VIBRATION);
    }
    const loudness = {
      effects: loudnessOf("effects", settings),
      music: loudnessOf("music", settings),
    };
    // Opening the sound system holds up the page, so it is done well before the first sound.
    if (loudness.effects + loudness.music > 0) speaker ??= openSpeaker();
    if (!speaker) return;
    speaker.setLoudness("effects", loudness.effects);
    speaker.setLoudness("music", loudness.music);
    due.forEach(play);
    // The game is silent behind the menu, so a new volume is heard by a sample.
    const turned = frame.phase === "playing" ? undefined : turnedBus(earlier, settings);
    if (turned) speaker.play(turned === "music" ? MUSIC_SAMPLE : mealOf(1), turned);

    if (loudness.effects > 0 && isBoosting(frame)) stopHum ??= speaker.loop(BOOST);
    else if (stopHum) {
      stopHum();
      stopHum = null;
    }
    if (loudness.music > 0) music ??= followWithMusic(source, speaker);
    music?.();
  }

  follow();
  source.listen(follow);
}

/** From 0 to 1. The ear takes equal ratios for equal steps, which the square comes close to. */
export function loudnessOf(bus: Bus, { muted, music, volume, volumes }: Settings): number {
  if (muted || (bus === "music" && !music)) return 0;
  return (volume / 100 * (volumes[bus] ?? 100) / 100) ** 2;
}

/** A bus whose volume has been changed to one that can be heard. Muting is no such change. */
export function turnedBus(before: Settings, now: Settings): Bus | undefined {
  if (before === now || before.muted) return undefined;
  return (["effects", "music"] as const).find((bus) =>
    loudnessOf(bus, now) > 0 && loudnessOf(bus, now) !== loudnessOf(bus, before)
  );
}

/** Only the crash of a snake that the phone's holder steers is felt. */
function isFelt({ view, replay, pace }: Frame, { status, isCalm }: Source): boolean {
  if (isCalm || replay || pace !== null) return false;
  if (view.kind === "arena") return view.followed.some((id) => view.mine.includes(id));
  return status.seats.some(({ own }) => own);
}

/** Fetches the music, and gives the function that starts or stops it as the game now wants. */
function followWithMusic(source: Source, speaker: Speaker): () => void {
  let band: Band | undefined;
  let activity = source.status.activityId;

  function follow(): void {
    const { frame, status } = source;
    if (status.activityId !== activity) band?.stop(true);
    activity = status.activityId;
    const isOn = loudnessOf("music", status.settings) > 0;
    if (isOn && frame.phase === "playing") band?.play(moodOf(frame, status));
    else band?.stop(frame.phase === "over" || frame.phase === "between");
  }

  import("./music/mod.ts").then(({ Band }) => {
    band = new Band(speaker);
    follow();
  });
  return follow;
}

function openSpeaker(): Speaker {
  const speaker = new Speaker();
  // Every game has these. The rest are synthesised when they are first heard.
  for (const effect of [mealOf(1), EFFECTS.die]) speaker.prepare(effect);
  const unlocked = new AbortController();
  // A swipe makes no click, and iOS takes only the end of a touch for leave to sound.
  for (const type of ["keydown", "click", "touchend"]) {
    const unlock = (): Promise<void> => speaker.wake().then(() => unlocked.abort());
    addEventListener(type, unlock, { capture: true, signal: unlocked.signal });
  }
  return speaker;
}
