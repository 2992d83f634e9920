import { Desktop } from "./desktop.ts";
import { type GameOptions, startGame } from "./game.ts";
import { Screenshot } from "./picture.ts";
import { type Program, until } from "./program.ts";

/**
 * A page has thousands, from the soft edges of its letters. A window that has yet to draw may show
 * two dozen: as it goes to the full screen, it keeps scraps of the frame that it had.
 */
const LEAST_COLOURS_OF_A_PAGE = 200;

/**
 * The game in its real window on a desktop of its own, played with real keys and read from pixels.
 *
 * ```ts
 * await using app = await GameWindow.open(["--seed", "1"]);
 * await app.press("Right");
 * await app.until("a body", (picture) => picture.find("o").length > 0);
 * ```
 */
export class GameWindow implements AsyncDisposable {
  private constructor(
    readonly desktop: Desktop,
    readonly game: Program,
    /** The game's data folder. */
    readonly home: string,
    /** The window's X id. */
    readonly id: string,
    private readonly parts: AsyncDisposable,
  ) {}

  /** Starts the game, and waits until its window has drawn something and gets the keys. */
  static async open(args: string[] = [], options: GameOptions = {}): Promise<GameWindow> {
    await using parts = new AsyncDisposableStack();
    const desktop = parts.use(await Desktop.start());
    const env = { ...desktop.env, ...options.env };
    const { game, home } = await startGame(parts, args, { ...options, env });
    const search = ["xdotool", "search", "--onlyvisible", "--name", "^Snake"];
    const id = await until("a window", () => {
      if (game.stdout.includes("http:")) throw new Error("The game chose the browser");
      return desktop.run(...search).catch(() => "");
    }).catch(({ message }) => Promise.reject(new Error(`${message}: ${game.stderr}`)));
    const whole = new AsyncDisposableStack();
    const app = new GameWindow(desktop, game, home, id.trim(), whole);
    await until("a first picture", async () => {
      const colours = new TextDecoder().decode(await app.#capture("-format", "%k", "info:"));
      return Number(colours) >= LEAST_COLOURS_OF_A_PAGE;
    });
    // Keys go to whatever has the focus, which the window manager gives in its own time.
    await until("the focus", () => app.hasFocus());
    whole.use(parts.move());
    return app;
  }

  async hasFocus(): Promise<boolean> {
    return (await this.desktop.run("xdotool", "getactivewindow").catch(() => "")).trim() ===
      this.id;
  }

  /** Presses keys by their X names: `Up`, `space`, `Return`, `r`, `ctrl+z`. */
  async press(...keys: string[]): Promise<void> {
    await this.desktop.run("xdotool", "key", ...keys);
  }

  /** Moves the pointer to a place in the window. */
  async point(x: number, y: number): Promise<void> {
    await this.desktop.run("xdotool", "mousemove", "--window", this.id, x, y);
  }

  async click(x: number, y: number): Promise<void> {
    await this.point(x, y);
    await this.desktop.run("xdotool", "click", 1);
  }

  async resize(width: number, height: number): Promise<void> {
    await this.desktop.run("xdotool", "windowsize", this.id, width, height);
  }

  async maximise(): Promise<void> {
    await this.desktop.run("wmctrl", "-ir", this.id, "-b", "add,maximized_vert,maximized_horz");
  }

  /** Clicks the close button, as it were, and gives the game's exit status. */
  async close(): Promise<number> {
    await this.desktop.run("wmctrl", "-ic", this.id);
    return this.game.exit();
  }

  async picture(): Promise<Screenshot> {
    return new Screenshot(await this.#capture("-depth", "8", "ppm:-"));
  }

  /** Waits for a picture that `shows` what is wanted. A failure draws the last board seen. */
  async until(what: string, shows: (picture: Screenshot) => unknown): Promise<Screenshot> {
    let last: Screenshot | undefined;
    try {
      return await until(what, async () => await shows(last = await this.picture()) ? last : null);
    } catch (cause) {
      throw new Error(`Never saw ${what}:\n${last?.cells().join("\n")}`, { cause });
    }
  }

  /** Saves what the window shows, in the format that the file's name says. */
  async screenshot(path: string): Promise<void> {
    await this.#capture(path);
  }

  /** Tries again while the window is unmapped. Given one that is gone, `import` awaits a click. */
  #capture(...format: string[]): Promise<Uint8Array> {
    const args = ["20", "import", "-silent", "-window", this.id, ...format];
    return until("the window to show", async () => {
      const result = await new Deno.Command("timeout", { args, env: this.desktop.env }).output();
      return result.success ? result.stdout : null;
    }).catch(({ message }) => Promise.reject(new Error(`${message}: ${this.game.stderr}`)));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.parts[Symbol.asyncDispose]();
  }
}
