/** The character that each key types, by the key's code. A key that is left out is as on QWERTY. */
export type Layout = Readonly<Record<string, string>>;

const lettered = (letters: string): string[] => [...letters].map((letter) => `Key${letter}`);

// deno-fmt-ignore
const CODES = [
  "Minus", "Equal",
  ...lettered("QWERTYUIOP"), "BracketLeft", "BracketRight",
  ...lettered("ASDFGHJKL"), "Semicolon", "Quote",
  ...lettered("ZXCVBNM"), "Comma", "Period", "Slash",
];

function layoutOf(rows: string): Layout {
  return Object.fromEntries([...rows.replaceAll(" ", "")].map((typed, at) => [CODES[at], typed]));
}

export const LAYOUTS = {
  qwerty: layoutOf("-= qwertyuiop[] asdfghjkl;' zxcvbnm,./"),
  qwertz: layoutOf("ß´ qwertzuiopü+ asdfghjklöä yxcvbnm,.-"),
  azerty: layoutOf(")= azertyuiop^$ qsdfghjklmù wxcvbn,;:!"),
  dvorak: layoutOf("[] ',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz"),
  colemak: layoutOf("-= qwfpgjluy;[] arstdhneio' zxcvbkm,./"),
  russian: layoutOf("-= йцукенгшщзхъ фывапролджэ ячсмитьбю."),
};

/** The key that types a character, if there is one. */
export function codeOf(character: string, layout: Layout): string | undefined {
  return Object.keys(layout).find((code) => layout[code] === character);
}

/** Works out the layout from the keys that are pressed, since most webviews do not tell it. */
export class LayoutGuess {
  layout: Layout = LAYOUTS.qwerty;
  #seen: Record<string, string> = {};

  /** Takes in what a key types when no modifier is held. True if that changes the guess. */
  learn(code: string, typed: string): boolean {
    const character = typed.toLowerCase();
    if (!CODES.includes(code) || character.length !== 1) return false;
    // A key that now types something else means that the player has switched layouts.
    if ((this.#seen[code] ?? character) !== character) this.#seen = {};
    this.#seen[code] = character;
    if (this.layout[code] === character) return false;

    // A rare layout is the nearest known one, with its own keys laid over that.
    const seen = Object.entries(this.#seen);
    const likeness = (known: Layout): number =>
      seen.filter(([key, letter]) => known[key] === letter).length +
      (known[code] === character ? seen.length : 0);
    const [nearest] = Object.values(LAYOUTS).sort((a, b) => likeness(b) - likeness(a));
    const unseen = Object.entries(nearest).map(([key, letter]) => {
      const movedTo = codeOf(letter, this.#seen);
      return [key, movedTo ? nearest[movedTo] : letter];
    });
    this.layout = { ...Object.fromEntries(unseen), ...this.#seen };
    return true;
  }
}
