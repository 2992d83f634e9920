/** Running the programs that a release is made with. */
import { fileURLToPath } from "node:url";
import { requireDeno } from "../../ui/desktop/platform/deno_version.ts";

requireDeno();

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a command in the project's folder and gives its output. Throws what it said if it fails. */
export async function run(
  [name, ...args]: string[],
  env: Record<string, string> = {},
): Promise<string> {
  const options = { args, cwd: ROOT, env: { NO_COLOR: "1", RUST_BACKTRACE: "0", ...env } };
  const { success, stdout, stderr } = await new Deno.Command(name, options).output();
  const decoder = new TextDecoder();
  if (!success) throw new Error(`${name} failed: ${decoder.decode(stderr).trim()}`);
  return decoder.decode(stdout);
}

/** What `deno info` knows of a module's npm packages. It fetches them if need be. */
export interface ModuleInfo {
  readonly modules: readonly { npmPackage?: string }[];
  readonly npmPackages: Record<string, { dependencies: string[]; localPath: string }>;
}

export async function moduleInfo(...args: string[]): Promise<ModuleInfo> {
  return JSON.parse(await run([Deno.execPath(), "info", "--json", ...args]));
}

/** The folder of an npm package, such as `name@1.0.0`, which is fetched if need be. */
export async function npmFolder(id: string): Promise<string> {
  return (await moduleInfo("--no-config", `npm:${id}`)).npmPackages[id].localPath;
}

/** A file beside this one, with each `{name}` in it filled in. */
export function template(file: string, values: Record<string, string>): string {
  return Deno.readTextFileSync(new URL(file, import.meta.url))
    .replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** A short name that follows from the content. */
export async function digest(content: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", content)).toHex().slice(0, 16);
}

/** Says what was made, and how. */
export function announce(path: string, how: string): void {
  const { isFile, size } = Deno.statSync(path);
  console.log(`Wrote ${path}${isFile ? ` (${Math.round(size / 1e6)} MB)` : ""}: ${how}.`);
}

/** Runs a task with a scratch folder. A failure is told in words, with no stack trace. */
export async function task(work: (scratch: string) => Promise<void>): Promise<void> {
  const scratch = await Deno.makeTempDir({ prefix: "snake-release-" });
  try {
    await work(scratch);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    Deno.exitCode = 1;
  } finally {
    await Deno.remove(scratch, { recursive: true });
  }
}
