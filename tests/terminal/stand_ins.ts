/** A session and its front end, with a clock to wind, a disk in memory and an emulated terminal. */
import xterm from "@xterm/headless";
import type { Clock } from "../../engine/match/clock.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Launch } from "../../engine/session/protocol.ts";
import { Session } from "../../engine/session/session.ts";
import type { Disk } from "../../engine/store/disk.ts";
import type { Depth } from "../../ui/terminal/colour.ts";
import { FrontEnd } from "../../ui/terminal/front_end.ts";

export class TestClock implements Clock {
  #now = 0;
  readonly #timers = new Set<{ at: number; action: () => void }>();

  now = () => this.#now;
  date = () => Date.UTC(2026, 2, 14, 12) + this.#now;

  after(ms: number, action: () => void) {
    const timer = { at: this.#now + ms, action };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  wind(ms: number) {
    const end = this.#now + ms;
    for (let due; (due = [...this.#timers].sort((a, b) => a.at - b.at)[0]) && due.at <= end;) {
      this.#timers.delete(due);
      this.#now = due.at;
      due.action();
    }
    this.#now = end;
  }
}

export function memoryDisk(): Disk {
  const files = new Map<string, string>();
  return {
    read(path) {
      if (!files.has(path)) throw new Refusal({ code: "fileMissing" });
      return new TextEncoder().encode(files.get(path));
    },
    write: (path, text) => void files.set(path, text),
    list(folder) {
      const inside = [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
      return [...new Set(inside.map((path) => path.slice(folder.length + 1).split("/")[0]))];
    },
    remove: (path) => void files.delete(path),
    rename(from, to) {
      files.set(to, files.get(from)!);
      files.delete(from);
    },
  };
}

/** What a terminal shows after being sent this. */
export async function emulate(output: string, width: number, height: number) {
  const terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  await new Promise<void>((done) => terminal.write(output, done));
  const lines = Array.from({ length: height }, (_, y) => terminal.buffer.active.getLine(y)!);
  const cells = lines.map((line) =>
    Array.from({ length: width }, (_, x) => {
      const cell = line.getCell(x)!, text = cell.getWidth() === 0 ? "" : cell.getChars() || " ";
      return { text, paper: cell.getBgColor(), ink: text.trim() ? cell.getFgColor() : null };
    })
  );
  terminal.dispose();
  const rows = cells.map((row) => row.map(({ text }) => text).join(""));
  return { cells, rows, text: rows.join("\n") };
}

export interface Setting extends Partial<Launch> {
  depth?: Depth;
  size?: [number, number];
  disk?: Disk;
}

export function sit(
  { depth = "none", size = [80, 24], disk = memoryDisk(), ...launch }: Setting = {},
) {
  const clock = new TestClock(), writes: string[] = [];
  const shelf = {
    listLevels: () => [],
    saveLevel: () => "",
    readDraft: () => null,
    writeDraft() {},
  };
  const session = new Session(
    { language: "en", choices: {}, gridOnly: true, ...launch },
    () => seat.hasQuit = true,
    { clock, disk, shelf, home: "/home", newSeed: () => 1 },
  );
  const frontEnd = new FrontEnd(session, {
    size: () => ({ width: size[0], height: size[1] }),
    write: (text) => writes.push(text),
  }, depth);
  const seat = {
    clock,
    writes,
    hasQuit: false,
    press: (...codes: string[]) => codes.forEach((code) => frontEnd.press(code)),
    screen: () => emulate(writes.join(""), ...size),
    text: async () => (await seat.screen()).text,
    resize(...to: [number, number]) {
      size = to;
      writes.length = 0;
      frontEnd.redraw();
    },
  };
  return seat;
}
