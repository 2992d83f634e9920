import type { Link } from "../link.ts";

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
