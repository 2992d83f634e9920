/** The full screen, in the game's own window and in a browser, and the window's memory of its size. */
import type { WindowState } from "../../../engine/store/settings.ts";
import type { Device, State } from "../../model/state.ts";

interface Around {
  /** Only the game's own window has this. It may ask for a full screen, or for its end. */
  snakeWindow?(fullScreen?: boolean): Promise<WindowState>;
  /** Only Chromium has this. */
  navigator: { keyboard?: { lock?(codes: string[]): Promise<void> } };
}

interface Page {
  readonly state: State;
  send(command: { type: "set"; settings: { window: WindowState } }): void;
  refresh(): void;
}

const around = globalThis as Around;
const KEY = "F11";
/** A window that is being dragged to a size is remembered once it has rested this long. */
const REST_MS = 200;

/** Absent where there is no full screen, as on an iPhone. */
export function fullScreenOf(stored: WindowState): Device["fullScreen"] {
  if (around.snakeWindow) return { isOn: stored.fullscreen ?? false, set: setInWindow };
  if (!document.fullscreenEnabled) return undefined;
  return { isOn: document.fullscreenElement !== null, set: setInBrowser };
}

function setInWindow(isOn: boolean): void {
  // A window that fills the screen already keeps its size, and would tell of no change.
  around.snakeWindow!(isOn).then(() => dispatchEvent(new Event("resize")));
}

async function setInBrowser(isOn: boolean): Promise<void> {
  try {
    if (!isOn) return await document.exitFullscreen();
    await document.documentElement.requestFullscreen();
    // Then Esc opens the menu as ever, and leaves the full screen only if it is held.
    await around.navigator.keyboard?.lock?.(["Escape"]);
  } catch {
    // A browser may refuse, as it does for a gamepad's button. The row in Settings stays true.
  }
}

/** It must listen before the game does, to which F11 would be "any key". */
export function followWindow(page: Page): void {
  addEventListener("keydown", (event) => {
    if (event.code !== KEY) return;
    const { device: { fullScreen }, bindings } = page.state;
    if (!fullScreen || Object.values(bindings).includes(KEY)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) fullScreen.set(!fullScreen.isOn);
  }, true);
  document.addEventListener("fullscreenchange", () => page.refresh());
  if (!around.snakeWindow) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener("resize", () => {
    clearTimeout(timer);
    timer = setTimeout(() => remember(page), REST_MS);
  });
}

async function remember(page: Page): Promise<void> {
  const { width = innerWidth, height = innerHeight, ...how } = await around.snakeWindow!();
  // The size to come back to is that of the plain window.
  const window = how.maximised || how.fullscreen ? how : { ...how, width, height };
  const stored = page.state.status.settings.window;
  const isNew = Object.entries(window).some(([name, value]) =>
    value !== (stored[name as keyof WindowState] ?? false)
  );
  if (isNew) page.send({ type: "set", settings: { window } });
}
