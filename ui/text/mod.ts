import type { Problem } from "../../engine/refusal.ts";
import * as en from "./en/mod.ts";
import * as zhHans from "./zh_hans/mod.ts";
import * as zhHant from "./zh_hant/mod.ts";

/** Every word that the game says, in one language. */
export type Text = typeof en;

const TEXTS = { "en": en, "zh-Hans": zhHans, "zh-Hant": zhHant } satisfies Record<string, Text>;

export type Language = keyof typeof TEXTS;
export const LANGUAGES = Object.keys(TEXTS) as Language[];

/** English, for a language that we do not have. */
export function textFor(language: string): Text {
  return Object.hasOwn(TEXTS, language) ? TEXTS[language as Language] : en;
}

/** Our language for a tag or locale name such as `zh_TW.UTF-8`, if we have one. */
export function languageOf(tag: string): Language | undefined {
  const [language, ...rest] = tag.toLowerCase().split(/[-_.@]/);
  if (language !== "zh") return LANGUAGES.find((known) => known === language);
  const traditional = rest.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
  return traditional && !rest.includes("hans") ? "zh-Hant" : "zh-Hans";
}

/** A problem in words, and then the one that is its `why`. They may quote a user, so are `printable`. */
export function describe(text: Text, problem: Problem): string {
  const wording = text.problems as unknown as Record<string, (problem: Problem) => string>;
  const words = printable(wording[problem.code](problem));
  return "why" in problem ? `${words} ${describe(text, problem.why as Problem)}` : words;
}

/** Text that a terminal shows rather than obeys: control characters become their escapes. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    return `\\${code > 0xff ? "u" : "x"}${code.toString(16).padStart(2, "0")}`;
  });
}
