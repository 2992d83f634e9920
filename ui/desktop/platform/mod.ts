import { linux } from "./linux.ts";
import { macos } from "./macos.ts";
import type { Machine, Platform } from "./platform.ts";
import { windows } from "./windows.ts";

const THIS_MACHINE: Machine = {
  arch: Deno.build.arch,
  env: Deno.env,
  dlopen: (library, symbols) => Deno.dlopen(library, symbols),
  callback: (action) =>
    new Deno.UnsafeCallback({ parameters: [], result: "u64" }, () => BigInt(action())).pointer,
  run: (program, ...args) =>
    new TextDecoder().decode(new Deno.Command(program, { args }).outputSync().stdout),
};

/** Any other system is taken for Linux. */
export function platformOf(os: string = Deno.build.os, machine = THIS_MACHINE): Platform {
  if (os === "windows") return windows(machine);
  return os === "darwin" ? macos(machine) : linux(machine);
}
