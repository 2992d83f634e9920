import { join } from "node:path";
import { moduleInfo } from "./tools.ts";

const ENTRIES = ["main.ts", "ui/page/main.tsx"];

/** The licence of each npm package that the executable holds, and of its runtime; or the web game's. */
export async function licences(webEntries?: readonly string[]): Promise<string> {
  const graphs = await Promise.all((webEntries ?? ENTRIES).map((entry) => moduleInfo(entry)));
  const { npmPackages } = graphs[0];
  const used = new Set(graphs.flatMap(({ modules }) => modules.flatMap((m) => m.npmPackage ?? [])));
  // The native library is no import: it is found by its path.
  if (!webEntries) used.add(Object.keys(npmPackages).find((id) => id.startsWith("webview-bun@"))!);
  // It bundles the page for a start from the source. The executable has the page ready.
  for (const id of used) if (id.startsWith("esbuild@")) used.delete(id);
  for (const id of used) npmPackages[id].dependencies.forEach((needed) => used.add(needed));

  const notices = [...used].sort().map((id) => [id, licenceIn(npmPackages[id].localPath)]);
  const runtime = await Deno.readTextFile(new URL("debian/deno_licence.txt", import.meta.url));
  return [...webEntries ? [] : [["Deno", runtime]], ...notices]
    .map(([name, licence]) => `${name}\n${"=".repeat(name.length)}\n\n${licence.trim()}\n`)
    .join("\n");
}

/** A package with no licence file has its licence in the comment that its script opens with. */
function licenceIn(folder: string): string {
  const read = (name: string): string => Deno.readTextFileSync(join(folder, name));
  const file = [...Deno.readDirSync(folder)].find(({ name }) => /^licen[cs]e/i.test(name));
  if (file) return read(file.name);
  const [comment] = read(JSON.parse(read("package.json")).main).match(/^(\/\/.*\n)+/) ?? [];
  if (!comment?.includes("Permission")) throw new Error(`There is no licence in ${folder}.`);
  return comment.replace(/^\/\/ ?/gm, "");
}
