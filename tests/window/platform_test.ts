import assert from "node:assert/strict";
import { Metronome } from "../../engine/match/clock.ts";
import { platformOf } from "../../ui/desktop/platform/mod.ts";
import { textFor } from "../../ui/text/mod.ts";
import { TestClock } from "../services.ts";

const WORDS = textFor("en").window;
const NATIVE = { window: "window", browser: "browser" } as never;

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes).slice(0, -1);
/** An Objective-C in which each object is its name. */
const NAMES = {
  classNamed: textOf,
  selector: textOf,
  send: (owner: string, name: string) => `${owner}.${name}`,
};

/** A system whose native functions are `functions`. With none, no library loads and no program runs. */
function on(
  os: string,
  functions?: object,
  { arch = "x86_64", printed = "", env = {} as Record<string, string> } = {},
) {
  const orFail = <T>(result: T) => functions ? result : assert.fail("not there");
  return platformOf(os, {
    arch,
    env: { get: (name) => env[name], set: (name, value) => env[name] = value, toObject: () => env },
    dlopen: () => orFail({ symbols: functions }) as never,
    callback: (action) => action as never,
    run: () => orFail(printed),
  });
}

Deno.test("macOS and Windows give the language of their menus", () => {
  const printed = '(\n    "zh-Hant-TW",\n    en\n)\n';
  assert.deepEqual(on("darwin", {}, { printed }).displayLanguages(), ["zh-Hant-TW", "en"]);
  const tagOf = (id: number) =>
    on("windows", { GetUserDefaultUILanguage: () => id }).displayLanguages()[0];
  assert.deepEqual([0x0804, 0x0404, 0x0c04, 0x0407].map(tagOf), [
    "zh-Hans",
    "zh-Hant",
    "zh-Hant",
    "en",
  ]);
});

Deno.test("macOS gets the keys' focus, Tab for buttons, and a menu whose Quit saves", () => {
  const sent: string[] = [];
  const record = (...parts: unknown[]) => void sent.push(parts.join(" "));
  on("darwin", {
    ...NAMES,
    sendText: (_owner: string, _name: string, bytes: Uint8Array) => textOf(bytes),
    sendFlag: record,
    sendObject: record,
    sendItem: (_menu: string, _name: string, ...item: string[]) => record(...item),
  }).finishWindow!(NATIVE, WORDS, () => {});
  const wanted = [
    "window makeFirstResponder: browser",
    "browser.configuration.preferences setTabFocusesLinks: true",
    "Close Window performClose: w",
    "Quit Snake performClose: q",
    "Copy copy: c",
    "Paste paste: v",
    "Select All selectAll: a",
    "NSApplication.sharedApplication setMainMenu: NSMenu.new",
  ];
  assert.deepEqual(sent.filter((call) => wanted.includes(call)), wanted);
});

Deno.test("macOS before 13.3 plays in the browser", async () => {
  const versions = ["12.7.6\n", "13.0\n", "13.2.1\n", "13.3\n", "14.0\n", "26.1\n", ""];
  const obstacles = versions.map((printed) => on("darwin", {}, { printed }).prepareWindow!());
  assert.deepEqual(await Promise.all(obstacles), [
    ...Array(3).fill("oldMac"),
    ...Array(4).fill(null),
  ]);
});

Deno.test("on macOS the Dock's Quit saves, and then lets the process end", () => {
  const methods = new Map<string, () => number>();
  let saves = 0;
  const addMethod = (owner: string, name: string, action: () => number) =>
    methods.set(`${owner} ${name}`, action);
  on("darwin", { ...NAMES, addMethod }).finishWindow!(NATIVE, WORDS, () => saves++);
  const ask = methods.get(
    "NSApplication.sharedApplication.delegate.class applicationShouldTerminate:",
  )!;
  assert.deepEqual([saves, ask(), saves], [0, 1, 1]);
});

Deno.test("macOS toggles its full screen only when that changes it", () => {
  let style = 15n;
  const system = on("darwin", {
    ...NAMES,
    askBits: () => style,
    askFlag: () => false,
    sendObject: (_window: string, name: string) => {
      if (name === "toggleFullScreen:") style ^= 1n << 14n;
    },
  }).windowSystem(NATIVE);
  const states = [true, true, false].map((isOn) => (system.setFullScreen(isOn), system.state()));
  assert.deepEqual(states.map(({ fullscreen }) => fullscreen), [true, true, false]);
});

