import type { Clock } from "../../../engine/match/clock.ts";
import type { WindowState } from "../../../engine/store/settings.ts";
import { ICON_GROUND } from "../../art/identity.ts";
import type { Text } from "../../text/mod.ts";

/** What stands in the way of a window. */
export type Obstacle = keyof Text["window"]["obstacles"];

/** The system's own objects behind a webview. */
export interface NativeWindow {
  readonly window: Deno.PointerValue;
  readonly browser: Deno.PointerValue;
}

/** What the system can do with a window, and the `webview` library cannot. */
export interface WindowSystem {
  /** Gives it the colour of the game's icon, in place of white, until the first picture. */
  paintBackdrop?(): void;
  /** Gives the page this size, where the library gives it to the whole window. */
  fitPage?(width: number, height: number): void;
  maximise(): void;
  setFullScreen(isOn: boolean): void;
  /** It has a size only where the page's own is not the one to ask for next time. */
  state(): WindowState;
}

/** What differs between operating systems. A native call that fails leaves the game working. */
export interface Platform {
  hasDisplay(): boolean;
  /** Tags of the languages that the system's own menus are in, where the environment names none. */
  displayLanguages(): string[];
  /** The program that shows an address in the browser. */
  readonly opener: string;
  /** The signals that end the game, each with the exit status that a shell would report. */
  readonly endings: Readonly<Partial<Record<Deno.Signal, number>>>;
  /** Whether a shell can stop and continue the game, and a resize sends a signal. */
  readonly hasJobSignals: boolean;
  /** Whether Ctrl+Z in a terminal reads as the end of input, though more can follow. */
  readonly readsCtrlZAsEnd: boolean;
  /** A clock whose timers are exact to about a millisecond. */
  exact?(clock: Clock): Clock;
  /** Called before a second thread starts, as one must not change the environment under another. */
  setEnvironment?(cacheFolder: string | null): void;
  /** Called before a window is made. Gives what is known to be in the way. */
  prepareWindow?(): Promise<Obstacle | null>;
  /** These spare the system needless work: one before the window is made, and one after. */
  tuneLibrary?(): void;
  tuneWindow?(): void;
  /** What it means that the library did not load, or that it loaded and gave no window. */
  readonly obstacles: { readonly noLibrary: Obstacle; readonly noWindow: Obstacle };
  /** The command line that removes an obstacle, if one is known. */
  remedy?(obstacle: Obstacle): string | null;
  /** The program and arguments that run such a line. */
  readonly shell: readonly string[];
  /**
   * Makes a new window behave as the system's others do. `save` is for a system that is about to
   * end the process, and returns once the game is on the disk.
   */
  finishWindow?(native: NativeWindow, words: Text["window"], save: () => void): void;
  /** This throws where the system's libraries are not as expected. */
  windowSystem(native: NativeWindow): WindowSystem;
  /** What some keys type, by their codes, where the webview cannot tell its page the layout. */
  keyLetters?(): Record<string, string>;
  /** By how much a window's least size must be scaled, where the library does not do that. */
  scaleOf?(native: NativeWindow): number;
}

/** What a platform asks of the machine. Tests hand in one of their own. */
export interface Machine {
  readonly arch: string;
  readonly env: Pick<Deno.Env, "get" | "set" | "toObject">;
  readonly dlopen: typeof Deno.dlopen;
  /** The address of a function without parameters, which C code can call for its number. */
  callback(action: () => number): Deno.PointerValue;
  /** What a program prints. */
  run(program: string, ...args: string[]): string;
}

export const HUNG_UP = 129;
export const INTERRUPTED = 130;
export const QUIT = 131;
export const TERMINATED = 143;

/** What Linux and macOS have in common. */
export const UNIX = {
  endings: { SIGHUP: HUNG_UP, SIGINT: INTERRUPTED, SIGQUIT: QUIT, SIGTERM: TERMINATED },
  hasJobSignals: true,
  readsCtrlZAsEnd: false,
  shell: ["/bin/sh", "-c"],
} satisfies Partial<Platform>;

/** The result of a native call, or `otherwise` if its library or its function is not there. */
export function attempt<T>(call: () => T, otherwise: T): T {
  try {
    return call();
  } catch {
    return otherwise;
  }
}

/** `text` as C wants it: UTF-8 with a zero at the end. */
export function cString(text: string): BufferSource {
  return new TextEncoder().encode(`${text}\0`);
}

/** The red, green and blue of a window's backdrop, each from 0 to 1. */
export function backdropShares(): [number, number, number] {
  const shareAt = (at: number): number => parseInt(ICON_GROUND.slice(at, at + 2), 16) / 255;
  return [shareAt(1), shareAt(3), shareAt(5)];
}
