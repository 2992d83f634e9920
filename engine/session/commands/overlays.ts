import type { BattleOpening } from "../../battle/messages.ts";
import type { Clock } from "../../match/clock.ts";
import type { FrameState } from "../../match/frame.ts";
import type { Recording } from "../../match/game.ts";
import { Playback } from "../../match/playback.ts";
import { type Seat, seatsFor } from "../../match/seats.ts";
import type { World } from "../../match/world.ts";
import { abilitiesOf } from "../../options/modes.ts";
import type { Choices, Options } from "../../options/options.ts";
import { refuse } from "../../refusal.ts";
import { decodeFile } from "../../store/format.ts";
import { REPLAY_FORMAT } from "../../store/replay_file.ts";
import type { Foreground } from "../foreground.ts";
import { LongTask } from "../long_task.ts";
import type { SessionParts } from "../parts.ts";
import type { Command } from "../protocol.ts";
import type { Activity } from "../services.ts";

export type OverlayProblem = { code: "noReplay" | "noArenaHere" };

/** A replay file's text, or a high score's id. With neither, the game just played or last kept. */
export interface WantedGame {
  readonly id?: string;
  readonly text?: string;
}

/** Lays replays and battles over the game in the foreground. */
export class Overlays {
  constructor(private readonly foreground: Foreground, private readonly parts: SessionParts) {}

  /** Throws a `Refusal` if there is none, or none that this front end can draw. */
  recording(wanted: WantedGame): Recording {
    const recording = this.#find(wanted);
    if (!recording) refuse<OverlayProblem>({ code: "noReplay" });
    this.checkDrawable(recording.options);
    return recording;
  }

  checkDrawable(options: Choices): void {
    if (!this.parts.launch.gridOnly || abilitiesOf(options).cells) return;
    refuse<OverlayProblem>({ code: "noArenaHere" });
  }

  watch(recording: Recording): void {
    const { foreground, foreground: { clients, task }, parts: { clock } } = this;
    foreground.overlay(
      new Watching(recording, clock, (whole) => clients.sendFrame(whole), task),
    );
  }

  /** The bots are called first, so it takes a moment. It gives way to whatever is shown meanwhile. */
  async battle(opening: BattleOpening): Promise<void> {
    const { foreground, parts: { clock, preferences, notices, services } } = this;
    const { clients, count } = foreground;
    const battle = await services.openBattle?.(opening, {
      clock,
      newSeed: services.newSeed,
      settings: () => preferences.settings,
      onChange: (whole) => clients.sendFrame(whole),
      onReplace: () => clients.sendAll(),
      notice(problem): void {
        notices.add(problem);
        clients.sendStatus();
      },
    });
    if (battle && count === foreground.count) foreground.overlay(battle);
    else battle?.stop();
  }

  #find({ id, text }: WantedGame): Recording | null {
    if (text !== undefined) return decodeFile(REPLAY_FORMAT, new TextEncoder().encode(text));
    const { game, result } = this.foreground.live;
    if (id) return this.parts.store.scores.replay(id);
    return result ? game.recording() : this.parts.store.lastGame();
  }
}

/** A replay in the foreground, and what each command means in it. */
export class Watching implements Activity {
  readonly options: Options;
  readonly seats: readonly Seat[];
  readonly #playback: Playback;
  #touched = false;

  constructor(
    readonly recording: Recording,
    clock: Clock,
    onChange: (whole: boolean) => void,
    private readonly task = new LongTask(clock, () => {}),
  ) {
    this.options = recording.options;
    this.seats = seatsFor(recording.options);
    this.#playback = new Playback(recording, clock, onChange);
  }

  get world(): World {
    return this.#playback.replay.world;
  }

  get state(): FrameState {
    return this.#playback.state;
  }

  get startsItself(): boolean {
    return !this.#touched;
  }

  start(): void {
    this.#touched = true;
    this.#playback.start();
  }

  handle(command: Command): void {
    const playback = this.#playback;
    if (command.type === "pace") return playback.changePace(command.by);
    this.#touched = true;
    switch (command.type) {
      case "toggle":
      case "confirm":
        this.task.cancel();
        return playback.toggle();
      case "leave":
        this.task.cancel();
        return playback.pause();
      case "restart":
        return this.task.run("seek", playback.seeking(0));
      case "seek":
        return this.task.run("seek", playback.seeking(command.tick));
      case "step":
        return this.task.run("seek", playback.stepping(command.by));
    }
  }

  stop(): void {
    this.#playback.stop();
  }
}
