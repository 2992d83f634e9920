import { extname, join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { libraryPath } from "../../ui/desktop/window/assets.ts";
import { bundlePage } from "../../ui/desktop/window/page_bundle.ts";
import type { Target } from "./targets.ts";
import { digest, ROOT, run } from "./tools.ts";

/**
 * Writes the whole program, with the page and the native library, as scripts in a folder of their
 * own, and gives the path of the first. They are split, so that a start parses only what it uses.
 */
export async function bundleProgram(
  entry: string,
  target: Target,
  scratch: string,
): Promise<string> {
  const [assets, importMap, folder] = ["assets.js", "imports.json", "program"]
    .map((name) => join(scratch, name));
  await Deno.remove(folder, { recursive: true }).catch(() => {});
  await Deno.writeTextFile(assets, await packedAssets(target));
  const page = `export default ${JSON.stringify([...await bundlePage()])};`;
  await Deno.writeTextFile(join(scratch, "page.js"), page);
  const imports = {
    ...config.imports,
    [urlOf("ui/desktop/window/assets.ts")]: pathToFileURL(assets).href,
  };
  await Deno.writeTextFile(importMap, JSON.stringify({ imports }));
  const flags = ["--minify", "--code-splitting", "--import-map", importMap, "--outdir", folder];
  await run([Deno.execPath(), "bundle", ...flags, entry]);
  return join(folder, `${parse(entry).name}.js`);
}

/** The source of a module that stands in for ui/desktop/window/assets.ts. */
async function packedAssets(target: Target): Promise<string> {
  const path = libraryPath(target)!;
  const library = await Deno.readFile(path);
  return `
    import { unpack } from "${urlOf("ui/desktop/window/unpack.ts")}";
    export async function pageScripts() {
      return new Map((await import("./page.js")).default);
    }
    export function libraryPath() {
      const text = atob("${library.toBase64()}");
      const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
      return unpack("libwebview-${await digest(library)}${extname(path)}", bytes);
    }`;
}

function urlOf(path: string): string {
  return pathToFileURL(join(ROOT, path)).href;
}