Deno.test("Windows covers the window's own monitor, and then puts the window back", () => {
  const window = { style: 0x10cf0000, box: [2000, 50, 800, 580] };
  const before = structuredClone(window);
  const system = on("windows", {
    IsZoomed: () => 0,
    GetWindowLongW: () => window.style,
    SetWindowLongW: (_of: unknown, _field: number, style: number) => window.style = style,
    GetWindowPlacement: (_of: unknown, into: Int32Array) => into.set(window.box, 7),
    SetWindowPlacement: (_of: unknown, from: Int32Array) => window.box = [...from.slice(7)],
    MonitorFromWindow: () => null,
    GetMonitorInfoW: (_of: unknown, into: Int32Array) => into.set([1920, 0, 3200, 1024], 1),
    SetWindowPos: (_of: unknown, _after: unknown, ...rest: number[]) => {
      if ((rest.pop()! & 3) === 0) window.box = rest;
    },
  }).windowSystem(NATIVE);
  system.setFullScreen(true);
  system.setFullScreen(true);
  assert.deepEqual([window.box, system.state().fullscreen], [[1920, 0, 1280, 1024], true]);
  system.setFullScreen(false);
  assert.deepEqual([window, system.state().fullscreen], [before, false]);
});

Deno.test("Windows has fine timers all through a game, and only then", () => {
  const requests: number[] = [0];
  const change = (by: number) => () => requests.push(requests.at(-1)! + by);
  const clock = new TestClock();
  const exact = on("windows", { timeBeginPeriod: change(1), timeEndPeriod: change(-1) }).exact!(
    clock,
  );
  const metronome = new Metronome(exact, () => metronome.next(25), () => {});
  metronome.next(25);
  clock.pass(1000);
  assert.ok(requests.length > 40 && requests.slice(1).every((count) => count > 0));
  metronome.reset();
  metronome.reset();
  assert.equal(requests.at(-1), 0);
});

Deno.test("Windows names what to install, scales the least size, and keeps its profile with ours", async () => {
  const env = {};
  const windows = on("windows", { GetDpiForWindow: () => 144 }, { env });
  assert.match(windows.remedy!(windows.obstacles.noLibrary)!, /VCRedist/);
  assert.match(windows.remedy!(windows.obstacles.noWindow)!, /WebView2/);
  assert.equal(windows.scaleOf!(NATIVE), 1.5);
  windows.setEnvironment!("C:\\cache");
  assert.deepEqual(env, {
    WEBVIEW2_USER_DATA_FOLDER: "C:\\cache\\webview",
    WEBVIEW2_DEFAULT_BACKGROUND_COLOR: "ff1d2a22",
  });
  assert.equal(await windows.prepareWindow!(), null);
  assert.equal(await on("windows", {}, { arch: "aarch64" }).prepareWindow!(), "processor");
});

Deno.test("a native call that fails leaves the game working", () => {
  const clock = new TestClock();
  assert.equal(on("windows").exact!(clock), clock);
  assert.equal(on("windows").scaleOf!(NATIVE), 1);
  assert.deepEqual([on("windows").displayLanguages(), on("darwin").displayLanguages()], [
    ["en"],
    [],
  ]);
  assert.equal(on("darwin").finishWindow!(NATIVE, WORDS, () => {}), undefined);
});

Deno.test("Linux skips OpenGL only where nothing draws with it, by the switch that its GTK has", () => {
  const plain = { GSK_RENDERER: "cairo", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const tuned = (gtk: number, own: Record<string, string> = plain) => {
    const env = { ...own };
    // The machine has a session bus and a GPU, so the renderer is the player's choice.
    const access = (path: Uint8Array) => textOf(path).includes("nvidia") ? -1 : 0;
    const platform = on("linux", { gtk_get_minor_version: () => gtk, access }, { env });
    platform.setEnvironment!(null);
    const names = Object.keys(env);
    platform.tuneLibrary!();
    assert.deepEqual(Object.keys(env), names, "no variable is added under the worker's thread");
    return env;
  };
  const switches = [6, 8, 14, 16, 20].map((gtk) => [tuned(gtk).GDK_DEBUG, tuned(gtk).GDK_DISABLE]);
  assert.deepEqual(switches.map((pair) => pair.join()), [
    ",gl",
    "gl-disable,gl",
    "gl-disable,gl",
    ",gl",
    ",gl",
  ]);
  assert.equal(tuned(8).WEBKIT_DISABLE_DMABUF_RENDERER, "1");
  assert.equal(tuned(8, { ...plain, GDK_DEBUG: "frames" }).GDK_DEBUG, "frames");
  const others: Record<string, string>[] = [{}, { ...plain, GSK_RENDERER: "gl" }, {
    GSK_RENDERER: "cairo",
  }];
  for (const own of others) {
    assert.deepEqual(tuned(8, own), own);
  }
});

Deno.test("Linux lets the cursor rest, and does without if GTK cannot", () => {
  const calls: string[] = [];
  on("linux", {
    gtk_settings_get_default: () => null,
    g_object_set: (_of: unknown, name: Uint8Array, to: number) =>
      calls.push(`${new TextDecoder().decode(name).slice(0, -1)}=${to}`),
  }).tuneWindow!();
  assert.deepEqual(calls, ["gtk-cursor-blink=0"]);
  assert.equal(on("linux").tuneWindow!(), undefined);
});
