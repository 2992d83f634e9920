/** `deno task bench [NAME…]`: the named benchmarks, or else the engine's and the window's. */
import { buildExecutables } from "./bench/executables.ts";

const BENCHMARKS: Record<string, () => Promise<object>> = {
  engine: async () => (await import("./bench/engine.ts")).benchEngine(),
  window: async () => (await compiled(import("./bench/window.ts"))).benchWindow(),
  ticks: async () => (await compiled(import("./bench/window.ts"))).benchTicks(),
  memory: async () => (await compiled(import("./bench/window.ts"))).benchMemory(),
  keys: async () => (await compiled(import("./bench/keys.ts"))).benchKeys(),
  start: async () => (await compiled(import("./bench/start.ts"))).benchStart(),
  web: async () => (await import("./bench/web.ts")).benchWeb(),
  terminal: async () => (await compiled(import("./bench/terminal.ts"))).benchTerminal(),
  commands: async () => (await import("./bench/commands.ts")).benchCommands(),
  continue: async () => (await import("./bench/store.ts")).benchContinue(),
  menu: async () => (await import("./bench/store.ts")).benchMenu(),
  twists: async () => (await import("./bench/twists.ts")).benchTwists(),
  "twist-meals": async () => (await import("./bench/rivals.ts")).benchTwistMeals(),
  rivals: async () => (await import("./bench/rivals.ts")).benchRivals(),
  expert: async () => (await import("./bench/rivals.ts")).benchExpert(),
  autopilot: async () => (await import("./bench/autopilot.ts")).benchAutopilot(),
  "autopilot-levels": async () =>
    (await import("./bench/autopilot_levels.ts")).benchAutopilotLevels(),
  run: async () => (await import("./bench/run.ts")).benchRun(),
  "run-cards": async () => (await import("./bench/run.ts")).benchCards(),
  rewind: async () => (await import("./bench/rewind.ts")).benchRewind(),
  together: async () => (await import("./bench/together.ts")).benchTogether(),
  battle: async () => (await import("./bench/battle.ts")).benchBattle(),
  arena: async () => (await import("./bench/arena.ts")).benchArena(),
  "arena-pilots": async () => (await import("./bench/arena_pilots.ts")).benchArenaPilots(),
  "arena-window": async () => (await import("./bench/arena_window.ts")).benchArenaWindow(),
};

let compiling: Promise<void> | undefined;

/** Gives `benchmark` once the executables have been made from the present source. */
async function compiled<T>(benchmark: Promise<T>): Promise<T> {
  await (compiling ??= buildExecutables());
  return benchmark;
}

const names = Deno.args.length > 0 ? Deno.args : ["engine", "window"];
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Use ${Object.keys(BENCHMARKS).join(", ")}.`);
  Deno.exit(2);
}
for (const name of names) {
  console.log(name);
  console.table(await BENCHMARKS[name]());
}
