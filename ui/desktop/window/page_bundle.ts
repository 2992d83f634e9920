/** The page's scripts, made from a checkout. */
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import config from "../../../deno.json" with { type: "json" };
import { FLOOR, TOO_OLD_SCRIPT } from "../../page/floor/browsers.ts";
import type { PageScripts } from "../../page/shell.ts";
import { listFolder, stampOf, writeAtomically } from "../disk/files.ts";
import { attempt } from "../platform/platform.ts";

const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));

const TARGETS = [...Object.entries(FLOOR).map((pair) => pair.join("")), `ios${FLOOR.safari}`];

/** All that a bundle can depend on. The lock file stands for the libraries. */
const SOURCES = ["deno.json", "deno.lock", "engine", "ui"];

/** Bundles the page, for the oldest browsers that it plays in. */
export async function bundlePage(
  checkout = CHECKOUT,
  entries = ["ui/page/main.tsx"],
): Promise<PageScripts> {
  const scripts = await bundleForBrowsers(checkout, entries);
  return new Map([...scripts, ["too_old.js", TOO_OLD_SCRIPT]]);
}

/**
 * `deno bundle` knows where the libraries are, but cannot be told which browsers to write for. So
 * esbuild lowers the style sheets before it, and the scripts after it.
 */
export async function bundleForBrowsers(checkout: string, entries: string[]): Promise<PageScripts> {
  const esbuild = await import("esbuild");
  const lower = async (path: string): Promise<string> => {
    const loader = path.endsWith(".css") ? "css" : "js";
    const options = { loader, target: TARGETS, minify: true, charset: "utf8" } as const;
    return (await esbuild.transform(Deno.readTextFileSync(path), options)).code;
  };
  const folder = await Deno.makeTempDir({ prefix: "snake-page-" });
  try {
    const [importMap, out] = [join(folder, "imports.json"), join(folder, "out")];
    const sheets = filesUnder(join(checkout, "ui")).filter((path) => path.endsWith(".css"));
    const lowered = await Promise.all(sheets.map(async (path, number) => {
      const copy = join(folder, `${number}.css`);
      await Deno.writeTextFile(copy, await lower(path));
      return [pathToFileURL(Deno.realPathSync(path)).href, pathToFileURL(copy).href];
    }));
    const imports = { ...config.imports, ...Object.fromEntries(lowered) };
    await Deno.writeTextFile(importMap, JSON.stringify({ imports }));
    await denoBundle(checkout, "--import-map", importMap, "--outdir", out, ...entries);
    const scripts = listFolder(out).map(async (name) =>
      [name, await lower(join(out, name))] as const
    );
    return new Map(await Promise.all(scripts));
  } finally {
    await esbuild.stop();
    await Deno.remove(folder, { recursive: true });
  }
}

async function denoBundle(checkout: string, ...args: string[]): Promise<void> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--platform=browser", "--minify", "--code-splitting", ...args],
    env: { NO_COLOR: "1" },
    cwd: checkout,
  }).output();
  const [reason] = new TextDecoder().decode(stderr).trim().split("\n");
  if (!success) throw new Error(reason.replace(/^error: /, ""));
}

/**
 * The same, but kept in `file` until a source changes, since bundling would be a third of each
 * start. A file that cannot be read or written only costs that time.
 */
export async function keptPage(file: string, checkout = CHECKOUT): Promise<PageScripts> {
  // Taken first, so that an edit during the bundling is noticed at the next start.
  const stamps = SOURCES.flatMap((name) => filesUnder(join(checkout, name)))
    .map((path) => `${path} ${stampOf(path)}`);
  const madeFrom = [Deno.version.deno, ...stamps].join("\n");
  const kept = attempt(() => JSON.parse(Deno.readTextFileSync(file)), null);
  if (kept?.madeFrom === madeFrom) return new Map(kept.scripts);
  const scripts = await bundlePage(checkout);
  const text = JSON.stringify({ madeFrom, scripts: [...scripts] });
  attempt(() => writeAtomically(file, text), undefined);
  return scripts;
}

function filesUnder(path: string): string[] {
  if (stampOf(path) !== null) return [path];
  return listFolder(path).flatMap((name) => filesUnder(join(path, name)));
}
