import { basename, join } from "node:path";
import { PACKAGE_NAME } from "../../ui/art/identity.ts";
import { isThisMachine, type Job, type Target } from "./targets.ts";
import { digest, npmFolder, run } from "./tools.ts";

/** Where Deno's runtime cannot be had: a shell script with Deno and the bundle behind it, unpacked on the first run. */
export async function wrapDeno({ target, bundle, output, scratch }: Job): Promise<string> {
  if (target.os === "windows") {
    throw new Error(
      "Windows cannot run a self-extracting script. Make a zip with deno task package.",
    );
  }
  await Deno.copyFile(await denoFor(target), join(scratch, "deno"));
  await Deno.chmod(join(scratch, "deno"), 0o755);
  const archivePath = join(scratch, "archive.tar.gz");
  await run(["tar", "-czf", archivePath, "-C", scratch, "deno", "program"]);
  const archive = await Deno.readFile(archivePath);
  await Deno.writeTextFile(output, launcher(await digest(archive), basename(bundle)), {
    mode: 0o755,
  });
  await Deno.writeFile(output, archive, { append: true });
  return `a self-extracting file around Deno ${Deno.version.deno}`;
}

/** The path of the Deno that is running, as built for a target. */
export async function denoFor(target: Target): Promise<string> {
  if (isThisMachine(target)) return Deno.execPath();
  const folder = await npmFolder(`${target.denoPackage}@${Deno.version.deno}`);
  return join(folder, target.os === "windows" ? "deno.exe" : "deno");
}

/** Each file is renamed into place, Deno last, so that two copies can start at once. */
function launcher(id: string, entry: string): string {
  const script = `#!/bin/sh
# Snake, with the Deno that runs it. The rest of this file is a tar archive.
unpack() (
  PATH=/usr/bin:/bin:$PATH
  umask 077
  mkdir -p "$1" && draft=$(mktemp -d "$1/draft.XXXXXX") || exit
  trap 'rm -rf "$draft"' EXIT
  tail -n +ARCHIVE_LINE "$0" | tar -xzof - -C "$draft" && mv "$draft"/program/* "$draft/deno" "$1"
)
for cache in "\${XDG_CACHE_HOME:-\${HOME:+$HOME/.cache}}" "$XDG_RUNTIME_DIR"; do
  folder=$cache/${PACKAGE_NAME}/${id}
  [ -n "$cache" ] || continue
  [ -x "$folder/deno" ] || unpack "$folder" 2>/dev/null || [ -x "$folder/deno" ] || continue
  export DENO_NO_UPDATE_CHECK=1 DENO_DIR="$folder/cache"
  exec "$folder/deno" run ${RUN_FLAGS} "$folder/${entry}" "$@"
done
echo "Snake cannot unpack itself. Set XDG_CACHE_HOME to a folder that can be written." >&2
exit 1
`;
  return script.replace("ARCHIVE_LINE", String(script.split("\n").length));
}

/** What the executable may do. docs/install.md gives the reasons. */
export const PERMISSIONS = [
  "--no-prompt",
  "--allow-read",
  "--allow-write",
  "--allow-env",
  "--allow-net",
  "--allow-ffi",
  "--allow-run",
  "--allow-sys=uid,networkInterfaces",
];

/** For `deno run` of the bundle. Unless told to be lazy, each thread would first read every script. */
export const RUN_FLAGS = ["--quiet --no-config --unstable-lazy-dynamic-imports", ...PERMISSIONS]
  .join(" ");
