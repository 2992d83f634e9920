import { type Problem, Refusal } from "../../../engine/refusal.ts";
import type { Endpoint, Launch } from "../../../engine/session/protocol.ts";
import { Session } from "../../../engine/session/session.ts";
import type { WindowState } from "../../../engine/store/settings.ts";
import { describe, loadText } from "../../text/mod.ts";
import { PageServer } from "../net/page_server.ts";
import { RoomSwitch } from "../net/room_switch.ts";
import { platformOf } from "../platform/mod.ts";
import { attempt } from "../platform/platform.ts";
import { systemServices } from "../services.ts";
import { pageScripts } from "./assets.ts";
import type { Ending, Order, Report, WindowControls } from "./host.ts";
import { dispatch } from "./webview.ts";

/** How long a tab may be gone, as in a reload or a slip of the hand, before the game ends. */
const TAB_GRACE_MS = 30_000;
/** A window's page that is gone this long has lost its process, and is loaded again. */
const RELOAD_AFTER_MS = 1_000;
/** How long a window may take to show the page. */
const LOAD_LIMIT_MS = 45_000;

/** The worker's side of `Host`: runs the game and its server, and saves on every way out. */
export async function hostGame(launch: Launch): Promise<void> {
  const platform = platformOf();
  const scripts = pageScripts();
  let game: RoomSwitch | undefined;
  let server: PageServer | undefined;
  let window: WindowControls | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let ended = false;
  const signalled = Promise.withResolvers<void>();
  const closed = Promise.withResolvers<void>();

  async function end(ending: Ending): Promise<void> {
    if (ended) return;
    ended = true;
    clearTimeout(timer);
    let gif: Promise<void> | undefined;
    try {
      gif = (await game?.close())?.gif;
    } catch (error) {
      ending = { cause: "fault", error };
    }
    closed.resolve();
    await server?.close();
    if (window) dispatch(window.close);
    // The window is gone, but a GIF in the making is finished, unless a signal says to stop.
    await Promise.race([gif, signalled.promise]);
    report({ type: "ended", ending });
  }

  function quit(): void {
    end({ cause: "quit" });
  }

  function fail(error: unknown): void {
    if (error instanceof Refusal) end({ cause: "refusal", problem: error.problem });
    else end({ cause: "fault", error });
  }

  /** The first start may have to download the bundler, and that time does not count. */
  async function awaitPage(): Promise<void> {
    await scripts.catch(() => {});
    if (!server?.hasPage) timer = setTimeout(() => end({ cause: "pageLost" }), LOAD_LIMIT_MS);
  }

  function onPresence(present: boolean): void {
    clearTimeout(timer);
    if (present) return;
    timer = setTimeout(() => {
      if (!window) return quit();
      dispatch(window.reload);
      awaitPage();
    }, window ? RELOAD_AFTER_MS : TAB_GRACE_MS);
  }

  addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
    if (order.type === "stop") {
      const { saved } = order;
      if (saved) closed.promise.then(() => Atomics.notify(saved.fill(1), 0));
      window = undefined;
      return quit();
    }
    window = order.controls;
    if (ended) dispatch(window.close);
    else awaitPage();
  });
  // The main thread cannot hear of a fault while its window is open, so the window would hang.
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });
  for (const signal of Object.keys(platform.endings) as Deno.Signal[]) {
    // Not every runtime can listen for each of them on Windows.
    attempt(() => Deno.addSignalListener(signal, () => signalled.resolve()), undefined);
  }
  signalled.promise.then(quit);
  scripts.catch(({ message }) => end({ cause: "noPage", reason: message }));

  try {
    const text = await loadText(launch.language);
    const onNotice = (problem: Problem): void => console.error(describe(text, problem));
    const services = { ...systemServices(), onNotice };
    const session = await Session.open(launch, quit, services);
    game = new RoomSwitch(launch, session, services, () => scripts);
    await game.start();
    server = new PageServer({ session: game, language: launch.language, scripts, onPresence });
    report({ type: "serving", address: server.address.href, window: storedWindow(game) });
  } catch (error) {
    fail(error);
  }
}

function storedWindow(game: Endpoint): WindowState {
  let window: WindowState = {};
  game.connect((update) => {
    if (update.type === "status") window = update.status.settings.window;
  }).close();
  return window;
}

function report(message: Report): void {
  postMessage(message);
}
