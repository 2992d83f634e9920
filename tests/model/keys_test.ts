import assert from "node:assert/strict";
import { DOWN } from "../../engine/grid/cells.ts";
import {
  ACTIONS,
  bindingsOf,
  clashOf,
  intentOfKey,
  isBindable,
  keyLabel,
} from "../../ui/model/input/keys.ts";
import { LayoutGuess, LAYOUTS } from "../../ui/model/input/layout.ts";
import { settingsPassedOver } from "../../ui/model/notices.ts";
import { NameEntry } from "../../ui/model/popups/name_entry.ts";
import { isBrowserShortcut } from "../../ui/page/input/keyboard.ts";
import { FEAST, Screen } from "./screen.ts";

const helpFor = (screen: Screen, meaning: string) =>
  screen.panel.keys.find((help) => help.meaning === meaning)!.rows.map((row) =>
    row.labels.join("")
  );

for (
  const [name, steering, restart] of [
    ["qwerty", "WASD", "R"],
    ["qwertz", "WASD", "R"],
    ["azerty", "ZQSD", "R"],
    ["dvorak", ",AOE", "R"],
    ["colemak", "WARS", "P"],
    ["russian", "ЦФЫВ", "К"],
  ] as const
) {
  Deno.test(`on ${name}, each letter in the panel does what it says, and steering keeps its place`, () => {
    const screen = new Screen({ mode: "wrap" });
    const layout = screen.layout = LAYOUTS[name];
    const press = (meaning: string) => {
      const [label] = helpFor(screen, meaning);
      return screen.commandOf(
        Object.keys(layout).find((at) => layout[at].toUpperCase() === label)!,
      );
    };
    assert.deepEqual(helpFor(screen, "Steer"), ["↑←↓→", steering]);
    assert.deepEqual(helpFor(screen, "Restart"), [restart]);
    assert.deepEqual(press("Restart"), { type: "restart" });
    assert.deepEqual(press("Autopilot"), { type: "autopilot" });
    assert.deepEqual(press("Mute"), { type: "set", settings: { muted: true } });
    assert.deepEqual(screen.commandOf("KeyS"), { type: "steer", player: 0, heading: DOWN });
    const { bindings } = screen.state;
    assert.deepEqual(ACTIONS.filter((action) => clashOf(bindings, action, bindings[action])), []);
  });
}

Deno.test("one letter tells the layout, and a switch of layout is followed", () => {
  const guess = new LayoutGuess();
  assert.equal(guess.learn("KeyA", "A"), false);
  for (
    const [code, typed, name] of [
      ["KeyO", "r", "dvorak"],
      ["KeyO", "щ", "russian"],
      ["KeyW", "ц", "russian"],
      ["KeyW", "z", "azerty"],
      ["KeyW", "w", "qwerty"],
      ["KeyY", "z", "qwertz"],
    ] as const
  ) {
    guess.learn(code, typed);
    assert.deepEqual(guess.layout, LAYOUTS[name], name);
  }
});

Deno.test("a letter that is shown at first is found on a layout that we do not know", () => {
  const guess = new LayoutGuess();
  guess.learn("KeyE", "r");
  assert.equal(keyLabel("KeyE", "", guess.layout), "R");
  guess.learn("KeyF", "m");
  assert.equal(bindingsOf({}, guess.layout).mute, "KeyF");
});

Deno.test("in versus, each set of keys has the snake on its side", () => {
  const screen = new Screen({ mode: "versus", players: 4 });
  const { snakes, width } = screen.frame.view;
  const sides = ["KeyW", "KeyI", "ArrowUp", "Numpad8"].map((code) => {
    const { player } = screen.commandOf(code) as { player: number };
    return snakes[player].head % width < width / 2 ? "left" : "right";
  });
  assert.deepEqual(sides, ["left", "left", "right", "right"]);
  assert.deepEqual(screen.panel.standings!.rows[0].keys!.labels, ["W", "A", "S", "D"]);
});

Deno.test("in the garden, the key that is shown as Mute mutes", () => {
  const screen = new Screen({ mode: "garden" });
  assert.deepEqual(screen.panel.keys.map(({ meaning }) => meaning), ["Steer", "Mute"]);
  assert.deepEqual(screen.commandOf("KeyM"), { type: "set", settings: { muted: true } });
  assert.deepEqual(screen.commandOf("KeyX"), { type: "anyKey" });
});

