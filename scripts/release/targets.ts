/** A platform that Snake can be built for. */
export interface Target {
  /** Its name for `deno compile --target`. */
  readonly triple: string;
  readonly os: "linux" | "darwin" | "windows";
  readonly arch: "x86_64" | "aarch64";
  /** The npm package in which Deno's makers publish Deno for it. */
  readonly denoPackage: string;
}

function target(arch: Target["arch"], os: Target["os"], rest: string, npm: string): Target {
  return { triple: `${arch}-${rest}`, os, arch, denoPackage: `@deno/${npm}` };
}

const TARGETS: Record<string, Target> = {
  "linux-x64": target("x86_64", "linux", "unknown-linux-gnu", "linux-x64-glibc"),
  "linux-arm64": target("aarch64", "linux", "unknown-linux-gnu", "linux-arm64-glibc"),
  "macos-x64": target("x86_64", "darwin", "apple-darwin", "darwin-x64"),
  "macos-arm64": target("aarch64", "darwin", "apple-darwin", "darwin-arm64"),
  "windows-x64": target("x86_64", "windows", "pc-windows-msvc", "win32-x64"),
  "windows-arm64": target("aarch64", "windows", "pc-windows-msvc", "win32-arm64"),
};

/** The target with this short name or triple; by default, this machine. */
export function targetNamed(name = Deno.build.target): Target {
  const found = Object.entries(TARGETS).find(([short, { triple }]) =>
    [short, triple].includes(name)
  );
  if (found) return found[1];
  throw new Error(`--target takes one of ${Object.keys(TARGETS).join(", ")}, not "${name}".`);
}

export function isThisMachine({ triple }: Target): boolean {
  return triple === Deno.build.target;
}

export function executableName({ os }: Target): string {
  return os === "windows" ? "snake.exe" : "snake";
}

/** One executable to be made from the bundle. */
export interface Job {
  readonly target: Target;
  readonly bundle: string;
  readonly output: string;
  readonly scratch: string;
}

/** One package to be made, in `folder`. */
export interface PackageJob {
  readonly target: Target;
  readonly folder: string;
  readonly offline?: boolean;
  readonly scratch: string;
}

/** Where a package was written, and how its executable was made. */
export interface Package {
  readonly path: string;
  readonly how: string;
}
