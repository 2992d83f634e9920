/** Two ways to turn the bundle into one executable, the better first. */
import { dirname, join } from "node:path";
import { bundleProgram } from "./bundle.ts";
import { PERMISSIONS, wrapDeno } from "./self_extracting.ts";
import { executableName, type Job, type Target } from "./targets.ts";
import { run } from "./tools.ts";

/** Makes `job.output` and says how, or throws. */
type Way = (job: Job) => Promise<string>;

export interface Order {
  readonly target: Target;
  readonly output: string;
  /** The main module, if it is not the game's. */
  readonly entry?: string;
  /** Does not ask Deno's site for its runtime. Package registries may still be asked. */
  readonly offline?: boolean;
}

/** Builds the executable, and says how it was made. */
export async function buildExecutable(
  { target, output, entry = "main.ts", offline }: Order,
  scratch: string,
): Promise<string> {
  const bundle = await bundleProgram(entry, target, scratch);
  const job = { target, bundle, scratch, output: join(scratch, executableName(target)) };
  const ways: Way[] = [...offline ? [] : [compile], wrapDeno];
  const failures: string[] = [];
  for (const way of ways) {
    const how = await way(job).catch(({ message }) => void failures.push(message));
    if (!how) continue;
    for (const failure of failures) console.error(`A better way was not open. ${failure}`);
    await place(job.output, output);
    return how;
  }
  throw new Error([`Cannot build for ${target.triple}.`, ...failures].join("\n- "));
}

/** Copies by way of a new name: an executable that is running cannot be written to. */
async function place(from: string, to: string): Promise<void> {
  await Deno.mkdir(dirname(to), { recursive: true });
  await Deno.copyFile(from, `${to}.new`);
  await Deno.rename(`${to}.new`, to);
}

export async function compile(
  { target, bundle, output }: Job,
  more: string[] = [],
): Promise<string> {
  const flags = ["--no-config", "--no-check", "--target", target.triple, "--output", output];
  await run([Deno.execPath(), "compile", ...flags, ...more, ...PERMISSIONS, bundle]);
  return `deno compile, with Deno ${Deno.version.deno}`;
}
