import { type Problem, Refusal } from "../../../engine/refusal.ts";
import type { Launch } from "../../../engine/session/protocol.ts";
import type { WindowState } from "../../../engine/store/settings.ts";
import type { RemoteCall } from "./webview.ts";

/** How the worker reaches a window whose thread is blocked. */
export interface WindowControls {
  readonly reload: RemoteCall;
  readonly close: RemoteCall;
}

/** What the main thread tells the worker, after the `Launch`. */
export type Order =
  | { readonly type: "window"; readonly controls: WindowControls }
  /** The worker raises the flag in `saved`, which is shared memory, once the game is on the disk. */
  | { readonly type: "stop"; readonly saved?: Int32Array };

/** Where the page is served, and how its window was left last time. */
export interface Serving {
  readonly address: string;
  readonly window: WindowState;
}

/** A disk that hangs must not hold up a logout for longer than this. */
const SAVE_LIMIT_MS = 5000;

type PlainEnding =
  | { readonly cause: "quit" | "pageLost" }
  /** The page's scripts could not be bundled. */
  | { readonly cause: "noPage"; readonly reason: string };

/** Why the game is over. */
export type Ending =
  | PlainEnding
  | { readonly cause: "refusal"; readonly problem: Problem }
  | { readonly cause: "fault"; readonly error: unknown };

/** What the worker tells the main thread. */
export type Report =
  | Serving & { readonly type: "serving" }
  | { readonly type: "ended"; readonly ending: Ending };

/** The game and its server, in a worker: an open window blocks the main thread. */
export class Host {
  /** Null if the game ended before that. */
  readonly serving: Promise<Serving | null>;
  /** Settles once the game is saved. Rejects with what the worker threw. */
  readonly ended: Promise<PlainEnding>;
  readonly #worker: Worker;

  constructor(entry: string, launch: Launch) {
    const worker = this.#worker = new Worker(entry, { type: "module" });
    worker.postMessage(launch);
    this.serving = new Promise((resolve) => {
      worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
        resolve(data.type === "serving" ? data : null);
      });
    });
    this.ended = new Promise((resolve, reject) => {
      worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
        if (data.type !== "ended") return;
        const { ending } = data;
        if (ending.cause === "refusal") reject(new Refusal(ending.problem));
        else if (ending.cause === "fault") reject(ending.error);
        else resolve(ending);
      });
    });
  }

  tell(order: Order): void {
    this.#worker.postMessage(order);
  }

  /** Ends the game, and blocks this thread until it is saved. */
  stopNow(): void {
    const saved = new Int32Array(new SharedArrayBuffer(4));
    this.tell({ type: "stop", saved });
    Atomics.wait(saved, 0, 0, SAVE_LIMIT_MS);
  }
}
