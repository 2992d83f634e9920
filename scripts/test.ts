/** `deno task test`: format, lint, types, unit tests, then end-to-end tests. In CI a skip fails. */
import { missing, type Package, PACKAGES, which } from "./rig/needs.ts";
import { ROOT, scratchFolder } from "./rig/program.ts";

/** The end-to-end tests that need no X server, /proc or Debian package. */
const PORTABLE = ["released_e2e", "layers_e2e", "floor_e2e"];

const passed: string[] = [];
const failed: string[] = [];
const skipped: string[] = [];

async function succeeds(program: string, ...args: string[]): Promise<boolean> {
  return (await new Deno.Command(program, { args, cwd: ROOT }).spawn().status).success;
}

/** Installs what the end-to-end tests lack: as root or in CI at once, and else if the user agrees. */
async function installMissing(): Promise<void> {
  const packages = missing(Object.keys(PACKAGES) as Package[]);
  if (packages.length === 0) return;
  const asRoot = Deno.uid() === 0 ? [] : ["sudo"];
  const canInstall = which("apt-get") && (asRoot.length === 0 || which("sudo"));
  // With no terminal to ask on, the answer is no.
  const mayInstall = (): boolean =>
    asRoot.length === 0 || Boolean(Deno.env.get("CI")) ||
    confirm(`Some tests need ${packages.join(", ")}. Install them with sudo apt-get?`);
  if (canInstall && mayInstall()) {
    const apt = [
      ...asRoot,
      "env",
      "DEBIAN_FRONTEND=noninteractive",
      "apt-get",
      "-qq",
      "-oDPkg::Lock::Timeout=120",
    ];
    await succeeds("env", ...apt, "update");
    await succeeds("env", ...apt, "install", "-y", "--no-install-recommends", ...packages);
  }
  const left = missing(packages);
  if (left.length > 0) console.log(`Some tests need: sudo apt-get install ${left.join(" ")}`);
}

async function check(...args: string[]): Promise<void> {
  const name = `deno ${args.join(" ")}`;
  console.log(`\n> ${name}`);
  (await succeeds(Deno.execPath(), ...args) ? passed : failed).push(name);
}

/** Runs `deno test`, a file on each core, and counts its tests from the JUnit report. */
async function test(...args: string[]): Promise<void> {
  const command = ["deno test", ...args].join(" ");
  console.log(`\n> ${command}`);
  await using folder = await scratchFolder();
  const path = `${folder.path}/report.xml`;
  const flags = ["--parallel", `--junit-path=${path}`];
  const success = await succeeds(Deno.execPath(), "test", ...flags, ...args);
  const report = await Deno.readTextFile(path).catch(() => "");
  const failedBefore = failed.length;
  for (const entry of report.split("<testcase ").slice(1)) {
    const name = entry.match(/name="([^"]*)"/)![1];
    if (/<(failure|error)\b/.test(entry)) failed.push(name);
    else (/<skipped\b/.test(entry) ? skipped : passed).push(name);
  }
  // A file that does not load has no test to put the blame on.
  if (!success && failed.length === failedBefore) failed.push(command);
}

await check("fmt", "--check");
await check("lint");
await check("check", "main.ts", "engine", "ui", "scripts");
await test();
const isLinux = Deno.build.os === "linux";
if (isLinux) await installMissing();
const e2eFiles = [...Deno.readDirSync(`${ROOT}tests/e2e`)]
  .filter(({ name }) => name.endsWith("_e2e.ts"))
  .map(({ name }) => `tests/e2e/${name}`);
const runsHere = (path: string): boolean => isLinux || PORTABLE.some((name) => path.includes(name));
await test("--allow-all", "--no-check", ...e2eFiles.filter(runsHere).sort());

// These are no failure in CI, which runs them on Linux.
for (const path of e2eFiles) if (!runsHere(path)) console.log(`Skipped: ${path} (needs Linux)`);
for (const name of skipped) console.log(`Skipped: ${name}`);
if (Deno.env.get("CI")) failed.push(...skipped);
for (const name of failed) console.log(`Failed: ${name}`);
console.log(`${passed.length} passed, ${failed.length} failed`);
Deno.exit(failed.length === 0 ? 0 : 1);
