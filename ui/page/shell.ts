import type { Update } from "../../engine/session/protocol.ts";
import { ICON } from "../art/identity.ts";
import { TOO_OLD_HTML } from "./floor/browsers.ts";

/** The page's scripts by file name. `main.js` is the entry; it imports the others. */
export type PageScripts = ReadonlyMap<string, string>;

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
function shell(language: string, first: readonly Update[], scripts: PageScripts): string {
  // A player's "</script>" must not end the element.
  const json = JSON.stringify(first).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Snake</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<script type="application/json" id="first">${json}</script>
<script defer src="too_old.js"></script>
<script type="module" src="main.js"></script>
${importsOf(scripts).map((name) => `<link rel="modulepreload" href="${name}">`).join("")}
</head>
<body>${TOO_OLD_HTML}</body>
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
      "default-src 'none'",
      "script-src 'self'",
      `connect-src ws://${host}`,
      "img-src data: blob:",
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'none'",
    ].join("; "),
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
  };
}
