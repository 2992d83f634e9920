import type { Size } from "../../engine/grid/cells.ts";

/** What the terminal, and the system on its behalf, tell the game. */
export interface TtyEvents {
  input(text: string): void;
  /** What is on the screen can no longer be trusted: it was resized, or used by the shell. */
  disturbed(): void;
  /** The process is about to be stopped. */
  suspending(): void;
  /** Ctrl+C, a signal or a hang-up. `status` is the exit status that a shell would report. */
  ended(status: number): void;
}

/** The other screen, no cursor, no wrapping at the right edge, and reports of lost focus. */
const TAKE = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h";
const GIVE_BACK = "\x1b[0m\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l";

const CTRL_C = "\x03", CTRL_L = "\x0c", CTRL_Z = "\x1a", CTRL_BACKSLASH = "\x1c";
const HUNG_UP = 129, INTERRUPTED = 130, QUIT = 131, TERMINATED = 143;
const IS_WINDOWS = Deno.build.os === "windows";

/** Windows has no signal for a resize, so there the size is looked at this often. */
const SIZE_POLL_MS = 250;

/** The real terminal, borrowed from the shell between `open` and `close`. */
export class Tty {
  #taken = false;
  #closed = false;

  readonly #encoder = new TextEncoder();

  constructor(private readonly events: TtyEvents) {}

  open(): void {
    const { events } = this;
    this.#listen("SIGINT", () => events.ended(INTERRUPTED));
    if (IS_WINDOWS) {
      this.#listen("SIGBREAK", () => events.ended(INTERRUPTED));
      this.#pollSize();
    } else {
      this.#listen("SIGTERM", () => events.ended(TERMINATED));
      this.#listen("SIGHUP", () => events.ended(HUNG_UP));
      this.#listen("SIGQUIT", () => events.ended(QUIT));
      this.#listen("SIGWINCH", () => events.disturbed());
      this.#listen("SIGTSTP", () => this.#suspend());
      this.#listen("SIGCONT", () => this.#retake());
    }
    this.#take();
    this.#read();
  }

  /** The signals stay caught: a hang-up comes twice, and the second must not cut a save short. */
  close(): void {
    this.#closed = true;
    this.#giveBack();
  }

  /** A serial line, or a terminal that nobody has sized, reports nothing or zeros. */
  size(): Size {
    try {
      const { columns, rows } = Deno.consoleSize();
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
      for (let at = 0; at < bytes.length;) at += Deno.stdout.writeSync(bytes.subarray(at));
    } catch {
      // Not at once: the game may be in the middle of a tick.
      queueMicrotask(() => this.events.ended(HUNG_UP));
    }
  }

  #take(): void {
    Deno.stdin.setRaw(true);
    this.#taken = true;
    this.write(TAKE);
  }

  #giveBack(): void {
    if (!this.#taken) return;
    this.write(GIVE_BACK);
    this.#taken = false;
    try {
      Deno.stdin.setRaw(false);
    } catch {
      // After a hang-up there is no terminal to give back.
    }
  }

  #retake(): void {
    if (this.#closed) return;
    this.#take();
    this.events.disturbed();
  }

  /** `deno task` swallows SIGTSTP, and the shell would wait for it; so the whole job gets SIGSTOP. */
  #suspend(): void {
    this.events.suspending();
    this.#giveBack();
    if (hasJobControl()) Deno.kill(0, "SIGSTOP");
    this.#retake();
  }

  async #read(): Promise<void> {
    const buffer = new Uint8Array(1024), decoder = new TextDecoder();
    while (true) {
      const count = await Deno.stdin.read(buffer).catch(() => null);
      if (this.#closed) return;
      if (count === null) return this.events.ended(HUNG_UP);
      const text = decoder.decode(buffer.subarray(0, count), { stream: true });
      if (text.includes(CTRL_C)) return this.events.ended(INTERRUPTED);
      if (text.includes(CTRL_BACKSLASH)) return this.events.ended(QUIT);
      this.events.input(text);
      if (text.includes(CTRL_L)) this.events.disturbed();
      if (text.includes(CTRL_Z) && !this.#closed) this.#suspend();
    }
  }

  #listen(signal: Deno.Signal, listener: () => void): void {
    Deno.addSignalListener(signal, () => this.#closed || listener());
  }

  #pollSize(): void {
    let last = this.size();
    setInterval(() => {
      const size = this.size();
      if (size.width !== last.width || size.height !== last.height) this.events.disturbed();
      last = size;
    }, SIZE_POLL_MS);
  }
}

/** Whether a shell could wake a stopped game. None can if its job leads the session: `ssh -t`. */
function hasJobControl(): boolean {
  const ask = (field: string, pid: string): string => {
    const { stdout } = new Deno.Command("ps", { args: ["-o", `${field}=`, "-p", pid] })
      .outputSync();
    return new TextDecoder().decode(stdout).trim();
  };
  try {
    return !IS_WINDOWS && !ask("stat", ask("pgid", String(Deno.pid))).includes("s");
  } catch {
    // Without `ps`, the usual case is the best guess.
    return true;
  }
}
