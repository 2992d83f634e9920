/** The code of text that was pasted. It goes into a field, and is never a command. */
export const PASTE = "Paste";

/** A key press. */
export interface Key {
  /** Its name in `ui/model/keys`, found from what it typed. Empty if it has none. */
  readonly code: string;
  /** What it typed or pasted, if anything. */
  readonly character?: string;
}

/** A line of text after a key or a paste has gone into it. */
export function edited(line: string, { code, character = "" }: Key, maxLength: number): string {
  if (code === "Backspace") return [...line].slice(0, -1).join("");
  const added = code === PASTE ? character.replace(/[\r\n]+$/, "") : character;
  let longer = line;
  for (const each of added.replace(/\p{Cc}+/gu, " ")) {
    if (longer.length + each.length > maxLength) break;
    longer += each;
  }
  return longer;
}

/** Whether a key ends a line of text: Enter, or a paste that has one at its end. */
export function endsLine({ code, character = "" }: Key): boolean {
  return code === "Enter" || (code === PASTE && /[\r\n]$/.test(character));
}

/** What the keyboard reports when the terminal's window loses the focus. */
export const BLUR = "Blur";

// deno-fmt-ignore
const BY_CONTROL: Record<string, string> = {
  "\r": "Enter", "\n": "Enter", "\t": "Tab", "\b": "Backspace", "\x7f": "Backspace",
  "\x03": "Ctrl+C", "\x0c": "Ctrl+L", "\x1a": "Ctrl+Z", "\x1c": "Ctrl+\\",
};

/** The screen calls the Equal key "+", which most layouts type with Shift or with another key. */
// deno-fmt-ignore
const BY_CHARACTER: Record<string, string> = {
  " ": "Space", ",": "Comma", ".": "Period", "/": "Slash", ";": "Semicolon", "'": "Quote",
  "[": "BracketLeft", "]": "BracketRight", "\\": "Backslash", "`": "Backquote",
  "-": "Minus", "−": "Minus", "_": "Minus", "=": "Equal", "+": "Equal", "*": "NumpadMultiply",
  "。": "Period",
};

/** The Russian layout types no Latin letter, so its keys stand for the Latin ones printed on them. */
const CYRILLIC = "фисвуапршолдьтщзйкыегмцчняхъжэбюёі";
const LATIN = "abcdefghijklmnopqrstuvwxyz[];',.`s";

// deno-fmt-ignore
const BY_LAST_CHARACTER: Record<string, string> = {
  A: "ArrowUp", B: "ArrowDown", C: "ArrowRight", D: "ArrowLeft", H: "Home", F: "End", M: "Enter",
  P: "F1", Q: "F2", R: "F3", S: "F4", O: BLUR, Z: "Shift+Tab",
};

// deno-fmt-ignore
const BY_NUMBER: Record<string, string> = {
  1: "Home", 2: "Insert", 3: "Delete", 4: "End", 5: "PageUp", 6: "PageDown", 7: "Home", 8: "End",
  11: "F1", 12: "F2", 13: "F3", 14: "F4", 15: "F5", 17: "F6", 18: "F7", 19: "F8", 20: "F9",
  21: "F10", 23: "F11", 24: "F12",
};

/** The key that typed a character, whatever the layout, Shift or Caps Lock. */
export function keyOfCharacter(character: string): Key | null {
  if (/\p{Cc}/u.test(character)) {
    return character in BY_CONTROL ? { code: BY_CONTROL[character] } : null;
  }
  // A Chinese input method sends full-width forms.
  const lower = character.normalize("NFKC").toLowerCase();
  const plain = LATIN[CYRILLIC.indexOf(lower)] ?? lower;
  if (/^[a-z]$/.test(plain)) return { code: `Key${plain.toUpperCase()}`, character };
  if (/^\d$/.test(plain)) return { code: `Digit${plain}`, character };
  return { code: BY_CHARACTER[plain] ?? "", character };
}

/** The key of an escape sequence, from its three parts. Chords and reports have none. */
export function keyOfSequence(opening: string, parameters: string, last: string): Key | null {
  // A second parameter of 2 is Shift, which changes nothing.
  const number = parameters.replace(/;2$/, "");
  let code: string | undefined;
  if (opening === "[[") code = "ABCDE".includes(last) ? `F${"ABCDE".indexOf(last) + 1}` : undefined;
  else if (last === "~") code = BY_NUMBER[number];
  else if (number === "" || number === "1") code = BY_LAST_CHARACTER[last];
  return code ? { code } : null;
}
