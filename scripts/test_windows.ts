/** `deno task test:windows`: what the workflow runs on Windows, and the zip, under Wine. */
import { which } from "./rig/needs.ts";
import { ROOT } from "./rig/program.ts";
import { setUpWine, WINDOWS_DENO } from "./rig/wine.ts";

if (Deno.uid() !== 0 || !which("debootstrap")) {
  console.error(
    "This sets Wine up in a chroot. Run it as root on Linux, with debootstrap installed.",
  );
  Deno.exit(2);
}
await setUpWine();

const RUNS = [
  [...WINDOWS_DENO, "task", "test"],
  [Deno.execPath(), "test", "--no-check", "--allow-all", "tests/e2e/under_wine.ts"],
];
for (const [program, ...args] of RUNS) {
  const { success } = await new Deno.Command(program, { args, cwd: ROOT }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
