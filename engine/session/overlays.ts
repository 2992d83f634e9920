import type { BattleOpening } from "../battle/messages.ts";
import type { Clock } from "../match/clock.ts";
import type { FrameState } from "../match/frame.ts";
import type { Recording } from "../match/game.ts";
import { Playback } from "../match/playback.ts";
import { type Seat, seatsFor } from "../match/seats.ts";
import type { World } from "../match/world.ts";
import { abilitiesOf } from "../options/modes.ts";
import type { Choices, Options } from "../options/options.ts";
import { refuse } from "../refusal.ts";
import { decodeFile } from "../store/format.ts";
import { REPLAY_FORMAT } from "../store/replay_file.ts";
import type { Backstage, Stage } from "./foreground.ts";
import { Work } from "./long_task.ts";
import type { Command, Launch } from "./protocol.ts";
import type { Activity, Services } from "./services.ts";

export type CoverProblem = { code: "noReplay" | "noArenaHere" };

/** A replay file's text, or a high score's id. With neither, the game just played or last kept. */
export interface WantedGame {
  readonly id?: string;
  readonly text?: string;
}

/** Lays replays and battles over the game on the stage. */
export class Covers {
  constructor(
    private readonly stage: Stage,
    private readonly parts: Backstage,
    private readonly launch: Launch,
    private readonly services: Services,
  ) {}

  /** Throws a `Refusal` if there is none, or none that this front end can draw. */
  recording(wanted: WantedGame): Recording {
    const recording = this.#find(wanted);
    if (!recording) refuse<CoverProblem>({ code: "noReplay" });
    this.checkDrawable(recording.options);
    return recording;
  }

  checkDrawable(options: Choices): void {
    if (!this.launch.gridOnly || abilitiesOf(options).cells) return;
    refuse<CoverProblem>({ code: "noArenaHere" });
  }

  watch(recording: Recording): void {
    const { stage, parts: { clock, work } } = this;
    stage.cover(new Watching(recording, clock, (whole) => stage.audience.sendFrame(whole), work));
  }

  /** The bots are called first, so it takes a moment. It gives way to what is staged meanwhile. */
  async battle(opening: BattleOpening): Promise<void> {
    const { stage, parts: { clock, preferences, notices } } = this;
    const { audience, count } = stage;
    const battle = await this.services.openBattle?.(opening, {
      clock,
      settings: () => preferences.settings,
      onChange: (whole) => audience.sendFrame(whole),
      onRestage: () => audience.sendAll(),
      notice(problem): void {
        notices.add(problem);
        audience.sendStatus();
      },
    });
    if (battle && count === stage.count) stage.cover(battle);
    else battle?.stop();
  }

  #find({ id, text }: WantedGame): Recording | null {
    if (text !== undefined) return decodeFile(REPLAY_FORMAT, new TextEncoder().encode(text));
    const { game, result } = this.stage.live;
    if (id) return this.parts.store.scores.replay(id);
    return result ? game.recording() : this.parts.store.lastGame();
  }
}

/** A replay on the stage, and what each command means in it. */
export class Watching implements Activity {
  readonly options: Options;
  readonly seats: readonly Seat[];
  readonly #playback: Playback;
  #touched = false;

  constructor(
    readonly recording: Recording,
    clock: Clock,
    onChange: (whole: boolean) => void,
    private readonly work = new Work(clock, () => {}),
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
        this.work.cancel();
        return playback.toggle();
      case "leave":
        this.work.cancel();
        return playback.pause();
      case "restart":
        return this.work.run("seek", playback.seeking(0));
      case "seek":
        return this.work.run("seek", playback.seeking(command.tick));
      case "step":
        return this.work.run("seek", playback.stepping(command.by));
    }
  }

  stop(): void {
    this.#playback.stop();
  }
}
