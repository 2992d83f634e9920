import { join, resolve } from "node:path";
import { VERSION } from "../../ui/desktop/cli/help.ts";
import { buildExecutable } from "./executable.ts";
import { macIcon } from "./icons.ts";
import { licences } from "./licences.ts";
import type { Package, PackageJob } from "./targets.ts";
import { run, template } from "./tools.ts";

/** `Snake.app`, in a folder for its target. It has no developer's signature. */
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
  return { path, how: `${how}; ${await seal(path)}` };
}

/**
 * macOS calls a downloaded application "damaged" if its executable is signed, as Deno is, and the
 * folder round it is not. Sealing that needs no certificate, but it needs a Mac. Says what was done.
 */
async function seal(application: string): Promise<string> {
  if (Deno.build.os !== "darwin") return "not sealed, which takes a Mac: see docs/install.md";
  await run(["codesign", "--force", "--sign", "-", resolve(application)]);
  await run(["codesign", "--verify", "--strict", resolve(application)]);
  return "sealed";
}
