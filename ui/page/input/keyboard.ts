import { intentOfKey } from "../../model/input/keys.ts";
import type { Intent } from "../../model/state.ts";
import type { Link } from "../link.ts";
import { moveFocus } from "./focus.ts";

const BUTTON_KEYS = ["Space", "Enter", "NumpadEnter"];

/** Hands a key press to the name box, to the button that has the focus, or to the game. */
export function handleGameKey(
  event: KeyboardEvent,
  link: Link,
  act: (intent: Intent) => void,
): void {
  const { code, ctrlKey, altKey, metaKey, isComposing } = event;
  // What is typed into a box in the panel, such as a bot's URL, is no command.
  if (event.target instanceof Element && event.target.matches(".panel input")) return;
  if (isComposing || metaKey || takenByName(event, link) || ctrlKey || altKey) return;
  const intent = intentOfKey(code, link.state);
  if (code === "Tab" || /^F\d/.test(code) && !intent) return;
  // macOS beeps at a key that the page leaves unhandled.
  event.preventDefault();
  const isResult = link.frame.phase === "over" && !link.status.arcade;
  if (isResult && moveAmongButtons(event.key)) return;

  const button = BUTTON_KEYS.includes(code) ? chosenButton(link) : null;
  // A held key changes nothing, except that it winds through a replay.
  const winds = typeof intent === "object" && intent?.type === "step";
  if (event.repeat && !winds) return;
  if (button) button.click();
  else if (intent) act(intent);
}

/** While the box is open every key is its own, but for those that work the buttons beside it. */
function takenByName(event: KeyboardEvent, link: Link): boolean {
  const { nameEntry } = link;
  const { key, code, repeat, target } = event;
  if (!nameEntry.isOpen) return false;
  if (key === "Tab") return true;
  if (target instanceof HTMLButtonElement && BUTTON_KEYS.includes(code)) return true;
  document.querySelector<HTMLElement>(".signature input")?.focus();
  // The N that opened the box goes on repeating, and no name needs a held letter.
  if (repeat && key.length === 1) event.preventDefault();
  if (key !== "Enter" && key !== "Escape") return true;
  event.preventDefault();
  if (key === "Enter") nameEntry.submit();
  else nameEntry.cancel();
  link.refresh();
  return true;
}

/** Once the snake has lain still for a moment, the arrows choose among the dialog's buttons. */
export function moveAmongButtons(key: string): boolean {
  const dialog = document.querySelector<HTMLElement>("[data-settled]");
  return dialog !== null && moveFocus(dialog, key);
}

/** A button that was reached with Tab or an arrow. The primary one does what the keys do anyway. */
export function chosenButton({ frame }: Link): HTMLButtonElement | null {
  const target = document.activeElement;
  const steering = frame.phase === "playing" && !frame.replay;
  if (steering || !(target instanceof HTMLButtonElement)) return null;
  return target.matches(".primary") ? null : target;
}

/** The code of a key press that is meant for the game: no chord, no typing, no input method. */
export function gameKey(event: KeyboardEvent): string | null {
  const { ctrlKey, altKey, metaKey, isComposing, target } = event;
  const typing = target instanceof HTMLInputElement && target.type === "text";
  return ctrlKey || altKey || metaKey || isComposing || typing ? null : event.code;
}

/** Presses a key on whatever has the focus: for a gamepad, or for a key that came too early. */
export function pressOnFocus(key: string): void {
  const target = document.activeElement;
  if (!(target instanceof HTMLElement)) return;
  const press = new KeyboardEvent("keydown", { code: key, key, bubbles: true, cancelable: true });
  if (target.dispatchEvent(press) && key === "Enter") target.click();
}

/** Keeps the keys that are typed while the menu is on its way. */
export class TypeAhead {
  #keys: string[] = [];

  keep(event: KeyboardEvent): void {
    if (event.repeat || !/^(Arrow|Enter|Escape)/.test(event.key)) return;
    event.preventDefault();
    this.#keys.push(event.key);
  }

  /** Presses them one by one, so that each meets the page that the last has left. */
  async release(): Promise<void> {
    for (const key of this.#keys.splice(0)) {
      pressOnFocus(key);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}

type Letters = Iterable<[code: string, character: string]>;

/** Only Chromium has this. */
interface WithKeyboard {
  keyboard?: { getLayoutMap(): Promise<Letters> };
}

/** Keeps the link's idea of the keyboard's layout true. It must listen before the game does. */
export function followLayout(link: Link): void {
  const learn = (letters: Letters): void => {
    const changes = [...letters].filter(([code, typed]) => link.keyboard.learn(code, typed));
    if (changes.length > 0) link.refresh();
  };
  // On Linux the game's window has asked the system, and put some letters in the address.
  learn(new URLSearchParams(location.hash.slice(1)));
  (navigator as WithKeyboard).keyboard?.getLayoutMap().then(learn, () => {});
  addEventListener("keydown", ({ code, key, shiftKey, ctrlKey, altKey, metaKey }) => {
    const isBare = !ctrlKey && !altKey && !metaKey && (!shiftKey || /\p{L}/u.test(key));
    if (isBare) learn([[code, key]]);
  }, true);
}

type Press = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "altKey">;

const BROWSER_KEYS = ["F3", "F5", "F7", "BrowserRefresh", "BrowserBack"];
const BROWSER_CHORDS = ["r", "p", "f", "g"];

/** Whether a key would make the webview of Windows reload, print, search or go back. */
export function isBrowserShortcut({ key, code, ctrlKey, altKey }: Press): boolean {
  // On a layout without Latin letters, a chord goes by the key's place.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
  // Ctrl with Alt is how Windows reports AltGr, which types.
  return BROWSER_KEYS.includes(code) || (ctrlKey && !altKey && BROWSER_CHORDS.includes(letter));
}

/** The game's own window is no browser: it has no Reload, by key or in a context menu. */
export function muteBrowser(): void {
  addEventListener("contextmenu", (event) => {
    if (!(event.target as Element).matches("input, textarea")) event.preventDefault();
  });
  if (!("__webview__" in globalThis)) return;
  addEventListener("keydown", (event) => isBrowserShortcut(event) && event.preventDefault());
}
