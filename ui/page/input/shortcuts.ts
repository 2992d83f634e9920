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
