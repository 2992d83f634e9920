import type { Update } from "../../engine/session/protocol.ts";
import { ICON } from "../art/identity.ts";
import { web } from "../text/en/web.ts";
import { TOO_OLD_HTML } from "./floor/browsers.ts";

/** The page's scripts by file name. `main.js` is the entry; it imports the others. */
export type PageScripts = ReadonlyMap<string, string>;

/** The part of the content security policy that holds wherever the page is served. */
export const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];

export interface PageRequest {
  readonly host: string;
  readonly language: string;
  readonly scripts: PageScripts;
  first(): readonly Update[];
}

/** One of the page's files, as `host` serves it. The HTML has no name. Null if there is none. */
export function pageFile(
  name: string,
  { host, language, scripts, first }: PageRequest,
): { body: string; headers: Record<string, string> } | null {
  const body = name === "" ? shell(language, first(), scripts) : scripts.get(name);
  const type = name === "" ? "text/html" : "text/javascript";
  return body === undefined ? null : { body, headers: headersFor(host, type) };
}

/** The page's HTML. It carries the first updates, so that the first picture waits for no socket. */
export function shell(
  language: string,
  first: readonly Update[],
  scripts: PageScripts,
  /** The web game keeps its scripts in a folder, and has more to say in its head. */
  { folder = "", head = "" } = {},
): string {
  // A player's "</script>" must not end the element.
  const json = JSON.stringify(first).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Snake</title>${head}
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<script type="application/json" id="first">${json}</script>
<script defer src="${folder}too_old.js"></script>
<script type="module" src="${folder}main.js"></script>
${importsOf(scripts).map((name) => `<link rel="modulepreload" href="${folder}${name}">`).join("")}
</head>
<body>${TOO_OLD_HTML}<noscript>${web.noScripts}</noscript></body>
</html>`;
}

/** The scripts that `main.js` needs at once. Named in the HTML, they are fetched along with it. */
function importsOf(scripts: PageScripts): string[] {
  const imports = scripts.get("main.js")?.matchAll(/(?:from|import)"\.\/([\w-]+\.js)"/g) ?? [];
  return [...imports].map(([, name]) => name);
}

/** The headers of everything served from `host`: the page may load nothing from elsewhere. */
function headersFor(host: string, type: string): Record<string, string> {
  return {
    "content-type": `${type}; charset=utf-8`,
    "content-security-policy": [
      ...POLICY,
      `connect-src ws://${host}`,
      "img-src data: blob:",
      "frame-ancestors 'none'",
    ].join("; "),
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
  };
}
