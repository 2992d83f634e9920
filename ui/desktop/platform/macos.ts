import type { Text } from "../../text/mod.ts";
import {
  attempt,
  cString,
  type Machine,
  type NativeWindow,
  type Platform,
  UNIX,
} from "./platform.ts";

type Id = Deno.PointerValue;
type MenuItem = readonly [title: keyof Text["window"]["menu"], action: string, key: string];

/**
 * A program with no menu gets no Cmd keys. Quit closes the window, which saves the game; the usual
 * `terminate:` would end the process without that.
 */
const MENUS: readonly (readonly MenuItem[])[] = [
  [["hide", "hide:", "h"], ["close", "performClose:", "w"], ["quit", "performClose:", "q"]],
  [["cut", "cut:", "x"], ["copy", "copy:", "c"], ["paste", "paste:", "v"], [
    "all",
    "selectAll:",
    "a",
  ]],
];

/** On ARM, `objc_msgSend` must be called with the very types of the method, so each has a name. */
const OBJECTIVE_C = {
  classNamed: { name: "objc_getClass", parameters: ["buffer"], result: "pointer" },
  selector: { name: "sel_registerName", parameters: ["buffer"], result: "pointer" },
  send: { name: "objc_msgSend", parameters: ["pointer", "pointer"], result: "pointer" },
  sendText: {
    name: "objc_msgSend",
    parameters: ["pointer", "pointer", "buffer"],
    result: "pointer",
  },
  sendFlag: { name: "objc_msgSend", parameters: ["pointer", "pointer", "bool"], result: "void" },
  sendObject: {
    name: "objc_msgSend",
    parameters: ["pointer", "pointer", "pointer"],
    result: "void",
  },
  sendItem: {
    name: "objc_msgSend",
    parameters: ["pointer", "pointer", "pointer", "pointer", "pointer"],
    result: "pointer",
  },
} as const;

export function macos(machine: Machine): Platform {
  const askLanguages = (): string =>
    machine.run("/usr/bin/defaults", "read", "-g", "AppleLanguages");
  return {
    ...UNIX,
    hasDisplay: () => true,
    // The list is printed as `(\n "zh-Hans-CN",\n en\n)`.
    displayLanguages: () => attempt(askLanguages, "").match(/[A-Za-z][\w-]*/g) ?? [],
    opener: "open",
    obstacles: { noLibrary: "refused", noWindow: "refused" },
    finishWindow: (native, words) => attempt(() => finishWindow(machine, native, words), undefined),
  };
}

function finishWindow(
  { dlopen }: Machine,
  { window, browser }: NativeWindow,
  { menu: titles }: Text["window"],
): void {
  const c = dlopen("/usr/lib/libobjc.A.dylib", OBJECTIVE_C).symbols;
  const classNamed = (name: string): Id => c.classNamed(cString(name));
  const selector = (name: string): Id => c.selector(cString(name));
  const get = (owner: Id, name: string): Id => c.send(owner, selector(name));
  const set = (owner: Id, name: string, value: Id): void =>
    c.sendObject(owner, selector(name), value);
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
