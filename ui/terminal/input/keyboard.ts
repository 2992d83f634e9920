import type { Clock } from "../../../engine/match/clock.ts";
import { type Key, keyOfCharacter, keyOfSequence, PASTE } from "./key.ts";

const ESC = "\x1b";
const CTRL_C = "\x03";
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/**
 * An Esc that nothing follows within this time was the key, and not the start of a sequence. A
 * terminal writes a sequence at once, so only a network can put much time between its parts.
 */
export const ESCAPE_WAIT_MS = { local: 25, remote: 150 };
/** A sequence or a paste that has begun is given this long to go on, as over a slow link. */
const SEQUENCE_WAIT_MS = 1000;

/** The rest of a longer paste is dropped. */
const MAX_PASTE_LENGTH = 100_000;
/** Fingers put no more keys than this into one read, even over a slow link. */
const MAX_KEYS_AT_ONCE = 8;
/** An unmarked paste that is longer than this may go on in the next read, if that comes soon. */
const LONG_PASTE = 200;
const PASTE_GAP_MS = 100;

/** What follows Esc: `[` or `O`, any parameters, and the last character if it has come. */
const SEQUENCE = /^(\[\[?|O)([0-?]*)[ -/]*([@-~]?)/;
/** A terminal's answer to a question of some other program, up to its end if that has come. */
// deno-lint-ignore no-control-regex
const REPLY = /^[\]P_][^\x07\x1b\x03]*(\x07|\x1b\\)?/;
/** Any of those, whole or begun, wherever it stands. */
// deno-lint-ignore no-control-regex
const ESCAPES = /\x1b(\[M.{0,3}|(\[\[?|O)[ -?]*[@-~]?|[\]P_][^\x07\x1b]*|.)?/gs;
/** The old form of mouse report has three characters after this. */
const MOUSE_REPORT = `${ESC}[M`;

/** Turns what a terminal sends into keys and pastes, however the reads cut it up. */
export class Keyboard {
  #pending = "";
  /** What has come so far of a paste that the terminal has marked. */
  #pasted: string | null = null;
  #pasteGoesOnUntil = -Infinity;
  #cancel = (): void => {};

  constructor(
    private readonly clock: Clock,
    private readonly onKey: (key: Key) => void,
    private readonly escapeWaitMs: number,
  ) {}

  feed(text: string): void {
    this.#cancel();
    this.#pending += text.replaceAll("\r\n", "\r");
    // Only the player's own Ctrl+C comes last in a read. It holds even in the midst of a paste.
    if (text.endsWith(CTRL_C)) return this.onKey({ code: "Ctrl+C" });
    if (this.#pasted === null) this.#takeUnmarkedPaste();
    while (this.#pasted === null ? this.#takeKey() : this.#takePaste());
    if (this.#pending === "" && this.#pasted === null) return;

    const isLone = this.#pending === ESC && this.#pasted === null;
    this.#cancel = this.clock.after(isLone ? this.escapeWaitMs : SEQUENCE_WAIT_MS, () => {
      this.#pending = "";
      this.#pasted = null;
      if (isLone) this.onKey({ code: "Escape" });
    });
  }

  close(): void {
    this.#cancel();
  }

  /** Not every terminal marks a paste. It is then known by coming faster than fingers could. */
  #takeUnmarkedPaste(): void {
    if (this.#pending.includes(PASTE_START)) return;
    const character = this.#pending.replace(ESCAPES, "");
    const now = this.clock.now();
    const goesOn = now < this.#pasteGoesOnUntil;
    this.#pasteGoesOnUntil = character.length > LONG_PASTE ? now + PASTE_GAP_MS : -Infinity;
    if (!goesOn && couldBeTyped(character)) return;
    this.#pending = "";
    this.onKey({ code: PASTE, character });
  }

  /** Gives whether a whole key was there to take. */
  #takeKey(): boolean {
    const found = firstKey(this.#pending);
    if (!found) return false;
    if (this.#pending.startsWith(PASTE_START)) this.#pasted = "";
    this.#pending = this.#pending.slice(found.length);
    if (found.key) this.onKey(found.key);
    return true;
  }

  /** Gives whether the paste has ended. */
  #takePaste(): boolean {
    const pending = this.#pending;
    const end = pending.indexOf(PASTE_END);
    // The last few characters may be the beginning of the mark.
    const length = end >= 0 ? end : Math.max(0, pending.length - PASTE_END.length);
    const character = (this.#pasted + pending.slice(0, length)).slice(0, MAX_PASTE_LENGTH);
    this.#pending = pending.slice(end >= 0 ? end + PASTE_END.length : length);
    this.#pasted = end >= 0 ? null : character;
    if (end >= 0) this.onKey({ code: PASTE, character });
    return end >= 0;
  }
}

/** Keys that come in one read are a key or two, one that is held, or a flurry of steering. */
function couldBeTyped(text: string): boolean {
  if (text.length > LONG_PASTE) return false;
  const codes = [...text.replace(/(.)\1+/gsu, "$1")].map((each) => keyOfCharacter(each)?.code);
  if (codes.length <= 2) return true;
  const steers = (code = ""): boolean => /^(Key[WASDZQHIJKL]|Digit[24568]|Space)$/.test(code);
  return codes.length <= MAX_KEYS_AT_ONCE && codes.every(steers);
}

/** The key that `text` begins with, or null if more must come. Chords and reports have no key. */
function firstKey(text: string): { length: number; key?: Key | null } | null {
  if (text === "" || text === ESC) return null;
  if (text[0] !== ESC) {
    const [character] = text;
    return { length: character.length, key: keyOfCharacter(character) };
  }
  if (text[1] === ESC) return { length: 1, key: { code: "Escape" } };
  if (text.startsWith(MOUSE_REPORT)) {
    const length = MOUSE_REPORT.length + 3;
    return text.length < length ? null : { length };
  }
  const match = text.slice(1).match(SEQUENCE) ?? text.slice(1).match(REPLY);
  if (!match) return { length: 2 };
  const length = 1 + match[0].length;
  if (!match.at(-1)) return length === text.length ? null : { length };
  return { length, key: match.length > 2 ? keyOfSequence(match[1], match[2], match[3]) : null };
}
