import type { Clock } from "../match/clock.ts";
import type { Recording } from "../match/game.ts";
import { runInSlices, type Task } from "../match/task.ts";
import { abilitiesOf } from "../options/modes.ts";
import type { Settings } from "../store/settings.ts";
import type { Notices } from "./notices.ts";
import type { TaskProgress } from "./protocol.ts";
import type { Services } from "./services.ts";

/** Shorter work is done before a player could read about it. */
const QUIET_MS = 200;
const REPORT_EVERY_MS = 100;

/** One piece of long work at a time, which shows its progress and can be cancelled. */
export class LongTask {
  /** Null while there is nothing to show. */
  progress: TaskProgress | null = null;
  #running: { kind: TaskProgress["kind"]; reportAt: number; stop(): void } | null = null;

  constructor(private readonly clock: Clock, private readonly onProgress: () => void) {}

  get kind(): TaskProgress["kind"] | null {
    return this.#running?.kind ?? null;
  }

  /** Runs a task in slices, in place of any other. */
  run(kind: TaskProgress["kind"], task: Task): void {
    let stop = (): void => {};
    this.begin(kind, () => stop());
    const running = this.#running;
    const end = (): void => void (this.#running === running && this.end());
    function* andEnd(): Task {
      yield* task;
      end();
    }
    stop = runInSlices(andEnd(), this.clock, (done) => this.report(done));
  }

  /** For work that runs by itself: it is to `report` and to `end`, unless `stop` is called. */
  begin(kind: TaskProgress["kind"], stop: () => void): void {
    this.cancel();
    this.#running = { kind, stop, reportAt: this.clock.now() + QUIET_MS };
  }

  report(done: number): void {
    const running = this.#running;
    if (!running || this.clock.now() < running.reportAt) return;
    running.reportAt = this.clock.now() + REPORT_EVERY_MS;
    this.progress = { kind: running.kind, done };
    this.onProgress();
  }

  end(): void {
    const wasShown = this.progress !== null;
    this.#running = null;
    this.progress = null;
    if (wasShown) this.onProgress();
  }

  cancel(): void {
    this.#running?.stop();
    this.end();
  }
}

export type GifProblem = { code: "gifSaved"; file: string };

/** A second request within this time of the first is a double click. */
const DOUBLE_CLICK_MS = 1000;

/** Saves a replay as a GIF, beside whatever else goes on. */
export class GifExport {
  readonly task: LongTask;
  /** Settles when no GIF is in the making. */
  finished: Promise<void> = Promise.resolve();
  #askedAt = -Infinity;

  constructor(
    private readonly services: Services,
    private readonly notices: Notices,
    private readonly onChange: () => void,
  ) {
    this.task = new LongTask(services.clock, onChange);
  }

  start(recording: Recording | undefined, settings: Settings): void {
    const now = this.services.clock.now();
    if (this.task.kind || now - this.#askedAt < DOUBLE_CLICK_MS) return;
    this.#askedAt = now;
    if (recording && abilitiesOf(recording.options).cells) {
      this.finished = this.#save(recording, settings);
    }
  }

  async #save(recording: Recording, settings: Settings): Promise<void> {
    const { exportGif } = this.services;
    if (!exportGif) return;
    const cancelled = new AbortController();
    const { signal } = cancelled;
    this.task.begin("gif", () => cancelled.abort());
    try {
      const onProgress = (done: number): void => this.task.report(done);
      const file = await exportGif(recording, settings, { signal, onProgress });
      this.notices.add<GifProblem>({ code: "gifSaved", file });
    } catch (error) {
      if (!signal.aborted) this.notices.addRefusal(error);
    }
    if (!signal.aborted) this.task.end();
    this.onChange();
  }
}
