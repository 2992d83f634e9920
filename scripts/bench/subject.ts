import { themeFor } from "../../ui/art/themes/themes.ts";
import type { Desktop } from "../rig/desktop.ts";
import { startGame } from "../rig/game.ts";
import { type Program, sleep } from "../rig/program.ts";
import { type Area, Screen } from "./x11.ts";

/** Three rows of pixels across the middle of the desktop, where every window opens. */
const MIDDLE: Area = { x: 0, y: 452, width: 1280, height: 3 };
/** The floors of the retro board, which the bare webview has too, and of the classic one. */
const EMPTY_CELLS = (["retro", "mode"] as const)
  .map((theme) => parseInt(themeFor(theme, "classic").empty.slice(1), 16));
const JIFFY_MS = 10;

/** A program with a window, measured from outside. */
export class Subject implements AsyncDisposable {
  firstPictureMs = 0;

  private constructor(
    private readonly desktop: Desktop,
    readonly screen: Screen,
    private readonly program: Program,
    private readonly parts: AsyncDisposable,
  ) {}

  /** Starts it, and waits until the middle of the screen shows a board. */
  static async start(desktop: Desktop, command: string[]): Promise<Subject> {
    const drawn = (pixels: Uint32Array): boolean =>
      pixels.filter((pixel) => EMPTY_CELLS.includes(pixel)).length > 50;
    const parts = new AsyncDisposableStack();
    const screen = parts.use(new Screen(desktop.env.DISPLAY));
    while (drawn(screen.pixels(MIDDLE))) await sleep(50);
    const { game } = await startGame(parts, [], { command, env: desktop.env });
    const subject = new Subject(desktop, screen, game, parts);
    while (!drawn(screen.pixels(MIDDLE))) {
      if (performance.now() - game.started > 30_000) throw new Error(`No picture: ${game.stderr}`);
      await sleep(4);
    }
    subject.firstPictureMs = performance.now() - game.started;
    return subject;
  }

  /** A part of the window, as a part of the screen. */
  async locate({ x, y, ...size }: Area): Promise<Area> {
    const id = await this.desktop.run("xdotool", "getactivewindow");
    const [left, top] = (await this.desktop.run("xwininfo", "-id", id.trim())).match(
      /(?<=Absolute upper-left [XY]: +)\d+/g,
    )!;
    return { x: +left + x, y: +top + y, ...size };
  }

  /** The share of one core that all its processes use over `seconds`. */
  async cpuPercent(seconds: number): Promise<number> {
    const jiffies = (): number =>
      this.#sum("stat", (text) => text.split(") ").at(-1)!.split(" ").slice(11, 13));
    const before = jiffies();
    await sleep(1000 * seconds);
    return (jiffies() - before) * JIFFY_MS / (10 * seconds);
  }

  /** Proportional set size: memory that its processes share is counted once. */
  memoryMb(): number {
    return this.#sum("smaps_rollup", (text) => text.match(/(?<=^Pss: +)\d+/m) ?? []) / 1024;
  }

  /** What its large processes hold beside their files, which no other program's start can change. */
  ownMemoryMb(): Record<string, number> {
    const sizes = this.#pids.map((pid) => {
      const status = Deno.readTextFileSync(`/proc/${pid}/status`);
      // A process that has ended, and is not yet waited for, has a name and no memory.
      const kilobytes = Number(status.match(/^RssAnon:\s+(\d+)/m)?.[1] ?? 0);
      return [status.match(/^Name:\s+(\S+)/)![1], Math.round(kilobytes / 1024)] as const;
    });
    return Object.fromEntries(sizes.filter(([, megabytes]) => megabytes > 1));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.parts[Symbol.asyncDispose]();
  }

  get #pids(): number[] {
    return [this.program.pid, ...this.program.descendants()];
  }

  #sum(file: string, figures: (text: string) => string[]): number {
    return this.#pids
      .flatMap((pid) => figures(Deno.readTextFileSync(`/proc/${pid}/${file}`)))
      .reduce((sum, figure) => sum + Number(figure), 0);
  }
}
