import type { Clock } from "../../../engine/match/clock.ts";
import { ICON_GROUND } from "../../art/identity.ts";
import {
  attempt,
  HUNG_UP,
  INTERRUPTED,
  type Machine,
  type Obstacle,
  type Platform,
  TERMINATED,
} from "./platform.ts";
import { win32Window } from "./windows_window.ts";

const REMEDIES: Partial<Record<Obstacle, string>> = {
  visualC: "winget install --exact --id Microsoft.VCRedist.2015+.x64",
  webView2: "winget install --exact --id Microsoft.EdgeWebView2Runtime",
};

const KERNEL = { GetUserDefaultUILanguage: { parameters: [], result: "u16" } } as const;
const USER = { GetDpiForWindow: { parameters: ["pointer"], result: "u32" } } as const;
const MULTIMEDIA = {
  timeBeginPeriod: { parameters: ["u32"], result: "u32" },
  timeEndPeriod: { parameters: ["u32"], result: "u32" },
} as const;

const USUAL_DPI = 96;
const CHINESE = 0x04;
/** The language identifiers of Taiwan, Hong Kong and Macao, and the neutral one. */
const TRADITIONAL = [0x0404, 0x0c04, 0x1404, 0x7c04];

export function windows(machine: Machine): Platform {
  const { arch, env, dlopen } = machine;
  const askLanguage = (): number =>
    dlopen("kernel32.dll", KERNEL).symbols.GetUserDefaultUILanguage();
  return {
    hasDisplay: () => true,
    displayLanguages: () => [tagOf(attempt(askLanguage, 0))],
    opener: "explorer",
    // Closing the console comes as SIGHUP, and logging off as SIGTERM.
    endings: { SIGHUP: HUNG_UP, SIGINT: INTERRUPTED, SIGBREAK: INTERRUPTED, SIGTERM: TERMINATED },
    hasJobSignals: false,
    readsCtrlZAsEnd: true,
    exact: (clock) => attempt(() => exact(clock, dlopen("winmm.dll", MULTIMEDIA).symbols), clock),
    setEnvironment(cacheFolder): void {
      // The library would put WebView2's profile into a folder named after the executable.
      const name = "WEBVIEW2_USER_DATA_FOLDER";
      if (cacheFolder && !env.get(name)) env.set(name, `${cacheFolder}\\webview`);
      env.set("WEBVIEW2_DEFAULT_BACKGROUND_COLOR", ICON_GROUND.replace("#", "ff"));
    },
    // The window's library is built for x64 only.
    prepareWindow: () => Promise.resolve(arch === "x86_64" ? null : "processor"),
    obstacles: { noLibrary: "visualC", noWindow: "webView2" },
    remedy: (obstacle) => REMEDIES[obstacle] ?? null,
    shell: ["cmd", "/c"],
    windowSystem: (native) => win32Window(machine, native),
    scaleOf({ window }): number {
      const dpi = attempt(() => dlopen("user32.dll", USER).symbols.GetDpiForWindow(window), 0);
      return dpi > 0 ? dpi / USUAL_DPI : 1;
    },
  };
}

function tagOf(language: number): string {
  if ((language & 0x3ff) !== CHINESE) return "en";
  return TRADITIONAL.includes(language) ? "zh-Hant" : "zh-Hans";
}

/**
 * Timers tick at 15.6 ms unless finer ones are asked for. Those cost power, so each timer asks for
 * its own time only. One that sets the next does so before its own request ends.
 */
function exact(
  clock: Clock,
  { timeBeginPeriod, timeEndPeriod }: Deno.DynamicLibrary<typeof MULTIMEDIA>["symbols"],
): Clock {
  return {
    ...clock,
    after(ms, action): () => void {
      timeBeginPeriod(1);
      let isPending = true;
      const cancel = clock.after(ms, () => {
        isPending = false;
        action();
        timeEndPeriod(1);
      });
      return () => {
        cancel();
        if (isPending) timeEndPeriod(1);
        isPending = false;
      };
    },
  };
}
