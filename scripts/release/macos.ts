import { join } from "node:path";
import { VERSION } from "../../ui/desktop/cli/help.ts";
import { buildExecutable } from "./executable.ts";
import { macIcon } from "./icons.ts";
import { licences } from "./licences.ts";
import type { Package, PackageJob } from "./targets.ts";
import { template } from "./tools.ts";

/** `Snake.app`, in a folder for its target. It is not signed. */
export async function macApplication(job: PackageJob): Promise<Package> {
  const { target, folder, offline, scratch } = job;
  const path = join(folder, target.triple, "Snake.app");
  const contents = join(path, "Contents");
  const output = join(contents, "MacOS", "snake");
  const how = await buildExecutable({ target, output, offline }, scratch);
  const resources = join(contents, "Resources");
  await Deno.mkdir(resources, { recursive: true });
  await Deno.writeFile(join(resources, "snake.icns"), macIcon());
  await Deno.writeTextFile(join(resources, "licences.txt"), await licences());
  const information = template("macos/Info.plist", { version: VERSION });
  await Deno.writeTextFile(join(contents, "Info.plist"), information);
  return { path, how };
}
