/** `deno task web`: writes the web game to dist/web, for any static host. */
import { buildSite } from "./release/site.ts";
import { ROOT } from "./release/tools.ts";
import { join } from "node:path";

const folder = join(ROOT, "dist", "web");
const version = await buildSite(folder);
console.log(`Wrote version ${version} of the web game to ${folder}`);
