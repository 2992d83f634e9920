import type { Launch } from "../../engine/session/protocol.ts";
import { textFor } from "../text/mod.ts";
import { libraryPath } from "./assets.ts";
import { openBrowser } from "./browser.ts";
import { hasDisplay } from "./display.ts";
import { Host } from "./host.ts";
import { nameApplication, prepareGtk, releaseSignal, sandboxStarts } from "./linux.ts";
import { type Obstacle, offerToRun, remedyHere } from "./remedy.ts";
import { NoWindow, SizeHint, Webview } from "./webview.ts";

export interface OpenRequest {
  readonly launch: Launch;
  /** Use the browser even where a window would open. */
  readonly browser: boolean;
  /** The URL of the program's main module, from which the worker starts. */
  readonly entry: string;
}

type Words = ReturnType<typeof textFor>["window"];

/** Plays in a window, or else in the browser, until the player leaves. Gives the exit status. */
export async function openGame({ launch, browser, entry }: OpenRequest): Promise<number> {
  const words = textFor(launch.language).window;
  // Before the worker starts: one thread must not change the environment while another reads it.
  if (!browser && Deno.build.os === "linux") prepareGtk();
  const host = new Host(entry, launch);

  async function show(): Promise<void> {
    const webview = browser ? null : await obtainWindow(words);
    const address = await host.address;
    if (address === null) return;
    if (webview) return runWindow(webview, address, host);
    console.error(words.openAddress);
    console.log(address);
    if (hasDisplay()) await openBrowser(address);
  }

  // The game can end first, by Ctrl+C at a question.
  if (await Promise.race([host.ended, show().then(() => host.ended)]) === "quit") return 0;
  console.error(words.pageLost);
  return 1;
}

/** A window, if need be after installing what it lacks. Says why when there is none. */
async function obtainWindow(words: Words): Promise<Webview | null> {
  const tried = new Set<Obstacle>();
  while (true) {
    const result = await createWindow();
    if (result instanceof Webview) return result;
    console.error(words.obstacles[result]);
    const line = tried.has(result) ? null : remedyHere(result);
    tried.add(result);
    if (line) console.error(words.remedy(line));
    if (!line || !await offerToRun(line, words.offer)) break;
  }
  console.error(words.usingBrowser);
  return null;
}

async function createWindow(): Promise<Webview | Obstacle> {
  const linux = Deno.build.os === "linux";
  if (linux && !await sandboxStarts()) return "sandbox";
  const library = libraryPath();
  if (library === null) return "cache";
  try {
    if (linux) {
      nameApplication();
      releaseSignal();
    }
    return new Webview(library);
  } catch (error) {
    return linux && !(error instanceof NoWindow) ? "library" : "refused";
  }
}

function runWindow(webview: Webview, address: string, host: Host): void {
  webview.title = "Snake";
  // The window is placed by the first size that it is given.
  webview.size = { width: 800, height: 580, hint: SizeHint.NONE };
  webview.size = { width: 480, height: 360, hint: SizeHint.MIN };
  const controls = {
    reload: webview.expose(() => webview.navigate(address)),
    close: webview.expose(() => webview.terminate()),
  };
  host.tell({ type: "window", controls });
  webview.navigate(address);
  webview.run();
  host.tell({ type: "stop" });
}
