/** The web game as static files. Every address in them is relative, so any path will do. */
import { dirname, join } from "node:path";
import type { Update } from "../../engine/session/protocol.ts";
import { MemoryDisk } from "../../engine/store/memory_disk.ts";
import { ICON, ICON_GROUND } from "../../ui/art/identity.ts";
import { bundleForBrowsers, bundlePage } from "../../ui/desktop/window/page_bundle.ts";
import { type PageScripts, POLICY, shell } from "../../ui/page/shell.ts";
import { web } from "../../ui/text/en/web.ts";
import type { Edition } from "../../ui/web/service_worker.ts";
import { openSession } from "../../ui/web/session.ts";
import { png } from "./icons.ts";
import { licences } from "./licences.ts";
import { digest, ROOT } from "./tools.ts";

const ENTRIES = ["ui/web/main.ts", "ui/web/worker.ts"];
/** That of the board which a first visit shows. Any will do. */
const FIRST_SEED = 7;

type Files = Map<string, string | Uint8Array>;

/** The site's scripts. Bundling is the slow part of a build. */
export interface SiteScripts {
  readonly page: PageScripts;
  readonly serviceWorker: string;
}

export async function bundleSite(): Promise<SiteScripts> {
  const page = await bundlePage(ROOT, ENTRIES);
  const scripts = await bundleForBrowsers(ROOT, ["ui/web/service_worker.ts"]);
  return { page, serviceWorker: scripts.get("service_worker.js")! };
}

/** Writes the site in place of what `folder` holds, and gives its version. */
export async function buildSite(folder: string, scripts?: SiteScripts): Promise<string> {
  const { page, serviceWorker } = scripts ?? await bundleSite();
  const assets: Files = new Map([...page, ...icons()]);
  const version = await digest(new TextEncoder().encode(JSON.stringify([...page, ICON])));
  const files: Files = new Map([...assets].map(([name, data]) => [`${version}/${name}`, data]));
  const html = shell("en", await firstUpdates(), page, {
    folder: `${version}/`,
    head: head(version),
  });
  const edition: Edition = { version, files: [...files.keys()], html };
  files.set("index.html", html);
  files.set("service_worker.js", `const EDITION=${JSON.stringify(edition)};${serviceWorker}`);
  files.set("manifest.json", JSON.stringify(manifest(version), null, 2));
  files.set("licences.txt", await licences(ENTRIES));
  await Deno.remove(folder, { recursive: true }).catch(() => {});
  for (const [name, data] of files) {
    const path = join(folder, name);
    await Deno.mkdir(dirname(path), { recursive: true });
    await Deno.writeFile(path, typeof data === "string" ? new TextEncoder().encode(data) : data);
  }
  return version;
}

/** What a session with no data shows first. The date is left out, so that two builds are alike. */
async function firstUpdates(): Promise<Update[]> {
  const updates: Update[] = [];
  const session = await openSession("en", { disk: new MemoryDisk() }, FIRST_SEED);
  session.connect((update) => updates.push(update));
  session.close();
  return updates.map((update) =>
    update.type === "status"
      ? { ...update, status: { ...update.status, today: "1970-01-01" } }
      : update
  );
}

function head(version: string): string {
  const policy = [
    ...POLICY,
    "worker-src 'self'",
    "manifest-src 'self'",
    "img-src 'self' data: blob:",
  ];
  return `<meta http-equiv="content-security-policy" content="${policy.join("; ")}">
<meta name="referrer" content="no-referrer">
<meta name="description" content="${web.about}">
<meta name="theme-color" content="${ICON_GROUND}">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="${version}/filled-512.png">`;
}

/** A phone cuts a filled icon to a shape of its own, so that one has a wide margin. */
function icons(): Files {
  const filled = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 80 80">
    <rect x="-8" y="-8" width="80" height="80" fill="${ICON_GROUND}"/>
    ${ICON.replace("<svg", '<svg width="64" height="64"')}</svg>`;
  return new Map([
    ["icon-192.png", png(192)],
    ["icon-512.png", png(512)],
    ["filled-512.png", png(512, filled)],
  ]);
}

function manifest(version: string): object {
  const icon = (name: string, size: number, purpose: string): object => (
    { src: `${version}/${name}-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose }
  );
  return {
    name: "Snake",
    description: web.about,
    start_url: "./",
    display: "standalone",
    background_color: ICON_GROUND,
    theme_color: ICON_GROUND,
    icons: [icon("icon", 192, "any"), icon("icon", 512, "any"), icon("filled", 512, "maskable")],
  };
}