/** A score that has just been made, and its box. */
function scored(screen: Screen) {
  screen.steer("R").until("over");
  const signed = () => [screen.dialog!.name, screen.status.settings.name];
  return { screen, signed, entry: new NameEntry(screen.line.send) };
}

Deno.test("at the end of a first game the letters are commands, and only N asks for the name", () => {
  const { screen, entry } = scored(new Screen(FEAST));
  entry.follow(screen.state);
  assert.equal(entry.isOpen, false);
  assert.deepEqual(intentOfKey("KeyR", screen.state), { type: "restart" });
  assert.equal(intentOfKey("KeyN", screen.state), "name");
  assert.deepEqual(screen.dialog!.buttons.map(({ key }) => key), ["Enter", "Bksp", "V", "G", "N"]);
});

Deno.test("in the garden N is any key on the title, and the name on the result", () => {
  const screen = new Screen({ ...FEAST, mode: "garden" });
  assert.deepEqual(intentOfKey("KeyN", screen.state), { type: "anyKey" });
  screen.send("anyKey").until("over");
  assert.equal(intentOfKey("KeyN", screen.state), "name");
  assert.equal(screen.dialog!.buttons.at(-1)!.key, "N");
  screen.kind = "touch";
  assert.deepEqual(screen.panel.keys.flatMap(({ actions }) => actions), ["rewind", "mute"]);
});

Deno.test("a name is stored when it is done or left, and not when it is cancelled", () => {
  const { screen, entry, signed } = scored(new Screen(FEAST, { settings: { name: "Alice" } }));
  const endings = [["cancel", "Bob", "Alice"], ["submit", " Sam ", "Sam"], ["leave", "Jo", "Jo"]];
  for (const [ending, typed, kept] of endings) {
    const before = signed();
    entry.open(screen.state);
    entry.type(typed);
    assert.deepEqual(signed(), before);
    entry[ending as "cancel" | "submit" | "leave"]();
    assert.deepEqual([entry.isOpen, ...signed()], [false, kept, kept]);
  }
});

Deno.test("a name that shows nothing is refused, and the old one stays", () => {
  const { screen, entry, signed } = scored(new Screen(FEAST, { settings: { name: "Alice" } }));
  for (const blank of ["", "   ", "\u3000", "\u200b", "\u3164 \u2800"]) {
    entry.open(screen.state);
    entry.type(blank);
    entry.submit();
    assert.deepEqual([entry.isOpen, entry.isRefused], [true, true]);
    entry.leave();
    assert.deepEqual([entry.isOpen, ...signed()], [false, "Alice", "Alice"]);
  }
});

Deno.test("no action can take N, on any layout", () => {
  assert.equal(isBindable("KeyN"), false);
  for (const layout of Object.values(LAYOUTS)) {
    assert.ok(!Object.values(bindingsOf({ restart: "n" }, layout)).includes("KeyN"));
  }
});

Deno.test("keys are read as people write them, and what is passed over is named", () => {
  const keys = { pause: "p", restart: "Escape", jump: "KeyX", mute: "KeyW" };
  const { state } = new Screen({}, { settings: { keys, language: "klingon" } });
  assert.deepEqual([state.bindings.pause, state.bindings.restart], ["KeyP", "KeyR"]);
  const named = settingsPassedOver(state).map((line) => line.match(/"(\w+)"/)![1]);
  assert.deepEqual(named, ["restart", "jump", "mute", "klingon"]);
  assert.equal(keyLabel("NumpadMultiply"), "Num*");
});

Deno.test("the keys of a browser are known on any layout, and paste and AltGr are not among them", () => {
  const chord = (key: string, code: string, altKey = false) =>
    isBrowserShortcut({ key, code, ctrlKey: true, altKey });
  assert.ok(isBrowserShortcut({ key: "F5", code: "F5", ctrlKey: false, altKey: false }));
  assert.ok(chord("r", "KeyR") && chord("p", "KeyR") && chord("а", "KeyF"));
  assert.ok(!chord("v", "KeyV") && !chord("o", "KeyR") && !chord("[", "KeyF", true));
});
