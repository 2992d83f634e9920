import type { Recording } from "../match/game.ts";
import { abilitiesOf } from "../options/modes.ts";
import type { Settings } from "../store/settings.ts";
import type { Notices } from "./notices.ts";
import type { Services } from "./services.ts";
import { Work } from "./work.ts";

export type GifProblem = { code: "gifSaved"; file: string };

/** A second request within this time of the first is a double click. */
const DOUBLE_CLICK_MS = 1000;

/** Saves a replay as a GIF, beside whatever else goes on. */
export class GifExport {
  readonly work: Work;
  /** Settles when no GIF is in the making. */
  finished: Promise<void> = Promise.resolve();
  #askedAt = -Infinity;

  constructor(
    private readonly services: Services,
    private readonly notices: Notices,
    private readonly onChange: () => void,
  ) {
    this.work = new Work(services.clock, onChange);
  }

  start(recording: Recording | undefined, settings: Settings): void {
    const now = this.services.clock.now();
    if (this.work.kind || now - this.#askedAt < DOUBLE_CLICK_MS) return;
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
    this.work.begin("gif", () => cancelled.abort());
    try {
      const onProgress = (done: number): void => this.work.report(done);
      const file = await exportGif(recording, settings, { signal, onProgress });
      this.notices.add<GifProblem>({ code: "gifSaved", file });
    } catch (error) {
      if (!signal.aborted) this.notices.addRefusal(error);
    }
    if (!signal.aborted) this.work.end();
    this.onChange();
  }
}
