import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { libraryPath, pageScripts } from "../../ui/window/assets.ts";
import type { Target } from "./targets.ts";
import { digest, ROOT, run } from "./tools.ts";

/** Writes the whole program, with the page and the native library, as one script. Gives its path. */
export async function bundleProgram(
  entry: string,
  target: Target,
  scratch: string,
): Promise<string> {
  const [assets, importMap, bundle] = ["assets.js", "imports.json", "snake.js"]
    .map((name) => join(scratch, name));
  await Deno.writeTextFile(assets, await packedAssets(target));
  const imports = {
    ...config.imports,
    "node:util": urlOf("scripts/release/node_util.ts"),
    [urlOf("ui/window/assets.ts")]: pathToFileURL(assets).href,
  };
  await Deno.writeTextFile(importMap, JSON.stringify({ imports }));
  const flags = ["--minify", "--import-map", importMap, "--output", bundle];
  await run([Deno.execPath(), "bundle", ...flags, entry]);
  return bundle;
}

/** The source of a module that stands in for ui/window/assets.ts. */
async function packedAssets(target: Target): Promise<string> {
  const path = libraryPath(target)!;
  const library = await Deno.readFile(path);
  return `
    import { unpack } from "${urlOf("ui/window/unpack.ts")}";
    export async function pageScripts() {
      return new Map(${JSON.stringify([...await pageScripts()])});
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
