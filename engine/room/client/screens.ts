import type { Frame } from "../../match/frame.ts";
import type { Status, Update } from "../../session/protocol.ts";

type Send = (update: Update) => void;

/** The front ends of a client. One that connects late gets a still picture until the next whole one. */
export class Screens {
  /** Each front end, and whether it has had every frame since a whole one. */
  readonly #isCurrent = new Map<Send, boolean>();
  #status: Status | null = null;
  /** The latest whole frame, and the latest status of its game. */
  #still: { frame: Frame; status: Status } | null = null;

  add(send: Send): void {
    this.#isCurrent.set(send, false);
    const still = this.#still;
    if (!still) return;
    send({ type: "status", status: still.status });
    send({ type: "frame", frame: still.frame });
    if (this.#status !== still.status) send({ type: "status", status: this.#status! });
  }

  remove(send: Send): void {
    this.#isCurrent.delete(send);
  }

  send(update: Update): void {
    if (update.type === "status") {
      if (update.status.activityId === this.#still?.status.activityId) {
        this.#still.status = update.status;
      }
      this.#status = update.status;
    }
    const isWhole = update.type === "frame" && update.frame.view.whole;
    if (isWhole) this.#still = { frame: update.frame, status: this.#status! };
    for (const [send, isCurrent] of [...this.#isCurrent]) {
      if (isWhole) this.#isCurrent.set(send, true);
      if (update.type !== "frame" || isWhole || isCurrent) send(update);
    }
  }
}
