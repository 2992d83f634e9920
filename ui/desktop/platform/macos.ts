import type { Text } from "../../text/mod.ts";
import {
  attempt,
  backdropShares,
  cString,
  type Machine,
  type NativeWindow,
  type Platform,
  UNIX,
  type WindowSystem,
} from "./platform.ts";

type Id = Deno.PointerValue;
type MenuItem = readonly [title: keyof Text["window"]["menu"], action: string, key: string];

/**
 * A program with no menu gets no Cmd keys. Quit closes the window, as the usual `terminate:` would
 * not wait for a GIF that is being made.
 */
const MENUS: readonly (readonly MenuItem[])[] = [
  [["hide", "hide:", "h"], ["close", "performClose:", "w"], ["quit", "performClose:", "q"]],
  [["cut", "cut:", "x"], ["copy", "copy:", "c"], ["paste", "paste:", "v"], [
    "all",
    "selectAll:",
    "a",
  ]],
];

/** Before this, the webview is older than the page can run in, however new Safari is. */
const LEAST_FOR_WINDOW = { major: 13, minor: 3 };
const TERMINATE_NOW = 1;
const FULL_SCREEN_STYLE = 1n << 14n;

/** On ARM, `objc_msgSend` must be called with the very types of the method, so each has a name. */
function method<const P extends Deno.NativeType[], const R extends Deno.NativeResultType>(
  parameters: P,
  result: R,
): { name: string; parameters: ["pointer", "pointer", ...P]; result: R } {
  return { name: "objc_msgSend", parameters: ["pointer", "pointer", ...parameters], result };
}

const OBJECTIVE_C = {
  classNamed: { name: "objc_getClass", parameters: ["buffer"], result: "pointer" },
  selector: { name: "sel_registerName", parameters: ["buffer"], result: "pointer" },
  addMethod: {
    name: "class_addMethod",
    parameters: ["pointer", "pointer", "pointer", "buffer"],
    result: "bool",
  },
  send: method([], "pointer"),
  sendText: method(["buffer"], "pointer"),
  sendFlag: method(["bool"], "void"),
  sendObject: method(["pointer"], "void"),
  sendItem: method(["pointer", "pointer", "pointer"], "pointer"),
  // A size is passed as its two numbers would be, on both processors.
  sendSize: method(["f64", "f64"], "void"),
  sendColour: method(["f64", "f64", "f64", "f64"], "pointer"),
  askFlag: method([], "bool"),
  askFlagOf: method(["pointer"], "bool"),
  askBits: method([], "u64"),
} as const;

interface Runtime {
  readonly c: Deno.DynamicLibrary<typeof OBJECTIVE_C>["symbols"];
  classNamed(name: string): Id;
  selector(name: string): Id;
  get(owner: Id, name: string): Id;
  set(owner: Id, name: string, value: Id): void;
}

export function macos(machine: Machine): Platform {
  const askLanguages = (): string =>
    machine.run("/usr/bin/defaults", "read", "-g", "AppleLanguages");
  return {
    ...UNIX,
    hasDisplay: () => true,
    // The list is printed as `(\n "zh-Hans-CN",\n en\n)`.
    displayLanguages: () => attempt(askLanguages, "").match(/[A-Za-z][\w-]*/g) ?? [],
    opener: "open",
    prepareWindow: () => Promise.resolve(isTooOld(machine) ? "oldMac" : null),
    obstacles: { noLibrary: "refused", noWindow: "refused" },
    finishWindow(native, words, save): void {
      attempt(() => addKeys(runtimeOf(machine), native, words), undefined);
      attempt(() => saveBeforeTheEnd(machine, save), undefined);
    },
    windowSystem: (native) => cocoaWindow(runtimeOf(machine), native),
  };
}

