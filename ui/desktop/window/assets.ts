/**
 * Where the page's scripts and the native library come from when Snake runs from its source.
 * In the executable, a module that holds them takes this one's place: see scripts/release/bundle.ts.
 */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PageScripts } from "../../page/shell.ts";
import { bundlePage, keptPage } from "./page_bundle.ts";
import { cacheFolder } from "./unpack.ts";
// Packages are fetched when code imports them. Only files of these two are used, so they are named.
import "@fontsource-variable/nunito/package.json" with { type: "json" };
import "webview-bun/package.json" with { type: "json" };

export function pageScripts(): Promise<PageScripts> {
  const cache = cacheFolder();
  return cache === null ? bundlePage() : keptPage(join(cache, "page.json"));
}

/** The path of the `webview` library for a platform, or null if it cannot be put on the disk. */
export function libraryPath(
  { os, arch }: { os: string; arch: string } = Deno.build,
): string | null {
  const linux = `libwebview-${arch === "aarch64" ? "arm64" : "x64"}.so`;
  const name = { darwin: "libwebview.dylib", windows: "libwebview.dll" }[os] ?? linux;
  return fileURLToPath(import.meta.resolve(`webview-bun/build/${name}`));
}
