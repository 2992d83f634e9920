import type { Launch } from "../../../engine/session/protocol.ts";
import type { WindowState } from "../../../engine/store/settings.ts";
import type { Text } from "../../text/mod.ts";
import { platformOf } from "../platform/mod.ts";
import { attempt, type Obstacle } from "../platform/platform.ts";
import { libraryPath } from "./assets.ts";
import { Host, type Serving } from "./host.ts";
import { cacheFolder } from "./unpack.ts";
import { loadLibrary, SizeHint, Webview } from "./webview.ts";

export interface OpenRequest {
  readonly launch: Launch;
  /** Use the browser even where a window would open. */
  readonly browser: boolean;
  /** The URL of the program's main module, from which the worker starts. */
  readonly entry: string;
  readonly words: Words;
}

type Words = Text["window"];

const FIRST_SIZE = { width: 800, height: 580 };
const LEAST_SIDE = 360;
const platform = platformOf();

/** Plays in a window, or else in the browser, until the player leaves. Gives the exit status. */
export async function openGame({ launch, browser, entry, words }: OpenRequest): Promise<number> {
  if (!browser) platform.setEnvironment?.(cacheFolder());
  const library = browser ? null : libraryPath();
  // The worker starts first, and loads the game while this thread loads the system's libraries.
  const host = new Host(entry, launch);

  async function show(): Promise<void> {
    const webview = browser ? null : await obtainWindow(library, words);
    const serving = await host.serving;
    if (serving === null) return;
    if (webview) return runWindow(webview, serving, host, words);
    const { address } = serving;
    console.error(words.openAddress);
    console.log(address);
    if (platform.hasDisplay()) await openBrowser(address);
  }

  // The game can end first, by Ctrl+C at a question.
  const ending = await Promise.race([host.ended, show().then(() => host.ended)]);
  if (ending.cause === "quit") return 0;
  console.error(ending.cause === "noPage" ? words.noPage(ending.reason) : words.pageLost);
  return 1;
}

/** A window, if need be after installing what it lacks. Says why when there is none. */
async function obtainWindow(library: string | null, words: Words): Promise<Webview | null> {
  const tried = new Set<Obstacle>();
  while (true) {
    const result = await createWindow(library);
    if (result instanceof Webview) return result;
    console.error(words.obstacles[result]);
    const line = tried.has(result) ? null : platform.remedy?.(result);
    tried.add(result);
    if (line) console.error(words.remedy(line));
    if (!line || !await offerToRun(line, words.offer)) break;
  }
  console.error(words.usingBrowser);
  return null;
}

async function createWindow(library: string | null): Promise<Webview | Obstacle> {
  // The library is loaded while the platform makes its checks.
  const preparing = platform.prepareWindow?.();
  const loaded = library !== null && attempt(() => loadLibrary(library), null);
  const obstacle = await preparing;
  if (obstacle) return obstacle;
  if (library === null) return "cache";
  if (!loaded) return platform.obstacles.noLibrary;
  platform.tuneLibrary?.();
  return attempt<Webview | Obstacle>(() => new Webview(library), platform.obstacles.noWindow);
}

/** At a terminal, asks whether to run `line`, and does. True if it ran and went well. */
async function offerToRun(line: string, question: string): Promise<boolean> {
  if (!Deno.stdin.isTerminal() || !Deno.stderr.isTerminal()) return false;
  await Deno.stderr.write(new TextEncoder().encode(question));
  const answer = new Uint8Array(256);
  await Deno.stdin.read(answer);
  if (!/^\s*[y是]/i.test(new TextDecoder().decode(answer))) return false;
  const [shell, ...args] = [...platform.shell, line];
  return (await new Deno.Command(shell, { args }).spawn().status).success;
}

/** Asks the desktop to show `address`. If it cannot, the player still has the printed address. */
async function openBrowser(address: string): Promise<void> {
  const { spawn } = await import("node:child_process");
  // Detached, so that Ctrl+C on the game does not end a browser that it happened to start.
  spawn(platform.opener, [address], { detached: true, stdio: "ignore", windowsHide: false })
    .on("error", () => {})
    .unref();
}

/** Makes the window as it was left, and lets the page ask how it is: see `followWindow` there. */
function restoreWindow(webview: Webview, stored: WindowState): void {
  const system = attempt(() => platform.windowSystem(webview.native), null);
  const width = Math.max(LEAST_SIDE, stored.width ?? FIRST_SIZE.width);
  const height = Math.max(LEAST_SIDE, stored.height ?? FIRST_SIZE.height);
  // The window is placed by the first size that it is given.
  webview.size = { width, height, hint: SizeHint.NONE };
  const least = Math.round(LEAST_SIDE * (platform.scaleOf?.(webview.native) ?? 1));
  webview.size = { width: least, height: least, hint: SizeHint.MIN };
  if (!system) return;
  attempt(() => system.paintBackdrop?.(), undefined);
  system.fitPage?.(width, height);
  if (stored.maximised) system.maximise();
  if (stored.fullscreen) system.setFullScreen(true);
  webview.bind("snakeWindow", (fullScreen) => {
    if (typeof fullScreen === "boolean") system.setFullScreen(fullScreen);
    return system.state();
  });
}

function runWindow(webview: Webview, serving: Serving, host: Host, words: Words): void {
  const { address } = serving;
  webview.title = "Snake";
  restoreWindow(webview, serving.window);
  webview.navigate(`${address}#${new URLSearchParams(platform.keyLetters?.())}`);
  platform.finishWindow?.(webview.native, words, () => host.stopNow());
  platform.tuneWindow?.();
  const controls = {
    reload: webview.expose(() => webview.navigate(address)),
    close: webview.expose(() => webview.terminate()),
  };
  host.tell({ type: "window", controls });
  webview.run();
  host.tell({ type: "stop" });
}
