import assert from "node:assert/strict";
import { localeLanguage } from "../../ui/desktop/cli/run.ts";

function languageWith(display: string[], variables: Record<string, string> = {}) {
  return localeLanguage((name) => variables[name], { displayLanguages: () => display });
}

Deno.test("with no locale set, the language is the first of the display's that we have", () => {
  assert.equal(languageWith(["fr-FR", "zh-Hant-HK", "en"]), "zh-Hant");
  assert.equal(languageWith([]), "en");
});

Deno.test("a locale in the environment comes before the display's language", () => {
  assert.equal(languageWith(["zh-Hans"], { LANG: "en_GB.UTF-8" }), "en");
  assert.equal(languageWith([], { LANG: "en_GB", LC_ALL: "zh_TW" }), "zh-Hant");
  assert.equal(languageWith([], { LANG: "en_GB", LANGUAGE: "de:zh_CN" }), "zh-Hans");
});
