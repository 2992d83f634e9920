import { type Action, intentOfKey, isBindable, keyLabel } from "../../model/input/keys.ts";
import { ownSeats } from "../../model/seats.ts";
import type { Intent, State } from "../../model/state.ts";

/** What the keys depend on. */
type Setup = Pick<State, "status" | "bindings" | "text">;

/** The keys of vi. Three of them are also the third player's, so they hold for one person only. */
const VI_KEYS: Record<string, Action> = {
  KeyH: "left1",
  KeyJ: "down1",
  KeyK: "up1",
  KeyL: "right1",
};

/** A terminal cannot tell the number pad from the other keys that type the same. */
const NUMPAD_TWINS: Record<string, string> = {
  Equal: "NumpadAdd",
  Minus: "NumpadSubtract",
  Slash: "NumpadDivide",
  Period: "NumpadDecimal",
};

/**
 * What the keys mean: the window's table, with the terminal's own few laid over it.
 *
 * A terminal sends letters and not places, and on AZERTY the keys in the place of WASD type ZQSD.
 * So Q steers and does not quit, as soon as anything hints that the player may be using those.
 */
export class Controls {
  /** The letters that the player is known to steer with. "either" is after only S or D. */
  #letters: "unknown" | "either" | "wasd" | "zqsd";

  constructor(isAzerty: boolean) {
    this.#letters = isAzerty ? "zqsd" : "unknown";
  }

  /** What a key asks for in a game. */
  intentOf(pressed: string, state: State): Intent | null {
    const code = this.standIn(pressed, state);
    if (code === state.bindings.quit) return quits(code, state) ? { type: "quit" } : null;
    // A character that no action can be bound to, such as "é", is still "any key".
    const intent = intentOfKey(code || "IntlRo", state);
    if (intent === null || typeof intent === "string") return intent;
    this.#learn(pressed);
    // There is no sound here, and the window would be muted unawares.
    return intent.type === "set" && "muted" in intent.settings ? null : intent;
  }

  /** The key of the window's table that a key stands for. */
  standIn(code: string, setup: Setup): string {
    if (isRebound(code, setup)) return code;
    if (code === "KeyZ") return "KeyW";
    if (code === "KeyQ" && this.#steersWithQ(setup)) return "KeyA";
    if (code in VI_KEYS && ownSeats(setup.status).length < 2) return setup.bindings[VI_KEYS[code]];
    if (isRebound(NUMPAD_TWINS[code], setup)) return NUMPAD_TWINS[code];
    return code.replace("Digit", "Numpad");
  }

  /** What to type for a key of the window's table. */
  labelOf(code: string, setup: Setup): string {
    const isZqsd = this.#letters === "zqsd";
    if (isZqsd && code === "KeyW" && !isRebound("KeyZ", setup)) return "Z";
    if (isZqsd && code === "KeyA" && this.#steersWithQ(setup)) return "Q";
    if (code === "KeyQ" && this.#steersWithQ(setup)) return "Ctrl+C";
    if (code === setup.bindings.quit && !quits(code, setup)) return "Ctrl+C";
    const twin = Object.keys(NUMPAD_TWINS).find((key) => NUMPAD_TWINS[key] === code);
    if (code === "NumpadMultiply") return "*";
    return keyLabel(twin ?? code.replace(/^Numpad(?=\d)/, "Digit"), setup.text.game.space);
  }

  #steersWithQ(setup: Setup): boolean {
    if (isRebound("KeyQ", setup) || setup.bindings.left2 !== "KeyA") return false;
    if (this.#letters !== "unknown") return this.#letters !== "wasd";
    return ownSeats(setup.status).length > 1 || setup.status.room !== undefined;
  }

  /** ZQSD is never unlearned: on AZERTY, A lies beside them and is easily hit. */
  #learn(code: string): void {
    if (this.#letters === "zqsd" || !isBindable(code)) return;
    if (code === "KeyZ") this.#letters = "zqsd";
    else if (code === "KeyW" || code === "KeyA") this.#letters = "wasd";
    else if (this.#letters === "unknown" && /^Key[SD]$/.test(code)) this.#letters = "either";
  }
}

/** In a room no letter quits: one slip would end the match for everybody, or give up a seat. */
export function quits(code: string, { status, bindings }: Setup): boolean {
  return code === bindings.quit && !status.room;
}

function isRebound(code: string | undefined, { status, bindings }: Setup): boolean {
  return Object.keys(status.settings.keys).some((action) => bindings[action as Action] === code) &&
    code !== undefined;
}
