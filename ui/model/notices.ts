import { describe, languageOf, printable } from "../text/mod.ts";
import { type Action, codeNamed } from "./input/keys.ts";
import type { State } from "./state.ts";

/** What the session has to tell, in words. */
export function noticesOf({ status: { notices }, text }: State): string[] {
  return notices.map((notice) => describe(text, notice));
}

/** What a hand-edited settings file asks for in vain. The session cannot judge keys or languages. */
export function settingsPassedOver({ status: { settings }, bindings, text }: State): string[] {
  const keys = Object.entries(settings.keys)
    .filter(([action, key]) => bindings[action as Action] !== codeNamed(key))
    .map(([action, key]) => text.game.keyPassedOver(action, key));
  const hasLanguage = settings.language === "" || languageOf(settings.language);
  const language = hasLanguage ? [] : [text.game.languagePassedOver(settings.language)];
  return [...keys, ...language].map(printable);
}
