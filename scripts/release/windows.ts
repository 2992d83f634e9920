import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { PACKAGE_NAME } from "../../ui/art/identity.ts";
import { VERSION } from "../../ui/desktop/cli/help.ts";
import { bundleProgram } from "./bundle.ts";
import { compile } from "./executable.ts";
import { windowsIcon } from "./icons.ts";
import { licences } from "./licences.ts";
import { denoFor, RUN_FLAGS } from "./self_extracting.ts";
import type { Job, Package, PackageJob } from "./targets.ts";
import { template } from "./tools.ts";

/** What goes into the zip, by path, and how it was made. */
interface Contents {
  readonly files: Record<string, Uint8Array>;
  readonly how: string;
}

export async function windowsZip(
  { target, folder, offline, scratch }: PackageJob,
): Promise<Package> {
  const bundle = await bundleProgram("main.ts", target, scratch);
  const job = { target, bundle, scratch, output: join(scratch, "snake.exe") };
  const compiled = offline ? null : await executables(job).catch(({ message }) => {
    console.error(message);
    return null;
  });
  const { files, how } = compiled ?? await launcher(job);
  const notices = { "licences.txt": windowsText(await licences()) };
  const path = join(folder, `${PACKAGE_NAME}_${VERSION}_${target.triple}.zip`);
  await Deno.writeFile(path, zipSync({ Snake: { ...files, ...notices } }, { level: 4 }));
  return { path, how };
}

/** One to click, with no console beside its window, and one for the command line. */
async function executables(job: Job): Promise<Contents> {
  const icon = join(job.scratch, "snake.ico");
  await Deno.writeFile(icon, windowsIcon());
  await compile(job, ["--icon", icon, "--no-terminal"]);
  const windowed = await Deno.readFile(job.output);
  const how = await compile(job, ["--icon", icon]);
  return {
    files: { "Play Snake.exe": windowed, "snake.exe": await Deno.readFile(job.output) },
    how,
  };
}

/** A script cannot carry an icon, so that lies beside it, for a shortcut. */
async function launcher({ target, bundle }: Job): Promise<Contents> {
  const script = template("windows/snake.cmd", { flags: RUN_FLAGS });
  const scripts = Array.from(
    Deno.readDirSync(dirname(bundle)),
    ({ name }) => [`runtime/${name}`, Deno.readFileSync(join(dirname(bundle), name))],
  );
  const files = {
    "snake.cmd": windowsText(script),
    "snake.ico": windowsIcon(),
    "runtime/deno.exe": await Deno.readFile(await denoFor(target)),
    ...Object.fromEntries(scripts),
  };
  return { files, how: `snake.cmd beside Deno ${Deno.version.deno}, as deno compile was not used` };
}

function windowsText(text: string): Uint8Array {
  return new TextEncoder().encode(text.replace(/\r?\n/g, "\r\n"));
}
