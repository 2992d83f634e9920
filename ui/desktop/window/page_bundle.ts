/** The page's scripts, made from a checkout. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PageScripts } from "../../page/shell.ts";
import { listFolder, stampOf, writeAtomically } from "../disk/files.ts";
import { attempt } from "../platform/platform.ts";

const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));

/** All that a bundle can depend on. The lock file stands for the libraries. */
const SOURCES = ["deno.json", "deno.lock", "engine", "ui"];

/** Bundles the page, in a process of its own. */
export async function bundlePage(checkout = CHECKOUT): Promise<PageScripts> {
  const folder = await Deno.makeTempDir({ prefix: "snake-page-" });
  try {
    const flags = ["--quiet", "--platform=browser", "--minify", "--code-splitting"];
    const { success, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["bundle", ...flags, "--outdir", folder, "ui/page/main.tsx"],
      env: { NO_COLOR: "1" },
      cwd: checkout,
    }).output();
    const [reason] = new TextDecoder().decode(stderr).trim().split("\n");
    if (!success) throw new Error(reason.replace(/^error: /, ""));
    const names = [...Deno.readDirSync(folder)].map(({ name }) => name);
    return new Map(names.map((name) => [name, Deno.readTextFileSync(join(folder, name))]));
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

/**
 * The same, but kept in `file` until a source changes, since bundling would be a third of each
 * start. A file that cannot be read or written only costs that time.
 */
export async function keptPage(file: string, checkout = CHECKOUT): Promise<PageScripts> {
  // Taken first, so that an edit during the bundling is noticed at the next start.
  const stamps = SOURCES.flatMap((name) => stampsUnder(join(checkout, name)));
  const madeFrom = [Deno.version.deno, ...stamps].join("\n");
  const kept = attempt(() => JSON.parse(Deno.readTextFileSync(file)), null);
  if (kept?.madeFrom === madeFrom) return new Map(kept.scripts);
  const scripts = await bundlePage(checkout);
  const text = JSON.stringify({ madeFrom, scripts: [...scripts] });
  attempt(() => writeAtomically(file, text), undefined);
  return scripts;
}

function stampsUnder(path: string): string[] {
  const stamp = stampOf(path);
  if (stamp !== null) return [`${path} ${stamp}`];
  return listFolder(path).flatMap((name) => stampsUnder(join(path, name)));
}
