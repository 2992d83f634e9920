/** The Windows Deno under Wine. Debian 12's Wine cannot run it, so Debian 13's runs in a chroot. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder } from "../../ui/desktop/window/unpack.ts";
import { npmFolder } from "../release/tools.ts";
import { output, ROOT } from "./program.ts";

const CHROOT = join(cacheFolder()!, "wine");
const WINE = "/usr/lib/wine/wine64";
const TOOLS = "/opt/snake";
/** Where the chroot sees the checkout. */
export const CHECKOUT = "/checkout";

const ENVIRONMENT = [
  "WINEDEBUG=-all",
  // Wine would else offer to download its .NET and its browser.
  "WINEDLLOVERRIDES=mscoree,mshtml=",
  `WINEPREFIX=${TOOLS}/prefix`,
  `DENO_DIR=Z:${TOOLS}/cache`,
  "DENO_NO_UPDATE_CHECK=1",
];

/** A command for a Windows program. It sees the checkout and /tmp; its mounts end when it does. */
export function underWine(...command: string[]): string[] {
  const shared = [["/dev", "/dev"], ["/proc", "/proc"], ["/tmp", "/tmp"], [ROOT, CHECKOUT]];
  const mounts = shared.map(([outside, inside]) => `mount --rbind '${outside}' "$0${inside}"`);
  const script = [...mounts, `exec chroot "$0" env -C ${CHECKOUT} "$@"`].join(" && ");
  return ["unshare", "--mount", "sh", "-c", script, CHROOT, ...ENVIRONMENT, WINE, ...command];
}

export const WINDOWS_DENO = underWine(`${TOOLS}/deno.exe`);

/** Needs root and debootstrap. The first time takes some minutes, and 2.4 GB in the cache folder. */
export async function setUpWine(): Promise<void> {
  if (!existsSync(CHROOT + WINE)) {
    console.log(`Installing Wine into ${CHROOT}`);
    await Deno.mkdir(CHROOT, { recursive: true });
    await output(["debootstrap", "--variant=minbase", "--include=wine,wine64", "trixie", CHROOT]);
  }
  await Deno.mkdir(CHROOT + CHECKOUT, { recursive: true });
  await copy(join(await npmFolder(`@deno/win32-x64@${Deno.version.deno}`), "deno.exe"), "deno.exe");
  await fillCache();
  if (!existsSync(`${CHROOT}${TOOLS}/prefix/system.reg`)) await output(underWine("wineboot", "-i"));
}

/** The Windows Deno is to download nothing: it gets its builds of the packages and the bundler. */
async function fillCache(): Promise<void> {
  const deno = Deno.execPath();
  const cache = `${CHROOT}${TOOLS}/cache`;
  const options = { cwd: ROOT, env: { DENO_DIR: cache } };
  await output([deno, "install", "--frozen", "--os", "win32", "--arch", "x64"], options);
  await output([deno, "bundle", "engine/random.ts"], options);
  for (const { name } of Deno.readDirSync(join(cache, "dl"))) {
    const [, version] = name.match(/^esbuild-([\d.]+)/) ?? [];
    const bundler = join(await npmFolder(`@esbuild/win32-x64@${version}`), "esbuild.exe");
    await copy(bundler, `cache/dl/${name}/esbuild-win32-x64.exe`);
  }
}

async function copy(from: string, name: string): Promise<void> {
  const to = `${CHROOT}${TOOLS}/${name}`;
  await Deno.mkdir(dirname(to), { recursive: true });
  await Deno.copyFile(from, to);
  await Deno.chmod(to, 0o755);
}
