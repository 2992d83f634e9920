import type { Size } from "../../../engine/grid/cells.ts";
import type { Clock } from "../../../engine/match/clock.ts";
import { HUNG_UP, type Platform } from "../platform/platform.ts";

/** What the terminal, and the system on its behalf, tell the game. */
export interface TtyEvents {
  input(text: string): void;
  /** What is on the screen can no longer be trusted: it was resized, or used by the shell. */
  disturbed(): void;
  /** The player has asked to go back to the shell. */
  suspending(): void;
  /** A signal or a hang-up. `status` is the exit status that a shell would report. */
  ended(status: number): void;
}

/** The part of Deno that a terminal is reached through. Tests hand in their own. */
export interface System {
  readonly stdin: Pick<typeof Deno.stdin, "read" | "setRaw">;
  readonly stdout: Pick<typeof Deno.stdout, "writeSync">;
  consoleSize(): { columns: number; rows: number };
  addSignalListener(signal: Deno.Signal, listener: () => void): void;
}

/** The other screen, no cursor, no wrapping at the right edge, and marks on lost focus and pastes. */
const TAKE = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h";
const GIVE_BACK = "\x1b[0m\x1b[?2004l\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l";

/** Where no signal tells of a resize, the size is looked at this often. */
const SIZE_POLL_MS = 250;
/** More ends of input than this in a row are no Ctrl+Z, not even a held one. */
const MAX_ENDS = 1000;
const READ_BYTES = 65_536;

/** The real terminal, borrowed from the shell between `open` and `close`. */
export class Tty {
  #taken = false;
  #closed = false;
  readonly #encoder = new TextEncoder();

  constructor(
    private readonly events: TtyEvents,
    private readonly platform: Platform,
    private readonly clock: Clock,
    private readonly system: System = Deno,
  ) {}

  open(): void {
    const { events, platform } = this;
    for (const [signal, status] of Object.entries(platform.endings)) {
      this.#listen(signal as Deno.Signal, () => events.ended(status));
    }
    if (platform.hasJobSignals) {
      this.#listen("SIGWINCH", () => events.disturbed());
      this.#listen("SIGTSTP", () => this.suspend());
      this.#listen("SIGCONT", () => this.#retake());
    } else this.#pollSize(this.size());
    this.#take();
    this.#read();
  }

  /** The signals stay caught: a hang-up comes twice, and the second must not cut a save short. */
  close(): void {
    this.#closed = true;
    this.#giveBack();
  }

  /** `deno task` swallows SIGTSTP, and the shell would wait for it; so the whole job gets SIGSTOP. */
  suspend(): void {
    this.events.suspending();
    if (!this.platform.hasJobSignals || !canBeContinued()) return;
    this.#giveBack();
    Deno.kill(0, "SIGSTOP");
    this.#retake();
  }

  /** A serial line, or a terminal that nobody has sized, reports nothing or zeros. */
  size(): Size {
    try {
      const { columns, rows } = this.system.consoleSize();
      if (columns > 0 && rows > 0) return { width: columns, height: rows };
    } catch {
      // The usual size is the best guess.
    }
    return { width: 80, height: 24 };
  }

  write(text: string): void {
    if (!this.#taken) return;
    const bytes = this.#encoder.encode(text);
    try {
      for (let at = 0; at < bytes.length;) at += this.system.stdout.writeSync(bytes.subarray(at));
    } catch {
      // Not at once: the game may be in the middle of a tick.
      queueMicrotask(() => this.events.ended(HUNG_UP));
    }
  }

  #take(): void {
    this.system.stdin.setRaw(true);
    this.#taken = true;
    this.write(TAKE);
  }

  #giveBack(): void {
    if (!this.#taken) return;
    this.write(GIVE_BACK);
    this.#taken = false;
    try {
      this.system.stdin.setRaw(false);
    } catch {
      // After a hang-up there is no terminal to give back.
    }
  }

  #retake(): void {
    if (this.#closed) return;
    this.#take();
    this.events.disturbed();
  }

  async #read(): Promise<void> {
    const buffer = new Uint8Array(READ_BYTES);
    const decoder = new TextDecoder();
    let ends = 0;
    while (true) {
      const count = await this.system.stdin.read(buffer).catch(() => undefined);
      if (this.#closed) return;
      ends = count === null ? ends + 1 : 0;
      if (typeof count === "number") {
        this.events.input(decoder.decode(buffer.subarray(0, count), { stream: true }));
      } else if (count === null && this.platform.readsCtrlZAsEnd && ends < MAX_ENDS) this.suspend();
      else return this.events.ended(HUNG_UP);
    }
  }

  #listen(signal: Deno.Signal, listener: () => void): void {
    this.system.addSignalListener(signal, () => this.#closed || listener());
  }

  #pollSize(last: Size): void {
    this.clock.after(SIZE_POLL_MS, () => {
      if (this.#closed) return;
      const size = this.size();
      if (size.width !== last.width || size.height !== last.height) this.events.disturbed();
      this.#pollSize(size);
    });
  }
}

/** Whether a shell could wake a stopped game. None can if its job leads the session: `ssh -t`. */
function canBeContinued(): boolean {
  const ask = (field: string, pid: string): string => {
    const { stdout } = new Deno.Command("ps", { args: ["-o", `${field}=`, "-p", pid] })
      .outputSync();
    return new TextDecoder().decode(stdout).trim();
  };
  try {
    return !ask("stat", ask("pgid", String(Deno.pid))).includes("s");
  } catch {
    // Without `ps`, the usual case is the best guess.
    return true;
  }
}