/** A system that does not tell its version is tried. */
function isTooOld({ run }: Machine): boolean {
  const version = attempt(() => run("/usr/bin/sw_vers", "-productVersion"), "");
  const [major, minor = 0] = version.split(".").map((part) => parseInt(part));
  const least = LEAST_FOR_WINDOW;
  return major < least.major || (major === least.major && minor < least.minor);
}

function runtimeOf({ dlopen }: Machine): Runtime {
  const c = dlopen("/usr/lib/libobjc.A.dylib", OBJECTIVE_C).symbols;
  const selector = (name: string): Id => c.selector(cString(name));
  return {
    c,
    selector,
    classNamed: (name) => c.classNamed(cString(name)),
    get: (owner, name) => c.send(owner, selector(name)),
    set: (owner, name, value) => c.sendObject(owner, selector(name), value),
  };
}

/** The Dock's Quit and a logout end the process as soon as the application's delegate agrees. */
function saveBeforeTheEnd(machine: Machine, save: () => void): void {
  const { c, classNamed, selector, get } = runtimeOf(machine);
  const delegate = get(get(classNamed("NSApplication"), "sharedApplication"), "delegate");
  const agree = machine.callback(() => {
    save();
    return TERMINATE_NOW;
  });
  const question = selector("applicationShouldTerminate:");
  c.addMethod(get(delegate, "class"), question, agree, cString("Q@:@"));
}

function cocoaWindow(runtime: Runtime, { window, browser }: NativeWindow): WindowSystem {
  const { c, classNamed, selector, get, set } = runtime;
  const isFullScreen = (): boolean =>
    (c.askBits(window, selector("styleMask")) & FULL_SCREEN_STYLE) !== 0n;
  return {
    paintBackdrop(): void {
      const mix = selector("colorWithSRGBRed:green:blue:alpha:");
      const colour = c.sendColour(classNamed("NSColor"), mix, ...backdropShares(), 1);
      set(window, "setBackgroundColor:", colour);
      // No public method lets the window show through, and an unknown one would end the process.
      const draws = selector("_setDrawsBackground:");
      if (c.askFlagOf(browser, selector("respondsToSelector:"), draws)) {
        c.sendFlag(browser, draws, false);
      }
    },
    fitPage(width, height): void {
      c.sendSize(window, selector("setContentSize:"), width, height);
      get(window, "center");
    },
    maximise: () => set(window, "zoom:", null),
    setFullScreen(isOn): void {
      if (isOn !== isFullScreen()) set(window, "toggleFullScreen:", null);
    },
    // A full screen counts as zoomed, whatever the window was before it.
    state: () =>
      isFullScreen()
        ? { fullscreen: true }
        : { fullscreen: false, maximised: c.askFlag(window, selector("isZoomed")) },
  };
}

function addKeys(
  { c, classNamed, selector, get, set }: Runtime,
  { window, browser }: NativeWindow,
  { menu: titles }: Text["window"],
): void {
  const text = (words: string): Id =>
    c.sendText(classNamed("NSString"), selector("stringWithUTF8String:"), cString(words));
  const addItem = (menu: Id, title: string, action: Id, key: string): Id =>
    c.sendItem(
      menu,
      selector("addItemWithTitle:action:keyEquivalent:"),
      text(title),
      action,
      text(key),
    );

  // Without this, keys may go nowhere until the page is clicked.
  set(window, "makeFirstResponder:", browser);
  const preferences = get(get(browser, "configuration"), "preferences");
  c.sendFlag(preferences, selector("setTabFocusesLinks:"), true);

  const bar = get(classNamed("NSMenu"), "new");
  for (const items of MENUS) {
    const menu = get(classNamed("NSMenu"), "new");
    // The system shows the program's name for the first menu, whatever its title.
    set(menu, "setTitle:", text(titles.edit));
    for (const [title, action, key] of items) addItem(menu, titles[title], selector(action), key);
    set(addItem(bar, titles.edit, null, ""), "setSubmenu:", menu);
  }
  set(get(classNamed("NSApplication"), "sharedApplication"), "setMainMenu:", bar);
}
