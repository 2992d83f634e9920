import type { IncomingMessage } from "node:http";
import { describe, type Language, languageOf, loadText } from "../../text/mod.ts";
import { pageFile, type PageScripts } from "../shell.ts";
import type { Verdict } from "./gate.ts";

export interface Answer {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body?: string;
}

/** What a guest's browser gets: the page, one of its scripts, or a sentence that says why not. */
export async function answerFor(
  verdict: Verdict,
  { url = "", headers: { host = "", "accept-language": wishes = "" } }: IncomingMessage,
  scripts: () => Promise<PageScripts>,
): Promise<Answer> {
  const language = languageWished(wishes);
  if (typeof verdict === "number") return refusal(verdict, language);
  const { name } = verdict;
  // The link is written without its last slash, which the page's own addresses need.
  if (name === undefined) return { status: 302, headers: { location: `${url.split("?")[0]}/` } };
  const file = pageFile(name, { host, language, scripts: await scripts(), first: () => [] });
  return file ? { status: 200, ...file } : refusal(404, language);
}

async function refusal(status: number, language: Language): Promise<Answer> {
  const sentence = describe(await loadText(language), {
    code: status === 429 ? "tooManyTries" : "wrongSecret",
  });
  return {
    status,
    headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" },
    body: `<!doctype html><html lang="${language}"><meta name="viewport" ` +
      `content="width=device-width"><title>Snake</title><p>${sentence}</p></html>`,
  };
}

function languageWished(header: string): Language {
  const tags = header.split(",").map((wish) => wish.split(";")[0].trim());
  return tags.map(languageOf).find(Boolean) ?? "en";
}
